"""JSON that fits several readings is read as its writer meant it, and no prediction excuses itself."""

import json

import pytest
from evaluation_files import coco, write

from roadlex.datasets.columns import Ignored
from roadlex.datasets.evaluate import evaluate
from roadlex.datasets.readers import read_objects
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import Source
from roadlex.errors import InputError

BOX, ELSEWHERE = [10, 20, 30, 40], [60, 70, 20, 20]
EDGES = {"x1": 10, "y1": 20, "x2": 39, "y2": 59}
CORNERS = [10, 20, 40, 60]
MASK = {"iscrowd": 1, "segmentation": {"counts": [0, 4], "size": [2, 2]}}
CAMERAS = {"left": {"type": "camera"}, "right": {"type": "camera"}}


@pytest.fixture
def read(tmp_path):
    return lambda content, **options: (
        read_objects(Source(write(tmp_path / "a.json", content), **options)).objects
    )


@pytest.fixture
def run(stvo, tmp_path):
    def evaluated(truth, predictions, camera=None, **settings):
        paths = [
            write(tmp_path / f"{name}.json", side) if isinstance(side, list | dict) else side
            for name, side in (("truth", truth), ("predictions", predictions))
        ]
        return evaluate(*(Source(path, camera=camera) for path in paths), Settings(**settings), ontology=stvo)

    return evaluated


@pytest.fixture
def dataset(tmp_path):
    return lambda *objects, **more: json.loads(coco(tmp_path / "made.json", objects, **more).read_text())


def outcome(result):
    return result.totals.hits, result.totals.misses, result.totals.ghosts


def result(box=BOX, **more):
    return {"image_id": 1, "category_id": 1, "bbox": box, **more}


def scalabel(*labels, **more):
    return [{"name": "1.jpg", "labels": [{"category": "car", "box2d": EDGES} | x for x in labels], **more}]


def centre(x, name="car", **more):
    return {"translation": [x, 0, 0], "detection_name": name, **more}


def openlabel(*objects, **more):
    """Each object is its type, its data in the one frame, and perhaps its coordinate system."""
    static = {
        str(n): dict(zip(("type", "coordinate_system"), (o[0], *o[2:]), strict=False))
        for n, o in enumerate(objects)
    }
    frame = {"objects": {str(n): {"object_data": entry[1]} for n, entry in enumerate(objects)}}
    return {"openlabel": {"objects": static, "frames": {"0": frame}, **more}}


def boxes(*values, **more):
    return {"bbox": [{"name": f"box{n}", "val": val, **more} for n, val in enumerate(values)]}


def tables(folder, **more):
    content = {
        "sample": [{"token": "s"}, {"token": "t"}],
        "category": [{"token": "b", "name": "animal"}, {"token": "c", "name": "car"}],
        "instance": [{"token": "i", "category_token": "c"}],
        "sample_annotation": [{"sample_token": "s", "instance_token": "i", "translation": [5, 0, 0]}],
    }
    for name, rows in (content | more).items():
        write(folder / f"{name}.json", rows)
    return folder


@pytest.mark.parametrize(
    ("marks", "header", "reason"),
    [
        (MASK, {}, Ignored.CROWD),
        (MASK | {"attributes": {"occluded": False}}, {}, Ignored.NO),
        (MASK, {"licenses": [{"name": "", "id": 0, "url": ""}]}, Ignored.NO),
        (MASK | {"attributes": {"occluded": False}, "ignore": 1}, {}, Ignored.CROWD),
        ({"iscrowd": 1, "attributes": {"occluded": False}}, {}, Ignored.CROWD),
    ],
)
def test_a_mask_from_cvat_is_no_crowd(read, dataset, marks, header, reason):
    found = read(dataset((1, "car", BOX), (1, "car", ELSEWHERE, marks), **header))
    assert found.ignored.tolist() == [Ignored.NO, reason]


def test_a_file_of_nothing_but_masks_holds_single_objects(run, dataset):
    assert outcome(run(dataset((1, "car", BOX, MASK)), [])) == (0, 1, 0)


