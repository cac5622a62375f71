"""Label lists in plain text and in tables."""

import re
from dataclasses import replace
from itertools import dropwhile, islice
from pathlib import Path

from roadlex.core.files import read_text
from roadlex.core.names import key_of
from roadlex.core.tablefile import MAX_TITLE_ROWS, TABLE_SUFFIXES, TableFile, parse_table, read_table
from roadlex.errors import InputError
from roadlex.labels.readers import (
    COLOUR,
    EVAL_ID,
    ID,
    MAX_LABELS,
    MAX_MEGABYTES,
    NAME,
    Listed,
    Reader,
    as_colour,
    as_number,
    listed,
    name_heading,
    numbered_by_position,
    refuse_too_many,
)

_MOST_HEADING_ROWS = MAX_TITLE_ROWS + 1
_RGB = r"(?P<colour>\d{1,3}[\s,]+\d{1,3}[\s,]+\d{1,3})"
_NAME_THEN_ID = r"(?P<name>\D*[^\d\s,;|])\s+(?P<id>\d+)"
_ROW_WITH_ID = re.compile(r"\d+[,;\t]\D.*|.*\D[,;\t]\s*\d+")
# A file has one of these forms only if every line has it, since `30 zone` and `speed limit 30` are names.
_LINE_FORMS = (
    rf"(?P<id>\d+)\s+{_RGB}\s+(?P<name>\D.*)",
    rf"{_RGB}\s+(?P<name>\D.*)",  # CamVid
    rf"(?P<name>[^:]+):{_RGB}(:.*)?",  # CVAT's labelmap.txt
    rf"(?P<id>\d+)\s+(?P<name>\D*[^\d\s,;])\s+{_RGB}",
    rf"(?P<name>\D*[^\d\s,;])\s+{_RGB}",
    r"(?P<id>\d+)(\s*[:=]\s*|[.)]\s+|\s+)(?P<name>[^\t]+)",
    r"(?P<name>[^:=]+)[:=]\s*(?P<id>\d+)",
    _NAME_THEN_ID,
    r"[-*•]\s+(?P<name>.+)",
)


def read_lines(path: Path) -> list[Listed]:
    """One label a line, as in `.names` files. Lines that start with `#` are comments."""
    text = read_text(path, MAX_MEGABYTES)
    if re.match(r"\s*(\{|\[|<|item\s*\{)|(.*\n)*?(names|labels):", text[:4000]):
        raise InputError(f"{path}: not a plain list. If it is JSON, YAML or XML, give it that file ending.")
    stripped = ((number, line.strip()) for number, line in enumerate(text.splitlines(), 1))
    filled = ((number, line) for number, line in stripped if line and not line.startswith("#"))
    numbered = dict(islice(filled, 2 * MAX_LABELS))
    refuse_too_many(len(numbered) - _MOST_HEADING_ROWS, str(path))
    lines = {f"{path}:{number}": line for number, line in numbered.items()}
    is_separated = any(all(separator in line for line in lines.values()) for separator in "\t;,")
    if entries := _in_one_form(lines) or (not is_separated and _in_one_form(_below_header(lines))):
        return numbered_by_position(entries)
    table = parse_table(re.sub(r"(?m)^#.*", "", text), str(path)) if _is_table(lines) else None
    if table and (table.header_at(NAME) is not None or len(lines) == 1 or _has_value_column(table)):
        return _from_table(table)
    odd = [where for where, line in lines.items() if not _ROW_WITH_ID.fullmatch(line[:1000])]
    if 2 * len(odd) < len(lines) and odd:
        raise InputError(
            f"{odd[-1]}: most lines give a name and an id, but this does not. Mend or remove it."
        )
    return _from_column(TableFile(str(path), [[line.strip("\"'")] for line in lines.values()], [*numbered]))


def _in_one_form(lines: dict[str, str]) -> list[Listed]:
    """The labels, if every line gives an id or a colour in the same way."""
    for form in _LINE_FORMS:
        found = {where: re.fullmatch(form, line[:1000]) for where, line in lines.items()}
        entries = [listed(match.groupdict(), where) for where, match in found.items() if match]
        ids = [entry.label.id for entry in entries if entry.label.id is not None]
        # `30 km/h`, `50 km/h` are names; ids start at 0 or 1.
        if entries and len(entries) == len(lines) and min(ids, default=0) <= 1:
            # So are `car 1`, `car 2`, `bus 1`.
            is_distinct = len(set(ids)) == len({entry.label.name for entry in entries}) == len(entries) > 1
            if form != _NAME_THEN_ID or is_distinct:
                return entries
    return []


def _below_header(lines: dict[str, str]) -> dict[str, str]:
    """The lines after a first one such as `id name`, or none."""
    words = [key_of(word) for word in next(iter(lines.values()), "").split()]
    is_header = len(words) > 1 and not set(words).isdisjoint(NAME) and not any(map(str.isdigit, words))
    has_value = any(_is_id_heading(word) or word in (*COLOUR, "r", "red") for word in words)
    return dict(islice(lines.items(), 1, None)) if is_header and has_value else {}


def _is_table(lines: dict[str, str]) -> bool:
    """Whether the lines share a separator, but for a title above them."""
    for separator in "\t;,|":
        rows = list(dropwhile(lambda line: separator not in line, lines.values()))  # noqa: B023
        titles = len(lines) - len(rows)
        if all(separator in row for row in rows) and titles < len(rows) and titles <= MAX_TITLE_ROWS:
            return True
    return False


