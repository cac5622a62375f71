"""The evaluation as a whole: frames, label sets, the report and the saved result."""

import csv
import hashlib
import io
import json
import re

import pytest
from evaluation_files import cells, coco, ignored, pairs, results, write
from PIL import Image

from roadlex.datasets.evaluate import evaluate
from roadlex.datasets.result import load_evaluation
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import Source
from roadlex.errors import InputError
from roadlex.labels.costs import Costs
from roadlex.labels.load import labelset_from_names
from roadlex.labels.weights import DEFAULT_WEIGHTS

BOX, OTHER = [10, 10, 20, 20], [60, 60, 20, 20]


@pytest.fixture
def truth(tmp_path):
    objects = [(1, "child", BOX), (1, "car", OTHER), (2, "dog", BOX), (3, "car", BOX)]
    return coco(tmp_path / "t.json", objects, {1: "child", 2: "car", 3: "dog"}, images=(1, 2, 3))


@pytest.fixture
def predicted(tmp_path):
    return results(tmp_path / "p.json", [(1, 3, BOX, 0.9), (1, 2, OTHER, 0.9), (2, 1, BOX, 0.3)])


def test_confusions_are_ranked_by_cost_with_duties_provisions_and_frames(stvo, truth, predicted):
    result = evaluate(truth, predicted, ontology=stvo)
    order = [(cell.truth, cell.predicted) for cell in result.confusion]
    assert order.index(("child", "dog")) < order.index(("dog", "child")) < order.index(("car", "car"))
    cell = result.confusion[order.index(("child", "dog"))]
    special = (
        stvo.kinds["child"].requirements
        - stvo.kinds["pedestrian"].requirements
        - stvo.kinds["dog"].requirements
    )
    assert special
    assert special <= set(cell.lost)
    assert "§ 3 Abs. 2a" in " ".join(cell.provisions)
    assert cell.frames == ["1.jpg"]
    lost = {loss.id: (loss.model.count, loss.model.of) for loss in result.requirements}
    assert lost["avoid_collision"] == (1, 4)
    assert set(cell.lost) <= result.duties.keys()


def test_a_confusion_within_a_legal_class_is_right_at_that_level_only(stvo, tmp_path):
    table = pairs(tmp_path / "pairs.csv", {("fence", "wall"): 1, ("wall", "wall"): 1, ("child", "wall"): 2})
    recall = {level: scores.overall.recall for level, scores in evaluate(table, ontology=stvo).scores.items()}
    assert (recall["label"], recall["legal"]) == (0.25, 0.5)


def test_what_the_truth_never_labels_is_no_ghost_and_what_the_model_lacks_no_error(stvo, tmp_path):
    truth = coco(tmp_path / "t.json", [(1, "traffic cone", BOX)], {1: "traffic cone", 2: "car"})
    predicted = write(tmp_path / "p/1.txt", "16 0.7 0.7 0.1 0.1\n2 0.9 0.9 0.1 0.1\n").parent
    result = evaluate(truth, Source(predicted, "coco_80"), ontology=stvo)
    assert ignored(result) == {(None, "dog", "not annotated"): 1}
    assert {(c.truth, c.predicted): c.model_error for c in result.confusion} == {
        (None, "car"): True,
        ("traffic cone", None): False,
    }


def test_a_label_that_the_model_merely_never_predicts_is_its_error(stvo, tmp_path):
    table = pairs(tmp_path / "pairs.csv", {("child", "adult"): 1, ("adult", "dog"): 1})
    assert all(cell.model_error for cell in evaluate(table, ontology=stvo).confusion)


def test_low_scores_are_counted_as_ignored(stvo, truth, predicted):
    result = evaluate(truth, predicted, Settings(min_score=0.5), ontology=stvo)
    assert ignored(result) == {(None, "child", "below min score"): 1}
    assert cells(result)["dog", None] == 1


def test_no_predictions_at_all_miss_everything(stvo, truth, tmp_path):
    totals = evaluate(truth, results(tmp_path / "p.json", []), ontology=stvo).totals
    assert (totals.misses, totals.predicted) == (4, 0)


def test_a_frame_that_the_truth_lacks_is_refused_or_counted_as_ignored(stvo, truth, tmp_path):
    predicted = results(tmp_path / "p.json", [(3, 2, BOX, 0.9), (9, 2, BOX, 0.9)])
    with pytest.raises(InputError, match="the truth lacks 1 of its frames: 9"):
        evaluate(truth, predicted, ontology=stvo)
    result = evaluate(truth, predicted, Settings(common_frames=True), ontology=stvo)
    assert cells(result) == {("car", "car"): 1}
    assert (result.frames, result.totals.ignored_truth, result.totals.ignored_predicted) == (1, 3, 1)


