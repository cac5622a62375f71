"""The scores and the duties of matched counts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from roadlex.datasets.arrays import summed
from roadlex.datasets.columns import NONE, Ints
from roadlex.datasets.count_result import CountFigures, CountScore, DutyCount
from roadlex.datasets.evaluate.consequences import Consequences
from roadlex.datasets.evaluate.count_matching import Cases
from roadlex.datasets.evaluate.scores import class_score
from roadlex.datasets.evaluate.summary import costliest_first
from roadlex.datasets.result import Cell

_FRAMES_SHOWN = 5

_Judged = Sequence[tuple[Cases, Cell]]


def figures_of(
    cases: Sequence[Cases], images: int, names: Sequence[str], law: Consequences, depictions: set[int]
) -> CountFigures:
    """`names` are those of all images, in order."""
    judged = []
    for each in cases:
        if len(each.images):
            most = each.images[np.argsort(-each.counts, kind="stable")[:_FRAMES_SHOWN]].tolist()
            cell = law.cell(each.truth, each.predicted, int(each.counts.sum()), [names[n] for n in most])
            judged.append((each, cell))
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for each, cell in judged:
        if cell.outcome == "hit":
            counts[cell.truth or ""]["tp"] += cell.count
            continue
        if cell.truth and cell.model_error and not (cell.predicted and each.truth in depictions):
            counts[cell.truth]["fn"] += cell.count
        if cell.predicted:
            like = law.labels.counterpart[each.predicted]
            counts[cell.predicted if like == NONE else law.truth.labels[like].name]["fp"] += cell.count
    misses, ghosts = ([x for x in judged if x[1].outcome == outcome] for outcome in ("miss", "ghost"))
    return CountFigures(
        images,
        _score("all", sum(counts.values(), Counter[str]())),
        [_score(name, counts[name]) for name in sorted(counts)],
        sorted((cell for _, cell in judged), key=costliest_first),
        _duties(judged, lambda cell: cell.lost, misses, ghosts),
        _duties(judged, lambda cell: cell.wrongly_applied, ghosts, misses),
    )


def _score(name: str, counts: Counter[str]) -> CountScore:
    score = class_score(name, (), counts["tp"], counts["fp"], counts["fn"])
    return CountScore(name, score.tp, score.fp, score.fn, score.iou, score.precision, score.recall, score.f1)


def _duties(
    judged: _Judged, named: Callable[[Cell], Sequence[str]], unpaired: _Judged, opposite: _Judged
) -> list[DutyCount]:
    """A duty is safe if an `unpaired` case is one object with an `opposite` one that has it too."""
    at_most = Counter[str]()
    for _, cell in judged:
        at_most.update(dict.fromkeys(named(cell), cell.count))
    held = [{*cell.lost, *cell.lost_to_labels, *cell.wrongly_applied} for _, cell in opposite]
    known: dict[tuple[tuple[int, ...], tuple[int, ...]], int] = {}
    duties = []
    for duty, count in at_most.items():
        own = tuple(n for n, (_, cell) in enumerate(unpaired) if duty in named(cell))
        other = tuple(n for n, needs in enumerate(held) if duty in needs)
        if own and other and (own, other) not in known:
            first, second = (
                _by_image([unpaired[n][0] for n in own]),
                _by_image([opposite[n][0] for n in other]),
            )
            _, a, b = np.intersect1d(first[0], second[0], assume_unique=True, return_indices=True)
            known[own, other] = int(np.minimum(first[1][a], second[1][b]).sum())
        duties.append(DutyCount(duty, count, count - known.get((own, other), 0)))
    return sorted(duties, key=lambda duty: (-duty.at_least, -duty.at_most, duty.id))


def _by_image(cases: Sequence[Cases]) -> tuple[Ints, Ints]:
    return summed(
        np.concatenate([each.images for each in cases]), np.concatenate([each.counts for each in cases])
    )
