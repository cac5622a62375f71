"""Confidence intervals for a share of sightings that come in dependent groups."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from statistics import NormalDist

from roadlex.core.envelope import ROUNDING

_MOST_OBSERVATIONS = 10**18


@dataclass(frozen=True)
class Rate:
    count: int
    of: int
    independent: float
    """How many independent observations the `of` sightings are worth."""
    rate: float | None
    low: float
    high: float

    def faults(self) -> Iterator[str]:
        share = self.count / self.of if self.of else 0
        is_within = self.low - ROUNDING <= share <= self.high + ROUNDING
        if self.count > self.of or abs((self.rate or 0) - share) > ROUNDING or not is_within:
            yield "the rate does not fit its counts"


def rate_of(count: int, of: int, squares: float, confidence: float) -> Rate:
    """`squares` sums the squared number of sightings in each unit.

    The sightings of one unit are taken to fail all together, which is the worst case: without a single
    failure, the data cannot show that they are any more independent. Their number then shrinks to Kish's
    effective sample size.
    """
    if not of:
        return Rate(0, 0, 0.0, None, 0.0, 1.0)
    independent = max(of * of / squares, 1.0)
    return Rate(count, of, independent, count / of, *wilson(count / of, independent, confidence))


def wilson(share: float, size: float, confidence: float) -> tuple[float, float]:
    """The two-sided score interval with continuity correction (Newcombe 1998, method 4)."""
    z = NormalDist().inv_cdf((1 + confidence) / 2)

    def lower(share: float) -> float:
        share -= 1 / (2 * size)
        if share <= 0:
            return 0.0
        spread = z * math.sqrt(share * (1 - share) / size + (z / (2 * size)) ** 2)
        return (share + z * z / (2 * size) - spread) / (1 + z * z / size)

    return lower(share), 1 - lower(1 - share)


@cache
def needed_to_show(limit: float, confidence: float) -> int:
    """The fewest independent observations, none a failure, whose interval ends at `limit` or below."""
    sizes = range(1, _MOST_OBSERVATIONS)
    return 1 + bisect_left(sizes, True, key=lambda size: wilson(0, size, confidence)[1] <= limit)
