"""What the numbers in YOLO rows mean.

Ultralytics writes a box, a polygon or the corners of an oriented box; then the key points of a pose, the
score with `save_conf`, and the id of a tracked object. CVAT writes the same without a score. Nothing in a row
says which of these it holds, so all rows of an input are judged together, with the data set's YAML file.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from roadlex.datasets.columns import NONE, Column, Flags, Floats, Frames, Ints, Objects
from roadlex.datasets.readers.collector import CENTRE, CORNERS, FRACTIONS_BELOW, TOP_LEFT, as_boxes
from roadlex.datasets.readers.yolo import BOX_NUMBERS, Rows, declared_key_points
from roadlex.datasets.sources import Source, without_suffix
from roadlex.errors import InputError

POLYGON, SCORE, TRACK = "polygon", "score", "track"

_ORDER = re.compile(
    rf"(?:class,)?((?:(?:{SCORE}|{TRACK}),)*)({CENTRE}|{CORNERS}|{TOP_LEFT}|{POLYGON})"
    rf"(?:,(\d{{1,6}})x([23]))?((?:,(?:{SCORE}|{TRACK}))*)"
)
_MOST_AFTER_SHAPE = 2  # a score and a track id
_QUADRILATERAL_NUMBERS = 8
_NEARLY_ALL = 0.9
_ROUNDING = 0.02
_SLIGHT_OVERHANG = 0.1
_KEY_POINT_REACH = 0.6  # of a box's size, from its centre
_LOWEST_PERCENT = 10  # trackers count from 0 or 1, so whole numbers from here to 100 may be scores
_TELLING_ROWS = 10
_FIXED_LENGTH_ROWS = 5  # so many polygons hardly have one number of points


@dataclass(frozen=True)
class _Layout:
    """The numbers after the class."""

    shape: str = CENTRE
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    key_points: tuple[int, int] | None = None

    def __str__(self) -> str:
        points = ["x".join(map(str, self.key_points))] if self.key_points else []
        return ",".join([*self.before, self.shape, *points, *self.after])


@dataclass(frozen=True)
class _Reading:
    layout: _Layout
    boxes: Floats
    score: Floats | None
    track: Floats | None
    in_fractions: Flags
    """By row."""

    @cached_property
    def overhang(self) -> Floats:
        """How far each box reaches beyond the image, if it is in fractions."""
        left, top, right, bottom = self.boxes.T
        return np.asarray(np.maximum(-np.minimum(left, top), np.maximum(right, bottom) - 1))

    def share_inside(self) -> float:
        return float((self.overhang <= _ROUNDING).mean())


def read_yolo(shards: list[Rows], source: Source, truth: Source) -> Objects:
    """A model's rows may have the key points that the data set of its `truth` declares."""
    rows, stated = Rows.joined(shards), _stated(source)
    names = [without_suffix(name) for name in rows.names]
    objects = Objects(
        "",
        Frames(names, [""] * len(names), np.full((len(names), 2), np.nan)),
        rows.file,
        Column.of_numbers(rows.label),
        np.zeros(len(rows.label), np.uint8),
        boxes=np.empty((0, BOX_NUMBERS)),
        numbered=True,
    )
    if not len(objects):
        return objects
    reading = _as_stated(rows, stated, source, truth) if stated else _as_found(rows, source, truth)
    return replace(
        objects,
        format="yolo",
        boxes=reading.boxes,
        score=reading.score,
        track=None if reading.track is None else _tracks(rows, reading.track),
        relative=bool(reading.in_fractions.all()),
        notes=tuple(_notes(reading, stated, source)),
    )


