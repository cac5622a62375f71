import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from label_sets import at_random, concrete, covering, release, stating

from roadlex.errors import InputError
from roadlex.labels.audit import Scope, audit
from roadlex.labels.audit.proposals import improved
from roadlex.labels.audit.result import SUPPORTS
from roadlex.labels.audit.sight import checked_frequencies
from roadlex.labels.costs import Costs
from roadlex.labels.coverage import restated, with_coverage
from roadlex.labels.labelset import Label
from roadlex.labels.load import load_labelset, shipped_labelsets
from roadlex.labels.mapping import mapping_text
from roadlex.labels.weights import DEFAULT_WEIGHTS

seeds = st.integers(0, 10_000)


def gap_of(result, kind):
    return next((gap for gap in result.gaps if kind in gap.kinds), None)


def by_id(findings):
    return {getattr(found, "duty", found).id: found for found in findings}


@pytest.mark.parametrize("name", ["nuscenes_detection", "nuscenes_23"])
def test_nuscenes_drops_wheelchairs_and_emergency_vehicles_and_merges_children(name, stvo):
    result = audit(name, stvo)
    assert {gap_of(result, k).status for k in ("manual_wheelchair_user", "ambulance", "police_car")} == {
        "dropped"
    }
    child = gap_of(result, "child_pedestrian")
    assert (child.status, child.labels, child.lost) == ("merged", ("pedestrian",), ("take_special_care",))
    assert child.worst_duty.provisions[0].citation == "§ 3 Abs. 2a"
    assert child.assumable
    assert gap_of(result, "tram").status == "missing"


def test_as_annotated_nuscenes_has_them(stvo):
    result = audit("nuscenes_23", stvo, as_annotated=True)
    assert not gap_of(result, "child_pedestrian")
    assert not result.category_counts["dropped"]


def test_cityscapes_cannot_tell_a_tram_from_a_train(stvo):
    result = audit("cityscapes", stvo)
    tram = by_id(result.categories)["tram"]
    assert (tram.status, tram.labels, tram.merged_with) == (
        "merged",
        ("train",),
        (stvo.kinds["train"].category,),
    )
    assert gap_of(result, "tram").merged_with == ("train",)
    assert not gap_of(result, "train")
    assert [gap.cost for gap in result.gaps] == pytest.approx(
        sorted((g.cost for g in result.gaps), reverse=True)
    )


def test_a_requirement_is_assumable_only_where_that_does_no_harm(stvo):
    only = Scope(only=("pedestrian", "tram"))
    found = by_id(audit(stating(stvo, person="pedestrian", vehicle="tram car"), stvo, only).requirements)
    assert found["let_cross_at_crossing"].status == "supported"
    assert found["take_special_care"].status == "assumable"
    assert found["obey_directions"].status == "unsupported"  # nobody may wave a car through a red light
    assert found["overtake_on_nearside"].status == "unsupported"
    only = Scope(only=("car",))
    found = by_id(audit(stating(stvo, vehicle="tram car"), stvo, only).requirements)
    assert found["overtake_on_offside"].status == "unsupported"  # harmless alone, but it conflicts


@pytest.mark.parametrize("name", ["de-stvo", "de-stvo-full", "uk-highway-code"])
def test_one_label_per_kind_has_no_gap(name):
    taxonomy = release(name)
    result = audit(stating(taxonomy, **{f"_{kind}": kind for kind in concrete(taxonomy)}), taxonomy)
    assert (result.gaps, result.proposals, result.loss, result.duties_kept) == ((), (), 0, 1)
    assert {found.status for found in (*result.categories, *result.states)} == {"distinguished"}
    assert {found.status for found in result.requirements} == {"supported"}
    nodes = {node.id for node in taxonomy.categories.values() if node.level != "perception"}
    assert nodes - by_id(result.categories).keys() == {taxonomy.root}


@settings(max_examples=15)
@given(seeds)
def test_what_is_lost_is_what_some_label_mate_lacks(stvo, seed):
    labelset = at_random(stvo, seed)
    result = audit(labelset, stvo, proposals=0)
    for kind in concrete(stvo):
        mates = [stvo.kinds[mate] for x in labelset.labels if kind in x.covers for mate in x.covers]
        own = stvo.kinds[kind]
        lost = {r for r in own.requirements if not mates or any(r not in mate.requirements for mate in mates)}
        found = gap_of(result, kind).lost if gap_of(result, kind) else ()
        assert lost == {need for need in found if not need.startswith("safety:")}
        underrated = own.severity > min((mate.severity for mate in mates), default=0)
        assert underrated == (f"safety:{own.severity.id}" in found)


