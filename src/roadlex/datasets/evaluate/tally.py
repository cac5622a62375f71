"""What scoring counts. Tallies of shards merge into the tally of the whole."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from roadlex.core.arguments import argument
from roadlex.datasets.columns import (
    NONE,
    Column,
    Floats,
    Ignored,
    Ints,
    looked_up,
    ranges,
    run_starts,
    summed,
)
from roadlex.datasets.evaluate.correspondence import Correspondence
from roadlex.datasets.naming import Naming

EXAMPLES = 5

MERGED_AT_ONCE = 32

# Sorting one number is many times quicker than sorting rows, so several columns are written as the digits of
# one key, each in its own base. Where a column may hold NONE, its digit is one more. The longest key (two
# labels, a reason and a frame) fits in 64 bits.
_LABELS = 2**12
_REASONS = len(Ignored)
_FRAMES = 2**32


@dataclass(frozen=True)
class Outcomes:
    """What became of objects or pixels: a row for each pair, miss, ghost or ignored object."""

    truth: Ints
    predicted: Ints
    ignored: Ints
    frame: Ints
    """NONE where no frame is known."""
    unit: Ints | None
    """Rows of one unit, such as one object's sightings, are not independent. None if every count is."""
    count: Ints | None = None
    """How many alike each row stands for; one if None."""

    def take(self, rows: Ints) -> Outcomes:
        unit, count = (None if column is None else column.take(rows) for column in (self.unit, self.count))
        return Outcomes(
            self.truth[rows], self.predicted[rows], self.ignored[rows], self.frame[rows], unit, count
        )


@dataclass(frozen=True)
class SparseCounts:
    """Sparse: distinct keys in order, and a count for each."""

    keys: Ints = field(default_factory=lambda: np.empty(0, np.int64))
    counts: Ints = field(default_factory=lambda: np.empty(0, np.int64))

    @classmethod
    def merged(cls, parts: Sequence[SparseCounts]) -> SparseCounts:
        return cls(
            *summed(np.concatenate([p.keys for p in parts]), np.concatenate([p.counts for p in parts]))
        )