def _stated(source: Source) -> _Layout | None:
    if not source.columns:
        return None
    if found := _ORDER.fullmatch("".join(source.columns.lower().split())):
        before, after = (tuple(filter(None, found[group].split(","))) for group in (1, 5))
        key_points = (int(found[3]), int(found[4])) if found[3] else None
        if len({*before, *after}) == len(before + after) and not (key_points and found[2] == POLYGON):
            return _Layout(found[2], before, after, key_points)
    raise InputError(
        f"{source.option('columns')} {source.columns}: give one of {CENTRE!r}, {TOP_LEFT!r}, {CORNERS!r} or "
        f"{POLYGON!r}, with {SCORE!r} and {TRACK!r} before or after it if the rows have them. Key points "
        f"follow a box as their number and size: '{CENTRE},17x3,{SCORE}'."
    )


def _as_stated(rows: Rows, stated: _Layout, source: Source, truth: Source) -> _Reading:
    if stated.shape == CENTRE and not stated.key_points and not stated.before:
        stated = replace(stated, key_points=_declared(rows, source, truth))
    reading = _read(rows, stated)
    # Rows that are sound in YOLO's own order hold no pixels: a track id has been taken for one.
    if not reading or (not reading.in_fractions.all() and _is_plausible(_read(rows, _Layout()))):
        raise _refusal(rows, source, f"the rows do not fit {source.columns!r}")
    _refuse_mixed_units(rows, reading, source)
    return reading


def _as_found(rows: Rows, source: Source, truth: Source) -> _Reading:
    if key_points := _declared(rows, source, truth):
        layout = _Layout(key_points=key_points)
    elif _are_boxes(rows):
        return _boxes(rows, source)
    elif declared_key_points(Path(source.path)):
        raise _refusal(rows, source, "the rows do not fit the `kpt_shape` of their data set")
    elif poses := _poses(rows):
        # A visibility of 2 is no coordinate of a polygon.
        if len(poses) > 1 or _is_plausible(_read(rows, _Layout(POLYGON))):
            raise _refusal(rows, source, "the rows may be boxes with key points, or polygons")
        layout = poses[0]
    else:
        layout = _Layout(POLYGON)
    if not (reading := _read(rows, layout)) or not _is_plausible(reading):
        raise _not_yolo(rows, reading, source)
    return reading


def _boxes(rows: Rows, source: Source) -> _Reading:
    """YOLO's own order, unless its boxes leave the image and those of another order do not."""
    standard = _read(rows, _Layout())
    if not standard or not _is_plausible(standard):
        raise _not_yolo(rows, standard, source)
    if (inside := standard.share_inside()) >= _NEARLY_ALL:
        return standard
    rivals = {r.layout: r for r in _box_readings(rows) if _is_plausible(r) and r.share_inside() > inside}
    is_slight = standard.overhang.max() <= _SLIGHT_OVERHANG
    score_first = rivals.get(_Layout(before=(SCORE,)))
    if score_first and score_first.share_inside() >= _NEARLY_ALL and not (is_slight and inside > 0.5):
        return score_first
    if standard.score is None and len(rows.label) < _TELLING_ROWS:
        # Any box across the left or upper edge fits as `x,y,w,h`.
        rivals = {layout: rival for layout, rival in rivals.items() if layout.shape != TOP_LEFT}
    if rivals and not is_slight:
        raise _not_yolo(rows, standard, source)
    return standard


def _read(rows: Rows, layout: _Layout) -> _Reading | None:
    """None if the rows cannot be that. What follows the shape need not be named."""
    first = len(layout.before)
    end = _shape_ends(rows, layout)
    spare = rows.count - end
    if spare.min() < 0 or spare.max() > _MOST_AFTER_SHAPE - first:
        return None
    following = [rows.column(end + offset) for offset in range(spare.max())]
    layout = replace(layout, after=_named(rows, layout, following))
    named = dict(zip(layout.before, rows.columns(0, first).T, strict=True))
    named |= zip(layout.after, following, strict=True)
    if TRACK in named and not _are_whole(named[TRACK]):
        return None
    x, y, u, v = rows.columns(first, BOX_NUMBERS).T
    largest = np.maximum(np.maximum(x, y), np.maximum(u, v))
    boxes = as_boxes(rows.columns(first, BOX_NUMBERS), CENTRE if layout.shape == POLYGON else layout.shape)
    if layout.shape == POLYGON:  # Roboflow mixes boxes and polygons
        is_polygon = rows.count - spare - first > BOX_NUMBERS
        boxes[is_polygon] = _boxes_around(rows, first, end)[is_polygon]
        largest[is_polygon] = boxes[is_polygon].max(axis=1)
    if (boxes[:, 2] < boxes[:, 0]).any() or (boxes[:, 3] < boxes[:, 1]).any():
        return None
    return _Reading(layout, boxes, named.get(SCORE), named.get(TRACK), largest < FRACTIONS_BELOW)