@settings(max_examples=20)
@given(seeds)
def test_splitting_a_label_never_worsens_an_audit(stvo, seed):
    dice, sets = random.Random(seed), [label.covers for label in at_random(stvo, seed).labels]
    whole = max(sets, key=lambda kinds: len(kinds) * dice.random())
    part = frozenset(dice.sample(sorted(whole), dice.randint(1, len(whole))))
    finer = [kinds for kinds in sets if kinds is not whole] + [part, whole - part]
    before, after = (audit(covering(labels), stvo, proposals=0) for labels in (sets, finer))
    assert after.loss <= before.loss + 1e-9
    assert all(after.kinds[kind].lost <= found.lost for kind, found in before.kinds.items())
    for name, found in by_id(after.requirements).items():
        assert SUPPORTS.index(found.status) <= SUPPORTS.index(by_id(before.requirements)[name].status)
    told = [{c.id for c in result.categories if c.status == "distinguished"} for result in (before, after)]
    assert told[0] <= told[1]


@settings(max_examples=10)
@given(seeds)
def test_sets_used_together_lose_no_more_than_either(stvo, seed):
    first, second = at_random(stvo, seed), at_random(stvo, seed + 1)
    both = audit([first, second], stvo, proposals=0)
    for alone in (audit(labelset, stvo, proposals=0) for labelset in (first, second)):
        assert all(both.kinds[kind].lost <= found.lost for kind, found in alone.kinds.items())


def test_two_sets_tell_apart_what_neither_does(stvo):
    sets = [stating(stvo, "a", x="tram dog"), stating(stvo, "b", y="tram sky")]
    assert all(gap_of(audit(labelset, stvo), "tram") for labelset in sets)
    result = audit(sets, stvo)
    assert not gap_of(result, "tram")
    assert result.kinds["tram"].labels == ("a: x", "b: y")


@pytest.mark.parametrize(
    ("name", "ontology"),
    [("nuscenes_23", "de-stvo"), ("cityscapes", "uk-highway-code"), ("bdd100k_detection", "de-stvo-full")],
)
def test_adopting_the_proposals_gains_what_they_promise(name, ontology, tmp_path):
    result = audit(name, taxonomy := release(ontology), proposals=8)
    better = improved(result, taxonomy)
    (tmp_path / "better.yaml").write_text(mapping_text(better), "utf-8")
    after = audit(tmp_path / "better.yaml", taxonomy, proposals=0)
    assert len(result.proposals) == 8
    assert result.loss - after.loss == pytest.approx(sum(proposal.gain for proposal in result.proposals))
    assert all(after.kinds[kind].lost <= found.lost for kind, found in result.kinds.items())
    old = [(label.name, label.id, label.eval_id) for label in result.labelsets[0].labels]
    assert [(label.name, label.id, label.eval_id) for label in better.labels[: len(old)]] == old
    assert 255 not in {label.eval_id for label in better.labels[len(old) :]}


def test_the_first_proposal_beats_adding_any_one_concrete_kind(stvo):
    scope = Scope(only=("pedestrian",), safety=False)
    result = audit(stating(stvo, person="pedestrian"), stvo, scope, proposals=1)
    for kind in sorted(result.kinds.keys() - {"pedestrian"}):
        other = audit(stating(stvo, person="pedestrian", new=kind), stvo, scope, proposals=0)
        assert result.loss - other.loss <= result.proposals[0].gain + 1e-9


def test_proposals_put_common_kinds_first_unless_the_weights_say_otherwise(stvo, tmp_path):
    def first(weights=None):
        scope = Scope(only=("child_pedestrian", "marching_column"))
        result = audit(stating(stvo, person="pedestrian"), stvo, scope, weights=weights, proposals=1)
        return result.proposals[0].kinds

    path, text = tmp_path / "weights.yaml", DEFAULT_WEIGHTS.read_text("utf-8")
    assert "child_pedestrian" in first()
    levels = "\nfrequency: [{rate: 1, kinds: [marching_column]}, {rate: 0.001, kinds: [child_pedestrian]}]"
    path.write_text(text.partition("\nfrequency:")[0] + levels, "utf-8")
    assert first(path) == ("marching_column",)
    path.write_text(text.partition("\nfrequency:")[0], "utf-8")
    assert set(checked_frequencies(Costs(stvo, path)).values()) == {1}
    assert "child_pedestrian" in first(path)
    for wrong, message in [
        ("sky, pedestrain,", "Did you mean 'pedestrian'"),
        ("sky, tram,", "one level only"),
    ]:
        path.write_text(text.replace("sky,", wrong), "utf-8")
        with pytest.raises(InputError, match=message):
            first(path)


def test_unlisted_kinds_take_their_frequency_from_their_parents():
    costs = Costs(full := release("de-stvo-full"))
    assert {kind for level in costs.weights.frequency for kind in level.kinds} <= full.kinds.keys()
    rate = checked_frequencies(costs)
    assert rate["red_disc_light"] == rate["traffic_light"] == rate["car"] > rate["taxi"]
    assert rate["taxi"] > rate["marching_column"] == min(rate.values())


