"""`roadlex.audit` and `roadlex.costs`: what they take, and how their results save, load and show."""

import json
from pathlib import Path

import numpy as np
import pytest

import roadlex
from roadlex import InputError
from roadlex.labels.audit import Audit, Scope
from roadlex.labels.cost_cell import CostCell
from roadlex.labels.cost_table import CostTable
from roadlex.labels.costs import Costs
from roadlex.labels.load import load_labelset
from roadlex.labels.remap import remap
from roadlex.report.html.audit import audit_page
from roadlex.report.html.costs import costs_page

RELEASED = Path(__file__).parents[1] / "released" / "files"
NAMES = ["child", "dog", "car"]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def edited(result, change):
    data = result.as_json()
    change(data)
    Path("edited.json").write_text(json.dumps(data))
    return "edited.json"


def test_every_form_of_labels_gives_the_same(stvo):
    Path("own.txt").write_text("\n".join(NAMES))
    forms = ["own.txt", Path("own.txt"), np.array(NAMES), {2: "car", 0: "child", 1: "dog"}]
    matrix, loss = roadlex.costs(NAMES).matrix, roadlex.audit(NAMES).loss
    assert matrix[0, 1] > matrix[1, 0] > matrix[0, 0] == 0
    for form in [*forms, load_labelset(NAMES, stvo)]:
        assert (roadlex.costs(form, ontology=stvo).matrix == matrix).all()
        assert roadlex.audit(form, ontology=stvo).loss == pytest.approx(loss)
    assert (roadlex.costs(iter(NAMES), ontology=stvo.path).matrix == matrix).all()


def test_a_list_is_of_sets_or_of_names_and_never_of_both(stvo):
    Path("own.txt").write_text("tram\n")
    assert roadlex.audit(["kitti_object", "own.txt"], stvo).name == "kitti_object + own.txt"
    assert roadlex.audit([["car"], ["dog"]], stvo).name == "labels + labels 2"
    with pytest.raises(InputError, match="'cityscape' is no shipped set"):
        roadlex.audit(["cityscape", "nuscenes_map"], stvo)
    with pytest.raises(InputError, match="no such file"):
        roadlex.audit(["absent.yaml"], stvo)
    Path("car").write_text("tram\n")
    with pytest.raises(InputError, match="enumerate"):
        roadlex.audit(NAMES, stvo)
    assert roadlex.audit(dict(enumerate(NAMES)), stvo).class_count == 3


def test_the_release_is_chosen_as_the_commands_choose_it():
    lights = ["red light", "green light"]
    assert roadlex.costs(lights).ontology == "de-stvo-full"
    assert roadlex.audit(lights).ontology == "de-stvo"
    assert roadlex.audit(load_labelset(lights)).ontology == "de-stvo-full"
    assert remap(lights, ["traffic light"]).rows[0].relation == "broad"
    assert "may cost too little" in str(roadlex.costs(lights, ontology="de-stvo"))


def test_a_set_is_refused_under_a_release_that_it_was_not_read_against(stvo):
    with pytest.raises(InputError, match="Load it with `ontology='de-stvo'`"):
        roadlex.audit(load_labelset(["red light"]), stvo)
    with pytest.raises(InputError, match="another ontology"):
        roadlex.costs(load_labelset("cityscapes", stvo), ontology="de-stvo-full")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda t: roadlex.audit(NAMES, t, ontology=t), "given twice"),
        (lambda t: roadlex.audit(NAMES, t, Scope(), objects=True), "`scope`"),
        (lambda t: roadlex.audit([], t), "no label set"),
        (lambda t: roadlex.audit(None, t), "no label set"),
        (lambda t: roadlex.costs([1, 2], ontology=t), "list of names"),
        (lambda t: roadlex.costs({"car": 0}, ontology=t), "list of names"),
        (lambda t: roadlex.costs(NAMES, ontology=t, metric="far"), "Choose one of"),
        (lambda t: roadlex.costs(NAMES, ontology=t, metric="lca-depth", weights="w"), "Leave out `weights`"),
        (lambda t: roadlex.costs(["car", "qqzzy"], ontology=t), "qqzzy"),
        (lambda t: remap(NAMES, NAMES, Costs(t), weights="w"), "`costs`"),
    ],
)
def test_bad_arguments_are_refused_in_the_words_of_python(stvo, call, message):
    with pytest.raises(InputError, match=message):
        call(stvo)