def _shape_ends(rows: Rows, layout: _Layout) -> int | Ints:
    """In each row, the position after the shape and its key points."""
    box_end = len(layout.before) + BOX_NUMBERS
    if layout.key_points:
        end = box_end + layout.key_points[0] * layout.key_points[1]
        return np.where(rows.count < end, box_end, end)
    if layout.shape != POLYGON:
        return box_end
    is_odd = (rows.count - box_end) % 2 == 1
    has_both = len(layout.after) == _MOST_AFTER_SHAPE or (not layout.after and _end_in_score_and_track(rows))
    return np.maximum(rows.count - np.where(is_odd, 1, _MOST_AFTER_SHAPE if has_both else 0), box_end)


def _boxes_around(rows: Rows, first: int, end: int | Ints) -> Floats:
    position = np.arange(len(rows.numbers)) - np.repeat(rows.start + first, rows.count)
    in_shape = (position >= 0) & (position < np.repeat(end - first, rows.count))
    axes = [np.where(in_shape & (position % 2 == axis), rows.numbers, np.nan) for axis in (0, 1)]
    return np.column_stack([f.reduceat(axis, rows.start) for f in (np.fmin, np.fmax) for axis in axes])


def _named(rows: Rows, layout: _Layout, following: Sequence[Floats]) -> tuple[str, ...]:
    """What each column after the shape holds."""
    free = [name for name in (SCORE, TRACK) if name not in (*layout.before, *layout.after)]
    is_open = len(free) > len(following) == 1 and layout.shape in (CENTRE, POLYGON)
    if is_open and _are_track_ids(rows, following[0]):
        return (TRACK,)
    return (*layout.after, *free)[: len(following)]


def _are_whole(column: Floats) -> bool:
    return not (column > np.floor(column)).any()


def _are_track_ids(rows: Rows, column: Floats) -> bool:
    """An id is whole, and names one object in an image. A score is 1 at most, and every row has one."""
    if not _are_whole(column) or (column == 1).all():
        return False
    if column.min() >= _LOWEST_PERCENT and column.max() <= 100:
        return False
    tracked = column >= 0
    file, ids = rows.file[tracked], column[tracked]
    order = np.lexsort((ids, file))
    return not ((np.diff(file[order]) == 0) & (np.diff(ids[order]) == 0)).any()


def _end_in_score_and_track(rows: Rows) -> bool:
    """Rather than in a point. Ultralytics counts tracks from 1, which is also the lower edge of the image."""
    even = (rows.count > BOX_NUMBERS) & (rows.count % 2 == 0)
    score, track = (rows.column(rows.count - back)[even] for back in (2, 1))
    if not (even.any() and _are_whole(track) and track.min() >= 1 and score.max() <= 1):
        return False
    touches_edge = np.count_nonzero(rows.numbers == 1) > len(track)
    return bool(track.max() > 1 or not (touches_edge or (rows.count == _QUADRILATERAL_NUMBERS).any()))


def _are_boxes(rows: Rows) -> bool:
    """Six numbers may also be a triangle, or a box with one key point."""
    spare = rows.count.max() - BOX_NUMBERS
    return bool(spare < _MOST_AFTER_SHAPE or (spare == _MOST_AFTER_SHAPE and _end_in_score_and_track(rows)))


