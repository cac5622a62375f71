"""Each format into the columnar form."""

import hashlib
import json

import numpy as np
import pytest
from evaluation_files import coco, results, write
from support import shared

from roadlex.datasets.columns import Ignored
from roadlex.datasets.readers import read_objects
from roadlex.datasets.sources import Source
from roadlex.errors import InputError

KITTI = "Car 0.00 1 1.85 10 20 40 60 1.67 1.87 3.69 -16.53 2.39 58.49 1.57"
VOC = """<annotation><size><width>100</width><height>200</height></size><object><name> Car </name>
<part><name>wheel</name><bndbox><xmin>1</xmin><ymin>1</ymin><xmax>2</xmax><ymax>2</ymax></bndbox></part>
<difficult>1</difficult><bndbox><xmin>10</xmin><xmax>40</xmax><ymin>20.0</ymin><ymax>60</ymax></bndbox>
</object></annotation>"""
BOX = {"x1": 10, "y1": 20, "x2": 39, "y2": 59}


def openlabel(data, **more):
    return {"openlabel": {"objects": {"0": {"name": "a", "type": "Car", "object_data": data}}, **more}}


@pytest.mark.parametrize(
    ("name", "content", "form"),
    [
        ("a.txt", KITTI, "kitti"),
        ("a.txt", f"\ufeff\r\n{KITTI} 0.9\r\n", "kitti"),
        ("a.txt", f"3 7 {KITTI}", "kitti-tracking"),
        ("a.xml", VOC, "voc"),
        ("a.json", [{"name": "a", "labels": [{"category": "Car", "box2d": BOX}]}], "scalabel"),
        ("a.json", {"frames": [{"name": "a", "labels": [{"category": "Car", "box2d": BOX}]}]}, "scalabel"),
        ("a.json", [{"name": "a", "category": "Car", "score": 1, "bbox": [*BOX.values()]}], "scalabel"),
        ("a.json", openlabel({"bbox": [{"name": "b", "val": [25, 40, 30, 40]}]}), "openlabel"),
        (
            "a.json",
            openlabel({"poly2d": [{"val": [10, 20, 40, 30]}, {"val": [12, 60, 15, 50]}]}),
            "openlabel",
        ),
    ],
)
def test_one_box_in_each_format(tmp_path, name, content, form):
    objects = read_objects(write(tmp_path / name, content)).objects
    assert (objects.format, objects.label.texts(), objects.boxes.tolist()) == (
        form,
        ["Car"],
        [[10, 20, 40, 60]],
    )


@pytest.mark.parametrize(
    ("row", "columns", "score"),
    [
        ("2 0.25 0.2 0.3 0.2", None, None),
        ("2.0\t0.25 0.2 0.3 0.2 0.9 ", None, 0.9),
        ("2 0.95 0.25 0.2 0.3 0.2", None, 0.95),
        ("2 0.1 0.1 0.4 0.1 0.2 0.3", None, None),
        ("2 0.1 0.1 0.4 0.1 0.4 0.3 0.1 0.3 0.9", None, 0.9),
        ("2 0.9 0.1 0.1 0.4 0.3", "score,x1,y1,x2,y2", 0.9),
        ("2 0.1 0.1 0.3 0.2", "class, x, y, w, h", None),
    ],
)
def test_yolo_rows(tmp_path, row, columns, score):
    write(tmp_path / "a.txt", row)
    write(tmp_path / "empty.txt", "")
    write(tmp_path / "classes.txt", "car\n")
    objects = read_objects(Source(tmp_path, columns=columns)).objects
    assert (objects.frames.names, objects.label.texts(), objects.relative) == (["a", "empty"], ["2"], True)
    assert objects.boxes[0] == pytest.approx([0.1, 0.1, 0.4, 0.3])
    assert (None if objects.score is None or np.isnan(objects.score[0]) else objects.score[0]) == score


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("note", ["plain", "}, {", [{"a": 1}] * 9, [{"a": 1}, {"b": float("nan")}]])
def test_a_long_list_reads_as_python_reads_it(tmp_path, encoding, note):
    rng = np.random.default_rng(0)
    rows = [
        {
            "image_id": n // 9 if n < 4000 else f"a{n}",
            "category_id": n % 7,
            "note": note,
            "bbox": box,
            "score": n,
        }
        for n, box in enumerate((rng.random((5000, 4)) * 100).tolist())
    ]
    (tmp_path / "a.json").write_text(json.dumps(rows), encoding)
    objects = read_objects(tmp_path / "a.json").objects
    assert [objects.frames.names[frame] for frame in objects.frame] == [str(row["image_id"]) for row in rows]
    assert objects.boxes.tolist() == [[x, y, x + w, y + h] for x, y, w, h in (row["bbox"] for row in rows)]
    assert objects.score.tolist() == list(range(5000))


