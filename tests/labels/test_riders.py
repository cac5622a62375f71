"""What may be ridden holds its riders, unless the set has a label for them."""

import pytest

from roadlex.labels.load import labelset_from_names, load_labelset


def holders(labelset, kind):
    return [label.name for label in labelset.labels if kind in label.covers]


@pytest.mark.parametrize(
    ("names", "rider", "expected"),
    [
        ("pedestrian Fahrräder", "cyclist", "Fahrräder"),
        ("pedestrian vehicle_bicycle", "cyclist", "vehicle_bicycle"),
        ("person bike", "cyclist", "person bike"),
        ("person motorbike", "motorcyclist", "person motorbike"),
        ("cyclist motorcycle", "motorcyclist", "motorcycle"),
        ("tricycle motor", "motorcyclist", "tricycle motor"),
        ("cyclist bike", "cyclist", "cyclist"),
        ("vehicle motorcycle", "motorcyclist", "motorcycle"),
        ("pedestrian moped", "moped_rider", "moped"),
        ("pedestrian horse", "horse_rider", "horse"),
        ("pedestrian scooter", "e_scooter_rider", "scooter"),
        ("rider scooter", "e_scooter_rider", "rider"),
        ("person rider bicycle", "cyclist", "rider"),
        ("parked_bicycle bicycle", "cyclist", "bicycle"),
    ],
)
def test_who_holds_a_rider(stvo, names, rider, expected):
    assert holders(labelset_from_names(names.split(), stvo), rider) == expected.split()


@pytest.mark.parametrize("name", ["coco_80", "pascal_voc"])
def test_sets_without_a_label_for_riders_find_a_cyclist_under_both(stvo, name):
    assert sorted(holders(load_labelset(name, stvo), "cyclist")) == ["bicycle", "person"]
