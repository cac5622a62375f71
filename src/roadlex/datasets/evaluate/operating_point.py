"""The score from which a vehicle acts on a prediction. Without one, a faint guess counts as a detection."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from roadlex.datasets.columns import Flags, Floats
from roadlex.errors import InputError


@dataclass(frozen=True)
class OperatingPoint:
    too_weak: Flags
    """By prediction."""
    doubt: str | None = None
    """Why these are not surely the predictions that a vehicle would act on."""


def operating_point(
    scores: Floats | None, count: int, min_score: float | None, path: str | Path
) -> OperatingPoint:
    """`scores` are those of `count` predictions, NaN where one has none."""
    scores = np.full(count, np.nan) if scores is None else scores
    unscored = np.isnan(scores)
    if min_score is not None and unscored.any():
        remedy = "Leave out --min-score" if unscored.all() else "Give each one"
        raise InputError(f"{path}: not every prediction has a score. {remedy}.")
    if unscored.all():
        return OperatingPoint(np.zeros(count, bool))
    low, high = float(np.nanmin(scores)), float(np.nanmax(scores))
    span = f"{path}: its scores run from {low:g} to {high:g}"
    if min_score is None:
        remedy = "Give --min-score the threshold that the vehicle uses."
        return OperatingPoint(np.zeros(count, bool), f"{span}, and the faintest counts in full. {remedy}")
    if min_score > 1 >= high and low >= 0:
        raise InputError(f"{span}, so --min-score {min_score:g} is on another scale. Give one from 0 to 1.")
    doubt = None
    # Negative scores are logits or margins, for which a threshold near 0 is usual.
    if 0 < min_score <= 1 < high and low >= 0:
        doubt = (
            f"{span}, so --min-score {min_score:g} seems to be on another scale. Give it on theirs "
            f"({100 * min_score:g} if they are per cent), or scale them to run from 0 to 1."
        )
    return OperatingPoint(scores < min_score, doubt)
