"""A label that holds objects is never free to miss, and a name that lists a sign keeps what it shows."""

from dataclasses import replace

import pytest

from roadlex.labels.audit import audit
from roadlex.labels.costs import Costs
from roadlex.labels.load import labelset_from_names, load_labelset

CATCH_ALLS = [
    ("apolloscape_scene", "others"),
    ("nuscenes_lidarseg", "static.other"),
    ("opendrive_1_9", "e_objectType.none"),
    ("openscenario_1_3", "MiscObjectCategory.none"),
    ("openscenario_1_4", "ObjectType.external"),
    ("openscenario_1_4", "VehicleCategory.other"),
    ("osi_3_8", "MovingObject.Type.TYPE_UNKNOWN"),
    ("osi_3_8", "MovingObject.VehicleClassification.Type.TYPE_OTHER"),
    ("osi_3_8", "StationaryObject.Classification.Type.TYPE_OTHER"),
    ("waymo_camera_segmentation", "TYPE_UNDEFINED"),
    ("waymo_detection", "TYPE_UNKNOWN"),
    ("waymo_lidar_segmentation", "TYPE_UNDEFINED"),
]


@pytest.mark.parametrize(("name", "label"), CATCH_ALLS)
def test_a_shipped_catch_all_costs_about_as_much_to_miss_as_a_users(stvo, name, label):
    costs = Costs(stvo)
    other = costs.confusion(labelset_from_names(["other"], stvo)["other"], None).total
    assert other > 0
    assert costs.confusion(load_labelset(name, stvo)[label], None).total > 0.9 * other


@pytest.mark.parametrize(("name", "label"), CATCH_ALLS)
def test_an_audit_credits_a_shipped_catch_all_with_nothing(stvo, name, label):
    whole = load_labelset(name, stvo)
    rest = replace(whole, labels=tuple(other for other in whole.labels if other.name != label))
    assert audit(whole, stvo, proposals=0).loss == audit(rest, stvo, proposals=0).loss


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("car/stop sign", {"car", "stop_sign"}),
        ("stop sign/car", {"car", "stop_sign"}),
        ("red light/car", {"car", "red_traffic_light"}),
        ("traffic light/stop sign", {"traffic_light", "stop_sign"}),
    ],
)
def test_a_mixed_name_is_coarsened_where_its_sign_is_lacking(stvo, name, kinds):
    label = labelset_from_names([name], stvo)[name]
    assert label.coarsened
    assert kinds <= set(label.finer.kinds)
    assert kinds <= set(load_labelset([name])[name].kinds)


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("bus/stop", "bus_stop"),
        ("construction/sign", "traffic_sign"),
        ("traffic light/stop", "traffic_light"),
    ],
)
def test_a_slash_within_one_thing_makes_no_list(stvo, name, kind):
    assert labelset_from_names([name], stvo)[name].kinds == (kind,)
