"""A matrix between the labels of one or two label sets, ready for a loss function."""

from dataclasses import dataclass
from enum import StrEnum

from roadlex.labels.cost_matrix import Matrix, cost_matrix
from roadlex.labels.costs import Costs, can_coincide, is_void
from roadlex.labels.labelset import Label, LabelSet
from roadlex.labels.tree_metrics import lca_depths, tree_distances

NOTHING = "(nothing)"

_ROUNDING = 1e-9


class Metric(StrEnum):
    COST = "cost"
    MODEL_COST = "model-cost"
    """Less what the true label loses even when the prediction is right."""
    TREE_DISTANCE = "tree-distance"
    LCA_DEPTH = "lca-depth"


@dataclass(frozen=True, eq=False)
class CostTable:
    metric: Metric
    truth: tuple[Label, ...]
    predicted: tuple[Label, ...]
    matrix: Matrix
    """True labels are rows."""


def cost_table(
    costs: Costs,
    truth: LabelSet,
    predicted: LabelSet | None = None,
    metric: Metric | str = Metric.COST,
    nothing: bool = False,
) -> CostTable:
    """`nothing` adds a last column for misses and a last row for ghosts."""
    extra = (Label(NOTHING, scoring="void"),) * nothing
    rows, columns = ((*side.for_model(), *extra) for side in (truth, predicted or truth))
    match metric := Metric(metric):
        case Metric.TREE_DISTANCE:
            matrix = tree_distances(costs.taxonomy, rows, columns)
        case Metric.LCA_DEPTH:
            matrix = lca_depths(costs.taxonomy, rows, columns)
        case _:
            rows, columns = ((*priced_labels(side), *extra) for side in (truth, predicted or truth))
            matrix = cost_matrix(costs, rows, columns)
    if metric == Metric.MODEL_COST and predicted:
        _excuse(matrix, rows, columns, costs)
    return CostTable(metric, rows, columns, matrix)


def priced_labels(labelset: LabelSet) -> tuple[Label, ...]:
    """In the order of a model's outputs. A void label keeps its kinds: it may hold obstacles."""
    return tuple(labelset[label.name] for label in labelset.for_model())


def _excuse(matrix: Matrix, truth: tuple[Label, ...], predicted: tuple[Label, ...], costs: Costs) -> None:
    """Take off what the predicted labels cannot express. Where none is right, a miss is the best there is."""
    for row, label in zip(matrix, truth, strict=True):
        right = [n for n, other in enumerate(predicted) if can_coincide(label, other) and not is_void(other)]
        if label.covers:
            best = costs.confusion(label, predicted[right[row[right].argmin()]] if right else None)
            # The needless caution of a wide label excuses no loss.
            row -= sum(best.losses.values()) + sum(best.risks.values())
            row[row < _ROUNDING] = 0
            row[right] = 0
