"""CSV, TSV and spreadsheet tables as people save them: any separator, empty rows, titles above the header."""

import csv
import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from roadlex.core.files import MEGABYTE, read_bytes, read_text
from roadlex.errors import InputError

if TYPE_CHECKING:
    from _csv import Reader

SPREADSHEET_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
TABLE_SUFFIXES = (".csv", ".tsv", *SPREADSHEET_SUFFIXES)
MAX_UNPACKED_RATIO = 20
"""A spreadsheet may unpack to this many times the limit for its file."""
MAX_TITLE_ROWS = 20
MAX_SHEET_CELLS = 20_000_000

_SEPARATORS = "\t;,|"
_SAMPLE_ROWS = 200
_ERROR = re.compile(rb'(<c\b[^<>]*) t="e"')
_NOT_CALCULATED = re.compile(rb'(<c r="\w+"(?: s="\d+")?)><f>([^<]*)</f><v(?: ?/>|></v>)')


@dataclass(frozen=True)
class TableFile:
    """The rows that hold something, all of one width. Cells are stripped text; a whole number reads `3`."""

    place: str
    """The file, and the sheet if there are several."""
    rows: list[list[str]]
    lines: list[int]
    """Each row's line in the file, or its number in the sheet."""
    hidden: tuple[str, ...] = ()
    """The places of the file's hidden sheets, which are not read."""

    def where(self, row: int) -> str:
        return f"{self.place}:{self.lines[row]}"

    def header_at(self, *wanted: Collection[str]) -> int | None:
        """The first row that has a heading out of each collection. Spell them as `heading` does."""
        for index, row in enumerate(self.rows[: MAX_TITLE_ROWS + 1]):
            found = {heading(cell) for cell in row}
            # A title such as "Labels" is no header if fuller rows follow.
            if all(not found.isdisjoint(names) for names in wanted) and index >= self.first_full_row():
                return index
        return None

    def first_full_row(self) -> int:
        """Where the table starts, below title rows that fill a single cell."""
        filled = [sum(map(bool, row)) for row in self.rows[:_SAMPLE_ROWS]]
        start = next((index for index, count in enumerate(filled) if count > 1), 0)
        is_table = start <= MAX_TITLE_ROWS and 2 * sum(count > 1 for count in filled) > len(filled) - start
        return start if is_table else 0

    def column(self, header: int, names: Iterable[str]) -> int | None:
        """The column under the first of these headings that the header row has."""
        found = [heading(cell) for cell in self.rows[header]]
        name = next((name for name in names if name in found), None)
        if name and found.count(name) > 1:
            raise InputError(f"{self.where(header)}: two columns are headed {name!r}. Rename or remove one.")
        return found.index(name) if name else None


def heading(cell: str) -> str:
    """A column heading without case, spaces and punctuation: `Class ID` is `classid`."""
    return re.sub(r"[\W_]+", "", cell.casefold())


def read_table(path: Path, max_megabytes: int, *wanted: Collection[str]) -> TableFile:
    """A file's table. Of several sheets, it is the only one whose header has the `wanted` headings."""
    tables = read_sheets(path, max_megabytes)
    fitting = [table for table in tables if len(tables) == 1 or table.header_at(*wanted) is not None]
    if len(fitting) != 1:
        places = ", ".join(table.place for table in fitting or tables)
        raise InputError(f"{path}: several sheets may be meant: {places}. Save the right one on its own.")
    return fitting[0]


def read_sheets(path: Path, max_megabytes: int) -> list[TableFile]:
    """Every sheet that is visible and holds something. A text file has one."""
    if path.suffix.lower() in SPREADSHEET_SUFFIXES:
        tables = _spreadsheet(path, max_megabytes)
    else:
        tables = [parse_table(read_text(path, max_megabytes), str(path))]
    if not any(table.rows for table in tables):
        raise InputError(f"{path}: the table is empty. Check that it was saved.")
    return [table for table in tables if table.rows]


def parse_table(text: str, place: str) -> TableFile:
    """Separated text as a table."""
    if declared := re.match(r'"?sep=(.)"?[^\S\n]*\r?\n', text, re.IGNORECASE):  # Excel's own hint
        separator, text = declared[1], "\n" + text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _regularity(text, candidate))
    return _table(place, _records(text, separator, place))


def _reader(text: str, separator: str) -> "Reader":
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _regularity(text: str, separator: str) -> float:
    """The share of the first rows that split alike. `csv.Sniffer` would fail on title rows."""
    sample = _reader(text[: csv.field_size_limit()], separator)
    widths = Counter(len(row) for row in islice(sample, _SAMPLE_ROWS) if row)
    return max((count / widths.total() for width, count in widths.items() if width > 1), default=0)


