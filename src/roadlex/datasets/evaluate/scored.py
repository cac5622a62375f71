"""What scoring any kind of input yields, before the law is applied to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from roadlex.datasets.evaluate.correspondence import Correspondence
from roadlex.datasets.evaluate.tally import Tally
from roadlex.datasets.naming import Naming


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
