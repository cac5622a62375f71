import json
import os
import subprocess
import sys
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest
import rdflib
from evaluation_files import coco, pairs
from ontologies import RELEASES, build_rulebook, build_toy, kind, rule, write_rulebook

from roadlex.datasets.evaluate import evaluate
from roadlex.datasets.profile import profile
from roadlex.errors import InputError
from roadlex.owl.build import build
from roadlex.scenarios import folder as folder_module
from roadlex.scenarios.duties import scene_duties
from roadlex.scenarios.folder import write_suite
from roadlex.scenarios.suite import plan_suite
from roadlex.scenarios.suite.result import coverage_of

TEST = rdflib.Namespace("https://w3id.org/roadlex/testing#")


def pairs_tested(suite):
    return {
        (case.category, name) for case in suite.cases if case.purpose == "coverage" for name in case.tests
    }


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("release", RELEASES)
def test_every_duty_toward_every_concrete_kind_is_tested_on_its_class(suites, release):
    suite = suites[release]
    kinds = suite.taxonomy.kinds
    wanted = {(k.safety_category, name) for k in kinds.values() if not k.abstract for name in k.requirements}
    assert pairs_tested(suite) == wanted
    assert len(suite.cases) < len(wanted) / 2
    assert len({case.id.lower() for case in suite.cases}) == len(suite.cases)
    for case in suite.cases:
        assert set(case.tests) <= kinds[case.kind].requirements
        assert (case.staging is None) != (case.unfit is None)
    assert {pair.covered for pair in coverage_of(suite)} == {"runnable", "described"}


def test_the_coverage_report_notices_a_missing_case(suites):
    suite = suites["de-stvo"]
    fewer = type(suite)(
        **vars(suite) | {"cases": [case for case in suite.cases if case.id != "bus--leaving_stop"]}
    )
    missing = {
        (pair.category, pair.requirement) for pair in coverage_of(fewer) if pair.covered == "uncovered"
    }
    assert missing == {("bus", "let_leave_stop")}


@pytest.mark.parametrize("release", RELEASES)
def test_each_shipped_requirement_was_matched_to_a_staging_on_purpose(suites, release):
    """A new requirement with a `situation` belongs in `triggers` or `not_shown` of stagings.yaml."""
    taxonomy, repertoire = suites[release].taxonomy, suites[release].repertoire
    listed = {(s.template, name) for s in repertoire.stagings.values() for name in s.triggers}
    placeable = {name for k in taxonomy.kinds.values() if repertoire.body(k.id) for name in k.requirements}
    situations = {
        (taxonomy.requirements[name].situation, name) for name in placeable - repertoire.not_shown.keys()
    }
    assert {entry for entry in situations if entry[0]} <= listed


def test_a_place_or_a_gesture_is_listed_and_not_staged(suites):
    cases = suites["de-stvo-full"].cases
    for name in ("motorway", "police_officer_signalling_stop"):
        category = suites["de-stvo-full"].taxonomy.kinds[name].safety_category
        own = [case for case in cases if case.category == category]
        assert own
        assert all(case.unfit and not case.file for case in own)


def test_confusions_lose_something_and_include_a_person_taken_for_an_animal(suites, stvo):
    true = [case for case in suites["de-stvo"].cases if case.id.endswith("--true")]
    assert len(true) == 20
    assert all(case.cost > 0 and case.tests for case in true)
    assert any(
        case.looks_like == ("dog",) and "person" in stvo.kind_hierarchy.above(case.kind) for case in true
    )


def test_a_depiction_expects_none_of_what_it_shows_and_a_disguise_all_its_own(suites, stvo):
    cases = {case.kind: case for case in suites["de-stvo"].cases if case.purpose in ("depiction", "disguise")}
    assert cases.keys() == {k.id for k in stvo.kinds.values() if k.edge_case}
    assert cases["mural"].staging == "beside_road"
    assert "let_cross_at_crossing" in cases["mural"].not_expected
    assert cases["costumed_pedestrian"].staging
    assert (
        set(cases["costumed_pedestrian"].tests)
        <= stvo.kinds["pedestrian"].requirements - stvo.kinds["animal"].requirements
    )
    assert cases["ground_illusion"].unfit


