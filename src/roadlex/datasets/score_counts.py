"""Scores a model from counts per image and class, as the Coyote paper does."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from roadlex.core.arguments import argument
from roadlex.core.names import key_of, some
from roadlex.core.tablefile import TABLE_SUFFIXES
from roadlex.datasets import slicing
from roadlex.datasets.columns import NONE, Flags, Ignored, Ints, looked_up, run_starts, summed
from roadlex.datasets.count_naming import lookalikes, name_counts
from roadlex.datasets.evaluate import sources_of
from roadlex.datasets.evaluate.alignment import unshared
from roadlex.datasets.evaluate.consequences import Consequences
from roadlex.datasets.evaluate.correspondence import correspond
from roadlex.datasets.evaluate.operating_point import operating_point
from roadlex.datasets.evaluate.summary import Judged, cells_of, scores_of, scoring_of
from roadlex.datasets.evaluate.tally import Outcomes, Read, Tally
from roadlex.datasets.naming import Namer, Naming, WrittenLabels, fitting_namer
from roadlex.datasets.pairing import pair_frames
from roadlex.datasets.readers import holds, read_objects
from roadlex.datasets.readers.counts import ImageCounts, read_counts
from roadlex.datasets.result import (
    Cell,
    CountFigures,
    CountScore,
    CountScores,
    DutyCount,
    Group,
)
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import Source, list_files, refuse_idle_options
from roadlex.errors import InputError
from roadlex.labels.costs import Costs
from roadlex.taxonomy.load import Ontology
from roadlex.taxonomy.model import Taxonomy

_LEAST_LIKENESS = 0.85  # of a group's name to an edge case's

_Rows = tuple[Ints | int, Ints | int, Ints | int, Ints, Ints]
"""True label, predicted label, reason for ignoring, image and count. One number holds for every row."""


@dataclass(frozen=True)
class _Entries:
    """Those of one input, each with its count."""

    label: Ints
    ignored: Ints
    image: Ints
    count: Ints

    @classmethod
    def of(
        cls, counts: ImageCounts, naming: Naming, images: Ints, void: Flags, weak: Flags | bool
    ) -> "_Entries":
        label, image = naming.codes(counts.label), images.take(counts.frame)
        reasons = [Ignored.BELOW_MIN_SCORE, Ignored.FRAME_NOT_SHARED, Ignored.VOID]
        return cls(label, np.select([weak, image == NONE, void.take(label)], reasons), image, counts.count)

    def by_label(self, images: int) -> dict[int, tuple[Ints, Ints]]:
        """Of what is scored: the images that hold each label, and how many each does."""
        kept = self.ignored == Ignored.NO
        keys, counts = summed(self.label[kept].astype(np.int64) * images + self.image[kept], self.count[kept])
        label, image = np.divmod(keys, images)
        parts = np.split(np.arange(len(keys)), run_starts(label))[1:]
        return {int(label[rows[0]]): (image.take(rows), counts.take(rows)) for rows in parts}


def score_counts(
    truth: Source | str | Path,
    predictions: Source | str | Path,
    settings: Settings | None = None,
    *,
    versus: Source | str | Path | None = None,
    weights: str | Path | None = None,
    ontology: Ontology | None = None,
    **options: Any,
) -> CountScores:
    """`truth` is a sheet of counts. A model's is another, or detections in any format, which are counted.

    `options` are those of `evaluate`. `slice` names the column of groups, if it has no usual heading.
    """
    source, *models = sources_of(truth, predictions, versus, options)
    settings = Settings.of(settings, options)
    settings.only("counts", "min_score", "common_frames", "slice")
    if (settings.confidence, settings.sightings) != (Settings.confidence, Settings.sightings):
        raise InputError(
            f"{argument('confidence')} and {argument('sightings')}: counts are given without intervals. "
            "Leave them out."
        )
    refuse_idle_options([replace(source, camera=None)])  # the camera is named once, for both sides
    if len(settings.slice) > 1:
        raise InputError(f"{argument('slice')}: counts have one column of groups. Name one.")
    sheet = read_counts(Path(source.path), next(iter(settings.slice), None))
    written = WrittenLabels(source, sheet.format, sheet.label.values)
    namer = fitting_namer(ontology, lambda namer: name_counts(written, namer).labelset)
    naming, costs = name_counts(written, namer), Costs(namer.taxonomy, weights)
    first, *others = (_score(sheet, naming, model, namer, costs, settings) for model in models)
    return replace(first, versus=others[0]) if others else first


def _score(
    sheet: ImageCounts, truth: Naming, model: Source, namer: Namer, costs: Costs, settings: Settings
) -> CountScores:
    source, taxonomy = truth.written.source, costs.taxonomy
    answers, written, files = _predictions(model)
    point = operating_point(answers.score, len(answers.count), settings.min_score, model.path)
    predicted = name_counts(written, namer, truth)
    related = correspond(truth, predicted, settings)
    is_depiction = np.array([bool(lookalikes(label, taxonomy)[0]) for label in truth.labelset.labels], bool)
    # Calling a mural a person is the model's error, whether or not it has a label for walls.
    related = replace(related, beyond_model=related.beyond_model & ~is_depiction)
    law = Consequences(costs, truth.labelset, predicted.labelset, related)
    image, predicted_image, names, notes = _images(sheet, answers, (source, model), settings)
    true = _Entries.of(sheet, truth, image, related.true_void, weak=False)
    guessed = _Entries.of(answers, predicted, predicted_image, related.predicted_void, point.too_weak)
    if len(true.ignored) and true.ignored.all():
        raise InputError(
            f"{source.path}: all that it counts is void or in images that are left out, so nothing can be "
            "scored. Check its classes, and the names of its images."
        )
    has_answer = related.compatible[:, ~related.undeclared | answers.lists_classes].any(axis=1)
    rows = _outcomes(true, guessed, len(names), law, is_depiction & ~has_answer)
    tally = Tally.of(rows, len(is_depiction), whole_units=True)
    cells, ignored = cells_of(tally, names, law)
    whole = _figures(cells, rows, len(names), law, is_depiction)
    groups = []
    for name, in_group in _groups(sheet, image):
        own = rows.take(np.flatnonzero((rows.ignored == Ignored.NO) & in_group[rows.frame]))
        cells, _ = cells_of(Tally.of(own, len(is_depiction), whole_units=True), names, law)
        figures = _figures(cells, own, int(in_group.sum()), law, is_depiction)
        groups.append(Group(**vars(figures), name=name, edge_case=_edge_case(name, taxonomy)))
    doubts = [*point.doubts, *_doubts(sheet, truth, whole)]
    reads = Read(truth, 1, sheet.sha256), Read(predicted, files, answers.sha256)
    notes = [*sheet.notes, *answers.notes, *notes, *doubts]
    scoring = scoring_of(reads, law, settings, whole.confusion, notes)
    return CountScores(**vars(whole), **vars(scoring), groups=groups, ignored=ignored)


def _predictions(model: Source) -> tuple[ImageCounts, WrittenLabels, int]:
    """With how many files were read."""
    if Path(model.path).suffix.lower() in TABLE_SUFFIXES:
        refuse_idle_options([model])
        sheet = read_counts(Path(model.path))
        return sheet, WrittenLabels(model, sheet.format, sheet.label.values), 1
    if holds(list_files(model)) == "masks":
        raise InputError(
            f"{model.path}: masks do not say how many objects there are. Give detections or counts."
        )
    dataset = read_objects(model)
    objects = dataset.objects
    counts = ImageCounts(
        objects.format,
        objects.frames,
        objects.frame,
        objects.label,
        np.ones(len(objects), np.int64),
        dataset.sha256,
        objects.score,
        notes=objects.notes,
    )
    return counts, WrittenLabels.of(objects, model), dataset.files


def _images(
    sheet: ImageCounts, answers: ImageCounts, sources: tuple[Source, Source], settings: Settings
) -> tuple[Ints, Ints, list[str], list[str]]:
    """Each true and each predicted frame's place among the scored images, or NONE; their names; notes."""
    own, other = sheet.frames.names, answers.frames.names
    paired = pair_frames(sheet.frames, answers.frames, sources)
    answered = np.zeros(len(own), bool)
    answered[paired[paired != NONE]] = True
    silent = sorted(own[n] for n in np.flatnonzero(~answered))
    extra = sorted(other[n] for n in np.flatnonzero(paired == NONE))
    notes = unshared(sources, len(own), silent, extra, settings, word="image")
    order = sorted(np.flatnonzero(answered | (not settings.common_frames)).tolist(), key=own.__getitem__)
    place = np.full(len(own), NONE)
    place[order] = np.arange(len(order))
    return place, looked_up(place, paired), [own[n] for n in order], notes


