"""The costs of all confusions between two lists of labels at once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from roadlex.errors import InputError
from roadlex.labels.costs import Costs, Stake, Thing, can_coincide, is_void
from roadlex.labels.labelset import Label, LabelSet
from roadlex.taxonomy.model import Taxonomy

Matrix = NDArray[np.float64]

MAX_CELLS = 25_000_000


def cost_matrix(costs: Costs, truth: Sequence[Thing], predicted: Sequence[Thing] | None = None) -> Matrix:
    """`[t, p]` is `costs.confusion(truth[t], predicted[p]).total`."""
    predicted = truth if predicted is None else predicted
    check_size(len(truth), len(predicted))
    (rows, row_of), (columns, column_of) = (_distinct(costs, side) for side in (truth, predicted))
    every = sorted({need for thing in (*rows, *columns) for need in costs.stakes(thing)})
    needs = {need: place for place, need in enumerate(every)}
    share, losing, _ = _stakes(costs, rows, needs)
    taken, _, adding = _stakes(costs, columns, needs)
    tells = np.array([not is_void(thing) for thing in columns], bool)[:, None]
    held, given = (membership([costs.guarantee(x) for x in side], needs) for side in (rows, columns))
    cells = _surplus(share, losing * held, (given & tells).astype(float))
    cells += _surplus(share, losing * ~held, taken * tells) + _surplus(taken, adding, share).T
    matrix: Matrix = cells[np.ix_(row_of, column_of)]
    void = [column for column, thing in enumerate(predicted) if is_void(thing)]
    for row, thing in zip(matrix, truth, strict=True):
        if isinstance(thing, Label) and thing.values:
            row[:] = [costs.confusion(thing, other).total for other in predicted]
        elif is_void(thing) and costs.kinds(thing):
            row[[column for column in void if predicted[column] == thing]] = 0
    return matrix


def _distinct(costs: Costs, things: Sequence[Thing]) -> tuple[list[Thing], NDArray[np.intp]]:
    """Thousands of labels hold few distinct sets of kinds. Gives one label of each, and each one's place."""
    keys = [(costs.kinds(thing), is_void(thing)) for thing in things]
    examples = dict(zip(keys, things, strict=True))
    places = {key: place for place, key in enumerate(examples)}
    return list(examples.values()), np.array([places[key] for key in keys], np.intp)


def _stakes(costs: Costs, things: Sequence[Thing], needs: dict[str, int]) -> Matrix:
    """For each field of `Stake`, a table of things by needs."""
    table = np.zeros((len(things), len(needs), len(Stake._fields)))
    for row, thing in zip(table, things, strict=True):
        if stakes := costs.stakes(thing):
            row[[needs[need] for need in stakes]] = list(stakes.values())
    return np.ascontiguousarray(table.transpose(2, 0, 1))


def _surplus(shares: Matrix, prices: Matrix, others: Matrix) -> Matrix:
    """`[a, b]` prices the shares of `a` that exceed those of `b`."""
    table = np.zeros((len(shares), len(others)))
    for row, share, price in zip(table, shares, prices, strict=True):
        priced = np.flatnonzero(price)
        # No matrix product, whose rounding could part two columns that are equal.
        row[:] = (np.maximum(share[priced] - others[:, priced], 0) * price[priced]).sum(axis=1)
    return table


def membership(sets: Sequence[Iterable[str]], columns: dict[str, int]) -> NDArray[np.bool_]:
    table = np.zeros((len(sets), len(columns)), bool)
    for row, members in zip(table, sets, strict=True):
        row[[columns[member] for member in members]] = True
    return table


def check_size(rows: int, columns: int) -> None:
    if rows * columns > MAX_CELLS:
        raise InputError(
            f"A matrix of {rows:,} by {columns:,} labels is past the limit of {MAX_CELLS:,} cells. "
            "Merge labels that hold the same kinds."
        )


def lca_depths(taxonomy: Taxonomy, truth: Sequence[Label], predicted: Sequence[Label]) -> Matrix:
    """The depth of the lowest common ancestor. The root has depth 0."""
    check_size(len(truth), len(predicted))
    nodes = {name: column for column, name in enumerate(taxonomy.categories)}
    rows, columns = (
        membership([path_of(label, taxonomy) for label in side], nodes).astype(np.float32)
        for side in (truth, predicted)
    )
    return (rows @ columns.T).astype(np.float64)


def tree_distances(taxonomy: Taxonomy, truth: Sequence[Label], predicted: Sequence[Label]) -> Matrix:
    """The number of edges between two labels."""
    rows, columns = ([len(path_of(label, taxonomy)) for label in side] for side in (truth, predicted))
    distances: Matrix = -2 * lca_depths(taxonomy, truth, predicted) + np.add.outer(rows, columns)
    return distances


def path_of(label: Label, taxonomy: Taxonomy) -> list[str]:
    """The nodes from below the root down to the deepest one that holds all the label's kinds."""
    kinds = taxonomy.kinds
    paths = [
        _path(
            leaf if (leaf := f"kind:{kind}") in taxonomy.categories else kinds[kind].safety_category, taxonomy
        )
        for kind in label.covers
    ]
    shared = takewhile(lambda nodes: len(set(nodes)) == 1, zip(*paths, strict=False))
    return [nodes[0] for nodes in shared]


def _path(node: str, taxonomy: Taxonomy) -> list[str]:
    path = []
    while parent := taxonomy.categories[node].parent:
        path.append(node)
        node = parent
    return path[::-1]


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
