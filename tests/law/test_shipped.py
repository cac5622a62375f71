"""Every shipped rulebook and the Swiss example, against the real texts."""

import shutil

import pytest
from support import CHECKOUT, shared

from roadlex.core.shipped import RULEBOOKS, shipped_names
from roadlex.law.trace import trace
from roadlex.law.typography import fingerprint
from roadlex.owl.build import build
from roadlex.taxonomy.load import load_taxonomy

SWISS = CHECKOUT / "examples" / "ch-vrv"


@pytest.mark.parametrize("name", shipped_names(RULEBOOKS, ""))
def test_a_shipped_rulebook_is_proven(name, texts):
    result = trace(name, texts)
    assert [f"{problem.provision}: {problem.problem}" for problem in result.problems] == []
    # A narrowed scope would pass too.
    assert result.checked.provisions_in_scope > 150
    assert result.checked.catalogue_rows_in_scope > 20
    assert result.checked.term_forms


def test_the_stvo_of_2017_shows_what_to_review(cli, stvo):
    run = cli("trace", "--law", shared("law/de/2017"), "--format", "json")
    found = {problem["provision"]: problem for problem in reversed(run.json["problems"])}
    assert run.status == 1
    faults = [found[citation]["fault"] for citation in ("§ 5 Abs. 4", "§ 9 Abs. 3", "§ 36a")]
    assert faults == ["changed", "changed", "removed"]
    assert found["§ 5 Abs. 4"]["rules"]
    assert stvo.kinds["cyclist"].category in found["§ 5 Abs. 4"]["categories"]
    assert "160" in found["BKatV row 11.3.6 innerorts"]["problem"]
    in_catalogue = [problem["provision"].startswith("BKatV row") for problem in run.json["problems"]]
    assert in_catalogue == sorted(in_catalogue)
    assert "6.10.2017" in {law["name"]: law["version"] for law in run.json["laws"]}["StVO"]
    assert not found.keys() & {"§ 26 Abs. 1", "§ 2 Abs. 3a", "§ 27 Abs. 1"}


@pytest.mark.parametrize("citation", ["§ 2 Abs. 3a", "§ 27 Abs. 1"])
def test_real_changes_of_typography_alone(citation, texts, texts_2017):
    new, old = (version.laws["StVO"].provisions[citation].text for version in (texts, texts_2017))
    assert new != old
    assert fingerprint(new) == fingerprint(old)


def test_the_swiss_example_traces_and_builds(texts, tmp_path):
    result = trace(SWISS, texts)
    assert not result.problems
    assert len(result.rulebook.header.scope) == 5
    kinds = load_taxonomy(build(SWISS, output=tmp_path).files[0]).kinds
    assert kinds["blind_pedestrian"].requirements > kinds["pedestrian"].requirements
    assert "give_way_at_junction" in kinds["horse_rider"].requirements


def test_a_users_rulebook_is_built_to_name_the_categories(tmp_path, cli):
    vrv = shared("law/ch/vrv.md").read_text(encoding="utf-8")
    (tmp_path / "vrv.md").write_text(vrv.replace("weissen Stockes", "Armes"), encoding="utf-8")
    run = cli("trace", SWISS, "--law", tmp_path, shared("law/ch/svg.md"), "--format", "json")
    (problem,) = run.json["problems"]
    assert problem["provision"] == "Art. 6 Abs. 4"
    assert (problem["rules"], problem["categories"]) == (["blind_give_way"], ["blind_pedestrian"])


def test_a_must_that_becomes_a_should_in_the_highway_code(tmp_path, cli):
    shutil.copytree(shared("law/uk/highway-code"), tmp_path / "code", copy_function=shutil.copyfile)
    (page,) = (tmp_path / "code").glob("road-users-*.md")
    text = page.read_text(encoding="utf-8").replace(
        "**MUST** stop when a school", "should stop when a school"
    )
    page.write_text(text.replace("**Animals.**", "*Animals:*"), encoding="utf-8")
    (problem,) = cli("trace", "uk-highway-code", "--law", tmp_path, "--format", "json").json["problems"]
    assert (problem["provision"], problem["categories"]) == ("Rule 210", ["school_crossing_patrol"])
