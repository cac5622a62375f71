"""Each file of a folder is read or named, and each option on files is obeyed or refused."""

import re

import pytest
from evaluation_files import coco, mask, pairs, write

from roadlex.datasets.evaluate import evaluate
from roadlex.datasets.profile import profile
from roadlex.datasets.readers import read_objects
from roadlex.datasets.sources import Source, list_files
from roadlex.errors import InputError

ROW = "0 0.5 0.5 0.2 0.2\n"
KITTI = "Car 0.00 1 1.85 10 20 40 60 1.67 1.87 3.69 -16.53 2.39 58.49 1.57"
BOX = "<bndbox><xmin>10</xmin><ymin>20</ymin><xmax>40</xmax><ymax>60</ymax></bndbox>"
CAR = f"<object><name>car</name>{BOX}</object>"


@pytest.mark.parametrize("content", [ROW, KITTI, f"0 1 {KITTI}", "\ufeff\n0\t.5\t.5\t2e-1\t.2", "0,1,2,3,4"])
@pytest.mark.parametrize("name", ["license_plate.txt", "train.txt", "README_1.TXT", "b/classes.txt"])
def test_annotations_are_read_whatever_their_name(tmp_path, name, content):
    write(tmp_path / name, content)
    assert list_files(Source(tmp_path)).names == [name]


def test_an_empty_file_is_an_image_unless_it_is_named_like_a_list(tmp_path):
    for name in ("license_plate_2.txt", "train.txt", "train.jpg", "val.txt"):
        write(tmp_path / name, "")
    assert list_files(Source(tmp_path)).names == ["license_plate_2.txt", "train.txt"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("train.txt", "images/000001.jpg\n"),
        ("val.txt", "000001\n000002\n"),
        ("LICENSE.txt", "Version 2.0, January 2004\n"),
        ("label_colors.txt", "64 128 64\tAnimal\n"),
        ("notes.json", {"categories": [{"id": 0, "name": "car"}]}),
        ("b.txt.bak", ROW),
        ("json", ROW),
        (".b.txt", ROW),
        ("a.png", ""),
    ],
)
def test_other_files_are_named_in_a_note(tmp_path, name, content):
    write(tmp_path / "a.txt", ROW)
    write(tmp_path / name, content)
    dataset = read_objects(tmp_path)
    [note] = dataset.objects.notes
    assert (dataset.files, "left out 1 file" in note, name in note) == (1, True, True)


def test_the_list_of_classes_is_no_annotation(tmp_path):
    for name, content in (("a.txt", ROW), ("classes.txt", "car\n"), ("mine.txt", "car\n")):
        write(tmp_path / name, content)
    listing = list_files(Source(tmp_path, labels=tmp_path / "mine.txt"))
    assert (listing.names, listing.notes) == (["a.txt"], ())


def test_a_pattern_ignores_the_case_of_the_ending_and_counts_the_rest(tmp_path):
    for name in ("a1.txt", "a2.TXT", "b.txt", ".old/a3.txt"):
        write(tmp_path / name, ROW)
    listing = list_files(Source(tmp_path, files="a*.txt"))
    assert listing.names == ["a1.txt", "a2.TXT"]
    assert "1 file not matching 'a*.txt' (b.txt); 1 file with a hidden name (.old)" in listing.notes[0]


