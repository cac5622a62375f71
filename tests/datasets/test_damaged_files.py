"""Every reader, given files that are cut short, empty, of another type or wrong in one value."""

import copy
import io
import json
import zipfile

import numpy as np
import openpyxl
import pytest
from evaluation_files import write
from PIL import Image

from roadlex.datasets.evaluate import evaluate
from roadlex.datasets.sources import Source
from roadlex.errors import InputError

KITTI = "Car 0.00 1 1.85 10 20 40 60 1.67 1.87 3.69 -16.53 2.39 58.49 1.57\n"
CORNERS = "<xmin>10</xmin><ymin>20</ymin><xmax>40</xmax><ymax>60</ymax>"
BOX = {"image_id": 1, "category_id": 1, "bbox": [1, 2, 30, 40]}
SHAPES = {"bbox": [{"name": "a", "val": [25, 40, 30, 40]}], "num": [{"name": "score", "val": 0.5}]}
DOCUMENTS = {
    "coco": {
        "images": [{"id": 1, "file_name": "a.jpg", "width": 99, "height": 99, "video_id": 1}],
        "categories": [{"id": 1, "name": "car"}],
        "annotations": [BOX | {"iscrowd": 0, "track_id": 3, "attributes": {"occluded": True}}],
    },
    "coco-results": [BOX | {"score": 0.5}],
    "scalabel": [
        {
            "name": "a",
            "videoName": "v",
            "size": {"width": 99, "height": 99},
            "labels": [{"id": 1, "category": "car", "box2d": {"x1": 1, "y1": 2, "x2": 30, "y2": 40}}],
        }
    ],
    "scalabel-masks": [
        {"name": "a", "labels": [{"category": "car", "rle": {"counts": "13", "size": [2, 2]}}]}
    ],
    "nuscenes": {
        "results": {"s": [{"translation": [1, 2, 0], "detection_name": "car", "detection_score": 0.5}]},
        "ego_translation": {"s": [0, 0, 0]},
    },
    "openlabel": {
        "openlabel": {
            "streams": {
                "c": {"type": "camera", "stream_properties": {"pinhole": {"width_px": 9, "height_px": 9}}}
            },
            "objects": {
                "0": {"type": "car"},
                "1": {"type": "bus", "object_data": {"poly2d": [{"val": [1, 2, 3, 4]}]}},
            },
            "frames": {"0": {"objects": {"0": {"object_data": SHAPES}}}},
        }
    },
    "json-matrix": {"labels": ["car", "bus"], "matrix": [[2, 1], [0, 3]]},
}
TABLES = {
    "sample": [{"token": "s", "scene_token": "x"}],
    "instance": [{"token": "i", "category_token": "c"}],
    "category": [{"token": "c", "name": "vehicle.car"}],
}
DOCUMENTS["nuscenes-tables"] = [{"sample_token": "s", "instance_token": "i", "translation": [1, 2, 0]}]
WRONG_VALUES = (None, "x", -1, 1e300, 10**30, [], {}, [[1]])


def saved(save):
    buffer = io.BytesIO()
    save(buffer)
    return buffer.getvalue()


def workbook(buffer):
    book = openpyxl.Workbook()
    for row in (("truth", "predicted"), ("car", "bus")):
        book.active.append(row)
    book.save(buffer)


FILES = {name: (".json", json.dumps(document).encode()) for name, document in DOCUMENTS.items()} | {
    "kitti": (".txt", KITTI.encode()),
    "kitti-tracking": (".txt", f"0 1 {KITTI}".encode()),
    "yolo": (".txt", b"0 0.5 0.5 0.25 0.25\n1 0.25 0.25 0.125 0.125\n"),
    "voc": (
        ".xml",
        f"<annotation><object><name>car</name><bndbox>{CORNERS}</bndbox></object></annotation>".encode(),
    ),
    "cvat": (
        ".xml",
        b'<annotations><track id="0" label="car"><box frame="0" xtl="1" ytl="2" xbr="30" ybr="40"/></track>'
        b"</annotations>",
    ),
    "mot": (".txt", b"1,1,10,20,30,40,1,0,1\n2,1,10,20,30,40,1,1,1\n"),
    "boxes": (".csv", b"image,class,xmin,ymin,xmax,ymax\na,car,1,2,30,40\nb,bus,1,2,30,40\n"),
    "mask": (".png", saved(lambda buffer: Image.fromarray(np.eye(9, dtype=np.uint8)).save(buffer, "PNG"))),
    "table": (".csv", b"image,truth,predicted,count\na,car,bus,12\n"),
    "csv-matrix": (".csv", b",car,bus\ncar,2,1\nbus,0,3\n"),
    "npy-matrix": (".npy", saved(lambda buffer: np.save(buffer, np.eye(2)))),
    "spreadsheet": (".xlsx", saved(workbook)),
}
OTHER_FILES = (
    b"",
    b"\0" * 64,
    bytes(range(256)),
    b"<html></html>",
    saved(lambda b: zipfile.ZipFile(b, "w").close()),
)


@pytest.fixture
def outcome(stvo, tmp_path):
    """The totals with these bytes in place of the predictions, or None if they were refused by name."""
    names = write(tmp_path / "names.txt", "car\nbus\n")

    def run(form, content):
        suffix, sound = FILES[form]
        paths = []
        for side, data in (
            ("truth", FILES["coco"][1] if form == "coco-results" else sound),
            ("damaged", content),
        ):
            path = write(tmp_path / side / f"sample_annotation{suffix}", "")
            path.write_bytes(data)
            for table, rows in TABLES.items() if form == "nuscenes-tables" else ():
                write(path.with_stem(table), rows)
            paths.append(path.parent if form == "nuscenes-tables" else path)
        inputs = paths[1:] if form.endswith(("matrix", "table", "spreadsheet")) else paths
        try:
            result = evaluate(Source(inputs[0], names), *inputs[1:], ontology=stvo)
        except InputError as error:
            assert str(tmp_path / "damaged") in str(error)
            return None
        json.dumps(result.as_json(), allow_nan=False)
        return result.totals

    return run


@pytest.mark.parametrize("form", FILES)
def test_a_file_that_is_cut_short_is_refused_if_its_format_can_show_it(outcome, form):
    suffix, sound = FILES[form]
    whole = outcome(form, sound)
    assert whole.predicted
    for length in np.linspace(0, len(sound) - 1, 8, dtype=int):
        totals = outcome(form, sound[:length])
        assert totals in (None, whole) or (suffix in (".txt", ".csv") and totals.predicted <= whole.predicted)


@pytest.mark.parametrize("form", FILES)
def test_a_file_of_another_type_is_refused(outcome, form):
    suffix = FILES[form][0]
    others = {ending: content for ending, content in FILES.values() if ending != suffix}
    for content in (*OTHER_FILES, *others.values()):
        totals = outcome(form, content)
        # An empty text file is how YOLO and KITTI write an image without objects.
        assert totals is None or (suffix, content, totals.predicted) == (".txt", b"", 0)


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize("form", DOCUMENTS)
def test_a_wrong_value_anywhere_in_json_is_read_or_refused_by_name(outcome, form):
    refused = 0
    for number, path in enumerate(places(DOCUMENTS[form])):
        for value in WRONG_VALUES[number % 2 :: 2]:
            inner = outer = [copy.deepcopy(DOCUMENTS[form])]
            *above, last = (0, *path)
            for key in above:
                inner = inner[key]
            inner[last] = value
            refused += outcome(form, json.dumps(outer[0]).encode()) is None
    assert refused