def test_one_proposal_gathers_the_obstacles_that_injure(stvo):
    [proposal] = audit(stating(stvo, car="car"), stvo, Scope(only=("obstacle",)), proposals=1).proposals
    assert {"wall", "tree", "pole"} <= set(proposal.kinds)
    assert "traffic_cone" not in proposal.kinds


def test_a_least_penalty_may_be_a_prison_term():
    def needs(term):
        scope = Scope(only=("pedestrian",), min_penalty=f"{term} in prison", safety=False)
        return audit("cityscapes", release("uk-highway-code"), scope, proposals=0).kinds["pedestrian"].needs

    assert needs("life") < needs("2 years") == needs("24 months") < needs("6 months")


@given(seeds)
def test_any_set_of_kinds_can_be_stated(stvo, seed):
    kinds = frozenset(random.Random(seed).sample(concrete(stvo), 1 + seed % len(concrete(stvo))))
    stated = replace(restated(Label("x"), kinds, stvo), covers=frozenset())
    assert with_coverage([stated], stvo)[0].covers == kinds


def test_scopes(stvo):
    def kinds(**scope):
        return audit("cityscapes", stvo, Scope(**scope), proposals=0).kinds

    assert "tram" in kinds(objects_only=True).keys() - {"motorway"}
    assert "motorway" in kinds().keys() - kinds(objects_only=True).keys()
    assert kinds(only=("Schienenfahrzeug",), without=("train",)).keys() == {"tram"}
    assert "horse" in kinds(only=("obstacle.injury",)).keys() - {"dog"}
    for text, least in [("100", (0, 0, 0, 100)), ("€ 100", (0, 0, 0, 100)), ("2 points", (0, 0, 2, 0))]:
        for kind, found in kinds(min_penalty=text, safety=False, only=("road_user",)).items():
            grave = [d for d in stvo.duties([kind]) if d.worst_penalty and d.worst_penalty.rank >= least]
            assert found.needs == {duty.requirement.id for duty in grave}
    assert "safety:vulnerable_road_user" in kinds(min_penalty="3 month ban")["pram"].needs


def test_a_scope_does_not_hide_what_dilutes_a_label(stvo):
    assert gap_of(audit("nuscenes_detection", stvo, Scope(only=("cyclist",))), "cyclist").merged_with == (
        "bicycle",
    )


@pytest.mark.parametrize(
    ("scope", "message"),
    [
        (Scope(only=("vehicel",)), "Did you mean 'vehicle'"),
        (Scope(min_penalty="lots"), "is no penalty"),
        (Scope(min_penalty="1,000"), "is no penalty"),
        (Scope(min_penalty="£100"), "no fines in GBP"),
        (Scope(only=("motorway",), objects_only=True), "no duty is left"),
    ],
)
def test_a_scope_that_says_nothing_is_refused(stvo, scope, message):
    with pytest.raises(InputError, match=message):
        audit("cityscapes", stvo, scope)


def test_the_states_and_values_that_a_set_lacks():
    full = release("de-stvo-full")

    def lacking(labels):
        states = audit(labels, full, proposals=0).states
        return {kind for state in states for kind in state.kinds.get("merged", ())}

    assert {"red_disc_light", "green_disc_light", "bus_with_hazard_lights"} <= lacking("cityscapes")
    assert "bicycle_being_ridden" in lacking("nuscenes_detection") - lacking("bdd100k_detection")
    colours = stating(full, red="red_traffic_light", rest="traffic_light")
    found = {
        state.name: state.status for state in audit(colours, full, Scope(only=("red_disc_light",))).states
    }
    assert found == {"showing red": "distinguished", "showing a full disc": "merged"}
    speed = [by_id(audit(name, full, proposals=0).values)["speed_limit"] for name in ("gtsrb", "cityscapes")]
    assert (speed[0].given[:3], speed[0].labels) == ((20, 30, 50), ())
    assert (speed[1].given, speed[1].labels) == ((), ("traffic sign",))


@pytest.mark.parametrize("ontology", ["de-stvo-full", "uk-highway-code", "joint"])
def test_every_shipped_set_can_be_audited_on_every_release(ontology, cli, tmp_path):
    if ontology == "joint":
        assert cli("build", "de-stvo", "uk-highway-code", "-o", tmp_path).status == 0
        ontology = next(tmp_path.glob("*.owl"))
    taxonomy = release(ontology)
    for name in shipped_labelsets():
        labelset = load_labelset(name, taxonomy)
        assert all(label.covers for label in labelset.labels if label.kinds), name
        assert 0 < audit(labelset, taxonomy, proposals=0).duties_kept < 1, name
