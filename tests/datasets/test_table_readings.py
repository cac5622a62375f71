"""A row or column of a table is read rightly, left out with a note, or refused with advice that works."""

import numpy as np
import openpyxl
import pytest
from evaluation_files import cells, write

from roadlex.datasets.evaluate import evaluate
from roadlex.datasets.readers.counts import read_counts
from roadlex.datasets.readers.pairs import read_pairs
from roadlex.datasets.settings import Settings
from roadlex.errors import InputError

ROWS = "child,car,5\nchild,child,95\ncar,car,7\n"
TABLE = f"truth,predicted,count\n{ROWS}"
COUNTS = {("child", "car"): 5, ("child", "child"): 95, ("car", "car"): 7}
SHEET = {("a.jpg", "car"): 2, ("a.jpg", "bus"): 1, ("b.jpg", "car"): 4}


@pytest.fixture
def score(stvo, tmp_path):
    return lambda text, **more: evaluate(
        write(tmp_path / "t.csv", text), None, Settings(**more), ontology=stvo
    )


def entries(sheet):
    rows = zip(sheet.frame, sheet.label.texts(), sheet.count, strict=True)
    found = {}
    for frame, label, count in rows:
        key = sheet.frames.names[frame], label
        found[key] = found.get(key, 0) + count
    return found


@pytest.mark.parametrize("title", ["support", "Freq", "num_objects", "Number of cases", "Häufigkeit", "N"])
def test_usual_headings_of_counts(score, title):
    assert cells(score(f"truth,predicted,{title}\n{ROWS}")) == COUNTS


@pytest.mark.parametrize("title", ["size", "0", "value", "Total", "nombre", "frame count", "weight", ""])
def test_other_columns_that_may_be_counts_are_refused(score, title):
    with pytest.raises(InputError, match="`count`"):
        score(f"truth,predicted,{title}\n{ROWS}")


@pytest.mark.parametrize(
    "text",
    [
        "weather,truth,predicted,k\nsun,car,car,50\nrain,car,car,8\nrain,bus,car,2\n",
        "image,truth,predicted,amount\na,car,car,5\na,car,car,8\n",
        "truth,predicted,share\ncar,car,0.9\ncar,bus,0.1\n",
        "truth,predicted,of all\ncar,car,90%\ncar,bus,10%\n",
        "n,truth,predicted\n1,car,car\n2,car,car\n3,car,bus\n",
        "truth,predicted,count\ncar,car,1,000\ncar,bus,3\n",
    ],
)
def test_rows_that_may_stand_for_many_are_refused(score, text):
    with pytest.raises(InputError, match="`count`"):
        score(text)


@pytest.mark.parametrize(
    ("text", "settings"),
    [
        ("truth,predicted,distance (m)\ncar,car,30\ncar,bus,12\ncar,tram,7\n", {}),
        ("truth,predicted,lux\ncar,car,30\ncar,car,12\ncar,bus,7\n", {}),
        ("image,truth,predicted,lux\na,car,car,30\nb,car,bus,12\nc,car,tram,7\n", {}),
        (",truth,predicted\n4,car,car\n9,car,bus\n17,car,tram\n", {}),
        ("truth,predicted,lux,count\ncar,car,30,1\ncar,bus,12,1\ncar,tram,7,1\n", {}),
        ("truth,predicted,lux\ncar,car,30\ncar,bus,12\ncar,tram,7\n", {"slice": ("lux",)}),
    ],
)
def test_other_numbers_weigh_nothing_and_are_named(score, text, settings):
    result = score(text, **settings)
    assert result.totals.truth == 3
    assert any("left out the columns" in note for note in result.notes) == (not settings)


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{TABLE}{name},,107\n"
            for name in ("Total", "TOTAL:", "Grand Total", "Σ", "Gesamt", "All classes")
        ),
        f"{TABLE}Total (n=107),Total,107\n",
        f"{TABLE},Sum,107\n",
        f"```csv\n{TABLE}```\n",
        f"truth,predicted,count\nOverall,-,107\n{ROWS}",
        f"{TABLE}child Total,,100\nchild,All,100\n",
        f"{TABLE}Truth,Predicted,Count\n",
        "image,truth,predicted,count\na,child,car,5\na,child,child,95\nb,car,car,7\nTotal,,,107\n",
        "truth,child,car,Summe\nchild,95,5,100\ncar,0,7,7\nSumme,95,12,107\n",
        "truth,Row total,child,car\nColumn total,107,95,12\nchild,100,95,5\ncar,7,0,7\n",
        "truth,child,car,support,recall\nchild,95,5,100,0.95\ncar,0,7,7,1\nprecision,1,0.58,,\n",
        "truth,child,car\nchild,95,5\ntruth,child,car\ncar,0,7\n",
    ],
)
def test_totals_and_repeated_headers_are_left_out_with_a_note(score, text):
    result = score(text)
    assert cells(result) == COUNTS
    assert any("left out as" in note for note in result.notes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{TABLE}Yhteensä,,107\n", "t.csv:5: the count of 'Yhteensä' is the sum"),
        (",child,car,Razem\nchild,95,5,100\ncar,0,7,7\nRazem,95,12,107\n", "'Razem' is the sum"),
        (f"{TABLE}Tutto,Tutto,107\n", "'Tutto' is the sum"),
        ("truth,child,car,Total\nchild,95,5,120\ncar,0,7,7\n", "t.csv:2: its counts add up to 100"),
        ("95,5,100\n0,7,7\n95,12,107\n", "'2' is the sum"),
        (f"{TABLE}predicted,truth,count\ncar,child,1\n", "t.csv:5: repeats the header in another order"),
        ("Normalized confusion matrix\n,child,car\nchild,1,0\ncar,0,1\n", "holds shares"),
        ("class,tp,fp,fn\ncar,9,1,2\nbus,3,0,1\n", "scores per class"),
        ("class,x1,y1,x2,y2\ncar,1,1,9,9\n", "holds boxes"),
        ("image,truth,count\na,car,9\n", "`pred_column`"),
        ("class,count\ncar,9\nbus,3\n", "neither a table"),
        ("truth,predicted,score\ncar,car,0.5\ncar,car,high\n", "t.csv:3: 'high' is no score"),
    ],
)
def test_two_readings_are_refused(score, text, message):
    with pytest.raises(InputError, match=message):
        score(text)


