"""`roadlex sample` writes the same marked files every time, and spares what is already there."""

import re
import shlex
from pathlib import Path

import pytest


@pytest.fixture
def sample(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli("sample").status == 0
    return Path("sample")


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_every_run_writes_the_same(cli, sample):
    first = contents(sample)
    assert [cli("sample").status, cli("sample", "-o", "other").status] == [0, 0]
    assert first == contents(sample) == contents(Path("other"))


def test_each_file_says_that_it_is_synthetic(sample):
    unmarked = [path for path, content in contents(sample).items() if b"synthetic" not in content.lower()]
    # Rows have no place for a comment, so their names say it.
    assert [path for path in unmarked if "synthetic" not in path.name] == []
    assert {path.suffix for path in unmarked} == {".txt"}


def test_the_readme_lists_all_that_is_written_and_its_commands_run(cli, sample, monkeypatch):
    readme = (sample / "README.md").read_text("utf-8")
    assert [path.name for path in sample.iterdir() if path.name not in readme] == ["README.md"]
    monkeypatch.chdir(sample)
    statuses = [cli(*shlex.split(line)).status for line in re.findall(r"^ +roadlex (.*)", readme, re.M)]
    assert set(statuses) == {0}


@pytest.mark.parametrize("name", ["README.md", "truth.json", "rulebook/rules.yaml"])
def test_a_users_file_stops_it_before_anything_is_written(cli, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    run = cli("sample", "-o", tmp_path)
    assert run.status == 2 and name in run.err and "Choose a new folder" in run.err
    assert contents(tmp_path) == {Path(name): b"mine"}


def test_a_file_in_place_of_the_folder_is_kept(cli, tmp_path):
    (tmp_path / "taken").write_text("mine")
    assert cli("sample", "-o", tmp_path / "taken").status == 2
    assert contents(tmp_path) == {Path("taken"): b"mine"}


def test_the_models_make_the_mistakes_that_the_readme_names(cli, sample):
    arguments = ["--min-score", "0.5", "--slice", "weather", "--versus", sample / "model_b.json"]
    result = cli(
        "evaluate", sample / "truth.json", sample / "model_a.json", *arguments, "--format", "json"
    ).json

    def count(figures, truth, predicted):
        return sum(
            c["count"] for c in figures["confusion"] if (c["truth"], c["predicted"]) == (truth, predicted)
        )

    weather = {part["value"]: part for part in result["slices"]}
    lights = ("red traffic light", "green traffic light")
    assert count(weather["low_sun"], *lights) == count(result, *lights) > 0
    assert count(weather["rain"], "cyclist", None) > 5 * count(weather["clear"], "cyclist", None)
    successor = result["versus"]
    assert count(result, "child", "pedestrian") > 10 * count(successor, "child", "pedestrian")
    assert count(successor, "cyclist", None) > count(result, "cyclist", None)
    assert successor["cost"] > result["cost"]
