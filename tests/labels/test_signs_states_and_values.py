"""A name that says a sign, a state or a value is read as such, or marked as coarsened."""

import pytest
from label_sets import release

from roadlex.labels.load import labelset_from_names, load_labelset
from roadlex.labels.mapping import mapping_text
from roadlex.labels.release import fitting_taxonomy

SPELLINGS = {
    "red_traffic_light": "red light; traffic_light_red; tl_red; Ampel_rot; traffic light (red); signal.red",
    "green_traffic_light": "greenlight; light_green; traffic light go",
    "amber_left_arrow_light": "amber left arrow; TrafficLight-YellowLeft; amber left arrow light",
    "red_and_amber_traffic_light": "traffic light red yellow; red+amber light",
    "dark_traffic_light": "traffic light off",
    "stop_sign": "stop; STOPSIGN; sign_stop; regulatory--stop--g1; Zeichen 206; VZ 206; Stoppschild",
    "give_way_sign": "yield; traffic_sign_give_way; Z205",
    "priority_road_sign": "sign priority road",
    "slippery_road_warning_sign": "slippery road; slippery road sign",
    "closed_level_crossing_barrier": "barrier closed; closed gate; boom barrier down",
    "bus_with_hazard_lights": "bus with hazard lights; bus_hazard_lights_on",
    "ambulance_with_siren": "ambulance siren",
    "yellow_double_solid_line": "double yellow",
    "broken_line": "dashed white; white dashed line",
}
LIMITS_OF_30 = (
    "speed limit 30; speedlimit30; Speed limit (30km/h); 30 km/h; limit_30; Tempo 30; Zeichen 274-30; "
    "regulatory--maximum-speed-limit-30--g1"
)


def read(name, ontology):
    return labelset_from_names([name], release(ontology)).labels[0]


@pytest.mark.parametrize(
    ("name", "kind"), [(name, kind) for kind, names in SPELLINGS.items() for name in names.split("; ")]
)
def test_the_finer_release_reads_it_and_the_others_mark_it(name, kind):
    exact = read(name, "de-stvo-full")
    assert (exact.kinds, exact.coarsened) == ((kind,), False)
    for ontology in ("de-stvo", "uk-highway-code"):
        label = read(name, ontology)
        assert label.coarsened
        assert label.covers
        assert label.finer.kinds == (kind,)


@pytest.mark.parametrize("name", LIMITS_OF_30.split("; "))
def test_a_limit_keeps_its_value(name):
    label = read(name, "de-stvo-full")
    assert (label.kinds, label.values, label.coarsened) == (("speed_limit_sign",), {"speed_limit": 30}, False)


@pytest.mark.parametrize(
    "name", ["speed limit 30 mph", "speed limit 2", "red pedestrian light", "tractor sign", "traffic_light_2"]
)
def test_a_word_that_no_release_knows_leaves_the_label_coarsened(name):
    label = read(name, "de-stvo-full")
    assert label.coarsened
    assert not label.values


def test_every_name_of_a_finer_kind_is_noticed(stvo):
    full = release("de-stvo-full")
    names = [kind for kind in full.kinds if kind not in stvo.kinds and full.kind_hierarchy.parents[kind]]
    same_as_bicycle = "bicycle_left_parked"
    unnoticed = [name for name in names if not read(name, "de-stvo").coarsened]
    assert [name for name in unnoticed if name in read(name, "de-stvo-full").kinds] == [same_as_bicycle]


@pytest.mark.parametrize(
    ("names", "kinds"),
    [
        ("red green off", "red_traffic_light green_traffic_light dark_traffic_light"),
        ("stop go stopLeft", "red_traffic_light green_traffic_light red_left_arrow_light"),
        ("red green stop", "red_traffic_light green_traffic_light stop_sign"),
        (
            "stop yield noentry nouturn redlight",
            "stop_sign give_way_sign no_entry_sign no_u_turn_sign red_traffic_light",
        ),
        ("stop priority_road", "stop_sign priority_road_sign"),
        ("stop crosswalk", "stop_sign pedestrian_crossing_sign"),
        ("stop crosswalk car", "stop_sign pedestrian_crossing car"),
    ],
)
def test_siblings_tell_lights_and_signs(names, kinds):
    labels = labelset_from_names(names.split(), release("de-stvo-full")).labels
    assert [label.kinds[0] for label in labels] == kinds.split()


def test_plain_names_stay_on_the_default_release():
    names = [
        "car",
        "red car",
        "parked car",
        "traffic light",
        "traffic_sign",
        "lane marking",
        "barrier",
        "xyz",
    ]
    assert fitting_taxonomy(None, lambda known: [labelset_from_names(names, known)]).name == "de-stvo"


@pytest.mark.parametrize("written_by", ["de-stvo", "de-stvo-full"])
def test_a_mapping_file_keeps_what_the_names_said(tmp_path, written_by):
    names = ["red light", "speed limit 30", "speed limit 30 mph", "car"]
    path = tmp_path / "mapping.yaml"
    path.write_text(mapping_text(labelset_from_names(names, release(written_by))))
    taxonomy = fitting_taxonomy(None, lambda known: [load_labelset(path, known)])
    assert load_labelset(path, taxonomy).labels == labelset_from_names(names, taxonomy).labels
    assert [x.coarsened for x in load_labelset(path, release("de-stvo")).labels] == [True, True, True, False]


def test_a_column_of_kinds_may_name_finer_ones(tmp_path, stvo):
    path = tmp_path / "labels.csv"
    path.write_text("name,kinds\nhalt,stop_sign\n")
    [label] = load_labelset(path, stvo).labels
    assert (label.kinds, label.finer.kinds) == (("regulatory_sign",), ("stop_sign",))


def mapped(tmp_path, entries):
    path = tmp_path / "mapping.yaml"
    path.write_text(f"format: 1\nname: mine\nlabels: {{{entries}}}\n")
    return load_labelset(path, fitting_taxonomy(None, lambda known: [load_labelset(path, known)])).labels


def test_a_mapped_label_is_what_its_name_says_within_its_kinds(tmp_path):
    red, green, limit, odd, van = mapped(
        tmp_path,
        "red: {kinds: traffic_light}, green: {kinds: traffic_light}, speed limit 30: {kinds: traffic_sign}, "
        "stop sign: {kinds: private_sign}, taxi: {kinds: car}",
    )
    assert (red.kinds, green.kinds) == (("red_traffic_light",), ("green_traffic_light",))
    assert (limit.kinds, limit.values) == (("speed_limit_sign",), {"speed_limit": 30})
    assert (odd.kinds, van.kinds) == (("private_sign",), ("car",))


@pytest.mark.parametrize(("more", "expected"), [("", True), (", scored_as: sign", False)])
def test_two_classes_of_one_kind_of_sign_are_coarsened(tmp_path, more, expected):
    labels = mapped(tmp_path, f"qa: {{kinds: traffic_sign{more}}}, qb: {{kinds: traffic_sign{more}}}")
    assert [label.coarsened for label in labels] == [expected, expected]
