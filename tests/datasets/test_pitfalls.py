"""Mistakes that similar tools have made with labels and predictions, each as a small case."""

import pytest
from evaluation_files import cells, coco, ignored, mask, pairs, results, write

from roadlex.datasets.evaluate import evaluate
from roadlex.datasets.sources import Source
from roadlex.errors import InputError

BOX = [10, 10, 20, 20]
PERSON_COLOUR = (220, 20, 60)


@pytest.fixture
def run(stvo):
    return lambda *inputs, **options: evaluate(*inputs, ontology=stvo, **options)


def train_ids(path):
    return Source(path, "cityscapes", "eval_id")


def test_label_ids_and_train_ids_agree_once_each_is_named(run, tmp_path):
    truth, predicted = mask(tmp_path / "t/a.png", [[24]]), mask(tmp_path / "p/a.png", [[11]])
    result = run(Source(truth.parent, "cityscapes", "id"), train_ids(predicted.parent))
    assert cells(result) == {("person", "person"): 1}
    assert (result.scores["label"].mean_iou, result.cost) == (1, 0)
    as_label_id = run(Source(truth, "cityscapes", "id"), Source(predicted, ids="id"))
    assert cells(as_label_id) == {("person", "building"): 1}


@pytest.mark.parametrize(("truth_ids", "option"), [(None, "`ids`"), ("id", "`pred_ids`")])
def test_an_id_space_is_never_guessed(run, tmp_path, truth_ids, option):
    truth, predicted = mask(tmp_path / "t.png", [[24]]), mask(tmp_path / "p.png", [[11]])
    with pytest.raises(InputError, match=f"in two ways.*{option} id"):
        run(Source(truth, "cityscapes", truth_ids), predicted)


def test_void_truth_is_ignored_and_a_predicted_void_is_a_miss(run, tmp_path):
    truth, predicted = mask(tmp_path / "t.png", [[11, 255]]), mask(tmp_path / "p.png", [[11, 13]])
    result = run(train_ids(truth), train_ids(predicted))
    assert cells(result) == {("person", "person"): 1}
    assert (result.totals.truth, result.totals.ignored_truth) == (2, 1)
    result = run(train_ids(truth), train_ids(mask(predicted, [[255, 255]])))
    assert cells(result) == {("person", None): 1}
    assert result.confusion[0].outcome == "miss"
    assert "avoid_collision" in result.confusion[0].lost


def test_a_palette_gives_its_index_and_rgb_its_colour(run, tmp_path):
    truth = mask(tmp_path / "t.png", [[11]], palette={11: PERSON_COLOUR})
    result = run(train_ids(truth), mask(tmp_path / "p.png", [[PERSON_COLOUR]]))
    assert cells(result) == {("person", "person"): 1}


def test_coco_id_13_and_yolo_index_11_are_one_class(run, tmp_path):
    truth = coco(tmp_path / "t.json", [(1, "stop sign", BOX)], {11: "fire hydrant", 13: "stop sign"})
    predicted = write(tmp_path / "p/1.txt", "11 0.2 0.2 0.2 0.2 0.9\n").parent
    assert cells(run(truth, Source(predicted, "coco_80"))) == {("stop sign", "stop sign"): 1}


def test_a_files_own_categories_are_never_remapped(run, tmp_path):
    truth = coco(tmp_path / "t.json", [(1, "car", BOX)], {13: "car", 3: "stop sign"})
    predicted = results(tmp_path / "p.json", [(1, 13, BOX, 0.9)])
    assert cells(run(Source(truth, "coco_80"), predicted)) == {("car", "car"): 1}


def test_predictions_that_count_from_0_get_no_score(cli, tmp_path):
    truth = coco(tmp_path / "t.json", [(1, "car", BOX)], {1: "car", 2: "bus", 3: "pedestrian"})
    predicted = results(tmp_path / "p.json", [(1, number, BOX, 0.9) for number in range(3)])
    done = cli("evaluate", truth, predicted)
    assert (done.status, done.out) == (2, "")
    assert "class id 0," in done.err


def test_other_spellings_are_resolved_or_listed_and_never_dropped(run, tmp_path):
    names = write(tmp_path / "names.txt", "motorcycle\nbicycle\ncar\n")
    counts = {("motor", "motorcycle"): 2, ("bike", "bicycle"): 3, ("zzyzx", "car"): 4, ("car", "car"): 5}
    result = run(Source(pairs(tmp_path / "pairs.csv", counts), names))
    assert cells(result) == counts
    assert result.totals.truth == result.totals.predicted == 14
    unknown = {entry.name: entry.count for entry in result.unknown}
    assert unknown["zzyzx"] == 4
    assert "bicycle" in result.kinds["bike"] or "bike" in unknown
    assert "motorcycle" in result.kinds["motor"] or "motor" in unknown


def test_bicycle_has_its_rider_in_nuscenes_and_none_in_cityscapes(run, tmp_path):
    table = pairs(tmp_path / "pairs.csv", {("bicycle", ""): 1})
    nuscenes, cityscapes = (run(Source(table, name)) for name in ("nuscenes_detection", "cityscapes"))
    assert "cyclist" in nuscenes.kinds["bicycle"]
    assert "cyclist" not in cityscapes.kinds["bicycle"]


