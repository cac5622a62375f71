import pytest
from hypothesis import given
from hypothesis import strategies as st
from label_sets import release

from roadlex.errors import InputError
from roadlex.labels.load import labelset_from_names, load_labelset
from roadlex.labels.resolve import lexicon
from roadlex.labels.resolve.resolver import Resolver
from roadlex.labels.resolve.vocabulary import naming_rules
from roadlex.rulebook.wordnet import installed_wordnet


@pytest.fixture(scope="module")
def resolver(stvo):
    return Resolver(stvo)


RESOLVED = {
    "traffic_cone": "TRAFFIC_CONE; TrafficCones; trafficcone; movable_object.trafficcone; Leitkegel; "
    "warning cone",
    "car": "Car 2; car_03; TYPE_CAR; vehicle/car; parked red car; Vehicle - Car; SUVs; limousine; Autos",
    "bicycle": "Fahrräder; FAHRRAEDER; object--vehicle--bicycle; vehicle_bicycle",
    "pedestrian": "Fußgängerinnen; Fussgaenger; women; pedestrian (adult); postman",
    "child_pedestrian": "children; Kinder; human.pedestrian.child",
    "pram": "human.pedestrian.stroller",
    "police_car": "car police",
    "truck": "flatbed",
    "police_vehicle": "vehicle.emergency.police; vehicle.police",
    "work_machine": "vehicle.construction",
    "pole": "traffic light pole; polegroup; column; Ampelmast; road sign post",
    "bus_stop": "bus stop; bus.stop",
    "ego_vehicle": "car mount; vehicle.ego",
    "sign_back": "object--traffic-sign--back",
    "traffic_sign": "no parking; no parking sign; bicycle sign; sign_tractor; tractor sign; "
    "Speed limit (30km/h); Stoppschild",
    "traffic_light": "object--traffic-light--pedestrians; trafficLight-GreenLeft; red light",
    "road_marking": "marking--discrete--symbol--bicycle; dashed line",
    "large_wild_animal": "kangaroos; elephant; animal.jaguar; animal.zebra",
    "dog": "poodle",
    "portable_object": "hot dog; teddy bear",
    "bird": "animal.crane; pigeons",
    "tree": "cedar tree; redwood tree",
    "wall": "Betonmauer",
    "bird work_machine": "crane",
    "car delivery_van": "van; car/van",
    "bus coach truck": "Truck_Bus; truck and bus",
}
UNKNOWN = (
    "jaguar; vehicle.jaguar; non-vehicle; no_car; toy car; generalship; car door; bus driver; train station; "
    "driver (car); person.bicycle; no traffic light; not.vehicle.car; fake sign; "
    "child seat; person.head; tree shadow; carrot; nimbus; design; trainer; cabin; bicycle trailer; "
    "bicycle and pedestrian lane; non-drivable road; crossing pedestrian; speed table; cyclist area; "
    "wiper; green; 17; ---; 车"
)


@pytest.mark.parametrize(
    ("name", "kinds"), [(name, kinds) for kinds, names in RESOLVED.items() for name in names.split("; ")]
)
def test_names_resolve(resolver, name, kinds):
    assert sorted(resolver.meaning(name).kinds) == kinds.split()


@pytest.mark.parametrize("name", UNKNOWN.split("; "))
def test_what_only_resembles_a_kind_is_not_guessed(resolver, name):
    assert resolver.meaning(name) is None


def test_an_ambiguous_name_gets_every_kind_with_the_reason(stvo):
    [scooter] = labelset_from_names(["scooter"], stvo).labels
    assert {"e_scooter_rider", "kick_scooter_rider", "motor_scooter_rider"} <= set(scooter.kinds)
    assert "may mean" in scooter.why


def test_a_misspelt_name_stays_in_place_with_a_suggestion(stvo):
    labelset = labelset_from_names({3: "car", 7: "pedestrain"}, stvo)
    assert [(entry.name, entry.suggestions[0]) for entry in labelset.unknown] == [
        ("pedestrain", "pedestrian")
    ]
    assert not labelset.by_id("id")[7].covers


