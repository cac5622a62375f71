"""The census of masks, a few files at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from roadlex.core.workers import Workers
from roadlex.datasets import slicing
from roadlex.datasets.columns import Ints, Mask
from roadlex.datasets.profile_settings import ProfileSettings
from roadlex.datasets.profiling.census import Census, Presence, Survey, pair_counts
from roadlex.datasets.readers.masks import Decoder, MaskInput, StoredMask
from roadlex.datasets.sources import InputHash, Problems, without_suffix
from roadlex.errors import InputError

MASKS_PER_SHARD = 16

_FRAMES_IN_A_VIDEO = 20


@dataclass(frozen=True)
class _Shard:
    first_frame: int
    masks: Sequence[StoredMask]
    decoder: Decoder
    labels: int
    grid: tuple[int, int]


def survey_masks(data: MaskInput, settings: ProfileSettings, workers: Workers) -> Survey:
    data = data.with_background_as("scored")
    masks, labels = data.masks, data.naming.labelset.labels
    if settings.group_by and settings.group_by not in slicing.FROM_NAME:
        raise slicing.no_such_attribute(settings.group_by, list(slicing.FROM_NAME))
    starts = range(0, len(masks), MASKS_PER_SHARD)
    shards = (
        _Shard(n, masks[n : n + MASKS_PER_SHARD], data.decoder, len(labels), settings.grid) for n in starts
    )
    problems, digest = Problems(), InputHash(data.listing)

    def parts() -> Iterator[Census]:
        for census, digests, found in workers.stream(
            _count, shards, len(starts), "counting masks", apart=True
        ):
            problems.extend(found)
            digest.add(digests)
            if census:
                yield census
        problems.refuse()

    census = Census.merged(parts())
    seen = census.presence
    kept = np.array([label.scoring != "void" for label in labels])[seen.label]
    unit, notes = seen.unit, []
    names = [without_suffix(mask.name) for mask in masks]
    if settings.group_by:
        unit = slicing.from_names(settings.group_by, names).codes[unit]
    elif 1 < (series := len(slicing.from_names("prefix", names).values)) <= len(names) / _FRAMES_IN_A_VIDEO:
        notes.append(
            f"{data.source.path}: the names form {series} numbered series. If those are videos, their frames "
            "are not independent: give --group-by prefix."
        )
    return Survey(
        data.naming,
        census,
        len(masks),
        "pixels",
        Presence.of(unit[kept], seen.label[kept], seen.count[kept]),
        f"value of {settings.group_by}" if settings.group_by else "image",
        len(data.listing),
        data.sha256 or str(digest),
        "pixels that share an edge",
        notes=notes,
    )


def _count(shard: _Shard) -> tuple[Census | None, list[tuple[str, str]], list[str]]:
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


def _of_mask(mask: Mask, frame: int, shard: _Shard) -> Census:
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