def _has_value_column(table: TableFile) -> bool:
    """Ids or colours, below what may be a header."""
    body = table.rows[table.first_full_row() + 1 :]
    return bool(_number_columns(body)) or any(all(map(as_colour, cells)) for cells in zip(*body, strict=True))


def _is_id_heading(text: str) -> bool:
    return text in ID or (text.endswith(("id", "index", "idx", "code")) and text not in EVAL_ID)


def read_tabular(path: Path) -> list[Listed]:
    return _from_table(read_table(path, MAX_MEGABYTES, NAME))


def _from_table(table: TableFile) -> list[Listed]:
    if not table.rows:
        return []
    refuse_too_many(max(len(table.rows) - _MOST_HEADING_ROWS, len(table.rows[0])), table.place)
    if len(table.rows[0]) == 1:
        return _from_column(table)
    header = table.header_at(NAME)
    if header is not None and not any(as_number(cell) is not None for cell in table.rows[header]):
        start, headings = header + 1, [key_of(cell) for cell in table.rows[header]]
        for name in (*NAME, *ID, *EVAL_ID, *COLOUR):
            table.column(header, [name])  # refuses a heading that occurs twice
        if not headings[0] and "id" not in headings and 0 in _number_columns(table.rows[start:]):
            headings[0] = "value"  # the index column that pandas writes
        # An empty name must not be made up for by a less likely column.
        columns = [headings.index(name) for name in NAME if name in headings]
        numbers = _number_columns(table.rows[start:])
        for spare in [column for column in columns if column not in numbers][1:]:
            headings[spare] = "group" if headings[spare] == "category" else ""
        other_ids = [column for column in numbers if _is_id_heading(headings[column])]
        if len(other_ids) == 1 and set(headings).isdisjoint(ID):
            headings[other_ids[0]] = "id"
    elif len(table.rows) == 1 and not _number_columns(table.rows):
        return numbered_by_position([listed({"name": cell}, table.where(0)) for cell in table.rows[0]])
    else:
        start = table.first_full_row()
        if _is_unknown_header(table, start):
            start += 1
        headings = _headings_by_content(table, start)
    records = [dict(zip(headings, row, strict=True)) for row in table.rows[start:]]
    name_key = name_heading(records)
    return numbered_by_position(
        [listed(record, table.where(index), name_key) for index, record in enumerate(records, start)]
    )


def _is_unknown_header(table: TableFile, start: int) -> bool:
    """Whether a row such as `Cat,CatId` has words above every column of numbers or colours."""
    first, *body = table.rows[start:]
    numbers = _number_columns(body)
    colours = [at for at, cells in enumerate(zip(*body, strict=True)) if all(map(as_colour, cells))]
    above = [first[at] for at in (*numbers, *colours)]
    if not above or not all(cell and as_number(cell) is None and not as_colour(cell) for cell in above):
        return False
    if len(numbers) in (1, 4) and not _is_id_heading(key_of(first[numbers[0]])):
        raise InputError(
            f"{table.where(start)}: cannot tell whether {first[numbers[0]]!r} heads the ids. "
            "Head the names `name`, and a column of ids `id`."
        )
    return True


def _from_column(table: TableFile) -> list[Listed]:
    """A single column, in which only the layout tells a title or a heading from a name."""
    kept = [index for index, (cell,) in enumerate(table.rows) if not cell.startswith("#")]
    if len(kept) > 1 and key_of(table.rows[kept[0]][0]) in ID and _number_columns([table.rows[kept[1]]]):
        raise InputError(f"{table.where(kept[0])}: there are ids but no names. Add a column headed `name`.")
    set_off = len(kept) > 1 and table.lines[kept[1]] - table.lines[kept[0]] > 1
    for at in range(min(len(kept), 2 if set_off else 1)):
        if key_of(table.rows[kept[at]][0]) in NAME:
            kept, set_off = kept[at + 1 :], False
            break
    entries = [listed({"name": table.rows[index][0]}, table.where(index)) for index in kept]
    if set_off:
        entries[0] = replace(entries[0], may_be_title=True)
    return numbered_by_position(entries)


def _headings_by_content(table: TableFile, start: int) -> list[str]:
    """For a table without a header, if only one reading is possible."""
    rows = table.rows[start:]
    numbers = _number_columns(rows)
    meanings = iter({1: ["id"], 3: ["r", "g", "b"], 4: ["id", "r", "g", "b"]}.get(len(numbers), []))
    headings = [
        next(meanings, "") if index in numbers else "colour" if all(map(as_colour, cells)) else "name"
        for index, cells in enumerate(zip(*rows, strict=True))
    ]
    if headings.count("name") != 1 or "" in headings or headings.count("colour") > 1:
        raise InputError(
            f"{table.where(start)}: cannot tell which column holds the names. "
            "Head it `name`, and a column of ids `id`."
        )
    return headings


def _number_columns(rows: list[list[str]]) -> list[int]:
    columns = enumerate(zip(*rows, strict=True))
    return [index for index, cells in columns if all(as_number(cell) is not None for cell in cells)]


READERS: dict[str, Reader] = dict.fromkeys(TABLE_SUFFIXES, read_tabular)