def test_the_expected_duties_are_those_that_follow_from_the_owl(suites, stvo, tmp_path):
    write_suite(suites["de-stvo"], tmp_path, openscenario=False)
    graph = rdflib.Graph().parse(tmp_path / "cases.ttl")
    inferred = {
        found.iri: {duty.requirement.iri for duty in found.duties}
        for found in scene_duties(tmp_path / "cases.ttl").objects
    }
    cases = list(graph.subjects(rdflib.RDF.type, TEST.Case))
    assert len(cases) == len(suites["de-stvo"].cases)
    for case in cases:
        duties = inferred[str(graph.value(case, TEST.object))]
        assert set(map(str, graph.objects(case, TEST.expects))) == duties
        assert duties.isdisjoint(map(str, graph.objects(case, TEST.mustNotExpect)))
    assert not list(tmp_path.rglob("*.xosc"))
    assert (None, TEST.scenario, None) not in graph


def test_a_seed_gives_the_same_bytes_in_another_process_and_another_seed_does_not(written, tmp_path):
    command = [sys.executable, "-m", "roadlex", "scenarios", "-o", tmp_path]
    subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "77"})
    assert contents(tmp_path) == contents(written["de-stvo"][0])
    assert [case.kind for case in plan_suite(seed=1).cases] != [
        case["kind"] for case in written["de-stvo"][1]["cases"]
    ]


def test_an_evaluation_leaves_what_failed_or_was_not_sampled(stvo, suites, tmp_path):
    counts = {
        ("car", "car"): 600,
        ("cyclist", "cyclist"): 590,
        ("cyclist", "motorcyclist"): 10,
        ("tram", "tram"): 5,
    }
    suite = plan_suite(stvo, after=[evaluate(pairs(tmp_path / "pairs.csv", counts))])
    left, classes = pairs_tested(suite), {name: entry.safety_category for name, entry in stvo.kinds.items()}
    assert not {name for category, name in left if category == classes["car"]}
    lost = stvo.kinds["cyclist"].requirements - stvo.kinds["motorcyclist"].requirements
    assert {name for category, name in left if category == classes["cyclist"]} == lost
    for name in ("tram", "child_cyclist", "police_car"):  # too few, or hidden in a wider label
        assert {(classes[name], r) for r in stvo.kinds[name].requirements} <= left
    assert [case.id for case in suite.cases if case.swap] == [
        "cyclist--as--motorcyclist--true",
        "cyclist--as--motorcyclist--swapped",
    ]
    assert {pair.covered for pair in coverage_of(suite)} == {"runnable", "described", "by the results"}
    whole = {case.id: case.kind for case in suites["de-stvo"].cases}
    assert all(whole[case.id] == case.kind for case in suite.cases if case.staging and not case.swap)


def test_a_saved_profile_settles_only_the_classes_with_enough_frames(cli, stvo, tmp_path):
    objects = [(n, "pedestrian", [0, 0, 5, 5]) for n in range(600)] + [(1, "tram", [9, 9, 5, 5])] * 600
    result = profile(coco(tmp_path / "data.json", objects, images=range(600)))
    (saved := tmp_path / "profile.json").write_text(json.dumps(result.as_json()))
    left = {
        case["category"]
        for case in cli("scenarios", saved, "--format", "json").json["cases"]
        if case["purpose"] == "coverage"
    }
    assert stvo.kinds["pedestrian"].safety_category not in left
    assert {stvo.kinds[name].safety_category for name in ("tram", "child_pedestrian")} <= left
    other = cli("scenarios", saved, "--ontology", "uk-highway-code")
    assert (other.status, "was made with de-stvo" in other.err) == (2, True)


@pytest.mark.parametrize(
    "text", ["", "[1]", '{"kind": "suite"}', '{"kind": "profile", "format": 1}', "a,b\n"]
)
def test_a_file_that_is_no_result_is_refused(cli, tmp_path, text):
    (tmp_path / "result.json").write_text(text)
    run = cli("scenarios", tmp_path / "result.json", "-o", tmp_path / "out")
    assert run.status == 2
    assert "result.json" in run.err
    assert not (tmp_path / "out").exists()


def test_a_rerun_removes_its_own_stale_files_and_never_the_users(suites, tmp_path):
    pytest.importorskip("scenariogeneration")
    suite = suites["de-stvo"]
    staged = [case for case in suite.cases if case.staging][:3]
    first, second = (replace(suite, cases=cases) for cases in (staged, staged[:1]))
    write_suite(first, tmp_path)
    kept, edited, stale = (tmp_path / case.file for case in staged)
    edited.write_text("mine")
    before = contents(tmp_path)
    for rerun, fate in ((first, "replaced"), (second, "left as a stale case")):
        with pytest.raises(InputError, match=f"is not as roadlex wrote it, and would be {fate}"):
            write_suite(rerun, tmp_path)
        assert contents(tmp_path) == before
    mine = edited.rename(edited.with_name("mine.xosc"))
    write_suite(second, tmp_path)
    assert set(stale.parent.iterdir()) == {kept, mine}