@pytest.mark.parametrize(
    ("degrees", "marks", "corners"),
    [(90, {}, [5, 25, 45, 55]), ("270.0", {}, [5, 25, 45, 55]), (180, {}, CORNERS), (90, MASK, CORNERS)],
)
def test_a_turned_box_gives_the_box_around_it(read, dataset, degrees, marks, corners):
    found = read(dataset((1, "car", BOX, marks | {"attributes": {"rotation": degrees}})))
    assert found.boxes[0] == pytest.approx(corners)


@pytest.mark.parametrize(
    "fractions",
    [
        [result([0.1, 0.2, 0.3, 0.4])],
        scalabel({"box2d": {"x1": 0.1, "y1": 0.2, "x2": 0.4, "y2": 0.6}}),
    ],
)
def test_boxes_within_a_pixel_are_fractions(run, dataset, fractions):
    assert outcome(run(dataset((1, "car", BOX)), fractions, iou=0.99)) == (1, 0, 0)


def test_true_fractions_need_the_size_of_the_image(run):
    truth, predicted = (
        openlabel(("car", boxes([0.25, 0.4, 0.3, 0.4]))),
        openlabel(("car", boxes([25, 40, 30, 40]))),
    )
    with pytest.raises(InputError, match="`image_size`"):
        run(truth, predicted)
    assert outcome(run(truth, predicted, image_size=(100, 100), iou=0.99)) == (1, 0, 0)


@pytest.mark.parametrize("marks", [{"bbox_mode": 0}, {"area": 1200}])
def test_corners_are_read_where_the_file_declares_them(read, dataset, marks):
    assert read(dataset((1, "car", CORNERS, marks))).boxes.tolist() == [CORNERS]


@pytest.mark.parametrize("marks", [{"bbox_mode": 1}, {"area": 1200, "segmentation": [[1, 2, 3, 4, 5, 6]]}])
def test_a_box_near_the_origin_is_not_taken_for_corners(read, dataset, marks):
    assert read(dataset((1, "car", CORNERS, marks))).boxes.tolist() == [[10, 20, 50, 80]]


@pytest.mark.parametrize(
    ("box", "layout"),
    [
        ([60, 70, 80, 90], "two corners"),
        ([0.6, 0.7, 0.8, 0.9], "two corners"),
        ([0.8, 0.5, 0.4, 0.2], "centre"),
    ],
)
def test_boxes_that_only_fit_the_image_in_another_layout_are_refused(run, dataset, box, layout):
    with pytest.raises(InputError, match=f"predictions.json: .*{layout}"):
        run(dataset((1, "car", BOX)), [result(box)])


@pytest.mark.parametrize(
    "content",
    [
        [result(confidence=0.25)],
        [result(conf=0.25)],
        [result(score=0.25, confidence=0.75)],
        [result(attributes={"Score": "0.25"})],
        scalabel({"confidence": 0.25}),
        scalabel({"attributes": {"score": 0.25}}),
        {"results": {"s": [centre(1, score=0.25)]}},
        {"results": {"s": [centre(1, tracking_score=0.25)]}},
        [{"sample_token": "s", "translation": [1, 2, 3], "name": "car", "score": 0.25}],
        openlabel(("car", boxes(BOX) | {"text": [{"name": "Confidence", "val": "0.25"}]})),
        openlabel(("car", boxes(BOX, attributes={"num": [{"name": "probability", "val": 0.25}]}))),
    ],
)
def test_a_score_is_found_under_its_usual_names(read, content):
    assert read(content).score.tolist() == [0.25]


def test_a_prediction_cannot_excuse_itself(run, dataset):
    truth = dataset((1, "car", BOX))
    for predictions in (
        dataset((1, "car", ELSEWHERE, {"iscrowd": 1})),
        [result(ELSEWHERE, ignore=1)],
        scalabel({"box2d": {"x1": 60, "y1": 70, "x2": 80, "y2": 90}, "attributes": {"crowd": True}}),
    ):
        assert outcome(run(truth, predictions)) == (0, 1, 1)
    spatial = run({"results": {"s": [centre(1)]}}, {"results": {"s": [centre(9, num_pts=0)]}})
    assert outcome(spatial) == (0, 1, 1)


