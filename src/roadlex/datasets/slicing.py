"""The columns by which results are sliced, and by which sightings are grouped."""

import re
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from roadlex.core.arguments import argument
from roadlex.datasets.columns import NONE, Column, Floats, looked_up
from roadlex.datasets.sources import without_suffix
from roadlex.errors import InputError, suggest

MAX_SLICES = 200

FROM_NAME: dict[str, Callable[[str], str]] = {
    "image": lambda name: name,
    "folder": lambda name: without_suffix(name).rpartition("/")[0] or ".",
    # The frames of a video are mostly named alike up to their number.
    "prefix": lambda name: re.sub(r"[\W_]*\d+\D*$", "", without_suffix(name)) or ".",
}

_SIZES = {"small": 32**2, "medium": 96**2, "large": np.inf}  # COCO's, in pixels of area
_RANGES = {f"{end - 10} to {end} m": end for end in range(10, 60, 10)} | {"50 m and more": np.inf}


def from_names(attribute: str, names: Iterable[str]) -> Column:
    return Column.of(map(FROM_NAME[attribute], names))


def size_classes(boxes: Floats) -> Column:
    width, height = np.subtract(boxes[:, 2:], boxes[:, :2], dtype=float).T
    return _classes(width * height, _SIZES)


def range_classes(metres: Floats) -> Column:
    return _classes(metres, _RANGES)


def _classes(values: Floats, ends: dict[str, float]) -> Column:
    codes = np.searchsorted(list(ends.values()), values, side="right")
    return Column(np.where(codes < len(ends), codes, NONE), tuple(ends))


def as_slices(name: str, column: Column) -> Column:
    """With its values in order, so that the codes do not depend on the order of the input."""
    if len(column.values) > MAX_SLICES:
        raise InputError(
            f"{argument('slice', name)}: has {len(column.values):,} different values, more than the "
            f"limit of {MAX_SLICES}. Group them first."
        )
    values = sorted(column.values)
    return Column(looked_up([values.index(value) for value in column.values], column.codes), tuple(values))


def no_such_attribute(name: str, known: Sequence[str]) -> InputError:
    offer = f"There are: {', '.join(sorted(set(known)))}."
    return InputError(f"The truth has no column or attribute {name!r}. {suggest(name, known, offer)}")