def test_one_name_with_two_spellings_of_the_ending_is_refused(tmp_path):
    for name in ("a.txt", "a.TXT"):
        write(tmp_path / name, KITTI)
    with pytest.raises(InputError, match=r"a\.txt twice"):
        read_objects(tmp_path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<object><name>car</name><robndbox/></object>", "'car' has no <bndbox>"),
        (f"<object><name>car</name>{BOX}{BOX}</object>", "not the only one"),
        (f"{CAR}<objects>{CAR}</objects>", "directly in <annotation>"),
        (CAR.replace("object", "Object"), "directly in <annotation>"),
    ],
)
def test_no_voc_box_is_passed_over(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read_objects(write(tmp_path / "a.xml", f"<annotation>{content}</annotation>"))


def test_voc_parts_are_mentioned_and_tracks_kept(tmp_path):
    track = "<attributes><attribute><name>track_id</name><value>0</value></attribute></attributes>"
    content = CAR.replace("</object>", f"<part><name>wheel</name>{BOX}</part>{track}</object>")
    objects = read_objects(write(tmp_path / "a.xml", f"<annotation>{content}</annotation>")).objects
    assert (objects.track.texts(), "<part>" in objects.notes[0]) == (["/0"], True)


def test_a_voc_box_is_turned_and_scored_as_its_attributes_say(tmp_path):
    marks = "".join(
        f"<attribute><name>{name}</name><value>{value}</value></attribute>"
        for name, value in (("rotation", 90.0), ("conf", 0.25))
    )
    content = CAR.replace("</object>", f"<attributes>{marks}</attributes></object>")
    objects = read_objects(write(tmp_path / "a.xml", f"<annotation>{content}</annotation>")).objects
    assert (objects.boxes[0].tolist(), objects.score.tolist()) == (pytest.approx([5, 25, 45, 55]), [0.25])


def test_voc_boxes_within_one_pixel_are_fractions(tmp_path):
    content = re.sub(r">(\d)0<", r">0.\1<", f"<annotation>{CAR}</annotation>")
    objects = read_objects(write(tmp_path / "a.xml", content)).objects
    assert (objects.relative, objects.boxes.tolist()) == (True, [[0.1, 0.2, 0.4, 0.6]])


@pytest.fixture
def inputs(tmp_path):
    write(tmp_path / "yolo/classes.txt", "car\n")
    (tmp_path / "masks").mkdir()
    shapes = {"bbox": [{"name": "b", "val": [25, 40, 30, 40], "coordinate_system": "front"}]}
    objects = {"0": {"name": "a", "type": "car", "object_data": shapes}}
    return {
        "coco": coco(tmp_path / "a.json", [(1, "car", [10, 20, 30, 40])]),
        "kitti": write(tmp_path / "kitti/a.txt", KITTI).parent,
        "voc": write(tmp_path / "voc/a.xml", f"<annotation>{CAR}</annotation>").parent,
        "yolo": write(tmp_path / "yolo/a.txt", ROW).parent,
        "masks": mask(tmp_path / "masks/a.png", [[0, 1]]).parent,
        "table": pairs(tmp_path / "a.csv", {("car", "car"): 1}),
        "openlabel": write(tmp_path / "open/a.json", {"openlabel": {"objects": objects}}),
    }


OPTIONS = {"files": "*", "columns": "x,y,w,h", "camera": "front"}
IDLE = [
    *(("files", form) for form in ("coco", "openlabel", "table")),
    *(("columns", form) for form in ("coco", "kitti", "voc", "masks", "table")),
    *(("camera", form) for form in ("coco", "kitti", "yolo", "masks", "table")),
]


@pytest.mark.parametrize(("option", "form"), IDLE)
def test_an_option_without_effect_is_refused(stvo, inputs, option, form):
    path = inputs[form]
    source = Source(path, **{option: OPTIONS[option]})
    with pytest.raises(InputError, match=f"`{option}`: .*no effect"):
        evaluate(source, None if form == "table" else path, ontology=stvo)
    with pytest.raises(InputError, match=f"`(pred_)?{option}`: .*no effect"):
        evaluate(path, source, ontology=stvo)
    with pytest.raises(InputError, match=f"`{option}`: .*no effect"):
        profile(source, ontology=stvo)


def test_a_shared_option_needs_an_effect_on_one_input(stvo, inputs):
    truth = Source(inputs["openlabel"], camera="front")
    first, second = (
        Source(path, files="a*", camera="front") for path in (inputs["voc"] / "a.xml", inputs["kitti"])
    )
    result = evaluate(truth, first, versus=second, ontology=stvo)
    assert (result.totals.hits, result.versus.totals.hits) == (1, 1)
