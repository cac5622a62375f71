"""What a profile counts, in a form that merges, so that shards can be counted anywhere."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np

from roadlex.datasets.columns import Flags, Floats, Ints, ranges, run_starts, summed
from roadlex.datasets.evaluate.tally import Read

_CELLS_AT_ONCE = 2_000_000
_PAIRS_AT_ONCE = 500_000


@dataclass(frozen=True)
class Presence:
    """How much of each label each unit holds: a frame, a video or a tracked object. Sorted by unit."""

    unit: Ints
    label: Ints
    count: Ints

    @classmethod
    def of(cls, unit: Ints, label: Ints, count: Ints | None = None) -> Presence:
        """Sums the entries that share a unit and a label. Without `count`, each is one."""
        if not len(unit):
            return cls(*np.zeros((3, 0), np.int64))
        width = int(label.max()) + 1
        keys, counts = summed(unit.astype(np.int64) * width + label, count)
        return cls(keys // width, keys % width, counts)

    def totals(self, labels: int) -> Ints:
        totals = np.zeros(labels, np.int64)
        np.add.at(totals, self.label, self.count)
        return totals

    def together(self, labels: int) -> Ints:
        """Label by label, the units that hold both. The diagonal gives those that hold the one."""
        later = np.searchsorted(self.unit, self.unit, side="right") - np.arange(len(self.unit)) - 1
        table = np.zeros((labels, labels), np.int64)
        for first, second in following_pairs(later):
            table += pair_counts(self.label.take(first), self.label.take(second), labels)
        return table + np.diag(np.bincount(self.label, minlength=labels))

    def spread(self, groups: Flags) -> tuple[Ints, Floats]:
        """For each row of labels: the units that hold any, and the sum of each unit's squared count."""
        distinct, place = np.unique(groups, axis=0, return_inverse=True)
        members = distinct.T.astype(float)
        units, squares = np.zeros(len(distinct), np.int64), np.zeros(len(distinct))
        row = np.cumsum(np.diff(self.unit, prepend=-1) != 0) - 1
        starts = run_starts(self.unit)[:: max(1, _CELLS_AT_ONCE // max(*members.shape, 1))]
        for start, end in pairwise([*starts, len(row)]):
            table = np.zeros((row[end - 1] - row[start] + 1, len(members)))
            table[row[start:end] - row[start], self.label[start:end]] = self.count[start:end]
            held = table @ members
            units += np.count_nonzero(held, axis=0)
            squares += np.einsum("ug,ug->g", held, held)
        return units[place.reshape(-1)], squares[place.reshape(-1)]


@dataclass(frozen=True)
class Census:
    """The counts of some frames. Labels are positions in a label set."""

    presence: Presence
    """By frame."""
    bins: Ints | None = None
    """Label by row by column of the grid."""
    neighbours: Ints | None = None
    """Label by label, and symmetric."""
    covered: int = 0
    """For boxes: the probed points of all images that lie in a box of the foreground."""

    @classmethod
    def merged(cls, parts: Iterable[Census]) -> Census:
        """In any order and grouping, the result is the same."""
        rows, covered = [], 0
        bins = neighbours = None
        for part in parts:
            rows.append(np.stack([part.presence.unit, part.presence.label, part.presence.count]))
            bins, neighbours = _sum(bins, part.bins), _sum(neighbours, part.neighbours)
            covered += part.covered
        return cls(Presence.of(*np.hstack(rows)), bins, neighbours, covered)


@dataclass(frozen=True)
class Survey:
    """The census of a whole input, with what is needed to read it."""

    read: Read
    census: Census
    frames: int
    counted: Literal["objects", "pixels"]
    usable: Presence
    """What is not marked to be ignored, by unit of evidence."""
    unit: str
    neighbourhood: str | None = None
    """What makes two things neighbours."""
    foreground_area: float | None = None
    notes: Sequence[str] = ()


def following_pairs(later: Ints) -> Iterator[tuple[Ints, Ints]]:
    """Each position beside each of the `later` ones that follow it, a bounded number at a time."""
    for start, end in pairwise([*run_starts(np.cumsum(later) // _PAIRS_AT_ONCE), len(later)]):
        owner, second = ranges(np.arange(start + 1, end + 1), later[start:end])
        yield owner + start, second


def pair_counts(first: Ints, second: Ints, labels: int) -> Ints:
    """Unordered pairs of labels as a symmetric table, with a pair of equal labels counted once."""
    table = np.bincount(first * labels + second, minlength=labels * labels).reshape(labels, labels)
    return np.asarray(table + table.T - np.diag(table.diagonal()))


def _sum(total: Ints | None, more: Ints | None) -> Ints | None:
    return more if total is None else total if more is None else total + more
