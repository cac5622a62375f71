"""What `evaluate`, `score_counts` and `profile` return is saved, loaded, checked and shown in one way."""

import json
import re

import pytest

import roadlex
from roadlex.datasets.profile_settings import ProfileSettings
from roadlex.datasets.result import load_evaluation
from roadlex.datasets.score_counts import score_counts
from roadlex.render.blocks import percent

FILES = {
    "pairs.csv": "truth,predicted,count\nchild,pedestrian,9\ncar,car,90\nbicycle,,4\n",
    "truth.csv": "image,person,car\na,2,1\nb,0,3\n",
    "model.csv": "image,person,car,dog\na,1,1,1\nb,0,3,0\n",
    "kitti/000001.txt": "Cyclist 0 0 0 10 10 50 90 1 1 1 0 0 9 0\n",
    "found/000001.txt": "bicycle 0 0 0 200 10 250 90 1 1 1 0 0 9 0\ncar 0 0 0 300 10 350 90 1 1 1 0 0 9 0\n",
}
CALLS = {
    "evaluation": lambda: roadlex.evaluate("pairs.csv"),
    "counts": lambda: score_counts("truth.csv", "model.csv"),
    "profile": lambda: roadlex.profile("truth.csv"),
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)


@pytest.mark.parametrize("kind", CALLS)
def test_a_result_saves_and_loads(kind, tmp_path):
    result = CALLS[kind]()
    result.save("saved.json")
    assert json.loads((tmp_path / "saved.json").read_text())["kind"] == kind
    assert type(result).load("saved.json").as_json() == result.as_json()


@pytest.mark.parametrize("kind", CALLS)
def test_a_result_shows_its_notes_and_tables_and_names_no_flag(kind):
    result = CALLS[kind]()
    assert all(note in str(result) for note in result.notes)
    assert "law: de-stvo" in str(result) and "<table" in result._repr_html_()
    assert not re.search(r"--[a-z]", str(result))


def test_a_notebook_spells_out_the_duties_that_a_terminal_names_by_id():
    result = CALLS["evaluation"]()
    assert "loses take_special_care" in str(result)
    assert f"loses “{result.duties['take_special_care'].text}”" in result._repr_html_()


def test_every_loader_refuses_a_changed_or_another_result(tmp_path):
    content = CALLS["evaluation"]().as_json()
    content["totals"]["hits"] += 1
    (tmp_path / "changed.json").write_text(json.dumps(content))
    with pytest.raises(roadlex.InputError, match="totals do not fit"):
        load_evaluation("changed.json")
    CALLS["profile"]().save("profile.json")
    with pytest.raises(roadlex.InputError, match="not a saved evaluation"):
        load_evaluation("profile.json")


def test_a_miss_that_may_be_a_rider_leads_with_that():
    assert "loses all its duties; may underrate: vulnerable road user" in str(CALLS["evaluation"]())


def test_a_note_names_the_ghosts_that_may_be_things_which_the_truth_never_annotates():
    notes = roadlex.evaluate("kitti", "found", labels="kitti_object", pred_labels="coco_80").notes
    assert any(note.startswith("What the model calls bicycle may be") for note in notes)


def test_counts_take_the_options_of_evaluate_as_keywords():
    result = score_counts("truth.csv", "model.csv", annotated=["person", "car"])
    assert [(cell.predicted, cell.reason) for cell in result.ignored] == [("dog", "not annotated")]


def test_profile_takes_its_options_as_keywords(stvo):
    by_keyword = roadlex.profile("truth.csv", labels="coco_80", foreground="car", max_loss=0.5, ontology=stvo)
    settings = ProfileSettings(foreground=("car",), max_loss=0.5)
    assert by_keyword == roadlex.profile(roadlex.Source("truth.csv", "coco_80"), settings, ontology=stvo)
    assert (by_keyword.data.labels, by_keyword.ratio.foreground) == ("coco_80", 4)
    assert [c.path for c in roadlex.profile("truth.csv", candidates="model.csv").candidates] == ["model.csv"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"max_los": 0.1}, "`max_los`: there is no such option.*max_loss"),
        ({"max_loss": 2}, "`max_loss` must be a share"),
        ({"grid": "8x6"}, "`grid='8x6'`"),
        ({"grid": (4, 4)}, "`grid`: is for masks"),
        ({"candidates": [["car"]]}, "A list cannot be profiled"),
    ],
)
def test_profile_names_the_argument_that_is_wrong(options, message):
    with pytest.raises(roadlex.InputError, match=message):
        roadlex.profile("truth.csv", **options)


def test_a_profile_is_not_given_other_labels():
    with pytest.raises(roadlex.InputError, match="`labels`: has no effect on a profile"):
        roadlex.profile(CALLS["profile"](), labels="coco_80")


def test_a_share_is_never_rounded_to_all_or_to_nothing():
    shares = [None, 0, 0.00004, 0.5, 0.99996, 1]
    assert [*map(percent, shares)] == ["-", "0.0%", "0.004%", "50.0%", "99.9%", "100.0%"]