def test_coco_keeps_sizes_attributes_and_tracks(tmp_path):
    objects = [
        (1, "car", [0, 0, 1, 1], {"attributes": {"occluded": True}, "track_id": 0}),
        (1, "car", [0, 0, 1, 1], {"iscrowd": True, "colour": "red"}),
    ]
    images = [{"id": 1, "width": 640, "height": 480, "weather": "rain", "video_id": 3}, {"id": 2}]
    content = json.loads(coco(tmp_path / "a.json", objects).read_text()) | {"images": images}
    found = read_objects(write(tmp_path / "a.json", content), wanted=["colour"]).objects
    assert {name: column.texts() for name, column in found.attributes.items()} == {
        "occluded": ["true", ""],
        "colour": ["", "red"],
    }
    assert found.frames.attributes["weather"].texts() == ["rain", ""]
    assert found.frames.sizes[0].tolist() == [640, 480]
    assert found.ignored.tolist() == [Ignored.NO, Ignored.CROWD]
    assert found.track.codes.tolist() == [0, -1]


def test_nuscenes_tables_give_category_track_scene_and_ego(tmp_path):
    for table in shared("datasets/nuscenes/one_sample_tables").glob("*.json"):
        write(tmp_path / "v1.0-mini" / table.name, table.read_text())
    [sample], [pose] = (
        json.loads((tmp_path / f"v1.0-mini/{n}.json").read_text())[:1] for n in ("sample", "ego_pose")
    )
    sweep = {
        "token": "s",
        "sample_token": sample["token"],
        "ego_pose_token": pose["token"],
        "is_key_frame": True,
    }
    write(tmp_path / "v1.0-mini/sample_data.json", [sweep | {"filename": "samples/LIDAR_TOP/a.pcd.bin"}])
    objects = read_objects(tmp_path).objects
    assert objects.label.texts() == ["human.pedestrian.adult"]
    assert objects.centres.tolist() == [[373.256, 1130.419, 0]]
    assert objects.frames.attributes["video"].texts() == ["scene-0061"]
    assert objects.frames.ego.tolist() == [pose["translation"]]
    assert len(objects.track.values) == 1


def test_openlabel_reads_one_camera_and_says_so():
    path = shared("datasets/openlabel/openlabel100_kitti_tracking_0012.json")
    left, right = (read_objects(Source(path, camera=camera)).objects for camera in (None, "CAM_RIGHT"))
    assert "CAM_RIGHT" in left.notes[0]
    assert left.frames.sizes[0].tolist() == [1242, 375]
    assert right.boxes[right.label.texts().index("Cyclist")].tolist() == [524.5, 166.5, 633.5, 269.5]


