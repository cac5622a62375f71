"""A matrix of true against predicted labels, shaded by size, whose every cell explains itself."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from roadlex.render.blocks import Figure
from roadlex.render.html import Numbering

MOST_LABELS = 150
"""On each side. A browser is slow with more cells, and nobody can read them."""
SHADES = 6
_MOST_COLUMNS_WITH_FIGURES = 36

Hue = Literal["error", "hit", "limit"]
Lists = tuple[tuple[str, tuple[str, ...]], ...]
"""Headings, each with its lines."""


@dataclass(frozen=True)
class Spot:
    """What one cell holds."""

    value: float
    summary: str
    lists: Lists = ()
    tone: Hue = "error"


@dataclass(frozen=True)
class Scale:
    """Logarithmic, as both costs and counts span several powers of ten."""

    low: float
    high: float

    def shade(self, value: float) -> int:
        """From 1 to SHADES; 0 only for nothing."""
        if value <= 0:
            return 0
        if self.high <= self.low:
            return SHADES
        return min(SHADES, 1 + int(SHADES * math.log(value / self.low) / math.log(self.high / self.low)))


class HeatMap(Figure):
    template = "heat_map.html"
    styles = ("heat_map.css",)
    scripts = ("heat_map.js",)

    def __init__(
        self,
        title: str,
        note: str,
        rows: Sequence[str],
        columns: Sequence[str],
        spot: Callable[[int, int], Spot | None],
        tones: dict[Hue, str],
    ) -> None:
        """`spot(row, column)` gives a cell, and `tones` says what each colour means."""
        if max(len(rows), len(columns)) > MOST_LABELS:
            note += (
                f" Of {len(rows):,} rows and {len(columns):,} columns, only the first {MOST_LABELS} are "
                "drawn; the CSV form holds all."
            )
        self.title, self.note = title, note
        self.rows, self.columns = rows[:MOST_LABELS], columns[:MOST_LABELS]
        self.dense = len(columns) > _MOST_COLUMNS_WITH_FIGURES
        lines: Numbering[str] = Numbering(str)
        explanations: Numbering[Spot] = Numbering(
            lambda one: [one.summary, [[heading, lines.each(texts)] for heading, texts in one.lists if texts]]
        )
        spots = [[spot(row, column) for column in range(len(self.columns))] for row in range(len(self.rows))]
        self.cells = [[(one, explanations(one)) if one else None for one in row] for row in spots]
        self.data = {"lines": lines.records, "explanations": explanations.records}
        found = [one for row in spots for one in row if one and one.value > 0]
        values, used = [one.value for one in found], {one.tone for one in found}
        self.scale = Scale(min(values, default=0), max(values, default=0))
        self.tones = {tone: meaning for tone, meaning in tones.items() if tone in used}
