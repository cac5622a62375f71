"""A gate judges class by class, and the evidence must not bury that under a rate over all classes."""

import re

import pytest

import roadlex
from roadlex.errors import InputError
from roadlex.report.html.report import report


@pytest.fixture
def evaluated(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def save(*rows):
        (tmp_path / "pairs.csv").write_text("\n".join(["truth,predicted,count", *rows]))
        (tmp_path / "gate.yaml").write_text("format: 1\nevery_requirement: 2%\n")
        assert cli("evaluate", "pairs.csv", "--gate", "gate.yaml", "-o", "saved.json").status == 1
        return "saved.json"

    return save


def result_of(page, requirement):
    cell = re.search(f'data-requirement="{requirement}".*?"Result">(.*?)</td>', page, re.S)[1]
    return " ".join(re.sub("<[^>]+>", "", cell).split())


def test_the_failing_class_leads_its_row(evaluated):
    page = report(evaluation=evaluated("car,car,9000", "bicycle,,200"))
    text = result_of(page, "keep_safe_distance")
    assert re.match(r"fail limit 2.0% 100.0% \(.*?\) lost toward bicycle Surely lost", text)
    assert text.endswith("0 of 9,000 sightings")


def test_a_wrongly_applied_duty_fails_in_its_own_row(evaluated):
    page = report(evaluation=evaluated("red light,green light,400"))
    text = result_of(page, "may_go")
    assert re.fullmatch(r"fail limit 2.0% 100.0% \(.*\) wrongly applied toward red light", text)
    assert "have no row here" not in page


def test_the_ontology_is_named_loaded_or_that_of_the_results(evaluated):
    saved, full = evaluated("red light,green light,400"), roadlex.load("de-stvo-full")
    page = report(full, evaluation=saved)
    assert page == report(evaluation=saved) == report(ontology="de-stvo-full", evaluation=saved)
    assert "de-stvo-full" in report(evaluation=roadlex.evaluate("pairs.csv"))
    with pytest.raises(InputError, match="Give that file with `ontology`"):
        report(ontology="de-stvo", evaluation=saved)
    with pytest.raises(InputError, match="Leave out `ontology`"):
        report(full, ontology=full)
