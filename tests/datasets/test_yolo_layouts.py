"""Every kind of row that YOLO's writers produce is read as what it is, or refused with advice that works."""

import re

import numpy as np
import pytest
from evaluation_files import write

from roadlex.datasets.evaluate import evaluate
from roadlex.datasets.readers import read_objects
from roadlex.datasets.sources import Source
from roadlex.errors import InputError

BOXES = np.array([[0.6, 0.5, 0.8, 0.9], [0.1, 0.6, 0.2, 0.7], [0.4, 0.2, 0.5, 0.5]])
SCORES, TRACKS = [0.9, 0.25, 0.5], [1, 2, 7]
POSES = {"pose 1x2": (1, 2), "pose 2x2": (2, 2), "pose 1x3": (1, 3), "pose 4x3": (4, 3), "pose 17x3": (17, 3)}


def shape(task, number):
    left, top, right, bottom = BOXES[number]
    x, y, width, height = (left + right) / 2, (top + bottom) / 2, right - left, bottom - top
    diamond = [x, top, right, y, x, bottom, left, y]
    if task in POSES:
        points, size = POSES[task]
        steps = np.linspace(-0.4, 0.4, points)
        return [
            x,
            y,
            width,
            height,
            *(n for s in steps for n in (x + s * width, y + s * height, 0.97)[:size]),
        ]
    return {"detect": [x, y, width, height], "obb": diamond, "segment": diamond + [x, y] * number}[task]


def save(folder, task, scored=False, tracked=False):
    rows = [
        [0, *shape(task, n), *([SCORES[n]] if scored else []), *([TRACKS[n]] if tracked else [])]
        for n in range(len(BOXES))
    ]
    write(folder / "a.txt", "\n".join(" ".join(f"{number:g}" for number in row) for row in rows))
    return folder


def read(folder, text, columns=None):
    return read_objects(Source(write(folder / "a.txt", text).parent, columns=columns)).objects


def advice(folder):
    with pytest.raises(InputError, match="`columns`: ") as refusal:
        read_objects(folder)
    return re.findall("'([^']+)'", str(refusal.value).partition("`columns`: ")[2])


@pytest.mark.parametrize("tracked", [False, True])
@pytest.mark.parametrize("scored", [False, True])
@pytest.mark.parametrize("task", ["detect", "obb", "segment", *POSES])
def test_each_task_with_and_without_score_and_track(tmp_path, task, scored, tracked):
    if task in POSES:
        write(tmp_path / "people.yaml", "names: [car]\nkpt_shape:\n- {}\n- {}\n".format(*POSES[task]))
    objects = read_objects(save(tmp_path / "labels/val", task, scored, tracked)).objects
    assert objects.boxes == pytest.approx(BOXES)
    assert objects.relative
    assert objects.score.tolist() == SCORES if scored else objects.score is None
    assert objects.track.texts() == ["/1", "/2", "/7"] if tracked else objects.track is None


@pytest.mark.parametrize("tracked", [False, True])
@pytest.mark.parametrize("scored", [False, True])
@pytest.mark.parametrize("task", POSES)
def test_undeclared_key_points_are_refused_with_their_layout(tmp_path, task, scored, tracked):
    tail = [*(["score"] if scored else []), *(["track"] if tracked else [])]
    columns = ",".join(["cx,cy,w,h", task.removeprefix("pose "), *tail])
    objects = read_objects(Source(save(tmp_path, task, scored, tracked), columns=columns)).objects
    assert objects.boxes == pytest.approx(BOXES)
    assert (objects.score is not None, objects.track is not None) == (scored, tracked)
    assert columns in advice(tmp_path)


def test_flags_of_visibility_show_key_points(tmp_path):
    objects = read(tmp_path, "0 0.7 0.7 0.2 0.4 0.65 0.6 2 0.75 0.8 2 0 0 0")
    assert (objects.boxes[0].tolist(), objects.score) == (pytest.approx(BOXES[0]), None)


def test_a_model_has_the_key_points_of_its_truth(stvo, tmp_path):
    write(tmp_path / "data/data.yaml", "kpt_shape: [2, 2]\nnames: [car]\n")
    truth = save(tmp_path / "data/labels/val", "pose 2x2")
    assert evaluate(truth, save(tmp_path / "out", "pose 2x2", scored=True), ontology=stvo).totals.hits == 3


def test_rows_that_contradict_their_kpt_shape_are_refused(tmp_path):
    write(tmp_path / "data.yaml", "kpt_shape: [17, 3]\n")
    assert "polygon" in advice(save(tmp_path, "obb"))