def test_a_yolo_data_set_brings_its_names_sizes_and_background_images(stvo, tmp_path):
    write(tmp_path / "set/data.yaml", "names: [car, bus]\n")
    labels = write(tmp_path / "set/labels/val/a.txt", "1 0.1 0.2 0.1 0.2\n").parent
    predicted = Source(results(tmp_path / "p.json", [("a", 1, BOX, 0.9)]), ids="id")
    with pytest.raises(InputError, match="`image_size`"):
        evaluate(labels, predicted, ontology=stvo)
    assert cells(evaluate(labels, predicted, Settings(image_size=(200, 100)), ontology=stvo)) == {
        ("bus", "bus"): 1
    }
    (tmp_path / "set/images/val").mkdir(parents=True)
    for name in "ab":
        Image.new("RGB", (200, 100)).save(tmp_path / f"set/images/val/{name}.jpg")
    results(predicted.path, [("a", 1, BOX, 0.9), ("b", 0, BOX, 0.9)])
    assert cells(evaluate(labels, predicted, ontology=stvo)) == {("bus", "bus"): 1, (None, "car"): 1}


def test_3d_objects_match_on_the_ground_and_only_within_range(stvo, tmp_path):
    def boxes(*places, **more):
        return {"s": [{"translation": place, "detection_name": "car", **more} for place in places]}

    near = boxes([10, 0, 0], [20, 0, 0], [60, 0, 0])
    near["s"] += boxes([30, 0, 0], num_lidar_pts=0, num_radar_pts=0)["s"]
    truth = write(tmp_path / "t.json", {"results": near, "ego_translation": {"s": [0, 0, 0]}})
    found = boxes(
        [11.9, 0, 5], [22, 0, 0], [30, 1, 0], [70, 0, 0], detection_score=0.5, velocity=[float("nan")] * 2
    )
    result = evaluate(
        truth,
        write(tmp_path / "p.json", {"results": found}),
        Settings(max_range=50, slice=("range",)),
        ontology=stvo,
    )
    assert cells(result) == {("car", "car"): 1, ("car", None): 1, (None, "car"): 2}
    assert (result.totals.ignored_truth, result.totals.ignored_predicted) == (2, 1)
    assert [part.value for part in result.slices if part.totals.hits] == ["10 to 20 m"]


def test_the_saved_result_loads_again_and_records_its_inputs(cli, stvo, truth, predicted, tmp_path):
    saved = tmp_path / "result.json"
    assert (
        cli(
            "evaluate", truth, predicted, "--versus", truth, "--slice", "size", "--iou", "0.6", "-o", saved
        ).status
        == 0
    )
    loaded = load_evaluation(saved)
    assert loaded == evaluate(
        truth, predicted, Settings(iou=0.6, slice=("size",)), versus=truth, ontology=stvo
    )
    assert loaded.predictions.sha256 == hashlib.sha256(predicted.read_bytes()).hexdigest()
    assert loaded.versions["ontology_sha256"] == hashlib.sha256(stvo.path.read_bytes()).hexdigest()
    assert loaded.versus.totals.hits == 4
    write(saved, json.loads(saved.read_text()) | {"format": 2})
    with pytest.raises(InputError, match="has format 2"):
        load_evaluation(saved)


def test_the_report_shows_two_models_side_by_side(cli, truth, predicted):
    out = cli("evaluate", truth, predicted, "--versus", truth).out
    rows = [line.split() for line in out.splitlines()]
    assert [row[2:7] for row in rows if row[:1] in (["A"], ["B"])] == [list("41210"), list("44000")]
    assert ["true", "4", "1", "2", "1", "0"] in rows


def test_csv_holds_every_count_and_no_formula(cli, tmp_path):
    table = pairs(tmp_path / "pairs.csv", {("=1+1", "car"): 2, ("car", "car"): 3})
    rows = list(csv.DictReader(io.StringIO(cli("evaluate", table, "--format", "csv").out)))
    assert {row["truth"]: row["count"] for row in rows} == {"'=1+1": "2", "car": "3"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--slice", "sizes"], "Did you mean 'size'"),
        (["--iou", "50"], "--iou must be"),
        (["--distance", "1"], "--distance: has no effect on boxes"),
        (["--image-size", "big"], "1280x720"),
        (["--annotated", "cars"], "Did you mean 'car'"),
    ],
)
def test_a_wrong_option_is_named(cli, truth, predicted, options, message):
    done = cli("evaluate", truth, predicted, *options)
    assert done.status == 2
    assert message in done.err


