"""What a notebook or a training script meets: slips are named, and memory is no way past a gate."""

import ast
import pickle
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import roadlex
from roadlex import InputError

NAMES = ["car", "child"]
BOX = {"boxes": [[0, 0, 10, 10]], "labels": ["child"]}
GATE = {"every_requirement": 0.1}
RESULTS = {
    "audit": lambda: roadlex.audit(NAMES),
    "costs": lambda: roadlex.costs(NAMES),
    "confusion": lambda: roadlex.costs(NAMES, explain=("child", "car")),
    "duties": lambda: roadlex.duties({"ahead": "tram"}),
    "evaluation": lambda: roadlex.evaluate(NAMES, ["car", "dog"], gate=GATE),
    "explanation": lambda: roadlex.explain("tram"),
    "counts": lambda: roadlex.evaluate("counts.csv", "model.csv"),
    "profile": lambda: roadlex.profile("counts.csv"),
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("counts.csv").write_text("image,person,car\na,2,1\nb,0,3\n")
    Path("model.csv").write_text("image,person,car\na,1,1\nb,0,3\n")


@pytest.mark.parametrize("kind", RESULTS)
def test_any_result_is_loaded_by_one_call(kind):
    result = RESULTS[kind]()
    result.save("saved.json")
    loaded = roadlex.load_result("saved.json")
    assert type(loaded) is type(result)
    assert loaded.as_json() == result.as_json() == pickle.loads(pickle.dumps(result)).as_json()
    assert len(repr(result)) < 100


def test_an_ontology_does_not_flood_a_terminal():
    assert len(repr(roadlex.load())) < 100


@pytest.mark.parametrize(
    ("name", "slip"),
    [
        ("ontology", lambda: roadlex.load(None)),
        ("ontology", lambda: roadlex.costs(NAMES, ontology=["de-stvo"])),
        ("term", lambda: roadlex.explain(NAMES)),
        ("path", lambda: roadlex.load_result({})),
        ("path", lambda: roadlex.costs(NAMES).save(None)),
        ("path", lambda: roadlex.Source(None)),
        ("gate", lambda: roadlex.evaluate(NAMES, NAMES, gate=0.1)),
        ("gate", lambda: roadlex.evaluate("counts.csv", "model.csv", gate={})),
        ("weights", lambda: roadlex.costs(NAMES, weights=np.ones(2))),
        ("explain", lambda: roadlex.costs(NAMES, explain=True)),
        ("waivers", lambda: roadlex.audit(NAMES, waivers={})),
        ("only", lambda: roadlex.audit(NAMES, only=3)),
        ("scope", lambda: roadlex.audit(NAMES, scope="objects")),
        ("proposals", lambda: roadlex.audit(NAMES, proposals="3")),
        ("catalog", lambda: roadlex.duties({"ahead": "tram"}, catalog=3)),
        ("candidates", lambda: roadlex.profile("counts.csv", candidates=3)),
        ("executor", lambda: roadlex.profile("counts.csv", executor=4)),
        ("progress", lambda: roadlex.profile("counts.csv", progress=True)),
        ("pred_files", lambda: roadlex.evaluate("counts.csv", ".", pred_files=["*.txt"])),
    ],
)
def test_a_slip_names_its_argument(name, slip):
    with pytest.raises(InputError, match=f"^`{name}`: "):
        slip()


def test_a_column_of_labels_is_not_numbered_against_its_index():
    column = pytest.importorskip("pandas").Series(NAMES, index=[1, 0])
    with pytest.raises(InputError, match=r"^`labels`: its index differs"):
        roadlex.evaluate([0], [1], labels=column)
    assert roadlex.evaluate([0], [1], labels=column.to_dict()).confusion[0].truth == "child"


def test_a_second_model_is_scored_on_a_truth_that_can_be_read_once():
    assert roadlex.evaluate(iter(NAMES), NAMES, versus=NAMES[::-1]).versus.totals.confusions == 2


def test_a_gate_as_a_mapping_judges_as_its_file():
    Path("gate.yaml").write_text("format: 1\nlabels: {child: 10%}\n")
    gates = ["gate.yaml", {"labels": {"child": np.float64(0.1)}}, {"format": 1, "labels": {"child": "10%"}}]
    first, *others = (roadlex.evaluate(["child"] * 9, ["car"] * 9, gate=gate).gate for gate in gates)
    assert first.verdict == "fail"
    assert [other.checks for other in others] == [first.checks] * 2
    with pytest.raises(InputError, match="differ in `gate`"):
        roadlex.Evaluator(gate=GATE).merge(roadlex.Evaluator(gate={"every_requirement": 0.2}))


@pytest.mark.parametrize(
    ("gate", "problem"),
    [({}, "sets no limit"), ({"ghost": 0.1}, "Did you mean 'ghosts'"), ({"ghosts": 5}, "less than 1")],
)
def test_a_gate_as_a_mapping_is_checked(gate, problem):
    with pytest.raises(InputError, match=f"^gate: .*{problem}"):
        roadlex.Evaluator(gate=gate)


def verdict(truth, predicted):
    return roadlex.evaluate([truth] * 60, [predicted] * 60, gate=GATE).gate.verdict


@pytest.mark.parametrize("key", ["scores", "score", "conf", "confidence", "pred_scores"])
def test_faint_guesses_do_not_pass_under_any_name_for_the_score(key):
    assert verdict(BOX, BOX) == "pass"
    assert verdict(BOX, BOX | {key: [0.001]}) == "too little evidence"


@pytest.mark.parametrize("same", [{"track_id": [7]}, {"instance_ids": [7]}, {"video_id": 3}])
def test_one_child_seen_again_and_again_does_not_pass(same):
    assert verdict(BOX | same, BOX) == "too little evidence"


def test_a_video_is_not_dropped_for_being_an_array():
    with pytest.raises(InputError, match="'video' is an array"):
        verdict(BOX | {"video": np.array([3])}, BOX)


def test_red_taken_for_green_in_an_attribute_does_not_pass():
    light = BOX | {"labels": ["traffic light"], "colors": np.zeros((1, 3))}
    assert verdict(light, light) == "pass"
    red, green = (light | {"trafficLightColor": [colour]} for colour in ("red", "green"))
    assert verdict(red, green) == "too little evidence"


def test_a_misread_limit_in_an_attribute_does_not_pass():
    sign = BOX | {"labels": ["speed limit sign"]}
    assert verdict(sign, sign) == "pass"
    assert verdict(sign | {"limits": np.array([30])}, sign | {"limits": [80]}) == "too little evidence"


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_bytes()) for path in Path(roadlex.__file__).parent.rglob("*.py"))
    names = Counter(node.name for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
