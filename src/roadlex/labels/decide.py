"""From class probabilities, the label with the least expected cost."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike, NDArray

from roadlex.errors import InputError

_CELLS_AT_ONCE = 4_000_000


def least_cost(probabilities: ArrayLike, matrix: ArrayLike, axis: int = -1) -> NDArray[np.intp]:
    """For each distribution over the rows of a cost matrix, the column with the least expected cost.

    The classes lie along `axis`, which the result lacks. In a square matrix, of labels that cost the same the
    likelier wins, so that a sure truck is not called a car merely because the law treats the two alike.
    """
    costs = np.asarray(matrix)
    if costs.ndim != 2 or not costs.size or not np.isfinite(costs).all():
        raise InputError("The cost matrix must be a table of finite numbers, with true labels as rows.")
    rows, shape = as_rows(probabilities, len(costs), axis, "probabilities")
    costs = costs.astype(np.result_type(rows.dtype, np.float32))
    # Equal columns are multiplied once: that is faster, and rounding cannot then tell them apart.
    _, first, group = np.unique(costs, axis=1, return_index=True, return_inverse=True)
    order = np.argsort(first)
    first, group = first[order], np.argsort(order)[group.ravel()]
    distinct = np.ascontiguousarray(costs[:, first])
    is_square = costs.shape[0] == costs.shape[1]
    alike = [np.flatnonzero(group == found) for found in np.flatnonzero(np.bincount(group) > 1) if is_square]
    decisions = np.empty(len(rows), np.intp)
    for part in chunks(rows):
        chunk = rows[part].astype(costs.dtype, copy=False)
        with np.errstate(invalid="ignore"):
            expected = chunk @ distinct
        best = expected.argmin(axis=1)
        least = np.take_along_axis(expected, best[:, None], axis=1).ravel()
        free = np.flatnonzero(least == 0)
        if not (chunk.min() >= 0 and np.isfinite(least).all() and chunk[free].any(axis=1).all()):
            raise _unusable(chunk, part.start)
        choice = first[best]
        for members in alike:
            tied = np.flatnonzero(choice == members[0])
            choice[tied] = members[chunk[tied[:, None], members].argmax(axis=1)]
        if is_square and len(free):
            likeliest = chunk[free].argmax(axis=1)
            choice[free] = np.where(expected[free, group[likeliest]] == 0, likeliest, choice[free])
        decisions[part] = choice
    return decisions.reshape(shape)


def as_rows(
    values: ArrayLike, classes: int, axis: int, what: str
) -> tuple[NDArray[np.generic], tuple[int, ...]]:
    """One row for each object or pixel, and the shape that they came in."""
    array = np.asarray(values)
    if array.dtype.kind not in "biuf" or not -array.ndim <= axis < array.ndim or array.shape[axis] != classes:
        raise InputError(
            f"The {what} must be numbers, with the {classes} labels along axis {axis}, but are {array.dtype} "
            f"of shape {array.shape}. Pass `axis`, or the label set that the model was trained on."
        )
    array = np.moveaxis(array, axis, -1)
    return array.reshape(-1, classes), array.shape[:-1]


def chunks(rows: NDArray[np.generic]) -> Iterator[slice]:
    """Parts that bound the memory, yet are so large that starting BLAS's threads costs nothing."""
    size = max(256, _CELLS_AT_ONCE // rows.shape[1])
    return (slice(start, start + size) for start in range(0, len(rows), size))


def _unusable(chunk: NDArray[np.generic], start: int) -> InputError:
    usable = np.isfinite(chunk).all(axis=1) & np.greater_equal(chunk, 0).all(axis=1) & chunk.any(axis=1)
    return InputError(
        f"Row {start + int(np.argmin(usable))} of the probabilities is negative, not finite or all zero. "
        "If these are logits, apply softmax first."
    )
