"""Scalabel JSON, the format of BDD100K."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import msgspec
import numpy as np

from roadlex.core.jsonfile import JsonFile
from roadlex.datasets.columns import MAX_PIXELS, Ignored, Mask, Objects, with_categories
from roadlex.datasets.readers.collector import NO_BOX, NO_SIZE, Collector, as_float, is_set, score_among
from roadlex.datasets.sources import InputFile
from roadlex.errors import InputError

_WHAT = "Scalabel JSON"

_NO_CATEGORY = "unlabeled"
_CODE_BASE = 32
UNLABELLED = 0
"""The value of pixels that no code covers. A class has 1 + its position among the file's classes."""

_WITH_MASKS = "Scalabel JSON with run-length masks"


class _Box2d(msgspec.Struct, gc=False):
    x1: float
    y1: float
    x2: float
    y2: float


class _Size(msgspec.Struct, gc=False):
    width: float = math.nan
    height: float = math.nan


class _Code(msgspec.Struct, gc=False):
    counts: str
    size: tuple[int, int]


class _Label(msgspec.Struct, gc=False):
    category: str | None = None
    id: str | int | None = None
    score: float | None = None
    confidence: Any = None
    box2d: _Box2d | None = None
    attributes: dict[str, Any] | None = None


class _Moment(msgspec.Struct, gc=False):
    objects: list[_Label]
    timestamp: int | None = None


class _Entry(msgspec.Struct, gc=False):
    name: str
    labels: list[_Label] | None = None
    video: str | None = msgspec.field(default=None, name="videoName")
    video_name: str | None = None
    index: int | None = msgspec.field(default=None, name="frameIndex")
    size: _Size | None = None
    attributes: dict[str, Any] | None = None
    # BDD100K's form with a file for each image.
    frames: list[_Moment] | None = None
    # BDD100K's older result files hold one detection in each entry.
    category: str | None = None
    score: float | None = None
    bbox: tuple[float, float, float, float] | None = None
    box2d: _Box2d | tuple[float, float, float, float] | None = None


class _CodedLabel(msgspec.Struct):
    category: str
    rle: _Code | None = None
    score: float | None = None


class _CodedFrame(msgspec.Struct):
    name: str
    labels: list[_CodedLabel] | None = None


class _Category(msgspec.Struct):
    name: str
    subcategories: "list[_Category] | None" = None


class _Config(msgspec.Struct):
    size: _Size | None = msgspec.field(default=None, name="imageSize")
    categories: list[_Category | str] | None = None


def owns(file: InputFile) -> bool:
    keys = file.json.keys
    if not file.json.is_list:
        return "frames" in keys or ({"name", "labels"} <= keys and "matrix" not in keys)
    is_bare_frame = "name" in keys and keys.isdisjoint(("id", "token"))
    return is_bare_frame or not keys.isdisjoint(("labels", "category", "videoName"))


def read(given: InputFile) -> Objects:
    file, members = given.json, given.json.members
    config = _Config()
    if "config" in members:
        config = file.decode(_Config | None, _WHAT, "config") or config  # type: ignore[arg-type]
    is_one_image = "name" in members and ("labels" in members or b'"objects"' in bytes(members["frames"]))
    collector, indices = Collector(), dict[int, int]()
    for entry in _entries(file, is_one_image):
        video = entry.video or entry.video_name
        size = entry.size or config.size
        frame = collector.frame(
            entry.name,
            video or ("" if is_one_image else given.part),
            (size.width, size.height) if size else NO_SIZE,
            {**(entry.attributes or {}), "video": video},
        )
        if entry.index is not None and indices.setdefault(frame, entry.index) != entry.index:
            raise InputError(
                f"{file.path}: the frames {indices[frame]} and {entry.index} are both called {entry.name}. "
                "Give each a name of its own."
            )
        for label in entry.labels or _single(entry):
            box, marks = label.box2d, label.attributes or {}
            collector.add(
                frame,
                label.category or _NO_CATEGORY,
                # x2 and y2 name the last pixel inside the box.
                (box.x1, box.y1, box.x2 + 1, box.y2 + 1) if box else NO_BOX,
                _other_score(label) if label.score is None else label.score,
                f"{video}/{label.id}" if video and label.id is not None else None,
                marks,
                _ignored(label),
            )
    objects = collector.objects("scalabel")
    if (objects.ignored == Ignored.NO_BOX).all() and b'"rle"' in file.content:
        objects = replace(objects, format="scalabel-masks")
    if "groups" in members and b'"category"' in bytes(members["groups"]):
        objects = objects.noted(f"{file.path}: the labels of its `groups` are not read.")
    return with_categories(objects, _leaves(config.categories or ()))


