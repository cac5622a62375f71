"""The few figures that a reader should see first."""

from collections.abc import Sequence
from dataclasses import dataclass

from roadlex.render.blocks import Figure, Tone


@dataclass(frozen=True)
class Tile:
    value: str | float
    caption: str
    tone: Tone = "neutral"


@dataclass(frozen=True)
class Tiles(Figure):
    template = "tiles.html"

    tiles: Sequence[Tile]
