"""A kind takes from its parents the safety attributes that it does not state."""

import pytest
from ontologies import build_rulebook, rule

from roadlex.core.severity import Severity
from roadlex.taxonomy.load import load_taxonomy

WHY = {"safety": "Because."}
KINDS = {
    "grandchild": {"parents": ["jogger"]},
    "walker": {"severity": "vulnerable_road_user", "erratic": True, **WHY},
    "car": {"severity": "injury", **WHY},
    "dog": {"severity": "property_damage", "erratic": True, **WHY},
    "sky": {},
    "jogger": {"parents": ["walker"]},
    "marcher": {"parents": ["walker"], "erratic": False},
    "dummy": {"parents": ["walker"], "severity": "property_damage", **WHY},
    "shadow": {"parents": ["dummy"], "severity": "none", "erratic": False},
    "dog_cart": {"parents": ["car", "dog"]},
    "cloud": {"parents": ["sky"]},
    "stopped_car": {"parents": ["car"], "states": ["stopped"], "erratic": True, **WHY},
    "taxi": {"parents": ["car"]},
    "stopped_taxi": {"parents": ["taxi"], "states": ["stopped"]},
}


@pytest.fixture(scope="module")
def kinds(tmp_path_factory):
    rules = {"wait": rule("wait", "jogger", **{"except": ["grandchild"]})}
    states = {"stopped": {"name": "stopped", "definition": "At rest."}}
    return load_taxonomy(build_rulebook(tmp_path_factory.mktemp("safety"), KINDS, rules, states=states)).kinds


@pytest.mark.parametrize(
    ("name", "severity", "erratic"),
    [
        ("jogger", Severity.VULNERABLE_ROAD_USER, True),
        ("grandchild", Severity.VULNERABLE_ROAD_USER, True),
        ("other_jogger", Severity.VULNERABLE_ROAD_USER, True),
        ("marcher", Severity.VULNERABLE_ROAD_USER, False),
        ("dummy", Severity.PROPERTY_DAMAGE, True),
        ("shadow", Severity.NONE, False),
        ("dog_cart", Severity.INJURY, True),
        ("cloud", Severity.NONE, False),
        ("stopped_taxi", Severity.INJURY, True),
    ],
)
def test_each_attribute_is_stated_or_the_gravest_of_the_parents(kinds, name, severity, erratic):
    assert (kinds[name].severity, kinds[name].erratic) == (severity, erratic)


def test_a_kind_that_inherits_a_severity_is_not_to_be_hit_and_leaves_its_parent_whole(kinds):
    assert "avoid_collision" in kinds["taxi"].requirements
    assert not kinds["car"].abstract
