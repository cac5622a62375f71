"""Builds the columnar form from objects that arrive one at a time."""

import math
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from roadlex.datasets.columns import Column, Floats, Frames, Ignored, Objects, as_text

NO_BOX = (math.nan,) * 4
NO_SIZE = (math.nan, math.nan)
_NESTED = (list, dict)

Attributes = Mapping[str, object]


class Collector:
    def __init__(self) -> None:
        self._frames: dict[tuple[str, str], int] = {}
        self._sizes: list[Sequence[float]] = []
        self._frame_attributes: list[Attributes | None] = []
        self._frame, self._places, self._ignored = array("i"), array("d"), bytearray()
        self._labels: list[str] = []
        self._scores: list[float | None] = []
        self._tracks: list[str | None] = []
        self._attributes: list[Attributes | None] = []

    def frame(
        self, name: str, part: str = "", size: Sequence[float] = NO_SIZE, attributes: Attributes | None = None
    ) -> int:
        """The number of a frame, which is added if it is new."""
        number = self._frames.setdefault((part, name), len(self._frames))
        if number == len(self._sizes):
            self._sizes.append(size)
            self._frame_attributes.append(attributes)
        return number

    def add(
        self,
        frame: int,
        label: str,
        place: Sequence[float],
        score: float | None = None,
        track: str | None = None,
        attributes: Attributes | None = None,
        ignored: Ignored = Ignored.NO,
    ) -> None:
        """`place` is a box or a centre."""
        self._frame.append(frame)
        self._labels.append(label)
        self._places.fromlist([*place])
        self._scores.append(score)
        self._tracks.append(track)
        self._attributes.append(attributes or None)
        self._ignored.append(ignored)

    def objects(self, form: str, *, spatial: bool = False) -> Objects:
        score, track = self._scores, self._tracks
        places: Floats = np.array(self._places, float).reshape(-1, 3 if spatial else 4)
        return Objects(
            form,
            Frames(
                [name for _, name in self._frames],
                [part for part, _ in self._frames],
                np.array(self._sizes, float).reshape(-1, 2),
                attribute_columns(self._frame_attributes),
            ),
            np.array(self._frame, np.int32),
            Column.of(self._labels),
            np.array(self._ignored, np.uint8),
            boxes=None if spatial else places,
            centres=places if spatial else None,
            score=np.array(score, float) if score.count(None) < len(score) else None,
            track=Column.of(track) if any(track) else None,
            attributes=attribute_columns(self._attributes),
        )


def attribute_columns(records: Sequence[Attributes | None]) -> dict[str, Column]:
    """A column for each key with plain values."""
    return sparse_columns(enumerate(records), len(records))


def sparse_columns(records: Iterable[tuple[int, Attributes | None]], length: int) -> dict[str, Column]:
    """As `attribute_columns`, from the records of only some rows."""
    cells: dict[str, tuple[list[int], list[object]]] = defaultdict(lambda: ([], []))
    for row, record in records:
        if record:
            for name, value in record.items():
                if not isinstance(value, _NESTED):
                    rows, values = cells[name]
                    rows.append(row)
                    values.append(value)
    columns = {}
    for name, (rows, values) in cells.items():
        if (given := Column.of(values)).values:
            codes = Column.empty(length).codes
            codes[rows] = given.codes
            columns[name] = Column(codes, given.values)
    return columns


def centred(x: float, y: float, width: float, height: float) -> tuple[float, float, float, float]:
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


SCORE_NAMES = ("score", "confidence", "conf", "confidence_score", "probability", "prob")
"""The first of these that an object has is its score."""

_SPELLINGS = dict.fromkeys(spelt for name in SCORE_NAMES for spelt in (name, name.capitalize()))


def as_float(value: object) -> float | None:
    """CVAT writes numbers as text, but `high` is none."""
    try:
        return float(as_text(value))
    except ValueError:
        return None


def score_among(marks: Mapping[str, object]) -> float | None:
    if _SPELLINGS.keys().isdisjoint(marks):
        return None
    scores = (as_float(marks[name]) for name in _SPELLINGS if name in marks)
    return next((score for score in scores if score is not None), None)


def is_crowd(marks: Mapping[str, object]) -> bool:
    """Converters write `false` and `0` as text too."""
    value = marks.get("crowd") or marks.get("Crowd")
    return _is_set(value) or _is_set(marks.get("ignored"))


def _is_set(value: object) -> bool:
    return bool(value) and as_text(value).lower() in ("true", "1", "yes")