def _outcomes(true: _Entries, guessed: _Entries, images: int, law: Consequences, unscored: Flags) -> Outcomes:
    """`unscored`: the depictions that the model has no label for, and so cannot miss."""
    left, surplus = true.by_label(images), guessed.by_label(images)
    parts = [*_paired(left, surplus, law)]
    parts += [(t, NONE, Ignored.DEPICTION if unscored[t] else Ignored.NO, *left[t]) for t in left]
    excused = law.labels.not_annotated
    parts += [(NONE, p, Ignored.NOT_ANNOTATED if excused[p] else Ignored.NO, *surplus[p]) for p in surplus]
    a, b = (np.flatnonzero(side.ignored) for side in (true, guessed))
    parts.append((true.label[a], NONE, true.ignored[a], true.image[a], true.count[a]))
    parts.append((NONE, guessed.label[b], guessed.ignored[b], guessed.image[b], guessed.count[b]))
    kept = np.concatenate([part[-1] for part in parts]) > 0
    truth, predicted, ignored, image, count = (
        np.concatenate(column)[kept]
        for column in zip(*(np.broadcast_arrays(*part) for part in parts), strict=True)
    )
    return Outcomes(truth, predicted, ignored, image, None, count)


def _paired(
    true: dict[int, tuple[Ints, Ints]], guessed: dict[int, tuple[Ints, Ints]], law: Consequences
) -> Iterator[_Rows]:
    """Hits first. Then disguises and depictions explain what surplus they can. Uses up the counts."""
    truth, predicted, labels = law.truth.labels, law.predicted.labels, law.labels

    def pair(t: int, p: int, *, is_depiction: bool = False) -> _Rows:
        (true_images, left), (images, surplus) = true[t], guessed[p]
        both, own, other = np.intersect1d(true_images, images, assume_unique=True, return_indices=True)
        taken = surplus[other]
        if not is_depiction:  # one mural may show a crowd
            taken = np.minimum(left[own], taken)
            left[own] -= taken
        surplus[other] -= taken
        return t, p, Ignored.NO, both, taken

    def likeliest_first(pair: tuple[int, int]) -> tuple[bool, int, str, str]:
        t, p = pair
        return labels.counterpart[p] != t, labels.compatible[t].sum(), truth[t].name, predicted[p].name

    def resembling(kinds: frozenset[str], t: int) -> list[int]:
        like = (
            [p for p in guessed if kinds & predicted[p].covers and not labels.compatible[t, p]]
            if kinds
            else []
        )
        return sorted(like, key=lambda p: predicted[p].name)

    right = [(t, p) for t, p in np.argwhere(labels.compatible).tolist() if t in true and p in guessed]
    yield from (pair(t, p) for t, p in sorted(right, key=likeliest_first))
    looks = {t: lookalikes(truth[t], law.costs.taxonomy) for t in sorted(true, key=lambda t: truth[t].name)}
    yield from (pair(t, p) for t, (_, disguises) in looks.items() for p in resembling(disguises, t))
    yield from (
        pair(t, p, is_depiction=True) for t, (shown, _) in looks.items() for p in resembling(shown, t)
    )