def test_a_finer_release_reads_the_colour_and_arrow_of_a_light(stvo):
    names = ["trafficLight-Red", "trafficLight-RedLeft", "Horse_and_Buggy"]
    found = [[x.kinds for x in labelset_from_names(names, t).labels] for t in (stvo, release("de-stvo-full"))]
    assert found[0] == [("traffic_light",), ("traffic_light",), ("horse_drawn_vehicle",)]
    assert found[1][:2] == [("red_traffic_light",), ("red_left_arrow_light",)]


def test_bare_colours_are_lights_only_among_lights(stvo):
    assert not labelset_from_names(["Green", "RedLeft", "off", "car"], stvo).unknown
    for names in (["red", "green", "blue"], ["green", "off"]):
        assert len(labelset_from_names(names, stvo).unknown) == len(names)


def test_a_species_does_not_claim_other_animals(stvo):
    [squirrel] = labelset_from_names(["squirrel"], stvo).labels
    assert squirrel.covers
    assert squirrel.covers.isdisjoint({"dog", "horse", "large_wild_animal"})


@pytest.mark.parametrize(
    ("others", "holder"),
    [(["pedestrian"], "bicycle"), (["person"], "bicycle person"), (["person", "rider"], "rider")],
)
def test_who_holds_a_cyclist_depends_on_the_other_labels(stvo, others, holder):
    labels = labelset_from_names(["bicycle", "child", *others], stvo).labels
    assert [label.name for label in labels if "child_cyclist" in label.covers] == holder.split()


def test_among_signs_a_pedestrian_is_not_taken_for_a_person(stvo):
    names = ["Stop", "Yield", "No entry", "Speed limit 30", "Speed limit 50", "Pedestrians", "Red light"]
    assert [entry.name for entry in labelset_from_names(names, stvo).unknown] == ["Pedestrians"]
    assert not labelset_from_names([*names, "car"], stvo).unknown


def test_old_bdd100k_names_get_its_mapping_and_keep_their_ids(stvo):
    names = ["bike", "bus", "car", "motor", "person", "rider", "train", "truck"]
    names += ["traffic_light", "traffic_sign"]
    labelset = labelset_from_names(names, stvo)
    assert labelset.recognised_as == "bdd100k_detection"
    assert "bdd100k_detection" in labelset.notices[0]
    assert (labelset["motorcycle"].name, labelset["motorcycle"].id) == ("motor", 3)
    assert labelset["rider"].covers == load_labelset("bdd100k_detection", stvo)["rider"].covers
    assert not labelset_from_names([*names, "child"], stvo).recognised_as
    assert not labelset_from_names(names[1:], stvo).recognised_as


def test_every_kind_is_found_under_its_own_id_or_below_it(stvo, resolver):
    hierarchy = stvo.kind_hierarchy
    for kind in stvo.kinds:
        found = resolver.meaning(kind).kinds
        assert kind in hierarchy.below(*found) | hierarchy.above(*found), kind


def test_the_naming_rules_use_real_kinds_and_senses(stvo):
    rules = naming_rules()
    used = {kind for e in rules.meanings for kind in e.kinds + e.excluded + e.otherwise + e.heading_for}
    assert used.union(*rules.senses.values()) <= stvo.kinds.keys() | release("de-stvo-full").kinds.keys()
    assert all(f"\n{sense}\t" in lexicon.LEXICON.read_text("utf-8") for sense in rules.senses)


@given(st.lists(st.sampled_from([*"./-_(&) 1ß", "car", "sign", "no", "other", "Pole", "and", "--"])))
def test_any_name_is_resolved_or_unknown(stvo, resolver, pieces):
    meaning = resolver.meaning("".join(pieces), group="".join(pieces[:2]))
    kinds = meaning.kinds if meaning else resolver.suggestions("".join(pieces))
    assert set(kinds) <= stvo.kinds.keys()


def test_the_lexicon_equals_the_real_wordnet():
    try:
        installed_wordnet()
    except InputError:
        pytest.skip("needs WordNet 3.0")
    shipped = lexicon.LEXICON.read_text("utf-8")
    assert "WordNet 3.0 Copyright 2006 by Princeton University" in shipped
    assert shipped.splitlines() == lexicon.extract_lexicon().splitlines()


def test_someone_who_crosses_the_road_is_not_taken_for_a_crossing(stvo):
    [label] = labelset_from_names(["pedestrian crossing road"], stvo).labels
    assert "pedestrian_crossing" not in label.kinds
