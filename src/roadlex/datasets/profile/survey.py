"""The census of each kind of input: boxes and objects in space, masks, and a sheet of counts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from roadlex.core.arguments import argument
from roadlex.core.names import some
from roadlex.core.workers import Workers
from roadlex.datasets import slicing
from roadlex.datasets.columns import Flags, Floats, Ignored, Ints, Mask, ranges, run_starts
from roadlex.datasets.count_naming import name_counts
from roadlex.datasets.evaluate.alignment import Aligned, frame_sizes
from roadlex.datasets.evaluate.objects import units_of
from roadlex.datasets.evaluate.tally import Read
from roadlex.datasets.naming import Namer, WrittenLabels
from roadlex.datasets.pairing import display_names
from roadlex.datasets.profile.census import Census, Presence, Survey, following_pairs, pair_counts
from roadlex.datasets.profile.summary import roles_of
from roadlex.datasets.profile_settings import ProfileSettings
from roadlex.datasets.readers import Dataset
from roadlex.datasets.readers.counts import read_counts
from roadlex.datasets.readers.masks import Decoder, StoredMask, open_masks
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import InputHash, Listing, Problems, Source, without_suffix
from roadlex.errors import InputError

MASKS_PER_SHARD = 16
OBJECTS_PER_SHARD = 30_000
MAX_OBJECTS_IN_FRAME = 20_000
NEAR_METRES = 5.0
PROBES = 64
"""The area that boxes cover is measured at this many points across and down: a row is one 64-bit word."""

_FRAMES_IN_A_VIDEO = 20
_TOUCHING = 1e-9  # edges that meet may come out a rounding error apart


@dataclass(frozen=True)
class _Objects:
    """Whole frames, in order."""

    frame: Ints
    label: Ints
    places: Floats
    """Boxes, or centres in space. NaN for an object without."""
    sizes: Floats | None
    """Of each object's image, in the units of its box."""
    foreground: Flags
    grid: tuple[int, int]