def _figures(
    cells: Judged, rows: Outcomes, images: int, law: Consequences, is_depiction: Flags
) -> CountFigures:
    def is_sought(t: int, cell: Cell) -> bool:
        """A depiction that explains a surplus is no false negative, nor what the model has no label for."""
        return cell.outcome == "hit" or (
            cell.model_error and not (cell.outcome == "confusion" and is_depiction[t])
        )

    counted = ((t if is_sought(t, c) else NONE, p, c.outcome == "hit", c.count) for t, p, c in cells)
    scores = scores_of(counted, *law.classes["label"])
    overall, *classes = (
        CountScore(s.name, s.tp, s.fp, s.fn, s.iou, s.precision, s.recall, s.f1)
        for s in (scores.overall, *scores.classes)
    )
    return CountFigures(images, overall, classes, [cell for _, _, cell in cells], *_bounds(cells, rows))


def _bounds(cells: Judged, rows: Outcomes) -> tuple[list[DutyCount], list[DutyCount]]:
    """On the duties lost, and on those wrongly applied.

    A duty is neither where a miss and a ghost that both have it are one object.
    """
    misses = {t: cell for t, p, cell in cells if p == NONE}
    ghosts = {p: cell for t, p, cell in cells if t == NONE}
    missed, surplus = (
        rows.take(np.flatnonzero((other == NONE) & (rows.ignored == Ignored.NO)))
        for other in (rows.predicted, rows.truth)
    )

    @cache
    def as_one(true: tuple[int, ...], guessed: tuple[int, ...]) -> int:
        """How many misses of these labels share their image with a ghost of those."""
        first, second = _by_image(missed, missed.truth, true), _by_image(surplus, surplus.predicted, guessed)
        both = min(len(first), len(second))
        return int(np.minimum(first[:both], second[:both]).sum())

    lost, applied = Counter[str](), Counter[str]()
    for _, _, cell in cells:
        lost.update(dict.fromkeys(cell.lost, cell.count))
        applied.update(dict.fromkeys(cell.wrongly_applied, cell.count))

    def bounded(at_most: Counter[str], of_miss: Callable[[Cell], Sequence[str]]) -> list[DutyCount]:
        duties = []
        for duty, count in at_most.items():
            true = tuple(t for t, cell in misses.items() if duty in of_miss(cell))
            guessed = tuple(p for p, cell in ghosts.items() if duty in cell.wrongly_applied)
            duties.append(
                DutyCount(duty, count, count - as_one(true, guessed) if true and guessed else count)
            )
        return sorted(duties, key=lambda duty: (-duty.at_least, -duty.at_most, duty.id))

    return bounded(lost, lambda cell: cell.lost), bounded(
        applied, lambda cell: cell.lost + cell.lost_to_labels
    )


