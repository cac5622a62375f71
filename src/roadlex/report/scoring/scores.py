"""The usual scores by label, level, slice and model."""

from collections import defaultdict

from roadlex.datasets.interval import Rate
from roadlex.datasets.result import Evaluation, Figures
from roadlex.render.blocks import Cell as Value
from roadlex.render.blocks import Table
from roadlex.report.rates import rate_text
from roadlex.report.scoring.losses import (
    group_name,
    most_lost,
)
from roadlex.report.scoring.mistakes import (
    ranked,
)

_OVERVIEW = ["Scored", "Hits", "Confusions", "Misses", "Ghosts", "Legal F1", "Mean cost", "Mean label cost"]


def labels_table(result: Evaluation, top: int) -> Table:
    classes = sorted(result.scores["label"].classes, key=lambda score: (-score.tp - score.fn, -score.fp))
    rows = [[s.name, s.tp, s.fp, s.fn, *_shares(s.precision, s.recall, s.f1, s.iou)] for s in classes]
    return ranked(
        "Scores by label", ["Label", "TP", "FP", "FN", "Precision", "Recall", "F1", "IoU"], rows, 2 * top
    )


def levels_table(result: Evaluation) -> Table:
    rows = [
        [
            level,
            len(s.classes),
            *_shares(
                s.overall.precision, s.overall.recall, s.overall.f1, s.overall.iou, s.mean_f1, s.mean_iou
            ),
        ]
        for level, s in result.scores.items()
    ]
    return Table(
        ["Level", "Classes", "Precision", "Recall", "F1", "IoU", "Mean F1", "Mean IoU"],
        rows,
        "Scores by level",
    )


def slices_table(result: Evaluation) -> Table:
    rows = []
    for part in (part for part in result.slices if part.confusion):
        worst = next(
            (f"{x.id}: {rate_text(x.model)}" for x in most_lost(part.requirements) if x.model.count), None
        )
        rows.append([part.by, part.value or "(none)", *_overview(part)[:-1], worst])
    return Table(["By", "Value", *_OVERVIEW[:-1], "Most lost"], rows, "Slices")


def side_by_side(first: Evaluation, second: Evaluation, top: int) -> list[Table]:
    others = {loss.id: loss.total for loss in second.requirements}
    alike: dict[tuple[Rate, Rate], list[str]] = defaultdict(list)
    for loss in first.requirements:
        if loss.total.of and loss.id in others and others[loss.id].of:
            alike[loss.total, others[loss.id]].append(loss.id)
    rows: list[list[Value]] = [
        [name, rate_text(a), rate_text(b), "A" if a.high < b.low else "B" if b.high < a.low else "unclear"]
        for a, b in sorted(alike, key=lambda pair: -abs((pair[0].rate or 0) - (pair[1].rate or 0)))
        for name in ([group_name(alike[a, b])] if top else alike[a, b])
    ]
    models = [
        [name, model.predictions.path, *_overview(model)]
        for name, model in zip("AB", (first, second), strict=True)
    ]
    title = "Requirements lost, by errors and label sets together, the greatest difference first"
    return [
        Table(["Model", "Predictions", *_OVERVIEW], models, "Two models"),
        ranked(title, ["Requirement", "A", "B", "Better"], rows, top),
    ]


def _overview(figures: Figures) -> list[Value]:
    t = figures.totals
    counts = t.truth - t.ignored_truth, t.hits, t.confusions, t.misses, t.ghosts
    return [*counts, *_shares(figures.scores["legal"].overall.f1), figures.cost, figures.label_cost]


def _shares(*values: float | None) -> list[Value]:
    return [None if value is None else round(value, 3) for value in values]
