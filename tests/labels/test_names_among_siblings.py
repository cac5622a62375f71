"""Compounds, and names whose meaning depends on the other labels."""

import pytest

from roadlex.errors import InputError
from roadlex.labels.audit import audit
from roadlex.labels.load import labelset_from_names, load_labelset


@pytest.mark.parametrize(
    ("names", "holds", "lacks"),
    [
        (["Small vehicles 1", "Car 1"], "motorcyclist", "car"),
        (["small vehicle", "large vehicle"], "car", "bus"),
        (["autorickshaw"], "multi_track_motor_vehicle", "taxi"),
        (["ground", "terrain"], "pedestrian_zone", "terrain"),
        (["ground", "grass", "sidewalk"], "terrain", "pedestrian_zone"),
        (["pylons", "cones"], "bollard", "traffic_cone"),
        (["pavement", "sidewalk"], "carriageway", "footway"),
        (["TrafficSignal_Back"], "obstacle", "traffic_light"),
        (["back of traffic light"], "obstacle", "traffic_light"),
        (["road sign (rear)"], "sign_back", "traffic_sign"),
        (["scooter_driver"], "e_scooter_rider", "e_scooter"),
        (["cargo_bike_driver"], "cargo_cyclist", "cyclist"),
        (["motorbike_no_rider"], "motorcycle", "motorcyclist"),
        (["bicyclist_with_trailer"], "cargo_cyclist", "trailer"),
        (["delivery_van_with_trailer"], "vehicle_combination", "delivery_van"),
        (["unknown object", "car"], "obstacle", "car"),
        (["generic_object"], "obstacle", "building"),
        (["small object"], "obstacle", "building"),
        (["UNKNOWN"], "obstacle", "building"),
        (["other", "prohibitory", "danger"], "traffic_sign", "obstacle"),
        (["truck driver"], None, "truck"),
        (["irrelevant signs"], None, "traffic_sign"),
    ],
)
def test_what_the_first_name_holds(stvo, names, holds, lacks):
    covers = labelset_from_names(names, stvo).labels[0].covers
    assert holds in covers if holds else not covers
    assert lacks not in covers


def test_a_list_that_parts_what_a_shipped_set_joins_is_not_that_set(stvo):
    names = [label.name for label in load_labelset("bdd100k_detection", stvo).as_scored().labels]
    assert labelset_from_names(names, stvo).recognised_as == "bdd100k_detection"
    assert labelset_from_names([*names, "van"], stvo).recognised_as is None


def test_a_person_is_not_kittis_sitting_person(stvo):
    kitti = load_labelset("kitti_object", stvo)
    assert kitti.get("person") is None
    assert kitti["Person"].name == kitti["person sitting"].name == "Person_sitting"


@pytest.mark.parametrize("names", [["qwx", "zzy"], ["background", "qwx"], ["background"]])
def test_an_audit_in_which_no_label_resolves_is_refused(stvo, names):
    with pytest.raises(InputError, match="no label resolves"):
        audit(labelset_from_names(names, stvo), stvo)
