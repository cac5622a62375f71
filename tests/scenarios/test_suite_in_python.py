"""What `plan_suite` takes and says when no command is between it and its user."""

import pytest

import roadlex
from roadlex import InputError
from roadlex.scenarios.suite import plan_suite


def test_results_bring_their_release(tmp_path):
    (pairs := tmp_path / "pairs.csv").write_text("truth,predicted\ncyclist,car\n")
    result = roadlex.evaluate(pairs, ontology="uk-highway-code")
    result.save(saved := tmp_path / "evaluation.json")
    assert [plan_suite(after=[given]).taxonomy.name for given in (result, saved)] == ["uk-highway-code"] * 2
    with pytest.raises(InputError, match="Pass that as `ontology`"):
        plan_suite("de-stvo", after=[result])


@pytest.mark.parametrize(
    "given", [{"traffic": "middle"}, {"confusions": -1}, {"after": [3]}, {"after": "e.json"}]
)
def test_a_bad_argument_is_named(stvo, given):
    with pytest.raises(InputError, match=f"^`{next(iter(given))}"):
        plan_suite(stvo, **given)


def test_a_suite_prints_its_report_without_flags(suites):
    text = str(suites["de-stvo"])
    assert "pairs of category and requirement" in text
    assert "`table()` lists every case" in text