def test_a_known_class_may_be_as_frequent_as_the_rest(score):
    assert cells(score(f"{TABLE}dog,,107\n"))["dog", None] == 107
    assert cells(score(f"{TABLE}dog,dog,107\n"))["dog", "dog"] == 107


def test_one_column_is_never_both_sides(score):
    with pytest.raises(InputError, match="both the truth and the prediction"):
        score("real,label\nchild,car\n", pred_column="label")


@pytest.mark.parametrize(
    "text", ["child,car\n95,5\n0,7\n", "Predicted,child,car\nActual,,\nchild,95,5\ncar,0,7\n"]
)
def test_matrices_as_pandas_writes_them(score, text):
    assert cells(score(text)) == COUNTS


def test_the_truth_may_stand_over_the_columns(score):
    assert cells(score(",Actual,\n,child,car\nchild,95,0\ncar,5,7\n")) == COUNTS


def test_scores_are_read_as_numbers(tmp_path):
    path = write(tmp_path / "t.csv", "truth;pred;Confidence\ncar;car;0,5\ncar;;\ncar;bus;85%\nTotal;;\n")
    np.testing.assert_equal(read_pairs(path, b"", Settings()).score, [0.5, np.nan, 0.85])
    assert read_pairs(write(path, TABLE), b"", Settings()).score is None


def test_a_matrix_lists_labels_that_never_occur(score):
    result = score("truth,car,child\ncar,9,0\nchild,0,0\n")
    assert {loss.id: loss.total.of for loss in result.labels} == {"car": 9, "child": 0}


def test_other_and_hidden_sheets_are_named(stvo, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["read me"])
    for name in ("day", "night"):
        book.create_sheet(name).append(["truth", "predicted"])
        book[name].append(["car", "car"])
    book["night"].sheet_state = "hidden"
    book.save(tmp_path / "t.xlsx")
    notes = " ".join(evaluate(tmp_path / "t.xlsx", ontology=stvo).notes)
    assert "[Sheet]: left out" in notes
    assert "[night]: left out, since the sheet is hidden" in notes


@pytest.mark.parametrize(
    "text",
    [
        "image,car,bus,Gesamt\na.jpg,2,1,3\nb.jpg,4,0,4\nSum:,6,1,7\nMean,3,0.5,3.5\n",
        "image,car,bus,Total objects\na.jpg,2,1,3\nimage,car,bus,Total objects\nb.jpg,4,0,4\n",
        "image,class,qty\na.jpg,car,2\na.jpg,bus,1\na.jpg,Total,3\nb.jpg,car,4\n",
        "file,xmin,ymin,xmax,ymax,name\na.jpg,1,1,9,9,bus\n"
        + "a.jpg,1,1,9,9,car\nb.jpg,1,1,9,9,car\n" * 2
        + "b.jpg,1,1,9,9,car\n" * 2,
    ],
)
def test_sheets_of_counts_say_what_they_leave_out(tmp_path, text):
    sheet = read_counts(write(tmp_path / "t.csv", text))
    assert entries(sheet) == SHEET
    assert sheet.notes


def test_boxes_with_class_ids_are_objects(tmp_path):
    text = "Filename;Width;Height;Roi.X1;Roi.Y1;Roi.X2;Roi.Y2;ClassId\na.ppm;30;30;5;5;25;25;14\n"
    assert entries(read_counts(write(tmp_path / "t.csv", text))) == {("a.ppm", "14"): 1}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("image,x,y,w,h\na.jpg,1,1,9,9\n", "holds boxes, but no column is headed `class`"),
        ("image,class,k\na.jpg,car,2\nb.jpg,car,4\n", "the column 'k' may say how many"),
        ("image,label,car,bus\na.jpg,day,2,1\nb.jpg,night,4,0\n", "the column 'car' may say how many"),
        ("image,col,row,w,h,type\na.jpg,5,5,9,9,car\n", "the column 'type' names the classes"),
        ("image,truth,predicted\na.jpg,3,4\n", "Give it alone"),
        ("image,car,bus,Razem\na,2,1,3\nb,4,0,4\nc,0,1,1\n", "'Razem' is the sum"),
        ("image,car,bus\na.jpg,2,1\nb.jpg,4,0\nRazem,6,1\n", "t.csv:4: this row is the sum"),
    ],
)
def test_sheets_with_two_readings_are_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read_counts(write(tmp_path / "t.csv", text))


def test_a_formula_without_its_result_is_no_count_of_zero(tmp_path):
    book = openpyxl.Workbook()
    for row in (("image", "car"), ("a.jpg", 1), ("b.jpg", "=B2+1")):
        book.active.append(row)
    book.save(tmp_path / "t.xlsx")
    with pytest.raises(InputError, match=r"t\.xlsx:3: '=B2\+1' under 'car' is no count"):
        read_counts(tmp_path / "t.xlsx")
