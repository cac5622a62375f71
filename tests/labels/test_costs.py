import csv
import io
from collections import deque

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from label_sets import at_random, release, stating

from roadlex.errors import InputError
from roadlex.labels.cost_table import cost_matrix, cost_table
from roadlex.labels.costs import Costs
from roadlex.labels.load import load_labelset
from roadlex.labels.weights import DEFAULT_WEIGHTS

RELEASES = ["de-stvo", "de-stvo-full", "uk-highway-code"]


@pytest.fixture(scope="module")
def costs(stvo):
    return Costs(stvo)


@pytest.mark.parametrize("name", RELEASES)
def test_the_four_orderings(name):
    costs = Costs(release(name))

    def cost(truth, predicted):
        return costs.confusion(truth, predicted).cost

    assert cost("child_pedestrian", "dog") > cost("dog", "child_pedestrian")
    assert cost("child_pedestrian", "dog") > cost("car", "dog")
    assert cost("child_pedestrian", None) > cost("child_pedestrian", "pedestrian") > 0
    assert cost("motorcyclist", "car") > 0


@pytest.mark.parametrize("name", RELEASES)
def test_any_vulnerable_road_user_outranks_any_car_and_damage_any_fine(name):
    costs = Costs(taxonomy := release(name))
    cars = taxonomy.kind_hierarchy.below("car", "truck", "bus")
    people = taxonomy.kind_hierarchy.below("person")
    assert min(costs.confusion(k, None).cost for k in people) > max(
        costs.confusion(k, None).cost for k in cars
    )
    assert costs.of_losing("safety:property_damage", []) > costs.weights.lost_duty.fine.most


def test_a_duty_that_guards_against_danger_outranks_damage():
    costs = Costs(release("de-stvo-full"))
    cone = costs.confusion("traffic_cone", None).cost
    assert costs.confusion("red_disc_light", "green_disc_light").cost > cone
    assert costs.confusion("stop_sign", None).cost > cone > costs.confusion("parking_sign", None).cost


@pytest.mark.parametrize("name", ["de-stvo", "uk-highway-code"])
def test_hitting_a_cone_is_not_priced_as_the_worst_collision(name):
    costs = Costs(release(name))
    assert costs.confusion("traffic_light", None).cost > costs.confusion("traffic_cone", None).cost
    assert costs.of_losing("avoid_collision", ["traffic_cone"]) <= costs.weights.collision.property_damage


def test_the_penalty_only_breaks_ties():
    costs = Costs(release("uk-highway-code"))
    harm = costs.weights.harm.death * costs.weights.chance.low
    assert harm < costs.of_losing("avoid_collision", ["pedestrian"]) <= harm * 1.05


@pytest.mark.parametrize("name", RELEASES)
def test_a_severer_penalty_never_costs_less(name):
    weights = Costs(taxonomy := release(name)).weights.lost_duty
    rules = sorted(
        taxonomy.rules.values(), key=lambda rule: max((p.rank for p in rule.penalties), default=())
    )
    prices = [weights.under(rule) for rule in rules if rule.penalties or rule.strength == "must"]
    assert prices == sorted(prices)
    assert prices[0] < prices[-1]


@given(st.integers(0, 10_000))
def test_the_matrix_is_its_cells_and_its_diagonal_is_zero(stvo, costs, seed):
    labels = [*at_random(stvo, seed, 10).labels, None]
    matrix = cost_matrix(costs, labels)
    assert not matrix.diagonal().any()
    assert np.allclose(matrix, [[costs.confusion(a, b).total for b in labels] for a in labels])


def test_a_label_guarantees_only_what_all_its_kinds_share(stvo, costs):
    labels = stating(stvo, rail="tram train", tram="ambulance")
    assert costs.confusion("tram", labels["rail"]).lost == costs.confusion("tram", "train").lost
    assert "pass_doors_at_walking_pace" in costs.confusion("tram", "train").lost
    assert not costs.confusion(labels["rail"], "train").lost


def test_a_coarse_label_is_not_cheap_to_miss(stvo, costs):
    labels = load_labelset("nuscenes_detection", stvo)
    missed = {name: costs.confusion(labels[name], None).total for name in ("bicycle", "car", "traffic_cone")}
    assert missed["bicycle"] > missed["car"] > missed["traffic_cone"]
    assert "safety:vulnerable_road_user" in costs.confusion(labels["motorcycle"], labels["car"]).risks
    assert "safety:vulnerable_road_user" not in costs.confusion(labels["motorcycle"], labels["bicycle"]).risks


def test_a_harmful_duty_costs_more_to_misapply_than_caution(costs):
    additions = costs.confusion("dog", "police_officer").additions
    assert additions["obey_directions"] > 10 * additions["let_cross_at_crossing"] > 0