def test_the_truth_is_a_perfect_model_of_itself(run):
    truth = {"results": {"s": [centre(1), centre(9, num_pts=0)]}}
    assert outcome(run(truth, truth)) == (1, 0, 0)


def test_only_the_truth_says_where_the_vehicle_was(run):
    truth = {"results": {"s": [centre(1), centre(100)]}}
    predictions = {"results": {"s": [centre(100)]}, "ego_translation": {"s": [100, 0, 0]}}
    with pytest.raises(InputError, match="ego vehicle's position"):
        run(truth, predictions, max_range=50)
    assert outcome(run(truth | {"ego_translation": {"s": [0, 0, 0]}}, predictions, max_range=50)) == (0, 1, 0)


def test_a_sample_that_is_left_out_needs_no_position(run):
    truth = {"results": {"s": [centre(1)]}, "ego_translation": {"s": [0, 0, 0]}}
    predictions = {"results": {"s": [centre(1)], "other": [centre(1)]}}
    assert outcome(run(truth, predictions, max_range=50, common_frames=True)) == (1, 0, 0)


@pytest.mark.parametrize(
    ("option", "message"), [({"camera": "left"}, "`camera`"), ({"image_size": (9, 9)}, "`image_size`")]
)
def test_an_option_that_would_do_nothing_is_refused(run, dataset, option, message):
    with pytest.raises(InputError, match=message):
        run(dataset((1, "car", BOX)), [result()], **option)


@pytest.fixture
def renumbered(dataset):
    """The image with the id 1 is called 2, and the other way round."""
    truth = dataset((1, "car", BOX), (2, "car", ELSEWHERE), images=(1, 2))
    truth["images"][0]["file_name"], truth["images"][1]["file_name"] = "val/002.jpg", "val/001.jpg"
    return truth


def test_results_that_name_their_image_pair_by_that_name(run, renumbered):
    rows = [result(image_id=2, file_name="002.jpg"), result(ELSEWHERE, file_name="001.jpg")]
    assert outcome(run(renumbered, rows)) == (2, 0, 0)


def test_ids_tell_apart_named_results_of_images_in_different_folders(run, renumbered):
    renumbered["images"][0]["file_name"] = "night/001.jpg"
    rows = [result(file_name="001.jpg"), result(ELSEWHERE, image_id=2, file_name="001.jpg")]
    assert outcome(run(renumbered, rows)) == (2, 0, 0)


def test_bare_ids_are_the_truths_unless_the_boxes_contradict_it(run, renumbered):
    by_id = run(renumbered, [result(), result(ELSEWHERE, image_id=2)])
    assert outcome(by_id) == (2, 0, 0)
    assert any("Ultralytics" in note for note in by_id.notes)
    with pytest.raises(InputError, match="file_name"):
        run(renumbered, [result(image_id=2), result(ELSEWHERE)])


@pytest.mark.parametrize(
    ("used", "categories"), [(1, {1: "cars", 2: "bus"}), (0, {0: "cars", 1: "cars", 2: "bus"})]
)
def test_the_name_of_a_roboflow_project_is_no_class(read, used, categories):
    listed = [("cars", "none"), ("cars", "cars"), ("bus", "cars")]
    content = {
        "categories": [
            {"id": n, "name": name, "supercategory": above} for n, (name, above) in enumerate(listed)
        ],
        "annotations": [result(category_id=used)],
    }
    assert read(content).categories == categories


def test_declared_classes_are_passed_on_and_none_are_made_up(read, tmp_path):
    config = {"categories": [{"name": "human", "subcategories": [{"name": "rider"}]}, {"name": "bus"}]}
    found = read({"frames": scalabel({}), "config": config})
    assert (found.categories, found.label.values) == ({1: "rider", 2: "bus"}, ("rider", "bus", "car"))
    assert found.label.texts() == ["car"]
    found = read_objects(tables(tmp_path / "tables")).objects
    assert (found.categories, found.label.texts()) == ({1: "animal", 2: "car"}, ["car"])
    for content in (scalabel({}), {"results": {"s": [centre(1)]}}, openlabel(("car", boxes(BOX)))):
        assert read(content).categories is None