def test_an_input_is_never_overwritten(cli, truth, predicted):
    before = predicted.read_text()
    assert cli("evaluate", truth, predicted, "-o", predicted).status == 2
    assert predicted.read_text() == before


def test_labels_that_both_sets_have_are_told_apart_though_they_share_a_kind(stvo, tmp_path):
    """A van is a car in BDD100K and may be a truck in COCO, but few cars are vans."""
    table = pairs(
        tmp_path / "pairs.csv", {("car", "truck"): 1, ("car", "car"): 1, ("pedestrian", "person"): 1}
    )
    result = evaluate(Source(table, "bdd100k_detection"), Source("", "coco_80"), ontology=stvo)
    assert {cell.predicted: cell.outcome for cell in result.confusion} == {
        "truck": "confusion",
        "car": "hit",
        "person": "hit",
    }


def test_a_miss_of_a_label_that_the_model_covers_in_part_is_its_error_with_a_note(stvo, tmp_path):
    table = pairs(tmp_path / "pairs.csv", {("traffic sign", ""): 1, ("car", ""): 1})
    result = evaluate(Source(table, "bdd100k_detection"), Source("", "coco_80"), ontology=stvo)
    assert all(cell.model_error for cell in result.confusion)
    assert any("only some kinds of traffic sign." in note for note in result.notes)


def test_a_missed_bicycle_that_may_have_a_rider_costs_more_than_a_missed_cone(stvo, tmp_path):
    table = pairs(
        tmp_path / "pairs.csv", {("bicycle", ""): 1, ("traffic_cone", ""): 5, ("bicycle", "bicycle"): 1}
    )
    bicycle, cone, hit = evaluate(Source(table, "nuscenes_detection"), ontology=stvo).confusion
    assert (bicycle.safety_at_risk[0], cone.truth) == ("vulnerable road user", "traffic_cone")
    assert (hit.cost, hit.label_cost, hit.label_limit) == (0, 0, False)


def test_a_right_but_finer_label_costs_nothing(stvo, tmp_path):
    table = pairs(tmp_path / "pairs.csv", {("pedestrian", "human.pedestrian.adult"): 1})
    [hit] = evaluate(Source(table, "nuscenes_detection"), Source("", "nuscenes_23"), ontology=stvo).confusion
    assert (hit.outcome, hit.cost, hit.label_cost, hit.wrongly_applied) == ("hit", 0, 0, [])


def test_a_cell_costs_what_the_cost_matrix_says_under_the_users_weights(stvo, truth, predicted, tmp_path):
    weights = write(
        tmp_path / "weights.yaml", re.sub(r"erratic: \d+", "erratic: 77", DEFAULT_WEIGHTS.read_text())
    )
    result = evaluate(truth, predicted, weights=weights, ontology=stvo)
    labels, costs = labelset_from_names(["child", "car", "dog"], stvo), Costs(stvo, weights)
    for cell in result.confusion:
        pair = [labels[name] if name else None for name in (cell.truth, cell.predicted)]
        assert (cell.cost, cell.label_cost) == (costs.confusion(*pair).total, 0)
    assert result.cost != evaluate(truth, predicted, ontology=stvo).cost
    assert result.versions["weights_sha256"] == hashlib.sha256(weights.read_bytes()).hexdigest()


def test_a_speed_limit_read_too_high_loses_the_duty_and_one_read_too_low_does_not(tmp_path):
    table = write(tmp_path / "signs.csv", "truth,predicted\n1,2\n2,1\n2,2\n")
    result = evaluate(Source(table, "gtsrb", "id"), Source("", ids="id"), ontology="de-stvo-full")
    too_high, too_low, right = result.confusion
    assert ("30" in too_high.truth, len(too_high.lost), too_low.lost, right.cost) == (True, 1, [], 0)
    [loss] = (loss for loss in result.requirements if loss.id == too_high.lost[0])
    assert (loss.model.count, loss.model.of) == (1, 3)


def test_the_report_groups_requirements_with_one_figure_unless_all_rows_are_asked_for(cli, truth, predicted):
    def rows(*options):
        table = cli("evaluate", truth, predicted, *options).out.partition("How often")[2].partition("\n\n")[0]
        return table.splitlines()[3:]

    more = [int(count) for row in rows() for count in re.findall(r"\+(\d+) alike", row)]
    assert more
    assert len(rows()) + sum(more) == len(rows("--top", "0"))
