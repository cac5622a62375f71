import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from roadlex.core.tablefile import parse_table, read_table
from roadlex.errors import InputError

ROWS = [["id", "name"], ["0", "Fußgänger"], ["1", "car, parked"]]


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    "content",
    [
        'id,name\n0,Fußgänger\n1,"car, parked"\n'.encode(),
        "id;name\r\n0;Fußgänger\r\n\r\n1;car, parked\r\n;\r\n".encode("cp1252"),
        "id\tname\n0\tFußgänger\n1\tcar, parked".encode("utf-16"),
        'id, name\r0, Fußgänger\r1, "car, parked"\r'.encode("utf-8-sig"),
        "sep=;\nid;name\n0;Fußgänger\n1;car, parked\n".encode(),
        ',id,name,,\n,0,Fußgänger,,\n,1,"car, parked",,\n'.encode(),
    ],
)
def test_saved_forms_read_alike(tmp_path, content):
    (tmp_path / "t.csv").write_bytes(content)
    assert read_table(tmp_path / "t.csv", 1).rows == ROWS


def test_header_is_found_below_titles_with_its_line():
    table = parse_table("Name\nExported 2 May, by us\n\nClass ID;NAME\n0;car\n1;bus\n", "t.csv")
    header = table.header_at({"name"})
    assert table.where(header) == "t.csv:4"
    assert table.column(header, ["label", "classid"]) == 0


def test_spreadsheet_numbers_read_as_typed(tmp_path):
    rows = [[], [None, "id", "name"], [None, 0, "Fußgänger"], [None, 1.0, "car, parked"]]
    table = read_table(workbook(tmp_path / "t.xlsx", labels=rows, empty=[]), 1)
    assert (table.rows, table.lines) == (ROWS, [2, 3, 4])


def test_sheet_is_chosen_by_its_header_or_not_at_all(tmp_path):
    path = workbook(tmp_path / "t.xlsx", notes=[["read me"]], labels=ROWS)
    assert read_table(path, 1, {"name"}).rows == ROWS
    with pytest.raises(InputError, match=r"several sheets.*\[a\].*\[b\]"):
        read_table(workbook(path, a=ROWS, b=ROWS), 1, {"name"})


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", 'id,name\n0,"car\n1,bus\n', "t.csv:2: a quotation mark"),
        ("t.csv", "\n,,\n", "empty"),
        ("t.xlsx", "id,name\n", "not a readable spreadsheet"),
        ("t.csv", "a,b\n" * 5000 + "," * 5000 + "b", "t.csv:5001: this row has 5,001 cells"),
    ],
    ids=["quote", "empty", "no spreadsheet", "one wide row"],
)
def test_bad_tables_are_refused(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=message):
        read_table(tmp_path / name, 1)


CELL = st.text('ab ,;"\n', min_size=1).map(str.strip).filter(bool)


@given(st.lists(st.lists(CELL, min_size=3, max_size=3)), st.sampled_from("\t;,"))
def test_what_the_csv_module_writes_is_read_back(rows, separator):
    rows = [["x", "y", "z"], *rows]
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    assert parse_table(text.getvalue(), "t").rows == rows
