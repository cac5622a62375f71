"""Scalabel JSON, the format of BDD100K."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import msgspec

from roadlex.core.jsonfile import JsonFile
from roadlex.datasets.columns import Ignored, Objects, with_categories
from roadlex.datasets.readers.collector import NO_BOX, NO_SIZE, Collector
from roadlex.datasets.readers.marks import as_float, is_crowd, score_among
from roadlex.errors import InputError

WHAT = "Scalabel JSON"

_NO_CATEGORY = "unlabeled"


class _Box(msgspec.Struct, gc=False):
    x1: float
    y1: float
    x2: float
    y2: float


class _Size(msgspec.Struct, gc=False):
    width: float = math.nan
    height: float = math.nan


class _Label(msgspec.Struct, gc=False):
    category: str | None = None
    id: str | int | None = None
    score: float | None = None
    confidence: Any = None
    box2d: _Box | None = None
    attributes: dict[str, Any] | None = None


class _Moment(msgspec.Struct, gc=False):
    objects: list[_Label]
    timestamp: int | None = None


class _Frame(msgspec.Struct, gc=False):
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
    box2d: _Box | tuple[float, float, float, float] | None = None


class _Category(msgspec.Struct):
    name: str
    subcategories: "list[_Category] | None" = None


class _Config(msgspec.Struct):
    size: _Size | None = msgspec.field(default=None, name="imageSize")
    categories: list[_Category | str] | None = None


def read_scalabel(file: JsonFile, part: str) -> Objects:
    members = {} if file.is_list else file.members
    config = _Config()
    if "config" in members:
        config = file.decode(_Config | None, WHAT, "config") or config  # type: ignore[arg-type]
    is_one_image = "name" in members and ("labels" in members or b'"objects"' in bytes(members["frames"]))
    collector, indices = Collector(), dict[int, int]()
    for entry in _entries(file, is_one_image):
        video = entry.video or entry.video_name
        size = entry.size or config.size
        frame = collector.frame(
            entry.name,
            video or ("" if is_one_image else part),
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
        objects = replace(objects, notes=(f"{file.path}: the labels of its `groups` are not read.",))
    return with_categories(objects, _leaves(config.categories or ()))


def _entries(file: JsonFile, is_one_image: bool) -> Iterator[_Frame]:
    member = None if file.is_list else "frames"
    for batch in [[file.decode(_Frame, WHAT)]] if is_one_image else file.batches(_Frame, WHAT, member):
        for entry in batch:
            if not entry.frames:
                yield entry
            elif len(entry.frames) == 1:
                yield msgspec.structs.replace(entry, labels=entry.frames[0].objects)
            else:
                for index, moment in enumerate(entry.frames):
                    name = f"{entry.name}-{moment.timestamp}"
                    yield _Frame(name, moment.objects, entry.name, index=index, attributes=entry.attributes)


def _other_score(label: _Label) -> float | None:
    return score_among(label.attributes or {}) if label.confidence is None else as_float(label.confidence)


def _single(entry: _Frame) -> list[_Label]:
    box = entry.box2d or entry.bbox
    if entry.category is None and box is None:
        return []
    return [_Label(entry.category, score=entry.score, box2d=_Box(*box) if isinstance(box, tuple) else box)]


def _ignored(label: _Label) -> Ignored:
    if label.box2d is None:
        return Ignored.NO_BOX
    if not label.category:
        return Ignored.VOID
    return Ignored.CROWD if label.attributes and is_crowd(label.attributes) else Ignored.NO


def _leaves(categories: Iterable[_Category | str]) -> Iterator[str]:
    """A category with subcategories is a heading."""
    for category in categories:
        if isinstance(category, str):
            yield category
        elif category.subcategories:
            yield from _leaves(category.subcategories)
        else:
            yield category.name
