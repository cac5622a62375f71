"""The ranking of mistakes that a safety engineer would sign, and the decisions that follow from it."""

from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from label_sets import at_random, concrete, covering, release, stating

from roadlex.core.shipped import LABELSETS, shipped_names
from roadlex.labels.cost_table import cost_matrix, cost_table
from roadlex.labels.costs import Costs, is_void
from roadlex.labels.decide import least_cost
from roadlex.labels.load import labelset_from_names, load_labelset

RELEASES = ["de-stvo", "de-stvo-full", "uk-highway-code"]
COLLISION = "safety:property_damage"


@cache
def priced(name):
    return Costs(release(name))


def cost(name, truth, predicted=None, beside=()):
    """Between labels of a user's list."""
    labels = labelset_from_names([*filter(None, (truth, predicted)), *beside], release(name))
    return priced(name).confusion(truth and labels[truth], predicted and labels[predicted]).total


def scenery(name):
    return max(cost(name, "tree"), cost(name, "building", "fence"), cost(name, "tree", "sky"))


@pytest.mark.parametrize("name", RELEASES)
def test_every_shipped_requirement_states_its_harm(name):
    assert [r.id for r in release(name).requirements.values() if not r.harm] == []


def test_running_a_light_or_a_stop_sign_outranks_scenery():
    name = "de-stvo-full"
    red_as_green = cost(name, "red light", "green light")
    assert cost(name, "stop sign", "priority road sign") > cost(name, "stop sign") > scenery(name)
    assert red_as_green > scenery(name)
    assert red_as_green > cost(name, "green light", "red light") > red_as_green / 20


@pytest.mark.parametrize("name", RELEASES)
def test_misses_rank_by_who_is_hurt(name):
    order = ["child", "pedestrian", "car", "pole", "dog"]
    alone = [cost(name, label) for label in order]
    together = [cost(name, label, beside=[x for x in order if x != label]) for label in order]
    assert (np.diff(alone) < 0).all() and (np.diff(together) < 0).all()
    assert cost(name, "child") > max(cost(name, "person"), cost(name, "cyclist"))
    assert cost(name, "cyclist") > cost(name, "car") > scenery(name)
    assert min(cost(name, "stop sign"), cost(name, "traffic light")) > scenery(name)


@pytest.mark.parametrize("name", RELEASES)
def test_a_bicycle_that_may_be_ridden_is_priced_near_a_cyclist(name):
    costs, labels = priced(name), load_labelset("nuscenes_detection", release(name))
    cyclist = cost(name, "cyclist")
    assert 0.8 * cyclist < costs.confusion(labels["bicycle"], None).total < cyclist
    assert costs.presumed(labels["bicycle"]) == costs.needs["cyclist"] | costs.needs["bicycle"]
    assert costs.presumed(load_labelset("kitti_object", release(name))["Car"]) == costs.needs["car"]
    assert costs.presumed(None) == frozenset()


@pytest.mark.parametrize("name", RELEASES)
def test_a_label_does_not_grow_dear_by_holding_many_kinds(name):
    costs = priced(name)
    everything = covering([concrete(release(name))]).labels[0]
    assert costs.confusion(everything, None).total < cost(name, "pedestrian")


def test_a_duty_and_those_it_implies_are_one_harm():
    costs = priced("de-stvo-full")
    chain = ["stop_before_junction", *costs.taxonomy.requirements["stop_before_junction"].implies]
    together = sum(costs.of_losing(need, ["red_disc_light"]) for need in chain)
    assert together == pytest.approx(costs.weights.harm.death * costs.weights.chance.high, rel=0.01)


def test_a_collision_bounds_a_duty_unless_it_protects_others():
    costs = priced("de-stvo")
    assert costs.of_losing("take_care", ["cyclist"]) > 4 * costs.of_losing("take_care", ["car"])
    damage = costs.weights.collision.property_damage
    assert costs.of_losing("keep_out_of_closed_area", ["traffic_cone"]) > damage
    assert cost("de-stvo", None, "tree") > damage > cost("de-stvo", None, "traffic cone") > 0


def test_the_further_off_a_speed_reading_the_dearer():
    costs, signs = priced("de-stvo-full"), load_labelset("gtsrb", release("de-stvo-full"))
    limits = [signs[f"Speed limit ({n}km/h)"] for n in (20, 30, 50, 60, 70, 80, 100, 120)]
    matrix = cost_matrix(costs, limits)
    for n, row in enumerate(matrix):
        assert (np.diff(row[n:]) > 0).all() and (np.diff(row[: n + 1]) < 0).all()
        assert (row[n + 1 :] > matrix[n + 1 :, n]).all()


def test_a_wrong_direction_is_dear():
    costs = priced("de-stvo-full")
    for pair in ("turn_{}_sign", "keep_{}_sign", "green_{}_arrow_light", "change_to_{}_lane_signal"):
        left, right = pair.format("left"), pair.format("right")
        assert min(costs.confusion(left, right).total, costs.confusion(right, left).total) > cost(
            "de-stvo-full", "dog"
        )


