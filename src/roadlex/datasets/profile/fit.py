"""Ranks candidate training sets by how well they fit a target, whatever their label sets."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from roadlex.core.arguments import argument
from roadlex.datasets.columns import Flags, Floats
from roadlex.datasets.evaluate.correspondence import compatible_labels
from roadlex.datasets.profile_result import Candidate, Fit, LabelCount, Profile
from roadlex.errors import InputError
from roadlex.labels.costs import Costs
from roadlex.labels.labelset import Label, LabelSet
from roadlex.labels.needs import SAFETY_NEEDS


@dataclass(frozen=True)
class _Side:
    """The labels of a profile that are not void."""

    rows: list[LabelCount]
    labelset: LabelSet
    amounts: Floats
    bins: Floats
    """Label by cell. A row sums to 1, or to 0 if the label was never placed."""


def rank(target: Profile, candidates: Sequence[Profile], costs: Costs) -> tuple[list[Candidate], list[str]]:
    """The best first, and notes. All are ranked on the same measures, so that their figures compare."""
    profiles, notes = [target, *candidates], []
    by_frames = len({profile.counted for profile in profiles}) > 1
    if by_frames:
        notes.append("Masks and objects are compared, so a label's frequency is its number of frames.")
    unplaced = [p.data.path for p in profiles if all(label.bins is None for label in p.labels)]
    if unplaced:
        notes.append(f"The ranking leaves out location, since {', '.join(unplaced)} has no Location Bins.")
    for profile in profiles:
        if not unplaced and profile.settings.grid != target.settings.grid:
            grid = "x".join(map(str, target.settings.grid))
            raise InputError(
                f"{profile.data.path}: was profiled on another grid. "
                f"Repeat it with {argument('grid')} {grid}."
            )
    wanted = _side(target, [row for row in target.labels if row.role != "void"], costs, by_frames)
    # What a candidate's owner left out of both foreground and background may still serve the target.
    sides = [
        _side(p, [row for row in p.labels if row.share is not None], costs, by_frames) for p in candidates
    ]
    if not wanted.amounts.any():
        raise InputError(f"{target.data.path}: holds only void, so nothing can fit it. Check its labels.")
    ranked = [
        _candidate(wanted, side, profile, costs, located=not unplaced)
        for side, profile in zip(sides, candidates, strict=True)
    ]
    return sorted(ranked, key=lambda candidate: (-candidate.overall.fit, candidate.path)), notes


def _side(profile: Profile, rows: list[LabelCount], costs: Costs, by_frames: bool) -> _Side:
    if lacking := sorted({kind for row in rows for kind in row.covers} - costs.needs.keys()):
        raise InputError(
            f"{profile.data.path}: its profile names the kind {lacking[0]!r} of "
            f"{profile.versions.get('ontology')}, which {costs.taxonomy.name} lacks. "
            f"Use the same {argument('ontology')}."
        )
    labels = tuple(Label(row.name, tuple(row.kinds), covers=frozenset(row.covers)) for row in rows)
    columns, lines = profile.settings.grid
    bins = np.array([row.bins or np.zeros((lines, columns)) for row in rows], float)
    amounts = np.array([row.frames if by_frames else row.count for row in rows], float)
    shares = _shares(bins.reshape(len(rows), lines * columns))
    return _Side(rows, LabelSet(profile.data.labels, labels), amounts, shares)


def _candidate(target: _Side, offer: _Side, profile: Profile, costs: Costs, *, located: bool) -> Candidate:
    occurs = target.amounts > 0
    matches = compatible_labels(target.labelset, offer.labelset) & occurs[:, None] & (offer.amounts > 0)
    # A label that spans several of the target's is shared out as the target would have it.
    given = _shares(matches.T * target.amounts).T * offer.amounts
    amounts = given.sum(axis=1)
    overlap = np.minimum(target.bins, _shares(given @ offer.bins)).sum(axis=1) if located else None
    kept, lost = np.zeros(len(occurs)), set[str]()
    for n in np.flatnonzero(amounts):
        duties = costs.guarantee(target.labelset.labels[n]).difference(SAFETY_NEEDS)
        lacking = duties.difference(
            *(costs.guarantee(offer.labelset.labels[m]) for m in np.flatnonzero(matches[n]))
        )
        kept[n] = 1 - len(lacking) / len(duties) if duties else 1
        lost |= lacking
    missing = np.flatnonzero(occurs & (amounts == 0))
    lost.update(*(costs.guarantee(target.labelset.labels[n]).difference(SAFETY_NEEDS) for n in missing))

    def fit(chosen: Flags) -> Fit:
        duties = float(kept[chosen].mean())
        frequency = float(np.minimum(_shares(target.amounts[chosen]), _shares(amounts[chosen])).sum())
        if overlap is None:
            return Fit(duties * frequency, duties, frequency, None)
        compared = overlap[chosen & (amounts > 0)]
        location = float(compared.mean()) if len(compared) else 0.0
        return Fit(duties * (frequency + location) / 2, duties, frequency, location)

    parts = [occurs & [row.role == role for row in target.rows] for role in ("foreground", "background")]
    foreground, background = (fit(part) if part.any() else None for part in parts)
    return Candidate(
        profile.data.path,
        profile.data.labels,
        profile.frames,
        profile.ratio.background_ratio,
        fit(occurs),
        foreground,
        background,
        [target.rows[n].name for n in missing],
        sorted(lost),
    )


def _shares(amounts: Floats) -> Floats:
    """Along the last axis. Nothing stays nothing."""
    totals = amounts.sum(axis=-1, keepdims=True)
    return np.asarray(amounts / np.where(totals > 0, totals, 1))
