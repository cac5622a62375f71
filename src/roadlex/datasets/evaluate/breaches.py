"""What a gate holds against a model, under the reading that a dangerous one does not pass.

A result lists the duties that are surely lost. A gate also counts those that may well be: a `bicycle` is
taken to have its rider, and a sign taken for another is not obeyed.
"""

from collections.abc import Iterable
from functools import cache

import numpy as np

from roadlex.datasets.columns import NONE
from roadlex.datasets.evaluate.consequences import Consequences
from roadlex.datasets.result import Cell
from roadlex.labels.needs import SAFETY_NEEDS, is_harmful


class Breaches:
    """Labels are given by their positions in the two sets, or as NONE."""

    def __init__(self, law: Consequences, reading_duties: Iterable[str]) -> None:
        self.law, self.costs = law, law.costs
        names = set(reading_duties)
        # A joint build puts the country before the id.
        self._reading = {
            need for need in self.costs.taxonomy.requirements if need.rpartition(".")[2] in names
        }
        self.owed, self.broken, self.excused = cache(self._owed), cache(self._broken), cache(self._excused)

    def harmful(self, cell: Cell) -> list[str]:
        """What a confusion wrongly applies, where that does harm."""
        return [need for need in cell.wrongly_applied if is_harmful(need, self.costs.taxonomy)]

    def is_ghost(self, truth: int, guess: int) -> bool:
        """Nothing is there, or an obstacle is seen in what no car can hit, such as the road or the sky."""
        true, guessed = self.law.pair(truth, guess)
        if true is None:
            return True
        is_open = bool(true.covers) and SAFETY_NEEDS.keys().isdisjoint(self.costs.presumed(true))
        return is_open and not SAFETY_NEEDS.keys().isdisjoint(self.costs.presumed(guessed))

    def _owed(self, truth: int) -> list[str]:
        """The costliest first."""
        label = self.law.truth.labels[truth]
        return sorted(
            self.costs.presumed(label), key=lambda need: (-self.costs.of_losing(need, label.covers), need)
        )

    def _broken(self, truth: int, guess: int) -> frozenset[str]:
        true, guessed = self.law.pair(truth, guess)
        found = self.costs.confusion(true, guessed)
        if guess != NONE and self.law.labels.compatible[truth, guess]:
            # The object may be just what a right label says, unless no right label holds the other kinds.
            held = (self.costs.presumed(self.law.predicted.labels[p]) for p in (guess, *self._right(truth)))
            return self.costs.presumed(true).difference(*held).union(found.losses)
        broken = self.costs.presumed(true) - self.costs.presumed(guessed) | found.losses.keys()
        if broken or not found.additions or self.law.cannot_part(truth, guess):
            broken |= self._reading
        # A wrong label is never better than a right one.
        return broken.union(*(self.broken(truth, right) for right in self._right(truth)))

    def _excused(self, truth: int) -> frozenset[str]:
        """What no right label of the model keeps."""
        return frozenset(self.owed(truth)).intersection(*(self.broken(truth, p) for p in self._right(truth)))

    def _right(self, truth: int) -> list[int]:
        labels = self.law.labels
        return np.flatnonzero(labels.compatible[truth] & ~labels.undeclared).tolist()
