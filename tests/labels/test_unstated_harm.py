"""Weights, rulebooks and ontologies that state no harm still give safe costs."""

import re

import numpy as np
import pytest
from label_sets import concrete, release

from roadlex.core.shipped import ONTOLOGY
from roadlex.errors import InputError
from roadlex.labels.cost_table import cost_matrix
from roadlex.labels.costs import Costs
from roadlex.labels.decide import least_cost
from roadlex.labels.weights import DEFAULT_WEIGHTS
from roadlex.taxonomy.load import load_taxonomy

FIRST_WEIGHTS = """
format: 1
lost_duty:
  advice: 0.5
  unlisted: 1
  fine: {least: 2, most: 4, halfway: 100}
  points: {least: 20, most: 40, halfway: 2}
  ban_months: {least: 40, most: 80, halfway: 2}
  prison_months: {least: 80, most: 100, halfway: 12}
collision: {property_damage: 5, injury: 2500, vulnerable_road_user: 5000}
collision_duties: [avoid_collision, stop_after_collision]
erratic: 20
wrongly_applied: {duty: 0.1, harmful_duty: 20, safety_share: 0.01}
misread_share: 0.5
"""

RULEBOOK = """
format: 1
rulebook: {name: mine, title: Mine, version: "1", country: xx}
requirements:
  halt: {text: halt at it}
  may_speed: {text: you may speed here, permission: true}
  wave: {text: wave at it, harm: {breach: nuisance, chance: low, needless: none}}
rules:
  halt: {cite: Art. 1, text: Halt., requires: halt, toward: [regulatory_sign, dog]}
  speed: {cite: Art. 2, text: Speed., requires: may_speed, toward: motorway}
  wave: {cite: Art. 3, text: Wave., requires: wave, toward: information_sign}
"""


def test_weights_of_the_first_format_keep_their_numbers_and_rank_by_harm(tmp_path):
    (path := tmp_path / "weights.yaml").write_text(FIRST_WEIGHTS)
    costs = Costs(full := release("de-stvo-full"), path)

    def cost(truth, predicted=None):
        return costs.confusion(truth, predicted).total

    assert costs.of_losing("safety:injury", []) == 2495 and costs.of_losing("safety:erratic", ["horse"]) == 20
    assert (costs.weights.lost_duty.points.least, costs.weights.misread_share) == (20, 0.5)
    assert min(cost("red_disc_light", "green_disc_light"), cost("stop_sign")) > cost("tree")
    assert cost("child_pedestrian") > cost("pedestrian") > cost("car") > cost("pole") > cost("dog")
    kinds = concrete(full)
    sure, sky = np.eye(len(kinds)), kinds.index("sky")
    assert set(least_cost(0.98 * sure[sky] + 0.02 * sure, cost_matrix(costs, kinds))) == {sky}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FIRST_WEIGHTS.replace("erratic: 20", "erratic: -1"), r":\d+: erratic"),
        (FIRST_WEIGHTS.replace("format: 1", "format: 2"), "'harm' is missing"),
        (DEFAULT_WEIGHTS.read_text().replace("format: 2", "format: 3"), "format: should be '2'"),
        (DEFAULT_WEIGHTS.read_text().replace("death: 5000", "death: 5"), "should rise"),
        ("- 1", "should be a mapping"),
    ],
    ids=range(5),
)
def test_wrong_weights_are_refused(stvo, tmp_path, text, message):
    (path := tmp_path / "weights.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        Costs(stvo, path)


def test_a_requirement_without_a_harm_takes_the_safe_reading(cli, tmp_path):
    (tmp_path / "mine.yaml").write_text(RULEBOOK)
    assert cli("build", tmp_path / "mine.yaml", "-o", tmp_path).status == 0
    costs = Costs(load_taxonomy(tmp_path / "mine.owl"))
    tree = costs.confusion("tree", None).total
    assert costs.confusion("regulatory_sign", None).total > tree > costs.confusion("dog", None).total
    assert costs.of_adding("may_speed") > tree > costs.of_losing("may_speed", ["motorway"])
    assert costs.confusion("information_sign", None).total < 1
    assert "not stated" in cli("explain", "dog", "--ontology", tmp_path / "mine.owl").out


def edited(name, tmp_path, pattern, replacement):
    text, count = re.subn(pattern, replacement, (ONTOLOGY / f"{name}.owl").read_text("utf-8"))
    assert count
    (path := tmp_path / f"{name}.owl").write_text(text, "utf-8")
    return path


@pytest.mark.parametrize("name", ["de-stvo", "de-stvo-full", "uk-highway-code"])
def test_an_ontology_without_harms_takes_the_shipped_ones(name, tmp_path):
    harms = r"<rl:(breachHarm|breachChance|needlessHarm|protectsOthers)\b.*\n"
    bare = load_taxonomy(edited(name, tmp_path, harms, ""))
    assert not any(requirement.harm for requirement in bare.requirements.values())
    assert Costs(bare).prices.harms == Costs(release(name)).prices.harms


def test_a_mistyped_harm_in_an_ontology_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"rl:breachHarm of .* one word out of none, nuisance"):
        load_taxonomy(edited("de-stvo", tmp_path, "<rl:breachHarm>death", "<rl:breachHarm>fatal"))


def test_a_changed_harm_shows_in_a_diff(cli, tmp_path):
    path = edited("de-stvo", tmp_path, "<rl:breachChance>high", "<rl:breachChance>low")
    for form in ("table", "json"):
        assert "death, low chance, to others" in cli("diff", "de-stvo", path, "--all", "--format", form).out