@dataclass(frozen=True)
class Tally:
    cells: SparseCounts
    """By true label, predicted label and reason for ignoring."""
    examples: SparseCounts
    """By cell and frame, for the few frames that hold most of each cell."""
    products: Floats
    """For two true labels, the sum over units of the product of their counts in the unit."""
    open_units: SparseCounts
    """By unit and true label, for units that other shards may add to. They are not yet in `products`."""
    slices: Mapping[tuple[str, str], Tally] = field(default_factory=dict)

    @classmethod
    def of(
        cls, rows: Outcomes, labels: int, *, whole_units: bool, slices: Mapping[str, Column] | None = None
    ) -> Tally:
        """`labels` counts the true labels. `whole_units`: no other shard has rows of these units."""
        pair = (rows.truth.astype(np.int64) + 1) * _LABELS + (rows.predicted + 1)
        cell = pair * _REASONS + rows.ignored
        in_frames = SparseCounts(*summed(cell * _FRAMES + (rows.frame + 1), rows.count))
        scored = np.flatnonzero((rows.truth != NONE) & (rows.ignored == Ignored.NO))
        counts = None if rows.count is None else rows.count.take(scored)
        if rows.unit is None:
            products, units = (
                np.diag(np.bincount(rows.truth[scored], counts, labels)).astype(float),
                SparseCounts(),
            )
        else:
            keys = rows.unit.take(scored).astype(np.int64) * _LABELS + rows.truth.take(scored)
            units = SparseCounts(*summed(keys, counts))
            products = _products(units if whole_units else SparseCounts(), labels)
        return cls(
            SparseCounts(*summed(in_frames.keys // _FRAMES, in_frames.counts)),
            _fullest(in_frames),
            products,
            SparseCounts() if whole_units else units,
            {
                (name, value): cls.of(rows.take(part), labels, whole_units=whole_units)
                for name, column in (slices or {}).items()
                for value, part in _groups(column)
            },
        )

    @classmethod
    def merged(cls, parts: Sequence[Tally]) -> Tally:
        """No frame may be spread over several of the parts."""
        keys = sorted({key for part in parts for key in part.slices})
        return cls(
            SparseCounts.merged([part.cells for part in parts]),
            _fullest(SparseCounts.merged([part.examples for part in parts])),
            sum((part.products for part in parts[1:]), parts[0].products),
            SparseCounts.merged([part.open_units for part in parts]),
            {key: cls.merged([part.slices[key] for part in parts if key in part.slices]) for key in keys},
        )

    @classmethod
    def gathered(cls, tallies: Iterable[Tally]) -> Tally:
        """As `merged`, for any number of them in little memory."""
        pending: list[Tally] = []
        for tally in tallies:
            pending.append(tally)
            if len(pending) == MERGED_AT_ONCE:
                pending = [cls.merged(pending)]
        return cls.merged(pending)

    def renumbered(self, frames: Ints, units: Ints) -> Tally:
        """With these new numbers for its frames and its open units, which keep their order."""
        cell, frame = np.divmod(self.examples.keys, _FRAMES)
        unit, label = np.divmod(self.open_units.keys, _LABELS)
        return replace(
            self,
            examples=SparseCounts(cell * _FRAMES + (looked_up(frames, frame - 1) + 1), self.examples.counts),
            open_units=SparseCounts(units.take(unit) * _LABELS + label, self.open_units.counts),
            slices={key: part.renumbered(frames, units) for key, part in self.slices.items()},
        )

    def entries(self) -> Iterator[tuple[int, int, Ignored, int, list[int]]]:
        """True label, predicted label, reason for ignoring, count, and the frames with most of it."""
        frames: dict[int, list[int]] = {}
        order = np.argsort(-self.examples.counts, kind="stable")
        for key in self.examples.keys[order].tolist():
            cell, frame = divmod(key, _FRAMES)
            frames.setdefault(cell, []).extend([frame - 1] if frame else [])
        for cell, count in zip(self.cells.keys.tolist(), self.cells.counts.tolist(), strict=True):
            labels, reason = divmod(cell, _REASONS)
            truth, predicted = divmod(labels, _LABELS)
            yield truth - 1, predicted - 1, Ignored(reason), count, frames[cell]

    def all_products(self) -> Floats:
        return self.products + _products(self.open_units, len(self.products))


def _groups(column: Column) -> Iterator[tuple[str, Ints]]:
    order = np.argsort(column.codes, kind="stable")
    for rows in np.split(order, run_starts(column.codes[order]))[1:]:
        yield (*column.values, "")[column.codes[rows[0]]], rows


def _fullest(in_frames: SparseCounts) -> SparseCounts:
    """For each cell, the frames with the highest counts; among equals, the first."""
    cell = in_frames.keys // _FRAMES
    starts = run_starts(cell)
    rank = np.arange(len(cell)) - np.repeat(starts, np.diff(starts, append=len(cell)))
    kept = np.sort(np.lexsort((-in_frames.counts, cell))[rank < EXAMPLES])
    return SparseCounts(in_frames.keys[kept], in_frames.counts[kept])


def _products(units: SparseCounts, labels: int) -> Floats:
    unit, label = np.divmod(units.keys, _LABELS)
    starts = run_starts(unit)
    sizes = np.diff(starts, append=len(unit))
    one, other = ranges(np.repeat(starts, sizes), np.repeat(sizes, sizes))
    weights = units.counts.take(one).astype(float) * units.counts.take(other)
    sums = np.bincount(label.take(one) * labels + label.take(other), weights, labels * labels)
    return sums.astype(float).reshape(labels, labels)


@dataclass(frozen=True)
class Read:
    """One input, as it was read."""

    naming: Naming
    files: int
    sha256: str


@dataclass(frozen=True)
class Scored:
    truth: Read
    predictions: Read
    correspondence: Correspondence
    tally: Tally
    frames: Sequence[str]
    """The names of the frames that the tally numbers. Images in memory may have empty ones."""
    counted: Literal["objects", "pixels"]
    matching: str
    """How truth and predictions were paired, in words."""
    unit: str
    """What counts as one independent observation, in words."""
    notes: Sequence[str] = ()
    frames_left_out: int = 0
    """How many of `frames` only one side has, and are not scored."""
    doubts: Sequence[str] = ()
    """Why the inputs may not show what a vehicle would do. They keep a gate from passing."""
    units: Sequence[str] = ()
    """The names of the tally's open units, where batches of masks are still to be merged."""

    @classmethod
    def merged(cls, parts: Sequence[Scored]) -> Scored:
        """Batches with the same labels and different frames. Each has its frames and units in order."""
        frames = sorted(name for part in parts for name in part.frames)
        units = sorted({name for part in parts for name in part.units})
        tallies = [p.tally.renumbered(_places(p.frames, frames), _places(p.units, units)) for p in parts]
        return replace(parts[0], tally=Tally.merged(tallies), frames=frames, units=units)


def _places(names: Sequence[str], ordered: Sequence[str]) -> Ints:
    return np.array([bisect_left(ordered, name) for name in names], np.int64)


def unanswered(count: int, what: str) -> list[str]:
    """The doubt about `common_frames`: many tools write nothing for a frame in which they see nothing."""
    if not count:
        return []
    return [
        f"{argument('common_frames')} left out {count:,} {what} for which the model gave no answer, and "
        "which may be its misses. For a gate, give only the truth of the frames that the model was run on."
    ]