@pytest.mark.parametrize(
    ("call", "line"),
    [
        (
            lambda: roadlex.audit("cityscapes", objects=True, without="tram", min_penalty=100),
            "audit cityscapes --objects --without tram --min-penalty 100",
        ),
        (
            lambda: roadlex.audit("gtsrb", ontology="uk-highway-code"),
            "audit gtsrb --ontology uk-highway-code",
        ),
        (lambda: roadlex.costs("kitti_object", nothing=True), "costs kitti_object --nothing"),
        (
            lambda: roadlex.costs("cityscapes", "kitti_object", scored=True, metric="model-cost"),
            "costs cityscapes kitti_object --scored --metric model-cost",
        ),
        (
            lambda: roadlex.costs("cityscapes", explain=("rider", "car")),
            "costs cityscapes --explain rider car",
        ),
    ],
)
def test_a_result_is_the_commands_and_loads_again(cli, call, line):
    result = call()
    assert result.as_json() == cli(*line.split(), "--format", "json").json
    assert cli(*line.split()).out.startswith(str(result))
    result.save("saved.json")
    loaded = type(result).load("saved.json")
    assert (loaded.as_json(), str(loaded)) == (result.as_json(), str(result))
    assert loaded._repr_html_() == result._repr_html_()


def test_an_audit_of_the_release_loads_with_every_field(stvo):
    stored, loaded = json.loads((RELEASED / "audit.json").read_text()), Audit.load(RELEASED / "audit.json")

    def holds(new, old):
        if isinstance(old, dict):
            return all(holds(new[key], value) for key, value in old.items())
        return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old

    assert holds(loaded.as_json(), stored)
    assert str(loaded).startswith(f"{stored['name']} against")
    with pytest.raises(InputError, match="Audit again"):
        audit_page([loaded], stvo)


def test_costs_of_the_release_load(stvo):
    matrix = {"metric": "cost", "truth": ["a", "b"], "predicted": ["a"], "matrix": [[0], [2.5]]}
    Path("matrix.json").write_text(
        json.dumps({"format": 1, "kind": "costs", "ontology": "de-stvo", **matrix})
    )
    table = CostTable.load("matrix.json")
    assert (table.matrix.tolist(), table.truth[1].name) == ([[0], [2.5]], "b")
    with pytest.raises(InputError, match="lack the duties"):
        costs_page(table, Costs(stvo), "saved")

    need = {"id": "safety:erratic", "text": "expect it to move", "provisions": [], "penalty": None, "cost": 3}
    cell = {"truth": "a", "predicted": "b", "cost": 3, "at_risk": [], "wrongly_applied": [], "misread": []}
    Path("cell.json").write_text(json.dumps({"format": 1, "kind": "confusion", "lost": [need], **cell}))
    assert "`a` taken for `b` costs 3." in str(CostCell.load("cell.json"))


@pytest.mark.parametrize(
    "change",
    [
        lambda data: data["gaps"].clear(),
        lambda data: data["summary"].update(duties_kept=2),
        lambda data: data["texts"].clear(),
        lambda data: data.pop("labels"),
        lambda data: data.update(summary=[]),
        lambda data: data["gaps"][0].update(worst_duty=3),
        lambda data: data["labels"].append("car"),
    ],
)
def test_a_changed_audit_is_refused(stvo, change):
    with pytest.raises(InputError, match=r"edited\.json"):
        Audit.load(edited(roadlex.audit(NAMES, stvo, only="person"), change))


@pytest.mark.parametrize("matrix", [[[0, 1]], [[0, 1], [1]], [[0, -1], [1, 0]], "none"])
def test_a_changed_matrix_is_refused(stvo, matrix):
    with pytest.raises(InputError, match=r"edited\.json"):
        CostTable.load(
            edited(roadlex.costs(NAMES[:2], ontology=stvo), lambda data: data.update(matrix=matrix))
        )
