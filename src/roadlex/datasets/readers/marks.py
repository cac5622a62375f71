"""What the free attributes of an object say about its score and whether it is a crowd."""

from collections.abc import Mapping

from roadlex.datasets.columns import as_text

SCORE_NAMES = ("score", "confidence", "conf", "confidence_score", "probability", "prob")
"""The first of these that an object has is its score."""

_SPELLINGS = dict.fromkeys(spelt for name in SCORE_NAMES for spelt in (name, name.capitalize()))


def as_float(value: object) -> float | None:
    """CVAT writes numbers as text, but `high` is none."""
    try:
        return float(as_text(value))
    except ValueError:
        return None


def score_among(marks: Mapping[str, object]) -> float | None:
    if _SPELLINGS.keys().isdisjoint(marks):
        return None
    scores = (as_float(marks[name]) for name in _SPELLINGS if name in marks)
    return next((score for score in scores if score is not None), None)


def is_crowd(marks: Mapping[str, object]) -> bool:
    """Converters write `false` and `0` as text too."""
    value = marks.get("crowd") or marks.get("Crowd")
    return _is_set(value) or _is_set(marks.get("ignored"))


def _is_set(value: object) -> bool:
    return bool(value) and as_text(value).lower() in ("true", "1", "yes")