def survey_objects(data: Dataset, namer: Namer, settings: ProfileSettings, workers: Workers) -> Survey:
    naming = namer.name(WrittenLabels.of(data.objects, data.source))
    foreground = np.array(roles_of(naming.labelset, namer.taxonomy, settings)) == "foreground"
    objects, frames = data.objects, data.objects.frames
    if not len(objects):
        raise InputError(f"{data.source.path}: holds no objects. Check that it was saved.")
    in_frame = np.bincount(objects.frame)
    if in_frame.max() > MAX_OBJECTS_IN_FRAME:
        raise InputError(
            f"{data.source.path}: {display_names(frames)[in_frame.argmax()]} has {in_frame.max():,} objects, "
            f"over the limit of {MAX_OBJECTS_IN_FRAME:,} in a frame. Tile the image."
        )
    label = naming.codes(objects.label)
    places = objects.centres if objects.boxes is None else objects.boxes
    assert places is not None
    sizes, notes = _image_sizes(data, settings)
    order = np.argsort(objects.frame, kind="stable")
    firsts = run_starts(objects.frame.take(order))
    cuts = [*firsts[run_starts(firsts // OBJECTS_PER_SHARD)], len(order)]

    def shard(rows: Ints) -> _Objects:
        frame = objects.frame.take(rows)
        own_sizes = None if sizes is None else sizes.take(frame, axis=0)
        return _Objects(
            frame, label.take(rows), places.take(rows, axis=0), own_sizes, foreground, settings.grid
        )

    shards = (shard(order[start:end]) for start, end in pairwise(cuts))
    census = Census.merged(workers.stream(_count_objects, shards, len(cuts) - 1, "counting objects"))
    scene = Aligned(objects, objects, frames, np.ones(len(frames), bool), [])
    unit, unit_words = units_of(scene, Settings(group_by=settings.group_by))
    usable = objects.ignored == Ignored.NO
    if unplaced := np.count_nonzero(np.isnan(places[:, 0])):
        notes.append(
            f"{data.source.path}: {unplaced:,} objects have no box. They are counted, but not placed."
        )
    return Survey(
        Read(naming, data.files, data.sha256),
        census,
        len(frames),
        "objects",
        Presence.of((objects.frame if unit is None else unit)[usable], label[usable]),
        unit_words,
        f"centres within {NEAR_METRES:g} m" if objects.boxes is None else "boxes that touch or overlap",
        None if sizes is None else census.covered / (len(frames) * PROBES**2),
        [*objects.notes, *notes],
    )


def _image_sizes(data: Dataset, settings: ProfileSettings) -> tuple[Floats | None, list[str]]:
    objects, path = data.objects, data.source.path
    if objects.boxes is None:
        return None, [f"{path}: objects in space have no place in an image, so no Location Bins."]
    if objects.relative:
        return np.ones((len(objects.frames), 2)), []
    sizes = frame_sizes(objects.frames, data.source, Settings(image_size=settings.image_size))
    used = np.flatnonzero(np.bincount(objects.frame))
    if len(lacking := used[~(sizes[used] > 0).all(axis=1)]):
        names = some((objects.frames.names[frame] for frame in lacking.tolist()), 2)
        return None, [
            f"{path}: no file states the size of {names}, so there are no Location Bins and no background "
            f"ratio. Give the width and height as {argument('image_size')}."
        ]
    return sizes, []


def _count_objects(shard: _Objects) -> Census:
    labels, placed = len(shard.foreground), np.flatnonzero(~np.isnan(shard.places[:, 0]))
    frame, label, places = (
        shard.frame.take(placed),
        shard.label.take(placed),
        shard.places.take(placed, axis=0),
    )
    presence, neighbours = Presence.of(shard.frame, shard.label), _neighbours(frame, label, places, labels)
    if shard.sizes is None:
        return Census(presence, None, neighbours)
    boxes = places / np.tile(shard.sizes.take(placed, axis=0), 2)
    grid = np.array(shard.grid)
    # A centre on a cell's edge must not fall to either side with the rounding of its format.
    x, y = np.clip((boxes[:, :2] + boxes[:, 2:]) / 2 * grid + _TOUCHING, 0, grid - 1).astype(np.int64).T
    columns, rows = shard.grid
    bins = np.bincount((label * rows + y) * columns + x, minlength=labels * rows * columns)
    front = shard.foreground.take(label)
    return Census(
        presence, bins.reshape(labels, rows, columns), neighbours, _covered(frame[front], boxes[front])
    )


def _neighbours(frame: Ints, label: Ints, places: Floats, labels: int) -> Ints:
    """Sweeps each frame from left to right, so that only objects near each other in x are compared."""
    is_spatial = places.shape[1] == 3
    # Complex numbers sort by their real part first.
    left = frame + 1j * places[:, 0]
    order = np.argsort(left)
    left, label, places = left.take(order), label.take(order), places.take(order, axis=0)
    right = places[:, 0] + NEAR_METRES if is_spatial else places[:, 2]
    ends = np.searchsorted(left, left.real + 1j * (right + _TOUCHING), side="right")
    top, bottom = places[:, 1].copy(), places[:, -1] + _TOUCHING
    table = np.zeros((labels, labels), np.int64)
    for first, second in following_pairs(ends - np.arange(len(ends)) - 1):
        if is_spatial:
            near = np.linalg.norm(places[first] - places[second], axis=1) <= NEAR_METRES
        else:
            near = (top.take(first) <= bottom.take(second)) & (top.take(second) <= bottom.take(first))
        table += pair_counts(label.take(first[near]), label.take(second[near]), labels)
    return table


def _covered(frame: Ints, boxes: Floats) -> int:
    """How many probes lie in at least one box. Boxes are in fractions of the image."""
    left, top, right, bottom = (
        np.clip(np.ceil(boxes * PROBES - 0.5 - _TOUCHING), 0, PROBES).astype(np.int64).T
    )
    # Entry n has a bit set for each probe left of n, so two entries differ in the probes between them.
    below = np.array([2**bit - 1 for bit in range(PROBES + 1)], np.uint64)
    box, row = ranges(top, bottom - top)
    distinct, image = np.unique(frame, return_inverse=True)
    words = np.zeros(len(distinct) * PROBES, np.uint64)
    np.bitwise_or.at(words, image.take(box) * PROBES + row, (below.take(right) ^ below.take(left)).take(box))
    return int(np.bitwise_count(words).sum())


@dataclass(frozen=True)
class _Masks:
    first_frame: int
    masks: Sequence[StoredMask]
    decoder: Decoder
    labels: int
    grid: tuple[int, int]


def survey_masks(
    source: Source, listing: Listing, namer: Namer, settings: ProfileSettings, workers: Workers
) -> Survey:
    listing = replace(listing, root=workers.visible(listing.root))
    data = open_masks(source, listing, namer, unknown_as_void=settings.unknown_as_void)
    roles_of(data.naming.labelset, namer.taxonomy, settings)  # a mistyped name is refused before the work
    data = data.with_background_as("scored")
    masks, labels = data.masks, data.naming.labelset.labels
    if settings.group_by and settings.group_by not in slicing.FROM_NAME:
        raise slicing.no_such_attribute(settings.group_by, list(slicing.FROM_NAME))
    starts = range(0, len(masks), MASKS_PER_SHARD)
    shards = (
        _Masks(n, masks[n : n + MASKS_PER_SHARD], data.decoder, len(labels), settings.grid) for n in starts
    )
    problems, digest = Problems(), InputHash(data.listing)

    def parts() -> Iterator[Census]:
        for census, digests, found in workers.stream(
            _count_masks, shards, len(starts), "counting masks", apart=True
        ):
            problems.extend(found)
            digest.add(digests)
            if census:
                yield census
        problems.refuse()

    census = Census.merged(parts())
    seen = census.presence
    unit, notes = seen.unit, []
    names = [without_suffix(mask.name) for mask in masks]
    if settings.group_by:
        unit = slicing.from_names(settings.group_by, names).codes[unit]
    elif 1 < (series := len(slicing.from_names("prefix", names).values)) <= len(names) / _FRAMES_IN_A_VIDEO:
        notes.append(
            f"{data.source.path}: the names form {series} numbered series. If those are videos, their frames "
            f"are not independent: give {argument('group_by', 'prefix')}."
        )
    return Survey(
        Read(data.naming, len(data.listing), data.sha256 or str(digest)),
        census,
        len(masks),
        "pixels",
        Presence.of(unit, seen.label, seen.count),
        f"value of {settings.group_by}" if settings.group_by else "image",
        "pixels that share an edge",
        notes=notes,
    )


def _count_masks(shard: _Masks) -> tuple[Census | None, list[tuple[str, str]], list[str]]:
    problems, digests = Problems(), []

    def parts() -> Iterator[Census]:
        for frame, stored in enumerate(shard.masks, shard.first_frame):
            with problems.collecting():
                mask = stored.load()
                digests.append((stored.name, mask.sha256))
                yield _of_mask(mask, frame, shard)
        problems.refuse()

    try:
        return Census.merged(parts()), digests, []
    except InputError:
        return None, [], list(problems)


def _of_mask(mask: Mask, frame: int, shard: _Masks) -> Census:
    """Masks are mostly long runs of one value, so only the pixels at which it changes are looked up."""
    if not mask.values.size:
        raise InputError(f"{mask.where}: has no mask at all. Add one, or remove the frame.")
    (height, width), (columns, rows) = mask.values.shape, shard.grid
    flat = mask.values.reshape(-1)
    column_of, row_of = _cells(width, columns), _cells(height, rows)
    differs = np.empty(len(flat), bool)
    np.not_equal(flat[1:], flat[:-1], out=differs[1:])
    differs.reshape(height, width)[:, np.flatnonzero(np.diff(column_of, prepend=-1))] = True
    starts = np.flatnonzero(differs)
    upper = np.flatnonzero(np.not_equal(flat[:-width], flat[width:], out=differs[:-width]))
    found = shard.decoder.labels(mask, flat.take(np.concatenate([starts, upper, upper + width])))
    label, above, below = np.split(found, [len(starts), len(starts) + len(upper)])
    y, x = np.divmod(starts, width)
    cell = (label * rows + row_of.take(y)) * columns + column_of.take(x)
    pixels = np.bincount(cell, np.diff(starts, append=len(flat)), shard.labels * rows * columns)
    bins = pixels.astype(np.int64).reshape(shard.labels, rows, columns)
    right = np.flatnonzero(x)
    neighbours = pair_counts(
        np.concatenate([label.take(right - 1), above]),
        np.concatenate([label.take(right), below]),
        shard.labels,
    )
    np.fill_diagonal(neighbours, 0)
    totals = bins.sum(axis=(1, 2))
    present = np.flatnonzero(totals)
    return Census(Presence(np.full(len(present), frame), present, totals[present]), bins, neighbours)


def _cells(pixels: int, cells: int) -> Ints:
    """The cell in which each pixel's centre lies."""
    return (2 * np.arange(pixels) + 1) * cells // (2 * pixels)


def survey_counts(source: Source, namer: Namer, settings: ProfileSettings) -> Survey:
    by_name = settings.group_by in slicing.FROM_NAME
    sheet = read_counts(Path(source.path), None if by_name else settings.group_by)
    if not len(sheet.count):
        raise InputError(f"{source.path}: every count is 0. Check that it was saved.")
    naming = name_counts(WrittenLabels(source, sheet.format, sheet.label.values), namer)
    label, unit = naming.codes(sheet.label), sheet.frame
    if settings.group_by and by_name:
        unit = slicing.from_names(settings.group_by, sheet.frames.names).codes[unit]
    elif settings.group_by:
        groups = sheet.frames.attributes.get("group")
        unit = groups.codes[unit] + 1 if groups else np.zeros_like(unit)
    return Survey(
        Read(naming, 1, sheet.sha256),
        Census(Presence.of(sheet.frame, label, sheet.count)),
        len(sheet.frames),
        "objects",
        Presence.of(unit, label, sheet.count),
        f"value of {settings.group_by}" if settings.group_by else "image",
        notes=sheet.notes,
    )