def test_the_hash_of_a_folder_is_that_of_its_checksum_list(tmp_path):
    paths = [write(tmp_path / name, KITTI + " 0.5" * n) for n, name in enumerate(("a.txt", "b/c.txt"))]
    digests = [hashlib.sha256(path.read_bytes()).hexdigest() for path in paths]
    assert read_objects(paths[0]).sha256 == digests[0]
    listing = f"{digests[0]}  a.txt\n{digests[1]}  b/c.txt\n"
    assert read_objects(tmp_path).sha256 == hashlib.sha256(listing.encode()).hexdigest()


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.json": ""}, "a.json: is empty"),
        ({"a.json": '[{"category_id": 1,\n"image_id": '}, "a.json:2: not valid JSON"),
        ({"a.json": '{"annotations": ' + "[" * 100_000}, "nested too deeply"),
        ({"a.json": {"annotations": [], "info": "\ud800"}}, "not UTF-8 JSON"),
        ({"a.json": [{"name": "a", "labels": [{"category": "\ud800"}]}]}, "not UTF-8 JSON"),
        ({"a.json": {"info": {}}}, "no annotations in a format"),
        ({"a.json": [{"image_id": 1, "category_id": 1, "bbox": [1, 2, 3]}]}, r"\$\[0\].bbox"),
        ({"a.json": [{"image_id": 5, "category_id": 1, "bbox": [1, 2, -3, 4]}]}, "negative width.* 5"),
        ({"a.json": [{"image_id": 5, "category_id": 1, "bbox": [1, 2, float("nan"), 4]}]}, "NaN"),
        ({"a.json": {"images": [{"id": 1}, {"id": 1}], "annotations": []}}, "several images have the id 1"),
        ({"a.xml": VOC[:-5]}, "a.xml:4: not valid XML"),
        ({"a.xml": VOC.replace("<xmax>40</xmax>", "")}, "a.xml:1: <xmax> is missing"),
        ({"a.txt": f"{KITTI}\n{KITTI[:30]}"}, "a.txt:2: not a KITTI row"),
        ({"a.txt": "0,5 0.5 0.5 0.1 0.1"}, "a.txt:1: neither"),
        ({"a.txt": "0 0.9 10 10 40 40"}, "`columns`: 'score,x1,y1,x2,y2' or 'score,x,y,w,h'"),
        ({"a.txt": KITTI, "b.txt": "0 0.5 0.5 0.1 0.1"}, "mixes formats"),
        ({"a.txt": KITTI, "b.xml": VOC}, "several types"),
        ({"a.jpg": ""}, "holds no file"),
    ],
)
def test_bad_input_is_named_with_its_place(tmp_path, files, message):
    for name, content in files.items():
        write(tmp_path / name, content)
    with pytest.raises(InputError, match=message):
        read_objects(tmp_path)


def test_an_xml_entity_reads_no_other_file(tmp_path):
    other = write(tmp_path / "other", "Tram")
    text = f'<!DOCTYPE a [<!ENTITY x SYSTEM "{other.as_uri()}">]>' + VOC.replace(" Car ", "&x;")
    with pytest.raises(InputError, match="has no <name>"):
        read_objects(write(tmp_path / "a.xml", text))


def test_an_empty_list_of_results_holds_nothing(tmp_path):
    assert len(read_objects(results(tmp_path / "a.json", [])).objects) == 0


def test_a_rotated_openlabel_box_gives_the_box_around_it(tmp_path):
    content = openlabel({"rbbox": [{"name": "b", "val": [25, 40, 40, 30, np.pi / 2]}]})
    assert read_objects(write(tmp_path / "a.json", content)).objects.boxes[0] == pytest.approx(
        [10, 20, 40, 60]
    )


@pytest.mark.parametrize(
    ("intervals", "frames"), [([], [0, 1, 2]), ([{"frame_start": 1, "frame_end": 1}], [1])]
)
def test_a_static_openlabel_object_is_in_each_frame_of_its_intervals(tmp_path, intervals, frames):
    content = openlabel({"bbox": [{"name": "b", "val": [25, 40, 30, 40]}]}, frames={n: {} for n in "012"})
    content["openlabel"]["objects"]["0"]["frame_intervals"] = intervals
    assert read_objects(write(tmp_path / "a.json", content)).objects.frame.tolist() == frames
