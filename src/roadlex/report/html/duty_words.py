"""A terminal's tables name requirements by id. A page has room for their words."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from roadlex.render.blocks import Cell, Table

_ID = re.compile(r"\w+(?:[.-]\w+)*")
_NAMING = {"Requirement", "Duties", "Most lost"}


def in_words(blocks: Iterable[Table | str], texts: Mapping[str, str]) -> Iterator[Table | str]:
    def spelled(column: str, cell: Cell) -> Cell:
        if column not in _NAMING or not isinstance(cell, str):
            return cell
        return texts.get(cell) or _ID.sub(lambda m: f"“{texts[m[0]]}”" if m[0] in texts else m[0], cell)

    for block in blocks:
        # A table with a column of the words keeps the ids, which a gate's file needs.
        if isinstance(block, Table) and "Duty" not in block.columns:
            block = replace(block, rows=[[*map(spelled, block.columns, row)] for row in block.rows])
        yield block