def test_misreading_a_value_costs_by_direction_and_size():
    costs = Costs(full := release("de-stvo-full"))
    signs = load_labelset("gtsrb", full)
    at = {n: signs[f"Speed limit ({n}km/h)"] for n in (30, 50, 120)}
    lax, strict = costs.confusion(at[30], at[50]), costs.confusion(at[50], at[30])
    assert lax.lost == strict.wrongly_applied == (full.attributes["speed_limit"].requirement,)
    assert costs.confusion(at[30], at[120]).cost > lax.cost > strict.cost > 0
    assert costs.confusion(at[30], "speed_limit_sign").misread[0].predicted is None
    labels = [*signs.labels, None]
    assert np.allclose(
        cost_matrix(costs, labels), [[costs.confusion(a, b).total for b in labels] for a in labels]
    )


def test_a_correct_prediction_costs_the_model_nothing(stvo, costs):
    truth = stating(stvo, child="child_pedestrian", tram="tram")
    model = stating(stvo, person="pedestrian", dog="dog")
    whole, own = (
        cost_table(costs, truth, model, metric, nothing=True).matrix for metric in ("cost", "model-cost")
    )
    right = costs.confusion(truth["child"], model["person"])
    assert whole[0, 0] > 0 == own[0, 0]
    assert own[0, 1] == pytest.approx(whole[0, 1] - sum(right.losses.values()) - sum(right.risks.values()))
    assert whole[1, 2] > 0 == own[1, 2]  # the model has no label for a tram
    assert own[2, 0] == whole[2, 0] > 0


def test_tree_distance_and_lca_depth_agree_with_a_search_of_the_tree(stvo, costs):
    kinds = ["tram", "dog", "building", "cyclist", "tunnel", "sky"]
    labels = stating(stvo, **{kind: kind for kind in kinds})

    def distance(start, goal):
        queue, seen = deque([(start, 0)]), {start}
        while (step := queue.popleft())[0] != goal:
            node = stvo.categories[step[0]]
            near = {*node.children, node.parent or start} - seen
            seen |= near
            queue += [(other, step[1] + 1) for other in near]
        return step[1]

    single = [n for n, label in enumerate(labels.labels) if len(label.covers) == 1]
    assert len(single) >= 4
    distances, depths = (cost_table(costs, labels, metric=m).matrix for m in ("tree-distance", "lca-depth"))
    assert (distances == distances.T).all()
    for a in single:
        for b in single:
            first, second = f"kind:{kinds[a]}", f"kind:{kinds[b]}"
            assert distances[a, b] == distance(first, second)
            assert (
                2 * depths[a, b] == distance(stvo.root, first) + distance(stvo.root, second) - distances[a, b]
            )


def test_csv_json_and_npy_hold_one_matrix(cli, tmp_path):
    head, *rows = csv.reader(io.StringIO(cli("costs", "cityscapes", "--scored", "--format", "csv").out))
    assert head[1:] == [row[0] for row in rows]
    assert head[1 + 11] == "person"
    assert cli("costs", "cityscapes", "--scored", "-o", tmp_path / "m.npy").status == 0
    matrix = np.load(tmp_path / "m.npy")
    assert matrix.shape == (19, 19)
    assert np.allclose(matrix, [[float(cell) for cell in row[1:]] for row in rows])
    assert np.allclose(matrix, cli("costs", "cityscapes", "--scored", "--format", "json").json["matrix"])
    cell = cli("costs", "cityscapes", "--explain", "person", "car", "--format", "json").json
    assert cell["cost"] == pytest.approx(matrix[11, 13])
    assert cell["cost"] == pytest.approx(
        sum(need["cost"] for need in cell["lost"] + cell["at_risk"] + cell["wrongly_applied"])
    )


def test_rows_follow_the_ids_and_a_hole_in_them_is_mentioned(cli, tmp_path):
    (tmp_path / "data.yaml").write_text("names: {2: dog, 0: background, 1: child, 7: car}")
    run = cli("costs", tmp_path / "data.yaml", "--format", "json")
    assert run.json["truth"] == ["background", "child", "dog", "car"]
    assert run.json["matrix"][1][0] > run.json["matrix"][1][2]
    assert "'car', id 7, is at 3" in run.err


def test_an_unknown_label_gets_no_cost(cli, tmp_path):
    (tmp_path / "a.names").write_text("car\npedestrain\ndog\n")
    run = cli("costs", tmp_path / "a.names")
    assert (run.status, run.out) == (2, "")
    assert "pedestrain (perhaps pedestrian" in run.err
    assert cli("costs", tmp_path / "a.names", "--explain", "car", "nothing").status == 0
    assert cli("costs", tmp_path / "a.names", "--explain", "car", "pedestrain").status == 2


def test_weights_can_be_replaced_and_are_checked(stvo, tmp_path):
    path = tmp_path / "weights.yaml"
    path.write_text(
        DEFAULT_WEIGHTS.read_text().replace("vulnerable_road_user: 5000", "vulnerable_road_user: 2777")
    )
    assert Costs(stvo, path).confusion("motorcyclist", "car").cost == 1777
    path.write_text(DEFAULT_WEIGHTS.read_text().replace("erratic: 200", "erratic: -1"))
    with pytest.raises(InputError, match=r"weights.yaml:\d+: erratic"):
        Costs(stvo, path)