def _entries(file: JsonFile, is_one_image: bool) -> Iterator[_Entry]:
    member = None if file.is_list else "frames"
    for batch in [[file.decode(_Entry, _WHAT)]] if is_one_image else file.batches(_Entry, _WHAT, member):
        for entry in batch:
            if not entry.frames:
                yield entry
            elif len(entry.frames) == 1:
                yield msgspec.structs.replace(entry, labels=entry.frames[0].objects)
            else:
                for index, moment in enumerate(entry.frames):
                    name = f"{entry.name}-{moment.timestamp}"
                    yield _Entry(name, moment.objects, entry.name, index=index, attributes=entry.attributes)


def _other_score(label: _Label) -> float | None:
    return score_among(label.attributes or {}) if label.confidence is None else as_float(label.confidence)


def _single(entry: _Entry) -> list[_Label]:
    box = entry.box2d or entry.bbox
    if entry.category is None and box is None:
        return []
    return [_Label(entry.category, score=entry.score, box2d=_Box2d(*box) if isinstance(box, tuple) else box)]


def _ignored(label: _Label) -> Ignored:
    if label.box2d is None:
        return Ignored.NO_BOX
    if not label.category:
        return Ignored.VOID
    marks = label.attributes or {}
    is_crowd = is_set(marks.get("crowd") or marks.get("Crowd")) or is_set(marks.get("ignored"))
    return Ignored.CROWD if is_crowd else Ignored.NO


def _leaves(categories: Iterable[_Category | str]) -> Iterator[str]:
    """A category with subcategories is a heading."""
    for category in categories:
        if isinstance(category, str):
            yield category
        elif category.subcategories:
            yield from _leaves(category.subcategories)
        else:
            yield category.name


@dataclass(frozen=True)
class CodedMask:
    where: str
    name: str
    codes: list[tuple[int, str]]
    shape: tuple[int, int]
    scores: list[float]
    """Of each code; NaN where it has none."""

    def without(self, left_out: Sequence[bool]) -> "CodedMask":
        kept = [n for n, is_out in enumerate(left_out) if not is_out]
        return replace(self, codes=[self.codes[n] for n in kept], scores=[self.scores[n] for n in kept])

    def load(self) -> Mask:
        height, width = self.shape
        values = np.full(height * width, UNLABELLED, np.uint16)
        for value, code in self.codes:
            lengths = _lengths(code)
            if sum(lengths) != len(values) or min(lengths) < 0:
                raise InputError(
                    f"{self.where}: a run-length code does not fill {width} x {height}. Export it again."
                )
            values[np.repeat(np.arange(len(lengths)) % 2 == 1, lengths)] = value
        return Mask(self.where, np.ascontiguousarray(values.reshape(width, height).T))


def read_coded_masks(file: JsonFile) -> tuple[list[CodedMask], list[str], list[str]]:
    """The masks, their classes and notes. Where codes overlap, the later one lies on top."""
    frames = file.decode(list[_CodedFrame], _WITH_MASKS, None if file.is_list else "frames")
    names = sorted({label.category for frame in frames for label in frame.labels or ()})
    value = {name: number for number, name in enumerate(names, UNLABELLED + 1)}
    masks = []
    for frame in sorted(frames, key=lambda frame: frame.name):
        coded = [(value[label.category], label.rle) for label in frame.labels or () if label.rle]
        where = f"{file.path}: {frame.name}"
        shapes = {code.size for _, code in coded} or {(0, 0)}
        height, width = shapes.pop()
        if shapes or (coded and not (min(height, width) > 0 and height * width <= MAX_PIXELS)):
            raise InputError(
                f"{where}: its masks need one size, of at most {MAX_PIXELS:,} pixels. Export it again."
            )
        scores = [math.nan if x.score is None else x.score for x in frame.labels or () if x.rle]
        codes = [(number, code.counts) for number, code in coded]
        masks.append(CodedMask(where, frame.name, codes, (height, width), scores))
    uncoded = sum(label.rle is None for frame in frames for label in frame.labels or ())
    return masks, names, [f"{file.path}: left out {uncoded:,} labels without `rle`."] if uncoded else []


def _lengths(code: str) -> list[int]:
    """COCO's text form: signed numbers, lowest digit first, from the fourth on as steps from two before."""
    lengths: list[int] = []
    number, weight = 0, 1
    for character in code:
        continues, digit = divmod(ord(character) - ord("0"), _CODE_BASE)
        number, weight = number + digit * weight, weight * _CODE_BASE
        if continues not in (0, 1) or weight > _CODE_BASE * _CODE_BASE * MAX_PIXELS:
            return [-1]
        if not continues:
            if 2 * digit >= _CODE_BASE:  # negative, in two's complement
                number -= weight
            lengths.append(number + (lengths[-2] if len(lengths) > 2 else 0))
            number, weight = 0, 1
    return lengths
