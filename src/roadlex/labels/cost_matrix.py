"""The costs of all confusions between two lists of labels at once."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from roadlex.errors import InputError
from roadlex.labels.costs import Costs, Stake, Thing, is_void
from roadlex.labels.labelset import Label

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