def _declared(rows: Rows, source: Source, truth: Source) -> tuple[int, int] | None:
    """The first `kpt_shape` that the rows fit."""
    if _are_boxes(rows):
        return None
    shapes = (shape for side in (source, truth) for shape in declared_key_points(Path(side.path)))
    return next((shape for shape in shapes if _read(rows, _Layout(key_points=shape))), None)


def _poses(rows: Rows) -> list[_Layout]:
    """The layouts with key points that the rows suggest, though nothing declares them."""
    shortest = int(rows.count.min())
    if rows.count.max() - shortest > 1:  # only a track id may be missing
        return []
    shapes = [
        ((shortest - BOX_NUMBERS - spare) // size, size)
        for size in (3, 2)
        for spare in range(_MOST_AFTER_SHAPE + 1)
        if shortest - spare > BOX_NUMBERS and (shortest - BOX_NUMBERS - spare) % size == 0
    ]
    readings = [_read(rows, _Layout(key_points=shape)) for shape in shapes if _looks_like_pose(rows, *shape)]
    return [
        reading.layout
        for reading in readings
        if reading and _is_plausible(reading) and (reading.overhang <= _SLIGHT_OVERHANG).mean() >= _NEARLY_ALL
    ]


def _looks_like_pose(rows: Rows, points: int, size: int) -> bool:
    """Key points lie in their box. A polygon may fit that too, but then so does each pair of its numbers."""
    centre, reach = rows.columns(0, 2)[:, None], _KEY_POINT_REACH * rows.columns(2, 2)[:, None]

    def are_held(places: Floats) -> Flags:
        return np.asarray((np.abs(places - centre) <= reach).all(axis=2))

    places = rows.columns(BOX_NUMBERS, points * size).reshape(-1, points, size)[:, :, :2]
    is_visible = np.asarray(places.any(axis=2))
    if not is_visible.any() or are_held(places)[is_visible].mean() < _NEARLY_ALL:
        return False
    if rows.count.max() > _QUADRILATERAL_NUMBERS + _MOST_AFTER_SHAPE and len(centre) >= _FIXED_LENGTH_ROWS:
        return True
    pairs = 1 + points * size // 2
    is_polygon = are_held(rows.columns(2, 2 * pairs).reshape(-1, pairs, 2)).all(axis=1)
    return bool(is_polygon.mean() <= 0.5) and not _are_oriented_boxes(rows)


def _are_oriented_boxes(rows: Rows) -> bool:
    """The diagonals halve each other, whatever the sides of the image."""
    if rows.count.min() < _QUADRILATERAL_NUMBERS:
        return False
    a, b, c, d = np.split(rows.columns(0, _QUADRILATERAL_NUMBERS), 4, axis=1)
    return bool(np.abs(a + c - b - d).max() <= _ROUNDING)


def _has_usual_scores(reading: _Reading) -> bool:
    return reading.score is None or not ((reading.score < 0) | (reading.score > 1)).any()


def _is_plausible(reading: _Reading | None) -> bool:
    return reading is not None and bool(reading.in_fractions.all()) and _has_usual_scores(reading)


def _box_readings(rows: Rows) -> list[_Reading]:
    extras = [((), ()), ((SCORE,), ()), ((TRACK,), ()), ((), (TRACK,))]
    layouts = [_Layout(shape, *extra) for shape in (CORNERS, TOP_LEFT, CENTRE) for extra in extras]
    return [reading for layout in layouts if (reading := _read(rows, layout))]


def _refuse_mixed_units(rows: Rows, reading: _Reading, source: Source) -> None:
    """A detector may leave a speck in the first pixel, but not a whole file of them."""
    if reading.in_fractions.all():
        return
    small = reading.in_fractions & (reading.boxes[:, 2:] > reading.boxes[:, :2]).all(axis=1)
    small &= (reading.boxes % 1 > 0).any(axis=1)
    fills_file = (np.bincount(rows.file, small, len(rows.names)) == rows.lengths).take(rows.file)
    if fills_file.any() or small.mean() >= 0.5:
        raise InputError(
            f"{source.path}: mixes pixels (see {rows.first_file(~reading.in_fractions)}) and fractions of "
            f"the image (see {rows.first_file(small)}). Write all rows in one of the two."
        )


def _not_yolo(rows: Rows, reading: _Reading | None, source: Source) -> InputError:
    cause = "the rows are not YOLO's `class cx cy w h [score] [track]` or polygons, in fractions of the image"
    if reading is None:
        negative = np.minimum(rows.column(2), rows.column(3)) < 0
        return _refusal(rows, source, f"{cause} (see {rows.first_file(negative)})")
    if reading.in_fractions.mean() >= 0.5:
        _refuse_mixed_units(rows, reading, source)
    if reading.in_fractions.all() and reading.score is not None and not _has_usual_scores(reading):
        example = rows.first_file((reading.score < 0) | (reading.score > 1))
        cause = "a number after the shape is neither a score from 0 to 1 nor clearly a track id"
        return _refusal(rows, source, f"{cause} (see {example})")
    example = rows.first_file(reading.overhang == reading.overhang.max())
    return _refusal(rows, source, f"{cause} (see {example})")


def _refusal(rows: Rows, source: Source, cause: str) -> InputError:
    """Offers only the orders that the rows can be read in, and of these the likeliest."""
    poses = _poses(rows) if rows.count.max() > BOX_NUMBERS + 1 else []
    layouts = [*poses, *([] if _are_boxes(rows) else [_Layout(POLYGON), _Layout(POLYGON, after=(TRACK,))])]
    readings = [*filter(None, (_read(rows, layout) for layout in layouts)), *_box_readings(rows)]
    if (standard := _read(rows, _Layout())) and standard.in_fractions.all():
        readings.insert(0, standard)
    in_fractions = [reading for reading in readings if reading.in_fractions.all()]
    usual = [reading for reading in readings if _has_usual_scores(reading) and reading.track is None]
    offered = dict.fromkeys(repr(str(reading.layout)) for reading in in_fractions or usual or readings)
    if not offered:
        return InputError(f"{source.path}: {cause}. No order of columns fits them all. Correct the rows.")
    has_room = not poses and rows.count.min() > BOX_NUMBERS + _MOST_AFTER_SHAPE
    more = f", or for 17 key points of 3 numbers '{CENTRE},17x3'" if has_room else ""
    return InputError(
        f"{source.path}: {cause}. Name their order with {source.option('columns')}: "
        f"{' or '.join(offered)}{more}."
    )


def _tracks(rows: Rows, ids: Floats) -> Column:
    """Ids start anew in each folder. Two videos in one folder share them, which only weakens the evidence."""
    folder = Column.of(f"{name.rpartition('/')[0]}/" for name in rows.names)
    tracked = ids >= 0
    distinct, number = np.unique(ids[tracked], return_inverse=True)
    keys, found = np.unique(
        folder.codes[rows.file[tracked]] * np.int64(len(distinct)) + number, return_inverse=True
    )
    codes = np.full(len(ids), NONE, np.int32)
    codes[tracked] = found
    pairs = (divmod(key, len(distinct)) for key in keys.tolist())
    return Column(codes, tuple(f"{folder.values[place]}{distinct[n]:.0f}" for place, n in pairs))


def _notes(reading: _Reading, stated: _Layout | None, source: Source) -> Iterator[str]:
    layout, option = reading.layout, source.option("columns")
    if layout not in ([stated] if stated else [_Layout(), _Layout(after=(SCORE,))]):
        unused = " Key points are not scored." if layout.key_points else ""
        yield f"{source.path}: read the columns as class,{layout}. {option} names others.{unused}"
    elif not stated and (reading.share_inside() < _NEARLY_ALL or reading.overhang.max() > _SLIGHT_OVERHANG):
        beyond = np.count_nonzero(reading.overhang > _ROUNDING)
        yield (
            f"{source.path}: {beyond:,} of its boxes reach beyond the image. If the columns are not "
            f"class,{layout}, name them with {option}."
        )
