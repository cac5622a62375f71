"""Boxes that a file writes otherwise than its format says: turned, as corners, or as fractions."""

from dataclasses import replace

import numpy as np

from roadlex.datasets.columns import Floats, Ignored, Objects
from roadlex.datasets.sources import Source
from roadlex.errors import InputError

_LARGEST_FRACTION = 2
_OVERHANG = 1.1
"""A model's box may reach a little beyond the image: to this share of its width or height."""
_ENOUGH_PLACES = 30
_NARROW = 0.5


def turned(boxes: Floats, radians: Floats | float) -> Floats:
    """The upright boxes around these, each turned about its centre."""
    centres, halves = (boxes[..., :2] + boxes[..., 2:]) / 2, (boxes[..., 2:] - boxes[..., :2]) / 2
    cos, sin = np.abs(np.cos(radians))[..., None], np.abs(np.sin(radians))[..., None]
    halves = halves * cos + halves[..., ::-1] * sin
    return np.concatenate([centres - halves, centres + halves], axis=-1)


def may_be_corners(boxes: Floats) -> bool:
    """Whether every width and height, as it was written, could be a right and a bottom edge."""
    return all(bool((boxes[:, axis + 2] >= 2 * boxes[:, axis]).all()) for axis in (0, 1))


def as_corners(boxes: Floats) -> Floats:
    """Takes what was read as width and height for the right and bottom edges."""
    return np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]])


def in_own_units(objects: Objects, source: Source) -> Objects:
    """Boxes that all lie within the first pixel are fractions of the image."""
    if objects.boxes is None or objects.format == "yolo":
        return objects
    # The Scalabel reader has added a pixel, which fractions must not get.
    added = np.array([0, 0, 1, 1] if objects.format == "scalabel" else [0, 0, 0, 0])
    if (objects.boxes[:1] >= _LARGEST_FRACTION + added).any():  # spares most files the rest
        return objects
    boxes = objects.boxes - added
    placed = boxes[objects.ignored != Ignored.NO_BOX]
    if (placed >= _LARGEST_FRACTION).any() or (placed == placed.round()).all():
        return objects
    note = f"{source.path}: its boxes all lie within a pixel, so they are read as fractions of the image."
    return replace(objects, boxes=boxes, relative=True, notes=(*objects.notes, note))


def refuse_other_layouts(objects: Objects, sizes: Floats, source: Source) -> None:
    """A COCO `bbox` that makes no sense as left, top, width and height, but does in another layout."""
    boxes = objects.boxes
    if objects.format != "coco" or boxes is None or not (objects.relative or may_be_corners(boxes)):
        return
    limits = _OVERHANG * (np.ones(2) if objects.relative else sizes[objects.frame])
    extents = boxes[:, 2:] - boxes[:, :2]
    if np.isnan(limits).all() and _widths_follow_lefts(boxes[:, 0], extents[:, 0]):
        cause = "each box is a little wider than its distance from the left, as if `bbox` held two corners"
    elif not (boxes[:, 2:] > limits).any():
        return
    elif may_be_corners(boxes) and not (extents > limits).any():
        cause = "its boxes reach far beyond the image, and would all fit if `bbox` held two corners"
    elif objects.relative and not (boxes[:, :2] + extents / 2 > limits).any():
        cause = "its boxes reach far beyond the image, and would all fit if `bbox` began with the centre"
    else:
        return
    raise InputError(
        f"{source.path}: {cause}. Write each as left, top, width and height, within the image's stated size."
    )


def _widths_follow_lefts(lefts: Floats, widths: Floats) -> bool:
    """Objects that fill a cropped image are also wider than their margin, but by far."""
    return len(np.unique(lefts)) >= _ENOUGH_PLACES and bool(np.median(widths - (1 + _NARROW) * lefts) < 0)
