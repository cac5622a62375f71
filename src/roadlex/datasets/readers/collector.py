"""What readers of objects share: they gather objects one at a time, and make sense of boxes and scores."""

import math
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from roadlex.core.names import key_of, words_of
from roadlex.datasets.columns import Column, Floats, Frames, Ignored, Objects, as_text
from roadlex.datasets.sources import InputFile, Source

NO_BOX = (math.nan,) * 4
NO_SIZE = (math.nan, math.nan)
CENTRE, CORNERS, TOP_LEFT = "cx,cy,w,h", "x1,y1,x2,y2", "x,y,w,h"
FRACTIONS_BELOW = 2  # a shape may reach beyond the image
OVERHANG = 1.1
"""A model's box may reach a little beyond the image: to this share of its width or height."""

_MAX_VIDEO_FRAMES = 2_000_000
_NESTED = (list, dict)
# The likeliest first.
_SCORE_WORDS = (
    *("score", "confidence", "conf", "probability", "prob", "proba", "certainty", "konfidenz"),
    *("objectness", "logit", "likelihood"),
)
_STATE_WORDS = {"state", "status", "color", "colour", "phase", "type", "subtype", "code", "value", "limit"}

Attributes = Mapping[str, object]


class Collector:
    def __init__(self) -> None:
        self.frames: dict[tuple[str, str], int] = {}
        self._sizes: list[Sequence[float]] = []
        self._frame_attributes: list[Attributes | None] = []
        self._frame, self._places, self._ignored = array("i"), array("d"), bytearray()
        self._labels: list[str] = []
        self._scores: list[float | None] = []
        self._tracks: list[str | None] = []
        self._attributes: list[Attributes | None] = []
        self._notes: dict[str, None] = {}

    def note(self, text: str) -> None:
        self._notes[text] = None

    def frame(
        self, name: str, part: str = "", size: Sequence[float] = NO_SIZE, attributes: Attributes | None = None
    ) -> int:
        """The number of a frame, which is added if it is new."""
        number = self.frames.setdefault((part, name), len(self.frames))
        if number == len(self._sizes):
            self._sizes.append(size)
            self._frame_attributes.append(attributes)
        return number

    def sequence(
        self, file: InputFile, video: str, span: Sequence[float], size: Sequence[float], name: str
    ) -> dict[float, int]:
        """Adds a video's frames. `span` is the first, the last and the step; `name` formats a number."""
        first, last, step = span
        if not (step >= 1 and -1 <= last - first < _MAX_VIDEO_FRAMES and not any(n % 1 for n in span)):
            raise file.fault(
                f"its frames run from {first:g} to {last:g}, but a video has up to {_MAX_VIDEO_FRAMES:,}, "
                "with whole numbers. Correct or split it."
            )
        numbers, about = range(int(first), int(last) + 1, int(step)), {"video": video}
        return {number: self.frame(name.format(number), video, size, about) for number in numbers}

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
                [name for _, name in self.frames],
                [part for part, _ in self.frames],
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
            notes=tuple(self._notes),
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


def turned(boxes: Floats, radians: Floats | float) -> Floats:
    """The upright boxes around these, each turned about its centre."""
    centres, halves = (boxes[..., :2] + boxes[..., 2:]) / 2, (boxes[..., 2:] - boxes[..., :2]) / 2
    cos, sin = np.abs(np.cos(radians))[..., None], np.abs(np.sin(radians))[..., None]
    halves = halves * cos + halves[..., ::-1] * sin
    return np.concatenate([centres - halves, centres + halves], axis=-1)


def as_boxes(numbers: Floats, order: str) -> Floats:
    """Left, top, right and bottom, from four columns in that order."""
    point, rest = numbers[:, :2], numbers[:, 2:]
    if order == CENTRE:
        return np.hstack([point - rest / 2, point + rest / 2])
    return np.hstack([point, point + rest if order == TOP_LEFT else rest])


def are_fractions(boxes: Floats) -> bool:
    """Boxes that all lie within the first pixel are fractions of the image."""
    return not ((boxes >= FRACTIONS_BELOW).any() or (boxes == boxes.round()).all())


def in_own_units(objects: Objects, source: Source) -> Objects:
    if objects.boxes is None or objects.format == "yolo":
        return objects
    # The Scalabel reader has added a pixel, which fractions must not get.
    added = np.array([0, 0, 1, 1] if objects.format == "scalabel" else [0, 0, 0, 0])
    if (objects.boxes[:1] >= FRACTIONS_BELOW + added).any():  # spares most files the rest
        return objects
    boxes = objects.boxes - added
    if not are_fractions(boxes[objects.ignored != Ignored.NO_BOX]):
        return objects
    note = f"{source.path}: its boxes all lie within a pixel, so they are read as fractions of the image."
    return replace(objects, boxes=boxes, relative=True).noted(note)


def as_float(value: object) -> float | None:
    """CVAT writes numbers as text, but `high` is none."""
    try:
        return float(as_text(value))
    except ValueError:
        return None


def is_set(value: object) -> bool:
    """Converters write `false` and `0` as text too."""
    return bool(value) and as_text(value).lower() in ("true", "1", "1.0", "yes")


def is_score(name: str) -> bool:
    return score_name((name,)) is not None


@lru_cache(maxsize=1024)
def score_name(names: tuple[str, ...]) -> str | None:
    """Which of these fields is the score: one called so, or else one like `det_score` or `ConfPct`.

    Of several alike, such as `prob_car` and `prob_bus`, none is.
    """
    keys = {name: key_of(name) for name in names}
    for word in _SCORE_WORDS:
        if called_so := [name for name, key in keys.items() if key.removesuffix("s") == word]:
            return called_so[0]
    for word in _SCORE_WORDS:
        alike = [n for n, key in keys.items() if key.removesuffix("s").endswith(word) or word in words_of(n)]
        if len(alike) == 1:
            return alike[0]
    return None


@lru_cache(maxsize=1024)
def names_state(field: str) -> bool:
    """It may say what a light or a sign shows."""
    return not _STATE_WORDS.isdisjoint([*words_of(field), *words_of(field.removesuffix("s"))])


def score_among(marks: Mapping[str, object]) -> float | None:
    if (name := score_name(tuple(marks))) is None:
        return None
    score = as_float(marks[name])
    return score_among({key: marks[key] for key in marks if key != name}) if score is None else score