@pytest.mark.parametrize(
    ("text", "scores", "tracks"),
    [
        ("0 .5 .5 .2 .2 0.9\n0 .3 .3 .2 .2 0.8 4", [0.9, 0.8], ["", "/4"]),  # before the tracker has an id
        ("0 .5 .5 .2 .2 1\n0 .3 .3 .2 .2", None, ["/1", ""]),
        ("0 .5 .5 .2 .2 0\n0 .3 .3 .2 .2 1", None, ["/0", "/1"]),  # CVAT counts from 0
        ("0 .5 .5 .2 .2 1\n0 .3 .3 .2 .2 1", [1, 1], None),
        ("0 .5 .5 .2 .2 0.4 1", [0.4], ["/1"]),
        ("0 .4 .4 .6 .4 .6 .6 .4 .6 0.4 1", [0.4], ["/1"]),
        ("0 .4 .4 .6 .4 .7 .5 .6 1 .4 1", None, None),
        ("0 .4 .4 .6 .4 .65 .5 .6 .6 .4 .6\n0 .5 .5 .2 .2", None, None),
    ],
)
def test_a_score_is_told_from_a_track_id_and_a_coordinate(tmp_path, text, scores, tracks):
    objects = read(tmp_path, text)
    assert (None if objects.score is None else objects.score.tolist()) == scores
    assert (objects.track and objects.track.texts()) == tracks
    assert objects.boxes[0, :2] == pytest.approx([0.4, 0.4])


@pytest.mark.parametrize("numbers", [[5, 5], [11, 87], [0.5, 3]])
def test_what_may_be_a_score_on_another_scale_is_no_track(tmp_path, numbers):
    text = "0 .5 .5 .2 .2 {}\n0 .3 .3 .2 .2 {}".format(*numbers)
    assert advice(write(tmp_path / "a.txt", text))[0] == "cx,cy,w,h,score"
    assert read(tmp_path, text, "cx,cy,w,h").score.tolist() == numbers


def test_track_ids_are_judged_over_all_shards(tmp_path, monkeypatch):
    monkeypatch.setattr("roadlex.datasets.readers._FILES_PER_SHARD", 1)
    for name, track in (("one/a", 1), ("one/b", 1), ("two/a", 1), ("two/b", 2)):
        write(tmp_path / f"{name}.txt", f"0 .5 .5 .2 .2 {track}")
    assert read_objects(tmp_path).objects.track.texts() == ["one/1", "one/1", "two/1", "two/2"]


@pytest.mark.parametrize(
    ("row", "box"),
    [
        ("0 0.97 0.2 0.14 0.2 0.9", [0.9, 0.1, 1.04, 0.3]),
        ("0 0.03 0.03 0.14 0.14 0.9", [-0.04, -0.04, 0.1, 0.1]),
        ("0 0.95 0.8 0.6 0.6 0.9", [0.65, 0.5, 1.25, 1.1]),
        ("0 0.05 0.5 0.4 0.2", [-0.15, 0.4, 0.25, 0.6]),
        ("0 0.9 0.4 1.2 0.45 1.1 0.6 0.8 0.55 0.9", [0.8, 0.4, 1.2, 0.6]),
        ("0 -0.1 0.4 0.2 0.45 0.1 0.6 -0.2 0.55", [-0.2, 0.4, 0.2, 0.6]),
    ],
)
def test_a_shape_may_pass_the_edge(tmp_path, row, box):
    assert read(tmp_path, row).boxes[0] == pytest.approx(box)


@pytest.mark.parametrize(
    ("text", "columns", "box"),
    [
        ("0 0.7 0.6 0.9 0.8", "x1,y1,x2,y2", [0.7, 0.6, 0.9, 0.8]),
        ("0 0.7 0.6 0.9 0.8 0.95", "x1,y1,x2,y2,score", [0.7, 0.6, 0.9, 0.8]),
        ("0 300 200 40 20 0.9", "cx,cy,w,h,score", [280, 190, 320, 210]),
        ("0 300 200 40 20 0.9 3", "x,y,w,h,score,track", [300, 200, 340, 220]),
        ("0 12 0.5 0.5 0.2 0.2", "track,cx,cy,w,h", [0.4, 0.4, 0.6, 0.6]),
        ("0 10 20 40 20 40 60 10 60 0.9", "polygon,score", [10, 20, 40, 60]),
    ],
)
def test_other_orders_are_refused_with_advice_that_works(tmp_path, text, columns, box):
    assert columns in advice(write(tmp_path / "a.txt", text))
    assert read(tmp_path, text, columns).boxes[0] == pytest.approx(box)


@pytest.mark.parametrize(
    ("text", "columns", "message"),
    [
        ("0 .1 .1 .4 .1 .4 .3 .1 .3", "x1,y1,x2,y2", "do not fit.*'polygon'"),
        ("0 .5 .5 .2 .2 0.9", "cx,cy,w,h,track", "do not fit.*'cx,cy,w,h,score'"),
        ("0 .5 .5 .2 .2 1\n0 .3 .3 .2 .2 2", "score,x,y,w,h", "do not fit.*: 'cx,cy,w,h,track'"),
        ("0 .5 .5 .2 .2", "score,cx,cy,w,h,score", "give one of"),
        ("0 .5 .5 .2 .2\n0 50 50 20 20", "cx,cy,w,h", "mixes pixels"),
        ("0 .5 .5 .2 .2\n0 50 50 20 20", None, "mixes pixels"),
    ],
)
def test_an_order_that_does_not_fit_is_refused(tmp_path, text, columns, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text, columns)
