"""KITTI's text files: one an image (objects) or one a sequence (tracking). Results add a score.

Each row has room for a box in the image and for a location in space. A writer that knows only one of the two
fills the other with placeholders, and matching those would pair everything or nothing.
"""

from array import array
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path

import numpy as np

from roadlex.datasets.columns import Flags, Floats, Ignored, Objects
from roadlex.datasets.readers.collector import Collector
from roadlex.datasets.sources import InputFile, Problems
from roadlex.errors import InputError

_FIELDS = 15
_LEADING = {"kitti": 0, "kitti-tracking": 2}
_BOX, _SIZE_AND_LOCATION = slice(3, 7), slice(7, 13)
_UNKNOWN_METRES = -1000  # the devkit's placeholder
_DUMMY_BOX = (0, 0, 50, 50)  # that of OpenPCDet and SECOND
_REGION = "dontcare"


def owns(file: InputFile) -> bool:
    return _format(file) is not None


def _format(file: InputFile) -> str | None:
    """The class is a word, after frame and track in a sequence."""
    fields = file.first_line.split()
    for form, lead in _LEADING.items():
        if len(fields) - lead in (_FIELDS, _FIELDS + 1) and fields[lead][0].isalpha():
            return form
    return None


def read(files: list[InputFile]) -> list[Objects]:
    """With both boxes and centres, until `in_one_space` chooses. A centre lies on the ground."""
    parts = []
    for form, alike in groupby(files, _format):
        collector, numbers = Collector(), array("d")
        Problems.map(partial(_read_rows, _LEADING[str(form)], collector, numbers), alike)
        solids = np.array(numbers).reshape(-1, 6)
        right, down, ahead = solids[:, 3:].T
        centres = np.column_stack([right, ahead, np.zeros(len(solids))])
        centres[~(solids > _UNKNOWN_METRES).all(axis=1) | ((right == down) & (down == ahead))] = np.nan
        parts.append(replace(collector.objects(str(form)), centres=centres))
    return parts


def _read_rows(lead: int, collector: Collector, solids: "array[float]", file: InputFile) -> None:
    name = file.part
    frame = 0 if lead else collector.frame(name)
    track, about = None, {"video": name}
    for number, line in enumerate(file.lines, 1):
        if not (fields := line.split()):
            continue
        try:
            if len(fields) - lead not in (_FIELDS, _FIELDS + 1):
                raise ValueError
            if lead:
                frame = collector.frame(str(int(fields[0])), name, attributes=about)
                track = f"{name}/{fields[1]}" if int(fields[1]) >= 0 else None
            values = [float(field) for field in fields[lead + 1 :]]
        except ValueError:
            raise file.fault(
                f"not a KITTI row, which has {'a frame, a track, ' if lead else ''}a class, {_FIELDS - 1} "
                f"numbers and perhaps a score. Correct it: {line[:60]!r}",
                number,
            ) from None
        score = values[-1] if len(values) == _FIELDS else None
        marks = {"truncated": values[0], "occluded": values[1]} if values[1] >= 0 else None
        collector.add(frame, fields[lead], values[_BOX], score, track, marks)
        solids.fromlist(values[_SIZE_AND_LOCATION])


def in_one_space(sides: Sequence[Objects], paths: Sequence[str | Path]) -> list[Objects]:
    """Of inputs to be compared, KITTI's keep their boxes or, if some are placeholders, their locations."""
    kitti = [n for n, side in enumerate(sides) if side.format in _LEADING]
    located = {n: _is_located(sides[n]) for n in kitti}
    boxless = {n: _placeholders(sides[n], located[n]) for n in kitti}
    if kitti and all(located.values()) and _share_one_corner_box([sides[n] for n in kitti]):
        boxless = {n: _are_objects(sides[n]) for n in kitti}
    flat = [paths[n] for n, side in enumerate(sides) if len(side) and not located.get(n)]
    result = list(sides)
    for n in kitti:
        side, path, missing = sides[n], paths[n], boxless[n]
        if not flat and any(each.any() for each in boxless.values()):
            result[n], remedy = _in_space(side), "so all objects are placed by their 3D location"
        elif missing.any() and (missing == _are_objects(side)).all():
            lacking = f"{flat[0]} has no KITTI locations" if located[n] else "its 3D locations are too"
            raise InputError(
                f"{path}: its 2D boxes are placeholders, and {lacking}, so nothing can be matched. Give 2D "
                "boxes in every input, or KITTI rows with 3D locations in every input."
            )
        else:
            result[n], remedy = _in_image(side, missing), "so these objects are ignored"
        if missing.any():
            note = f"{path}: {missing.sum():,} of its 2D boxes are placeholders, {remedy}."
            result[n] = result[n].noted(note)
    return result


def _are_objects(side: Objects) -> Flags:
    """Rather than regions, which have a box and no location."""
    return np.array([name.lower() != _REGION for name in side.label.values], bool).take(side.label.codes)


def _places(side: Objects) -> tuple[Floats, Floats]:
    assert side.boxes is not None and side.centres is not None
    is_object = _are_objects(side)
    return side.boxes[is_object], side.centres[is_object]


def _vary(places: Floats) -> bool:
    return bool((places != places[:1]).any())


def _is_located(side: Objects) -> bool:
    """One location for different boxes is a placeholder."""
    boxes, centres = _places(side)
    return not np.isnan(centres).any() and (_vary(centres) or not _vary(boxes))


def _placeholders(side: Objects, is_located: bool) -> Flags:
    """By row. Exporters write `0 0 0 0` or `-1 -1 -1 -1`, or one box wherever an object is."""
    assert side.boxes is not None
    boxes, centres = _places(side)
    has_no_area = (boxes[:, 2:] == boxes[:, :2]).any(axis=1).all()
    if has_no_area or (is_located and _vary(centres) and not _vary(boxes)):
        return _are_objects(side)
    is_filler = (side.boxes == side.boxes[:, :1]).all(axis=1) | (side.boxes == _DUMMY_BOX).all(axis=1)
    return np.asarray(is_filler & _are_objects(side) & is_located)


def _share_one_corner_box(sides: Sequence[Objects]) -> bool:
    """A placeholder that shows only when the inputs are seen together."""
    boxes, centres = (np.concatenate(each) for each in zip(*map(_places, sides), strict=True))
    return not boxes[:, :2].any() and not _vary(boxes) and _vary(centres)


def _in_space(side: Objects) -> Objects:
    assert side.centres is not None
    is_object = _are_objects(side)
    return replace(
        side,
        frames=replace(side.frames, ego=np.zeros((len(side.frames), 3))),
        ignored=np.where(is_object, side.ignored, Ignored.NO_BOX).astype(np.uint8),
        boxes=None,
        relative=False,
        centres=np.where(is_object[:, None], side.centres, np.nan),
    )


def _in_image(side: Objects, missing: Flags) -> Objects:
    assert side.boxes is not None
    return replace(
        side,
        ignored=np.where(missing, Ignored.NO_BOX, side.ignored).astype(np.uint8),
        boxes=np.where(missing[:, None], np.nan, side.boxes),
        centres=None,
    )
