"""A score is known by its words in every format, or faint detections would count in full."""

import pytest
from evaluation_files import write

from roadlex.datasets.readers import read_objects
from roadlex.datasets.readers.counts import read_counts
from roadlex.datasets.readers.pairs import read_pairs
from roadlex.datasets.settings import Settings

RESULT = {"image_id": 1, "category_id": 1, "bbox": [1, 2, 30, 40]}


@pytest.mark.parametrize(
    "name",
    [
        "det_score",
        "detection_score",
        "Score",
        "scores",
        "Confidence",
        "conf_score",
        "objectness",
        "score_pct",
        "logit",
    ],
)
def test_a_score_is_found_under_any_name_with_its_word(tmp_path, name):
    found = [
        read_objects(write(tmp_path / "a.json", [RESULT | {name: 0.25}])).objects,
        read_objects(write(tmp_path / "b.json", [RESULT | {"attributes": {name: 0.25}}])).objects,
        read_objects(write(tmp_path / "a.csv", f"image,class,x,y,w,h,{name}\na,car,1,1,9,9,0.25")).objects,
        read_pairs(write(tmp_path / "b.csv", f"truth,predicted,{name}\ncar,car,0.25"), b"", Settings()),
        read_counts(write(tmp_path / "c.csv", f"image,class,{name}\na,car,0.25")),
    ]
    assert [each.score.tolist() for each in found] == [[0.25]] * len(found)


@pytest.mark.parametrize(
    ("fields", "score"),
    [
        ({"iou_score": 0.5, "conf": 0.25}, [0.25]),
        ({"prob_car": 0.5, "prob_bus": 0.25}, None),
        ({"config": 0.5, "probe": 0.25}, None),
    ],
)
def test_a_plain_name_comes_first_and_several_alike_are_no_score(tmp_path, fields, score):
    found = read_objects(write(tmp_path / "a.json", [RESULT | fields])).objects
    assert score == (None if found.score is None else found.score.tolist())