def free_obstacles(costs, table):
    """An obstacle taken for what need not be one, at no cost."""
    return [
        (label.name, other.name)
        for label, row in zip(table.truth, table.matrix, strict=True)
        for other, cell in zip(table.predicted, row, strict=True)
        if not cell
        and COLLISION in costs.stakes(label)
        and (COLLISION not in costs.guarantee(other) or is_void(other))
        and label.covers != other.covers
    ]


@pytest.mark.parametrize("name", RELEASES)
def test_no_obstacle_of_a_shipped_set_is_free_to_overlook_and_sky_stays_sky(name):
    costs, skies = priced(name), 0
    for shipped in shipped_names(LABELSETS, ".yaml"):
        table = cost_table(costs, load_labelset(shipped, release(name)), nothing=True)
        assert free_obstacles(costs, table) == [], shipped
        matrix, sure = table.matrix[:-1, :-1], np.eye(len(table.truth) - 1)
        assert least_cost(sure, matrix).tolist() == list(range(len(sure))), shipped
        for sky in (n for n, label in enumerate(table.truth) if label.covers == {"sky"}):
            assert set(least_cost(0.98 * sure[sky] + 0.02 * sure, matrix)) == {sky}, shipped
            skies += 1
    assert skies >= 5


@pytest.mark.parametrize("name", RELEASES)
def test_sky_stays_sky_beside_any_kind(name):
    kinds = concrete(release(name))
    sure, sky = np.eye(len(kinds)), kinds.index("sky")
    assert set(least_cost(0.98 * sure[sky] + 0.02 * sure, cost_matrix(priced(name), kinds))) == {sky}


@given(st.integers(0, 10_000))
def test_no_obstacle_of_any_labels_is_free_to_miss(seed):
    costs = priced("de-stvo")
    table = cost_table(costs, at_random(costs.taxonomy, seed, 10), nothing=True)
    missed = zip(table.truth, table.matrix[:, -1], strict=True)
    assert all(cell > 0 for label, cell in missed if COLLISION in costs.stakes(label))


def test_a_prediction_that_may_hold_an_obstacle_does_not_keep_a_commoner_one(stvo):
    labels = stating(stvo, edge="footway kerb", surface="carriageway debris")
    assert priced("de-stvo").confusion(labels["edge"], labels["surface"]).risks[COLLISION] > 50


def test_a_void_label_is_dear_to_miss_and_keeps_nothing(stvo):
    costs = priced("de-stvo")
    table = cost_table(costs, labels := load_labelset("cityscapes", stvo))
    cells = [[costs.confusion(a, b).total for b in table.predicted] for a in table.truth]
    assert np.allclose(table.matrix, cells) and not table.matrix.diagonal().any()
    assert costs.confusion(labels["static"], labels["road"]).total > cost("de-stvo", "fence")
    assert costs.confusion(labels["pole"], labels["static"]).losses == costs.confusion("pole", None).losses
    assert costs.confusion(labels["bridge"], labels["sky"]).total == pytest.approx(cost("de-stvo", "tree"))


def test_a_wide_right_label_does_not_excuse_a_miss(stvo):
    truth, model = stating(stvo, fence="fence"), stating(stvo, thing="fence pedestrian")
    own = cost_table(priced("de-stvo"), truth, model, "model-cost", nothing=True).matrix
    assert own[0].tolist() == [0, pytest.approx(cost("de-stvo", "fence"))]


def test_the_command_takes_the_release_that_knows_the_labels(cli):
    run = cli("costs", "gtsrb", "--format", "json")
    assert run.json["ontology"] == "de-stvo-full" and "de-stvo-full" in run.err
    assert run.json["matrix"][0][1] > run.json["matrix"][1][0] > 0
    run = cli("costs", "gtsrb", "--ontology", "de-stvo", "--format", "json")
    assert run.json["ontology"] == "de-stvo" and "lacks the sign, state or value of Speed limit" in run.err
    assert cli("costs", "kitti_object", "--format", "json").json["ontology"] == "de-stvo"


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        (["--metric", "lca-depth", "--weights", "w.yaml"], "Leave out --weights"),
        (["--explain", "Car", "Van", "--nothing"], "Leave out --nothing"),
        (["--explain", "Car", "Van", "--metric", "model-cost"], "Leave out --metric"),
    ],
)
def test_an_option_without_effect_is_refused(cli, options, remedy):
    run = cli("costs", "kitti_object", *options)
    assert run.status == 2 and remedy in run.err


def test_harm_is_shown_as_it_is_priced(cli):
    assert "injury, medium chance" in cli("costs", "kitti_object", "--explain", "Car", "nothing").out
    assert "death, medium chance" in cli("costs", "kitti_object", "--explain", "Cyclist", "nothing").out
    assert "death" not in cli("explain", "dog").out
    duties = cli("explain", "child", "--format", "json").json["kinds"][0]["requirements"]
    assert {duty["id"]: duty["harm"]["chance"] for duty in duties}["take_special_care"] == "high"


def test_a_users_list_of_light_states_is_priced_by_its_states(cli, tmp_path):
    (path := tmp_path / "data.yaml").write_text("names: [red light, green light, tree, bicycle]")
    red, green, tree, bicycle = cli("costs", path, "--nothing", "--format", "json").json["matrix"][:4]
    assert red[1] > tree[-1] > green[0] > 0
    assert bicycle[-1] > tree[-1]
