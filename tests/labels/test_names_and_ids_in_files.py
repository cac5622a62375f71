"""Which column is the name, which line a header, and which number an id."""

import json

import pytest

from roadlex.errors import InputError
from roadlex.labels.load import load_labelset


def read(tmp_path, taxonomy, name, text):
    (tmp_path / name).write_text(text)
    return [(label.name, label.id) for label in load_labelset(tmp_path / name, taxonomy).labels]


@pytest.mark.parametrize("name", ["labels.txt", "labels.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "Cat,CatId\nperson,0\ncar,2",
        "Objekt;Nr\nperson;0\ncar;2",
        "Our classes\n\nCat,CatId\nperson,0\ncar,2",
        "name,coco_id\nperson,0\ncar,2",
        "Cat,CatId,Paint\nperson,0,#ff0000\ncar,2,#00ff00",
    ],
)
def test_a_header_of_the_users_own_is_no_label(tmp_path, stvo, name, text):
    assert read(tmp_path, stvo, name, text) == [("person", 0), ("car", 2)]


@pytest.mark.parametrize("text", ["id name\n0 person\n2 car", "person 0\ncar 2", "class id\nperson 0\ncar 2"])
def test_ids_set_off_by_spaces_are_read(tmp_path, stvo, text):
    assert read(tmp_path, stvo, "labels.txt", text) == [("person", 0), ("car", 2)]


def test_numbered_variants_are_names(tmp_path, stvo):
    assert read(tmp_path, stvo, "labels.txt", "car 1\ncar 2") == [("car 1", 0), ("car 2", 1)]


def test_numbers_under_an_unknown_heading_are_not_taken_for_ids(tmp_path, stvo):
    with pytest.raises(InputError, match="whether 'Count' heads the ids"):
        read(tmp_path, stvo, "labels.txt", "Cat,Count\nperson,10\ncar,2")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "l.xml",
            "<labels><label><name>car</name></label><label><name>30</name><type>tag</type></label></labels>",
        ),
        ("l.json", '[{"name": "car", "type": "any"}, {"name": 30, "type": "any"}]'),
        ("l.json", '[{"label": "car", "category": "vehicle"}, {"label": "30", "category": "limit"}]'),
        ("l.csv", "name,type\ncar,box\n30,box"),
    ],
)
def test_a_label_may_be_named_by_a_number(tmp_path, stvo, name, text):
    assert read(tmp_path, stvo, name, text) == [("car", 0), ("30", 1)]


def test_the_points_of_a_skeleton_are_void(tmp_path, stvo):
    point = "<label><name>1</name><type>points</type><parent>car</parent></label>"
    path = tmp_path / "annotations.xml"
    path.write_text(f"<labels><label><name>car</name><type>skeleton</type></label>{point}</labels>")
    assert [(x.name, x.scoring) for x in load_labelset(path, stvo).labels] == [
        ("car", "scored"),
        ("1", "void"),
    ]


def test_cvats_labels_count_in_the_order_of_their_database_keys(tmp_path, stvo):
    labels = [
        {"name": name, "id": key, "type": "any", "attributes": []} for name, key in (("bus", 9), ("car", 7))
    ]
    assert read(tmp_path, stvo, "labels.json", json.dumps(labels)) == [("car", 0), ("bus", 1)]
    assert "database keys" in load_labelset(tmp_path / "labels.json", stvo).notices[0]
