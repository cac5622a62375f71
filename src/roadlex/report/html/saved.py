"""Saved results, read back as evidence. One whose figures contradict each other is refused."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, is_dataclass
from pathlib import Path
from typing import TypeVar, get_args

from roadlex.core.files import read_bytes
from roadlex.core.jsonfile import JsonFile
from roadlex.datasets.interval import Rate
from roadlex.datasets.profile.result import Profile, Samples, load_profile
from roadlex.datasets.result import (
    FORMAT,
    MAX_MEGABYTES,
    Check,
    CountFigures,
    CountScores,
    Evaluation,
    Figures,
    GateResult,
    Level,
    is_saved,
    load_evaluation,
    load_saved,
)
from roadlex.errors import InputError

Result = TypeVar("Result", bound=Profile | Evaluation | CountScores)

_LARGEST = 2**63
_ROUNDING = 1e-6


@dataclass(frozen=True)
class Counts(CountScores):
    """Named as its `kind` is in the file."""


def saved_profile(path: Path) -> Profile:
    return _checked(load_profile, path, "profile")


def saved_evaluation(path: Path) -> Evaluation | CountScores:
    file = JsonFile(path, read_bytes(path, MAX_MEGABYTES))
    if is_saved(file, "counts"):
        return _checked(lambda path: load_saved(path, Counts, "evaluate", FORMAT), path, "evaluate")
    return _checked(load_evaluation, path, "evaluate")


def _checked(load: Callable[[Path], Result], path: Path, command: str) -> Result:
    try:
        result = load(path)
    except InputError as error:
        # Settings check themselves, and do not know the file that they came from.
        problems = (p if p.startswith(str(path)) else f"{path}: in `settings`, {p}" for p in error.problems)
        raise InputError(*problems) from None
    for place, fault in _faults(result, "$"):
        raise InputError(f"{path}: at `{place}`, {fault}. It was changed: run `roadlex {command}` again.")
    return result


def _faults(part: object, place: str) -> Iterator[tuple[str, str]]:
    """The innermost first, so that a record is judged only once its numbers are sound."""
    if isinstance(part, int | float):
        # Of the settings, an id or a least score may be negative.
        if not (-_LARGEST if ".settings." in place else -_ROUNDING) <= part < _LARGEST:
            yield place, "the number is out of range"
    elif isinstance(part, list):
        for position, item in enumerate(part):
            if not isinstance(item, str):
                yield from _faults(item, f"{place}[{position}]")
    elif isinstance(part, dict) or is_dataclass(part):
        for name, value in (part if isinstance(part, dict) else vars(part)).items():
            yield from _faults(value, f"{place}.{name}")
        yield from ((place, fault) for fault, holds in _rules(part) if not holds)


def _rules(part: object) -> Iterator[tuple[str, bool]]:
    """What would be wrong, and whether all is well."""
    if isinstance(part, Rate):
        share = part.count / part.of if part.of else 0
        fits = part.count <= part.of and math.isclose(part.rate or 0, share, abs_tol=_ROUNDING)
        yield (
            "the rate does not fit its counts",
            fits and part.low - _ROUNDING <= share <= part.high + _ROUNDING,
        )
    if isinstance(part, Check):
        fits = {"pass": part.observed.high <= part.limit, "fail": part.observed.low > part.limit}.get(
            part.verdict, True
        )
        yield "the verdict does not fit its limit", fits
    if isinstance(part, GateResult):
        verdicts = {check.verdict for check in part.checks}
        fits = (part.verdict == "fail") == ("fail" in verdicts) and (
            part.verdict != "pass" or verdicts == {"pass"}
        )
        yield "the verdict does not fit its checks", fits
    if isinstance(part, Samples):
        yield "more samples are independent than there are", part.independent <= part.count * (1 + _ROUNDING)
    if isinstance(part, Figures):
        counts, totals = Counter[str](), part.totals
        for cell in part.confusion:
            counts[cell.outcome] += cell.count
        stated = Counter(
            hit=totals.hits, confusion=totals.confusions, miss=totals.misses, ghost=totals.ghosts
        )
        yield "the totals do not fit the confusion matrix", counts == stated
        yield "scores are missing", part.scores.keys() == set(get_args(Level))
    if isinstance(part, CountFigures):
        lost = {name for cell in part.confusion for name in cell.lost}
        applied = {name for cell in part.confusion for name in cell.wrongly_applied}
        fits = (lost, applied) == ({d.id for d in part.lost}, {d.id for d in part.wrongly_applied})
        yield "the duties do not fit the confusion matrix", fits
    if isinstance(part, Evaluation | CountScores):
        yield "a requirement is named that `duties` lacks", _named(part) <= part.duties.keys()
    if isinstance(part, Evaluation | CountScores | Profile):
        yield "`versions` lacks the ontology", "ontology" in part.versions


def _named(result: Evaluation | CountScores) -> set[str]:
    names = {name for c in result.confusion for name in (*c.lost, *c.lost_to_labels, *c.wrongly_applied)}
    return names | {loss.id for loss in result.requirements} if isinstance(result, Evaluation) else names
