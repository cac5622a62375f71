"""Saved results that were damaged or edited give a page or a clear error, never a crash."""

import json
import random
from functools import reduce
from operator import getitem

import pytest

from roadlex.errors import InputError
from roadlex.labels.costs import Costs
from roadlex.render.html import page
from roadlex.report.evidence import evidence_sections, read_inputs

FILES = {
    "pairs.csv": "truth,predicted\n" + "car,car\n" * 30 + "pedestrian,car\n" * 10,
    "truth.csv": "image,pedestrian,car\na.png,2,1\n",
    "model.csv": "image,pedestrian,car\na.png,1,2\n",
    "gate.yaml": "format: 1\nevery_requirement: 0.01\n",
    "boxes.json": json.dumps(
        {
            "images": [{"id": 1, "file_name": "a.png", "width": 80, "height": 60}],
            "categories": [{"id": 1, "name": "car"}],
            "annotations": [{"id": 1, "image_id": 1, "category_id": 1, "bbox": [1, 1, 9, 9]}],
        }
    ),
}
COMMANDS = {
    "evaluation": ("evaluate", "pairs.csv", "--gate", "gate.yaml"),
    "counts": ("evaluate", "truth.csv", "model.csv"),
    "profile": ("profile", "boxes.json"),
}
STRAYS = [-1, 0, 10**400, 1e300, float("nan"), "x", "\ud800", None, [], {}]


@pytest.fixture
def saved(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    return lambda kind: cli(*COMMANDS[kind], "--format", "json").json


@pytest.fixture
def render(stvo, tmp_path):
    costs, path = Costs(stvo), tmp_path / "saved.json"

    def evidence_page(kind, content):
        path.write_text(json.dumps(content))
        given = read_inputs(costs, None, None, *((path, None) if kind == "profile" else (None, path)))
        return page("", "", evidence_sections(given))

    return evidence_page


def places(part, above=()):
    """Every field, but only two entries of a list."""
    keys = part if isinstance(part, dict) else range(min(2, len(part))) if isinstance(part, list) else ()
    for key in keys:
        yield *above, key
        yield from places(part[key], (*above, key))


@pytest.mark.parametrize("kind", COMMANDS)
def test_a_stray_value_anywhere_never_crashes(kind, saved, render):
    content, dice, refused = saved(kind), random.Random(7), 0
    assert "From the law to the result" in render(kind, content)
    for *above, key in dice.sample([*places(content)], 120):
        holder = reduce(getitem, above, content)
        kept, holder[key] = holder[key], dice.choice(STRAYS)
        try:
            render(kind, content)
        except InputError as error:
            assert "saved.json" in str(error)
            refused += 1
        holder[key] = kept
    assert 0 < refused < 120


@pytest.mark.parametrize(
    ("kind", "place", "value", "fault"),
    [
        ("evaluation", ("gate", "verdict"), "pass", r"`\$.gate`, the verdict does not fit its checks"),
        ("evaluation", ("gate", "checks", 0, "verdict"), "pass", "does not fit its limit"),
        ("evaluation", ("labels", 0, "total", "count"), 3, "does not fit its counts"),
        ("evaluation", ("confusion", 0, "count"), 1, "totals do not fit"),
        ("evaluation", ("duties",), {}, "`duties` lacks"),
        ("counts", ("lost",), [], "duties do not fit"),
        ("profile", ("requirements", 0, "independent"), 500, "more samples are independent"),
        ("profile", ("needed",), -1, r"`\$.needed`, the number is out of range"),
    ],
)
def test_figures_that_contradict_each_other_are_refused(kind, place, value, fault, saved, render):
    content = saved(kind)
    reduce(getitem, place[:-1], content)[place[-1]] = value
    with pytest.raises(InputError, match=fault):
        render(kind, content)


def test_a_result_from_a_file_whose_name_is_not_utf8_can_be_saved_and_read_back(saved, cli, tmp_path):
    (tmp_path / "pairs.csv").rename(tmp_path / "caf\udce9.csv")
    assert cli("evaluate", "caf\udce9.csv", "-o", "saved.json").status == 0
    assert "Evidence for caf?.csv" in cli("report", "--evaluation", "saved.json").out
