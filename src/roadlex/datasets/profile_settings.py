"""How a profile counts."""

from dataclasses import dataclass

from roadlex.core.arguments import argument
from roadlex.datasets.settings import Options, Settings
from roadlex.errors import InputError

MAX_GRID = 32


@dataclass(frozen=True)
class ProfileSettings(Options):
    """Each is the command-line option of its name."""

    grid: tuple[int, int] = (8, 6)
    """The columns and rows of the Location Bins."""
    foreground: tuple[str, ...] = ()
    """Labels or kinds. By default, what can move: road users, animals and riderless vehicles."""
    background: tuple[str, ...] = ()
    """Labels or kinds. By default, all that is not foreground."""
    max_loss: float = 0.01
    """A requirement has enough samples if a faultless model could show a rate of loss this low."""
    confidence: float = 0.95
    group_by: str | None = None
    """The attribute whose values are independent of each other."""
    image_size: tuple[int, int] | None = None
    """For boxes in images whose size no file states."""
    unknown_as_void: bool = False

    def __post_init__(self) -> None:
        Settings(confidence=self.confidence, image_size=self.image_size)  # it checks these two
        if not 1 <= min(self.grid) <= max(self.grid) <= MAX_GRID:
            raise InputError(
                f"{argument('grid')} must have 1 to {MAX_GRID} columns and rows, not {self.grid}."
            )
        if not 1e-12 <= self.max_loss < 1:
            raise InputError(
                f"{argument('max_loss')} must be a share from 1e-12 to below 1, not {self.max_loss}."
            )
