"""What scoring counts. Tallies of shards merge into the tally of the whole."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from roadlex.datasets.arrays import ranges, run_starts, summed
from roadlex.datasets.columns import NONE, Column, Floats, Ignored, Ints
from roadlex.datasets.evaluate.correspondence import Correspondence
from roadlex.datasets.naming import Naming

EXAMPLES = 5

_MERGED_AT_ONCE = 32
_LABEL_BITS = 12
_REASON_BITS = 4
_FRAME_BITS = 32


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
        cell = (rows.truth.astype(np.int64) + 1) << _LABEL_BITS | (rows.predicted + 1)
        cell = cell << _REASON_BITS | rows.ignored
        in_frames = SparseCounts(*summed(cell << _FRAME_BITS | (rows.frame + 1), rows.count))
        scored = np.flatnonzero((rows.truth != NONE) & (rows.ignored == Ignored.NO))
        counts = None if rows.count is None else rows.count.take(scored)
        if rows.unit is None:
            products, units = (
                np.diag(np.bincount(rows.truth[scored], counts, labels)).astype(float),
                SparseCounts(),
            )
        else:
            keys = rows.unit.take(scored).astype(np.int64) << _LABEL_BITS | rows.truth.take(scored)
            units = SparseCounts(*summed(keys, counts))
            products = _products(units if whole_units else SparseCounts(), labels)
        return cls(
            SparseCounts(*summed(in_frames.keys >> _FRAME_BITS, in_frames.counts)),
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
            if len(pending) == _MERGED_AT_ONCE:
                pending = [cls.merged(pending)]
        return cls.merged(pending)

    def entries(self) -> Iterator[tuple[int, int, Ignored, int, list[int]]]:
        """True label, predicted label, reason for ignoring, count, and the frames with most of it."""
        frames: dict[int, list[int]] = {}
        order = np.argsort(-self.examples.counts, kind="stable")
        for key in self.examples.keys[order].tolist():
            cell, frame = divmod(key, 1 << _FRAME_BITS)
            frames.setdefault(cell, []).extend([frame - 1] if frame else [])
        for cell, count in zip(self.cells.keys.tolist(), self.cells.counts.tolist(), strict=True):
            labels, reason = divmod(cell, 1 << _REASON_BITS)
            truth, predicted = divmod(labels, 1 << _LABEL_BITS)
            yield truth - 1, predicted - 1, Ignored(reason), count, frames[cell]

    def all_products(self) -> Floats:
        return self.products + _products(self.open_units, len(self.products))


def _groups(column: Column) -> Iterator[tuple[str, Ints]]:
    order = np.argsort(column.codes, kind="stable")
    for rows in np.split(order, run_starts(column.codes[order]))[1:]:
        yield (*column.values, "")[column.codes[rows[0]]], rows


def _fullest(in_frames: SparseCounts) -> SparseCounts:
    """For each cell, the frames with the highest counts; among equals, the first."""
    cell = in_frames.keys >> _FRAME_BITS
    starts = run_starts(cell)
    rank_of_cell = np.repeat(np.arange(len(starts)), np.diff(starts, append=len(cell)))
    order = np.argsort(
        rank_of_cell << 38 | ((1 << 38) - 1 - in_frames.counts.clip(0, (1 << 38) - 1)), kind="stable"
    )
    kept = np.sort(order[np.arange(len(cell)) - starts.take(rank_of_cell) < EXAMPLES])
    return SparseCounts(in_frames.keys[kept], in_frames.counts[kept])


def _products(units: SparseCounts, labels: int) -> Floats:
    unit, label = units.keys >> _LABEL_BITS, units.keys & ((1 << _LABEL_BITS) - 1)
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
    """The names of the frames that the tally numbers."""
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


def unanswered(count: int, what: str) -> list[str]:
    """The doubt about `--common-frames`: many tools write nothing for a frame in which they see nothing."""
    if not count:
        return []
    return [
        f"--common-frames left out {count:,} {what} for which the model gave no answer, and which may be its "
        "misses. For a gate, give only the truth of the frames that the model was run on."
    ]
