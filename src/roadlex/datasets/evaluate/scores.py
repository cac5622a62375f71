"""Precision, recall, F1 and IoU, with labels grouped into the classes of one level."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from roadlex.datasets.columns import NONE
from roadlex.datasets.result import ClassScore, Scores

Class = tuple[str, tuple[str, ...]]
"""A name, and the labels that it holds."""


def scores_of(
    cells: Iterable[tuple[int, int, bool, int]], true: Sequence[Class], predicted: Sequence[Class]
) -> Scores:
    """Each cell holds a true and a predicted label or NONE, whether they are a hit, and a count."""
    counts: dict[Class, Counter[str]] = defaultdict(Counter)
    for truth, guess, is_hit, count in cells:
        if is_hit or (NONE not in (truth, guess) and true[truth] == predicted[guess]):
            counts[true[truth]]["tp"] += count
            continue
        if truth != NONE:
            counts[true[truth]]["fn"] += count
        if guess != NONE:
            counts[predicted[guess]]["fp"] += count
    classes = [
        class_score(name, labels, n["tp"], n["fp"], n["fn"]) for (name, labels), n in sorted(counts.items())
    ]
    sums = sum(counts.values(), Counter[str]())
    occurring = [score for score in classes if score.recall is not None]
    return Scores(
        classes,
        class_score("all", (), sums["tp"], sums["fp"], sums["fn"]),
        fmean(score.f1 or 0 for score in occurring) if occurring else None,
        fmean(score.iou or 0 for score in occurring) if occurring else None,
    )


def class_score(name: str, labels: Sequence[str], tp: int, fp: int, fn: int) -> ClassScore:
    def share(part: int, whole: int) -> float | None:
        return part / whole if whole else None

    ratios = share(tp, tp + fp), share(tp, tp + fn), share(2 * tp, 2 * tp + fp + fn), share(tp, tp + fp + fn)
    return ClassScore(name, list(labels), tp, fp, fn, *ratios)
