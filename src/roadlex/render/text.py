"""Blocks as aligned text, and a table as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from textwrap import wrap

from roadlex.render.blocks import Block, Cell, Outline, Table, number, printable

_NARROWEST_WRAP = 18


def as_text(blocks: Iterable[Block], width: int | None = None) -> str:
    """With a width, the widest columns of a table wrap to fit it. Figures are left out."""
    parts = []
    for block in blocks:
        if isinstance(block, Table):
            parts.append(_table(block, width))
        elif isinstance(block, Outline):
            parts.append("".join(_outline(block, 0)))
        elif isinstance(block, str):
            parts.append(f"{printable(block)}\n")
    return "\n".join(parts)


def as_csv(table: Table) -> str:
    buffer = io.StringIO()
    csv.writer(buffer).writerows([inert(cell) for cell in row] for row in [table.columns, *table.rows])
    return buffer.getvalue().replace("\r\n", "\n")


def _outline(outline: Outline, depth: int) -> Iterator[str]:
    yield f"{'  ' * depth}{printable(outline.text)}\n"
    for item in outline.items:
        yield from _outline(item, depth + 1)


def _table(table: Table, width: int | None) -> str:
    heading = f"{printable(table.title)}\n" if table.title else ""
    if not table.rows:
        return f"{heading}(none)\n"
    cells = [[_shown(cell) for cell in row] for row in [table.columns, *table.rows]]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    while width and sum(widths) + 2 * len(widths) > width and max(widths) > _NARROWEST_WRAP:
        widths[widths.index(max(widths))] -= 1
    numeric = [not any(isinstance(cell, str) for cell in column) for column in zip(*table.rows, strict=True)]
    cells.insert(1, ["-" * size for size in widths])
    return heading + "".join(_lines(row, widths, numeric) for row in cells)


def inert(cell: Cell) -> Cell:
    """Keep a spreadsheet from running text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(tuple("=+-@\t\r")) else cell


def _shown(cell: Cell) -> str:
    if isinstance(cell, float):
        return number(cell)
    return "" if cell is None else printable(str(cell)).replace("\n", " ")


def _lines(row: list[str], widths: list[int], numeric: list[bool]) -> str:
    wrapped = [
        wrap(cell, size) if len(cell) > size else [cell] for cell, size in zip(row, widths, strict=True)
    ]
    return "".join(
        "  ".join(
            cell.rjust(size) if right else cell.ljust(size)
            for cell, size, right in zip(line, widths, numeric, strict=True)
        ).rstrip()
        + "\n"
        for line in zip_longest(*wrapped, fillvalue="")
    )