def test_a_rider_seen_by_a_model_that_only_has_person_is_no_error_of_the_model(run, cli, tmp_path):
    truth = coco(tmp_path / "t.json", [(1, "rider", BOX), (1, "car", [50, 50, 20, 20])])
    predicted = coco(
        tmp_path / "p.json",
        [(1, "person", BOX), (1, "bus", [50, 50, 20, 20])],
        {1: "person", 3: "car", 6: "bus"},
    )
    result = run(Source(truth, "bdd100k_detection"), Source(predicted, "coco_80"))
    by_truth = {cell.truth: cell for cell in result.confusion}
    rider = by_truth["rider"]
    assert (rider.predicted, rider.model_error, rider.cost, rider.lost) == ("person", False, 0, [])
    assert rider.label_limit
    assert (by_truth["car"].model_error, by_truth["car"].label_limit) == (True, False)
    errors, _, limits = cli(
        "evaluate", truth, predicted, "--labels", "bdd100k_detection", "--pred-labels", "coco_80"
    ).out.partition("Limits of")
    assert "\nrider " not in errors
    assert limits.splitlines()[3].split()[:3] == ["rider", "person", "1"]


def test_the_duties_that_a_coarser_label_drops_are_charged_to_the_label_set(run, tmp_path):
    table = pairs(tmp_path / "pairs.csv", {("cyclist", "person"): 1, ("cyclist", ""): 1})
    result = run(table, Source("", write(tmp_path / "names.txt", "person\n")))
    miss, hit = result.confusion
    assert (hit.cost, hit.lost, miss.outcome) == (0, [], "miss")
    assert miss.cost > hit.label_cost > miss.label_cost == 0
    assert miss.lost_to_labels == hit.lost_to_labels != []
    losses = {loss.id: (loss.model.count, loss.total.count) for loss in result.requirements}
    assert {losses[name] for name in hit.lost_to_labels} == {(0, 2)}
    assert {losses[name] for name in miss.lost} == {(1, 1)}


def test_an_ambiguous_name_gets_every_plausible_kind(run, tmp_path):
    result = run(pairs(tmp_path / "pairs.csv", {("van", "van"): 1, ("scooter", "van"): 1}))
    assert len(result.kinds["van"]) > 1
    assert len(result.kinds["scooter"]) > 1


def test_a_detection_inside_dontcare_is_ignored(run, tmp_path):
    rest = "-1 -1 -1 -1000 -1000 -1000 -10"
    truth = write(
        tmp_path / "t/0.txt", f"DontCare -1 -1 -10 0 0 200 200 {rest}\nVan 0 0 0 300 0 340 40 {rest}\n"
    )
    predicted = write(tmp_path / "p/0.txt", f"Car -1 -1 -10 10 10 30 30 {rest} 0.9\n")
    result = run(truth.parent, predicted.parent)
    assert cells(result) == {("Van", None): 1}
    assert ignored(result) == {("DontCare", None, "void"): 1, (None, "Car", "on ignored truth"): 1}


def test_a_detection_inside_a_crowd_is_ignored_and_one_outside_is_a_ghost(run, tmp_path):
    truth = coco(
        tmp_path / "t.json", [(1, "person", [0, 0, 50, 50], {"iscrowd": 1}), (1, "person", [90, 0, 5, 5])]
    )
    result = run(truth, results(tmp_path / "p.json", [(1, 1, BOX, 0.9), (1, 1, [45, 45, 20, 20], 0.9)]))
    assert cells(result) == {(None, "person"): 1, ("person", None): 1}
    assert (result.totals.ignored_truth, result.totals.ignored_predicted) == (1, 1)


def test_another_class_in_the_same_place_is_one_confusion(run, tmp_path):
    truth = coco(tmp_path / "t.json", [(1, "car", BOX)], {1: "car", 2: "bus"})
    assert cells(run(truth, results(tmp_path / "p.json", [(1, 2, BOX, 0.9)]))) == {("car", "bus"): 1}


@pytest.mark.parametrize("step", [1, -1])
def test_the_compatible_label_matches_before_the_better_box(run, tmp_path, step):
    truth = coco(tmp_path / "t.json", [(1, "person", [0, 0, 10, 100])], {1: "person", 2: "pole"})
    boxes = [(1, 1, [0, 0, 10, 60], 0.5), (1, 2, [0, 0, 10, 90], 0.9)]
    result = run(truth, results(tmp_path / "p.json", boxes[::step]))
    assert cells(result) == {("person", "person"): 1, (None, "pole"): 1}


def test_two_files_that_each_have_image_1_are_two_images(run, tmp_path):
    categories = {1: "car", 2: "bus"}
    coco(tmp_path / "t/a.json", [(1, "car", BOX)], categories)
    coco(tmp_path / "t/b.json", [(1, "bus", [60, 60, 20, 20])], categories)
    results(tmp_path / "p/a.json", [(1, 2, [60, 60, 20, 20], 0.9)])
    results(tmp_path / "p/b.json", [(1, 1, BOX, 0.9)])
    result = run(tmp_path / "t", tmp_path / "p")
    assert result.frames == 2
    assert cells(result) == {("car", None): 1, ("bus", None): 1, (None, "car"): 1, (None, "bus"): 1}
    with pytest.raises(InputError, match="several frames are called 1"):
        run(tmp_path / "t", results(tmp_path / "one.json", [(1, 1, BOX, 0.9)]))


@pytest.mark.parametrize("limit", ["every_requirement: 0.01", "labels: {child: 0.01}"])
def test_15_children_among_20000_adults_are_too_little_evidence(cli, tmp_path, limit):
    gate = write(tmp_path / "gate.yaml", f"format: 1\n{limit}\n")
    table = pairs(tmp_path / "pairs.csv", {("adult", "adult"): 20_000, ("child", "child"): 15})
    done = cli("evaluate", table, "--gate", gate, "--format", "json")
    assert (done.status, done.json["gate"]["verdict"]) == (3, "too little evidence")
    assert done.json["gate"]["checks"][0]["observed"]["of"] == 15
    pairs(table, {("adult", "adult"): 20_000, ("child", "child"): 1500})
    assert cli("evaluate", table, "--gate", gate).status == 0