@pytest.mark.parametrize(
    "content",
    [
        {
            "name": "1",
            "frames": [{"timestamp": 9, "objects": scalabel({})[0]["labels"]}],
            "attributes": {"weather": "rain"},
        },
        scalabel({}, attributes={"weather": "rain"})[0],
    ],
)
def test_a_file_for_each_bdd_image(run, tmp_path, content):
    write(tmp_path / "labels/1.json", content)
    found = run(tmp_path / "labels", scalabel({}), slice=("weather",))
    assert outcome(found) == (1, 0, 0)
    assert "rain" in json.dumps(found.as_json()["slices"])


def test_a_scalabel_label_without_a_category_is_ignored_and_counted(run):
    found = run(scalabel({}, {"category": None}), scalabel({}))
    assert (outcome(found), found.totals.ignored_truth) == ((1, 0, 0), 1)


@pytest.mark.parametrize(("value", "is_crowd"), [("false", False), ("0", False), ("True", True), (1, True)])
def test_a_crowd_written_as_text(read, value, is_crowd):
    assert read(scalabel({"attributes": {"crowd": value}})).ignored.any() == is_crowd


def test_scalabel_frames_without_labels_are_misses(run):
    assert outcome(run(scalabel({}), [{"name": "1.jpg"}])) == (0, 1, 0)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (scalabel({}, frameIndex=0) + scalabel({}, frameIndex=1), "both called 1.jpg"),
        ({"results": {"s": [centre(1, sample_token="t")]}}, "listed under s"),
        ([{"annotations": [{"result": [{"from_name": "a", "value": {"labels": []}}]}]}], "Label Studio"),
        ([{"image_id": 1, "category_id": 1, "rbox": [1, 2, 3, 4, 0]}], "oriented boxes"),
    ],
)
def test_what_cannot_be_read_is_named(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize(("channel", "x"), [("LIDAR_TOP", 2), ("LIDAR_CONCAT", 1)])
def test_the_pose_is_that_of_the_top_lidar_or_else_of_any_sensor(tmp_path, channel, x):
    data = [
        {"token": sample + sensor, "sample_token": sample, "is_key_frame": True, "filename": "1.bin"}
        | {"calibrated_sensor_token": sensor, "ego_pose_token": sensor}
        for sample in "st"
        for sensor in "abc"
    ]
    folder = tables(
        tmp_path,
        sample_data=data,
        calibrated_sensor=[{"token": sensor, "sensor_token": sensor} for sensor in "abc"],
        sensor=[
            {"token": s, "channel": name} for s, name in zip("abc", ("CAM", channel, "RADAR"), strict=True)
        ],
        ego_pose=[{"token": sensor, "translation": [n, 0, 0]} for n, sensor in enumerate("abc", 1)],
    )
    assert read_objects(folder).objects.frames.ego.tolist() == [[x, 0, 0]] * 2


def test_a_lyft_list_misses_what_is_in_the_samples_that_it_leaves_out(run, tmp_path):
    predictions = [{"sample_token": "t", "translation": [5, 0, 0], "name": "car", "score": 0.9}]
    assert outcome(run(tables(tmp_path / "tables"), predictions)) == (0, 1, 1)


@pytest.mark.parametrize("order", [1, -1])
def test_an_openlabel_object_is_one_entity_but_ignored_regions_stay_apart(read, order):
    shapes = boxes(*[[25, 40, 30, 40], [25, 22, 6, 6]][::order])
    found = read(openlabel(("pedestrian", shapes), ("DontCare", shapes)))
    assert found.label.texts() == ["pedestrian", "DontCare", "DontCare"]
    assert found.boxes[0].tolist() == CORNERS
    assert "several boxes" in found.notes[0]


@pytest.mark.parametrize(("camera", "placed"), [("left", [1, 0, 1]), ("right", [0, 1, 1])])
def test_a_shape_is_in_its_own_camera_or_else_in_its_objects(read, camera, placed):
    both = boxes(BOX) | {"poly2d": [{"val": CORNERS, "coordinate_system": "right"}]}
    objects = [("car", boxes(BOX), "left"), ("bus", boxes(BOX), "right"), ("van", both, "left")]
    assert (read(openlabel(*objects, streams=CAMERAS), camera=camera).ignored == 0).tolist() == placed


@pytest.mark.parametrize(
    "declared",
    [{"streams": {"left": {"type": "camera"}}}, {"coordinate_systems": {"ego": {"type": "local_cs"}}}],
)
def test_with_one_camera_no_box_is_in_another(read, declared):
    objects = [("car", boxes(BOX, coordinate_system="left")), ("bus", boxes(BOX)), ("van", boxes(BOX), "ego")]
    assert not read(openlabel(*objects, **declared)).ignored.any()


def test_a_model_that_finds_nothing_in_the_chosen_camera_misses_all(run):
    truth, predictions = (openlabel(("car", boxes(BOX), name), streams=CAMERAS) for name in CAMERAS)
    with pytest.raises(InputError, match="different cameras"):
        run(truth, predictions)
    assert outcome(run(truth, predictions, camera="left")) == (0, 1, 0)
    assert outcome(run(truth, openlabel(("car", boxes(BOX))), camera="left")) == (1, 0, 0)


def test_cameras_are_compared_file_by_file(run, tmp_path):
    for side, cameras in (("t", ["left", "right"]), ("p", ["right", "left"])):
        for number, camera in enumerate(cameras):
            write(tmp_path / side / f"{number}.json", openlabel(("car", boxes(BOX), camera), streams=CAMERAS))
    with pytest.raises(InputError, match="different cameras"):
        run(tmp_path / "t", tmp_path / "p")


def test_a_static_shape_holds_in_all_its_intervals_and_an_unseen_object_is_named(read):
    content = openlabel(("car", {}))
    content["openlabel"]["frames"] |= {"1": {}, "2": {}}
    objects = content["openlabel"]["objects"]
    objects["0"] |= {"object_data": boxes(BOX), "frame_intervals": [{"frame_start": 0, "frame_end": 1}]}
    objects["7"] = {"type": "bus"}
    found = read(content)
    assert found.frame.tolist() == [0, 1]
    assert "objects 7" in found.notes[0]


def test_corners_show_without_an_image_size_but_cropped_objects_are_read(run):
    truth = {"categories": [{"id": 1, "name": "car"}], "annotations": [result()]}
    with pytest.raises(InputError, match="two corners"):
        run(truth, [result([x, 50, x + 40, 90]) for x in range(100, 900, 20)])
    assert run(truth, [result([x / 4, 5, 90, 90]) for x in range(40)]).totals.ghosts == 40


def test_a_confidence_in_words_is_no_score(read):
    for content in ([result(confidence="high"), result(confidence=None)], scalabel({"confidence": "high"})):
        assert read(content).score is None


def test_a_score_may_be_an_attribute_too(tmp_path):
    found = read_objects(write(tmp_path / "a.json", [result(confidence=3)]), ["confidence"]).objects
    assert (found.score.tolist(), found.attributes["confidence"].texts()) == ([3], ["3"])


def test_results_of_one_id_are_one_image_unless_they_name_two(read):
    rows = [result(), result(file_name="a.jpg"), result(image_id=2), result(image_id=3, file_name="3.jpg")]
    found = read([*rows, result(image_id=3, file_name="03.jpg")])
    assert [found.frames.names[frame] for frame in found.frame] == ["a.jpg", "a.jpg", "2", "3.jpg", "03.jpg"]


def test_bdd_images_in_a_list_and_with_several_moments(read):
    moments = [{"timestamp": n, "objects": scalabel({})[0]["labels"]} for n in (1, 2)]
    found = read([{"name": "a", "frames": moments[:1]}, {"name": "b", "frames": moments}])
    assert [found.frames.names[frame] for frame in found.frame] == ["a", "b-1", "b-2"]


def test_only_one_of_two_models_needs_the_image_size(stvo, tmp_path):
    truth = {"categories": [{"id": 1, "name": "car"}], "annotations": [result()]}
    sides = (truth, [result([0.1, 0.2, 0.3, 0.4])], [result()])
    *paths, versus = (write(tmp_path / f"{n}.json", side) for n, side in enumerate(sides))
    found = evaluate(*paths, Settings(image_size=(100, 100)), versus=versus, ontology=stvo)
    assert outcome(found) == outcome(found.versus) == (1, 0, 0)