def _records(text: str, separator: str, place: str) -> Iterator[tuple[int, list[str]]]:
    # A quote that never closes swallows this last line, which gives it away.
    reader = _reader(text + "\n\n", separator)
    start = line = 1
    row: list[str] = []
    unclosed = "a quotation mark opens a cell and never closes. Close it or remove it."
    try:
        for row in reader:
            yield line, [*map(str.strip, row)]
            start, line = line, reader.line_num + 1
    except csv.Error:
        limit = csv.field_size_limit()
        raise InputError(f"{place}:{line}: a cell is over {limit:,} characters long, or {unclosed}") from None
    if row:
        raise InputError(f"{place}:{start}: {unclosed}")


def _spreadsheet(path: Path, max_megabytes: int) -> list[TableFile]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    content = io.BytesIO(read_bytes(path, max_megabytes))
    try:
        if zipfile.is_zipfile(content):
            limit = max_megabytes * MAX_UNPACKED_RATIO
            if sum(part.file_size for part in zipfile.ZipFile(content).infolist()) > limit * MEGABYTE:
                raise InputError(f"{path}: unpacks to more than the limit of {limit} MB. Save it as CSV.")
            _refuse_stray_cells(zipfile.ZipFile(content), path)
            content = _with_errors_as_text(content)
        content.seek(0)
        book = CalamineWorkbook.from_filelike(content)
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        hidden = tuple(f"{path}[{name}]" for name in book.sheet_names if name not in names)
        sheets = {name: book.get_sheet_by_name(name, load_merged_cells=False) for name in names}
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError) as error:
        raise InputError(f"{path}: not a readable spreadsheet ({error}). Save it again, or as CSV.") from None
    tables = []
    for name, sheet in sheets.items():
        rows = ([_cell_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False))
        table = _table(f"{path}[{name}]" if len(sheets) > 1 else str(path), enumerate(rows, 1))
        tables.append(replace(table, hidden=hidden))
    return tables


def _refuse_stray_cells(book: zipfile.ZipFile, path: Path) -> None:
    """calamine fills the rectangle around all cells, so one far away would take gigabytes."""
    for name in book.namelist():
        if re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
            columns, last_row = set(), b"0"
            for cell in re.finditer(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^<>/]*><[fiv]', book.read(name)):
                columns.add(cell[1])
                last_row = cell[2]
            width = max((reduce(lambda n, letter: 26 * n + letter - 64, c, 0) for c in columns), default=0)
            if width * int(last_row) > MAX_SHEET_CELLS:
                raise InputError(
                    f"{path}: a sheet spans {int(last_row):,} rows and {width:,} columns, over the limit of "
                    f"{MAX_SHEET_CELLS:,} cells. Delete stray cells, or save it as CSV."
                )


def _with_errors_as_text(content: io.BytesIO) -> io.BytesIO:
    """calamine gives #REF!, or a formula never calculated, as an empty cell, which would pass for a 0."""
    book = zipfile.ZipFile(content)
    sheets = {name for name in book.namelist() if name.startswith("xl/worksheets/")}
    if not any(b' t="e"' in part or b"</f><v" in part for part in map(book.read, sheets)):
        return content
    mended = io.BytesIO()
    with zipfile.ZipFile(mended, "w") as copy:
        for name in dict.fromkeys(book.namelist()):
            part = book.read(name)
            if name in sheets:
                part = _NOT_CALCULATED.sub(rb'\1 t="str"><v>=\2</v>', _ERROR.sub(rb'\1 t="str"', part))
            copy.writestr(name, part)
    return mended


def _cell_text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()


def _table(place: str, records: Iterable[tuple[int, list[str]]]) -> TableFile:
    """Without empty rows, and without the empty columns on either side."""
    rows, lines = [], []
    for line, row in records:
        while row and not row[-1]:
            row.pop()
        if row:
            rows.append(row)
            lines.append(line)
    width = max(map(len, rows), default=0)
    missing = width * len(rows) - (cells := sum(map(len, rows)))
    if missing > 49 * cells + MEGABYTE:
        line = next(line for line, row in zip(lines, rows, strict=True) if len(row) == width)
        raise InputError(f"{place}:{line}: this row has {width:,} cells, far more than the rest. Correct it.")
    margin = 0
    while rows and not any(row[margin] for row in rows):
        margin += 1
    if missing or margin:
        for row in rows:
            row += [""] * (width - len(row))
            del row[:margin]
    return TableFile(place, rows, lines)