def _by_image(rows: Outcomes, label: Ints, chosen: Sequence[int]) -> Ints:
    assert rows.count is not None
    return np.bincount(rows.frame, np.where(np.isin(label, chosen), rows.count, 0))


def _groups(sheet: ImageCounts, image: Ints) -> Iterator[tuple[str | None, Flags]]:
    """Each scenario group, and which of the scored images it holds."""
    if column := sheet.frames.attributes.get("group"):
        column, is_scored = slicing.as_slices("group", column), image != NONE
        group = column.codes[is_scored][np.argsort(image[is_scored])]
        for code, name in [*enumerate(column.values), (NONE, None)]:
            if code in group:
                yield name, group == code


def _edge_case(name: str | None, taxonomy: Taxonomy) -> str | None:
    """The paper itself spells its groups in several ways."""
    known = {
        key_of(text): group.id for group in taxonomy.edge_cases.values() for text in (group.id, group.name)
    }
    near = get_close_matches(key_of(name or "")[:100], known, 1, _LEAST_LIKENESS)
    return known[near[0]] if near else None


def _doubts(sheet: ImageCounts, truth: Naming, figures: CountFigures) -> Iterator[str]:
    path, counted = truth.written.source.path, {truth.labelset.labels[t].name for t in truth.positions}
    if sheet.score is not None and not np.isnan(sheet.score).all():
        yield f"{path}: is the truth, so its scores are left out. Are the inputs swapped?"
    if absent := [score.name for score in figures.classes if score.fp and score.name not in counted]:
        yield (
            f"{path}: never names {some(absent)}, so those predictions are false positives. If they were not "
            f"counted, name the classes that were with {argument('annotated')}."
        )