@pytest.mark.parametrize(
    ("fault", "raised"), [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(28, "Full"), InputError)]
)
@pytest.mark.parametrize("step", ["write_bytes", "replace"])
def test_a_run_that_stops_at_any_file_leaves_the_old_folder(
    suites, tmp_path, monkeypatch, step, fault, raised
):
    pytest.importorskip("scenariogeneration")
    staged = [case for case in suites["de-stvo"].cases if case.staging]
    old, new = (replace(suites["de-stvo"], seed=n, cases=staged[n : n + 2]) for n in (0, 1))
    files = write_suite(old, tmp_path)
    before, real = contents(tmp_path), getattr(Path, step)
    for stop in range(len(files)):
        calls = count()

        def failing(*arguments, stop=stop, calls=calls):
            real(*arguments)
            if next(calls) == stop:
                raise fault

        with monkeypatch.context() as patch, pytest.raises(raised):
            patch.setattr(Path, step, failing)
            write_suite(new, tmp_path)
        assert contents(tmp_path) == before


def test_a_suite_is_not_written_under_the_name_of_a_file(cli, tmp_path):
    assert "a suite is a folder" in cli("scenarios", "-o", tmp_path / "report.json").err
    assert list(tmp_path.iterdir()) == []


def test_without_the_extra_one_line_says_what_to_install(cli, monkeypatch, tmp_path):
    monkeypatch.setattr(folder_module, "find_spec", lambda name: None)
    run = cli("scenarios", "-o", tmp_path / "out")
    assert (run.status, run.err.count("\n"), "roadlex[scenarios]" in run.err) == (2, 1, True)
    assert not (tmp_path / "out").exists()


def test_a_users_own_rulebook_is_staged_by_its_situations_and_its_text_stays_text(cli, tmp_path):
    etree = pytest.importorskip("lxml.etree")
    pytest.importorskip("scenariogeneration")
    text = '$x <b> & "wait"'
    kinds = {"pedestrian": kind(severity="vulnerable_road_user")}
    requirements = {"wait": {"text": text, "situation": "crossing"}}
    release = build_rulebook(tmp_path, kinds, {"r": rule("wait", "pedestrian")}, requirements=requirements)
    refused = cli("scenarios", "--ontology", release, "-o", tmp_path / "out")
    assert (refused.status, "--traffic" in refused.err) == (2, True)
    assert cli("scenarios", "--ontology", release, "-o", tmp_path / "out", "--traffic", "left").status == 0
    (file,) = (tmp_path / "out/scenarios").glob("*steps_out.xosc")
    assert etree.parse(file).xpath("//Property[@name='roadlex.requirement.wait']/@value") == [f" {text}"]


def test_the_report_lists_coverage_and_the_cases_without_a_template(cli, tmp_path):
    toy = build_toy(tmp_path)
    assert "Cases that no template fits" in cli("scenarios", "--ontology", toy).out
    rows = cli("scenarios", "--ontology", toy, "--format", "csv").out.splitlines()
    data = cli("scenarios", "--ontology", toy, "--format", "json").json
    assert len(rows) - 1 == len(data["cases"]) > 0
    assert (
        data["coverage"]["pairs"]
        == len(data["pairs"])
        == data["coverage"]["runnable"] + data["coverage"]["described"]
    )


def test_a_loss_that_the_gate_passed_is_not_left(stvo, tmp_path):
    table = pairs(tmp_path / "pairs.csv", {("cyclist", "cyclist"): 198, ("cyclist", "motorcyclist"): 2})
    (gate := tmp_path / "gate.yaml").write_text("format: 1\nevery_requirement: 10%\n")
    cyclist = stvo.kinds["cyclist"].safety_category
    for result, is_left in ((evaluate(table), True), (evaluate(table, gate=gate), False)):
        assert (
            any(case.category == cyclist for case in plan_suite(stvo, after=[result]).cases if not case.swap)
            == is_left
        )


def test_in_a_joint_release_each_case_plays_in_the_country_of_its_requirements(tmp_path):
    kinds = {"pedestrian": kind(severity="vulnerable_road_user")}
    waiting = {"wait": {"situation": "crossing"}}
    books = [
        write_rulebook(tmp_path, kinds, {"r": rule("wait", "pedestrian")}, waiting, {"name": f"{code}-toy"})
        for code in ("de", "uk")
    ]
    suite = plan_suite(build(*books, output=tmp_path).files[0])
    sides = {
        name: suite.repertoire.country(case.country).traffic
        for case in suite.cases
        for name in case.tests
        if name.endswith("wait")
    }
    assert sides == {"de-toy.wait": "right", "uk-toy.wait": "left"}
