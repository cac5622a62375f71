"""Tables of true and predicted labels, and confusion matrices from other tools."""

import numpy as np
import pytest
from evaluation_files import cells, write

from roadlex.datasets.evaluate import evaluate
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import Source
from roadlex.errors import InputError

EXPECTED = {("car", "car"): 2, ("car", "bus"): 1, ("bus", None): 1, (None, "car"): 3}
MATRIX = [[2, 1, 0], [0, 0, 1], [3, 0, 0]]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "truth,predicted\ncar,car\ncar,car\ncar,bus\nbus,\n,car\n,car\n,car\n"),
        (
            "a.csv",
            "\ufeffRun 7\n\nTrue Label;Prediction;Count\r\n"
            "car;Car;2\r\n\r\ncar;bus;1\r\nbus;none;1\r\n-;car;3\r\n",
        ),
        (
            "a.tsv",
            "label\tpred\tn\ncar\tcar\t2\ncar\tbus\t1\nbus\tbus\t0\nbus\tbackground\t1\nbackground\tcar\t3\n",
        ),
        ("a.csv", ",car,bus,background\ncar,2,1,0\nbus,0,0,1\nbackground,3,0,0\n"),
        ("a.csv", "Predicted,car,bus,background\ncar,2.0,0.0,3.0\nbus,1.0,0.0,0.0\nbackground,0.0,1.0,0.0\n"),
        ("a.csv", "true\\pred,bus,car,FN,Total\ncar,1,2,,3\nbus,,,1,1\nFP,,3,,3\nTotal,1,5,1,7\n"),
        ("a.json", {"cat_names": ["car", "bus"], "matrix": MATRIX}),
    ],
)
def test_each_layout_gives_the_same_counts(stvo, tmp_path, name, content):
    assert cells(evaluate(write(tmp_path / name, content), ontology=stvo)) == EXPECTED


def test_a_matrix_without_names_takes_them_from_the_labels(stvo, tmp_path):
    names = write(tmp_path / "names.txt", "car\nbus\n")
    np.save(tmp_path / "m.npy", np.array(MATRIX, float).T)
    np.savetxt(tmp_path / "m.csv", MATRIX, delimiter=",")
    assert cells(evaluate(Source(tmp_path / "m.csv", names), ontology=stvo)) == EXPECTED
    assert (
        cells(evaluate(Source(tmp_path / "m.npy", names), None, Settings(rows="predicted"), ontology=stvo))
        == EXPECTED
    )
    with pytest.raises(InputError, match="`labels`"):
        evaluate(tmp_path / "m.npy", ontology=stvo)


def test_a_spreadsheet_of_class_ids(stvo, tmp_path):
    book = pytest.importorskip("openpyxl").Workbook()
    for row in [("gt", "out"), (24, 11), (26, 11), (24, 255)]:
        book.active.append(row)
    book.save(tmp_path / "pairs.xlsx")
    truth = Source(tmp_path / "pairs.xlsx", "cityscapes", "id")
    result = evaluate(truth, Source("", ids="eval_id"), Settings(pred_column="out"), ontology=stvo)
    assert cells(result) == {("person", "person"): 1, ("car", "person"): 1, ("person", None): 1}


def test_counts_of_one_object_widen_the_interval(stvo, tmp_path):
    matrix = write(tmp_path / "m.csv", ",car,bus\ncar,5000,0\nbus,0,10\n")
    result = evaluate(matrix, None, Settings(sightings=100), ontology=stvo)
    assert {loss.id: loss.total.independent for loss in result.labels} == {"car": 50, "bus": 1}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (",car,bus\ncar,0.9,0.1\nbus,0.2,0.8\n", r"t.csv:2: '0.9' is not plainly a count"),
        (";car;bus\ncar;1.000;1\nbus;2;8\n", r"t.csv:2: '1.000' is not plainly a count"),
        ("truth,predicted,count\ncar,car,-3\n", "t.csv:2: '-3'"),
        ("truth,predicted,count\ncar,car,1.23E+06\n", "t.csv:2: '1.23E"),
        ("a,b\ncar,car\n", "`truth_column`"),
        ("truth,predicted\n", "no rows"),
        ("image,truth,predicted\na,car,car\nb,,\n", "t.csv:3: has neither"),
    ],
)
def test_what_cannot_be_counted_is_refused(stvo, tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        evaluate(write(tmp_path / "t.csv", content), ontology=stvo)
