"""Exact agreement with figures that other tools and people published for the same files."""

import csv
import json
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from evaluation_files import cells, ignored, write
from support import shared

from roadlex.datasets.evaluate import evaluate
from roadlex.datasets.evaluate.matching import Placed, match
from roadlex.datasets.readers import read_objects
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import Source
from roadlex.errors import InputError


def data(name):
    return shared(f"datasets/{name}")


def test_camvid_matching_pixels_equal_the_unet_authors(stvo):
    with data("camvid/unet_evaluation.csv").open() as file:
        published = {
            row["image_name"]: (int(row["matches"]), int(row["size"])) for row in csv.DictReader(file)
        }
    truth = Source(data("camvid/masks32"), "camvid_32")
    result = evaluate(
        truth, data("camvid/unet_pred32"), Settings(common_frames=True, slice=("image",)), ontology=stvo
    )
    assert len(result.slices) == 19
    for image in result.slices:
        # They count void as a class.
        matches = image.totals.hits + ignored(image).get(("Void", "Void", "void"), 0)
        assert (matches, image.totals.truth) == published[image.value.removesuffix("_L")]


def test_camvid_pixels_per_class_over_all_masks(stvo):
    masks = Source(data("camvid/masks11"), "camvid_11")
    result = evaluate(masks, masks, ontology=stvo)
    counted = {cell.truth: cell.count for cell in (*result.confusion, *result.ignored)}
    assert counted == json.loads(data("camvid/pixel_counts_11.json").read_text())


def test_bdd100k_run_length_masks_give_scalabels_iou(stvo):
    folder = data("bdd100k/sem_seg")
    paths = folder / "sem_seg_sample.json", folder / "sem_seg_preds.json"
    result = evaluate(*paths, Settings(scored_only=True), ontology=stvo)
    published = json.loads((folder / "expected.json").read_text())
    ours = sorted(100 * score.iou for score in result.scores["label"].classes if score.iou)
    assert ours == pytest.approx(sorted(filter(None, published["IoU_in_config_order"])), abs=1e-6)
    assert 100 * result.scores["label"].mean_iou == pytest.approx(published["mIoU"])


def test_label_pairs_equal_scikit_learn(stvo, tmp_path):
    metrics = pytest.importorskip("sklearn.metrics")
    names = ["bus", "car", "child", "dog", "tram", "truck"]
    rng = np.random.default_rng(5)
    truth = rng.choice(names[:-1], 3000, p=[0.1, 0.6, 0.2, 0.07, 0.03])
    predicted = np.where(rng.random(3000) < 0.7, truth, rng.choice(names, 3000))
    table = write(
        tmp_path / "pairs.csv", "y_true,y_pred\n" + "".join(map("{},{}\n".format, truth, predicted))
    )
    result = evaluate(table, ontology=stvo)
    matrix = [[cells(result).get((t, p), 0) for p in names] for t in names]
    assert matrix == metrics.confusion_matrix(truth, predicted).tolist()
    scores = result.scores["label"]
    theirs = metrics.precision_recall_fscore_support(truth, predicted, zero_division=0)[:3]
    for name, values in zip(("precision", "recall", "f1"), theirs, strict=True):
        assert [getattr(score, name) or 0 for score in scores.classes] == pytest.approx(values, abs=1e-12)
    assert scores.mean_iou == pytest.approx(
        metrics.jaccard_score(truth, predicted, labels=names[:-1], average="macro"), abs=1e-12
    )
    assert scores.overall.f1 == pytest.approx(metrics.f1_score(truth, predicted, average="micro"), abs=1e-12)


def hotcoco_cells(truth, predicted, **options):
    hotcoco = pytest.importorskip("hotcoco")
    annotations = hotcoco.COCO(str(truth))
    scorer = hotcoco.COCOeval(annotations, annotations.load_res(str(predicted)), "bbox")
    found = scorer.confusion_matrix(max_det=1000, **options)
    names = [*found["cat_names"], None]
    return {(names[t], names[p]): int(n) for (t, p), n in np.ndenumerate(found["matrix"]) if n}


@pytest.fixture
def bdd_without_crowds(tmp_path):
    truth = json.loads(data("bdd100k/det_as_coco/instances.json").read_text())
    truth["annotations"] = [entry for entry in truth["annotations"] if not entry["iscrowd"]]
    return write(tmp_path / "truth.json", truth), truth


def iou(a, b):
    width, height = (max(0, min(a[i] + a[i + 2], b[i] + b[i + 2]) - max(a[i], b[i])) for i in (0, 1))
    return width * height / (a[2] * a[3] + b[2] * b[3] - width * height)


@pytest.mark.parametrize("threshold", [0.5, 0.75])
def test_bdd100k_equals_hotcoco_wherever_no_class_competes(stvo, tmp_path, bdd_without_crowds, threshold):
    """hotcoco goes by score alone. That is our order too, unless right and wrong labels vie for a box."""
    path, truth = bdd_without_crowds
    predictions = json.loads(data("bdd100k/det_as_coco/results.json").read_text())
    by_image = {image["id"]: [] for image in truth["images"]}
    for entry in truth["annotations"]:
        by_image[entry["image_id"]].append(entry)
    overlaps = [
        (index, entry["id"], entry["category_id"] == box["category_id"])
        for index, box in enumerate(predictions)
        for entry in by_image[box["image_id"]]
        if iou(entry["bbox"], box["bbox"]) >= threshold
    ]
    right = [overlap for overlap in overlaps if overlap[2]]
    rightly_used = {index for index, _, _ in right}, {number for _, number, _ in right}
    rivals = {
        i for i, number, same in overlaps if not same and (i in rightly_used[0] or number in rightly_used[1])
    }
    kept = write(
        tmp_path / "kept.json", [box for index, box in enumerate(predictions) if index not in rivals]
    )
    result = evaluate(path, kept, Settings(iou=threshold), ontology=stvo)
    assert cells(result) == hotcoco_cells(path, kept, iou_thr=threshold)
    assert len(rivals) < len(predictions) / 5
    assert result.totals.confusions > 10


def test_on_the_whole_video_hotcoco_differs_by_rival_labels_and_crowds_alone(stvo):
    paths = data("bdd100k/det_as_coco/instances.json"), data("bdd100k/det_as_coco/results.json")
    theirs = Counter()
    for (truth, guess), count in hotcoco_cells(*paths, iou_thr=0.5).items():
        theirs["ghost" if not truth else "miss" if not guess else "hit" if truth == guess else "wrong"] += (
            count
        )
    ours = evaluate(*paths, ontology=stvo).totals
    assert (ours.hits, ours.confusions, ours.misses, ours.ghosts) == (2782, 46, 281, 2344)
    assert (theirs["hit"], theirs["wrong"], theirs["miss"]) == (2691, 137, ours.misses)
    assert theirs["ghost"] == ours.ghosts + ours.ignored_predicted


def test_bdd100k_hits_equal_the_true_positives_of_cocos_own_protocol(stvo):
    """Compatible labels match first, so on the whole files the hits are those of class-wise matching."""
    paths = data("bdd100k/det_as_coco/instances.json"), data("bdd100k/det_as_coco/results.json")
    hotcoco = pytest.importorskip("hotcoco")
    annotations = hotcoco.COCO(str(paths[0]))
    scorer = hotcoco.COCOeval(annotations, annotations.load_res(str(paths[1])), "bbox")
    scorer.evaluate()
    scorer.accumulate()
    recall = np.asarray(scorer.eval["recall"])[0, :, 0, -1]
    names = [entry["name"] for entry in json.loads(paths[0].read_text())["categories"]]
    ours = {
        s.name: s.recall
        for s in evaluate(*paths, ontology=stvo).scores["label"].classes
        if s.recall is not None
    }
    assert ours == pytest.approx(
        {name: r for name, r in zip(names, recall, strict=True) if r >= 0}, abs=1e-12
    )


def test_bdd100k_gives_one_matrix_as_scalabel_and_as_coco(stvo):
    folder = data("bdd100k")
    native = evaluate(
        folder / "det/track_sample_anns.json", folder / "det/bbox_predictions.json", ontology=stvo
    )
    converted = evaluate(
        folder / "det_as_coco/instances.json", folder / "det_as_coco/results.json", ontology=stvo
    )
    assert (native.confusion, native.ignored) == (converted.confusion, converted.ignored)
    assert (native.totals.truth, native.totals.predicted, native.totals.ignored_truth) == (3241, 5372, 132)


def test_voc_gives_one_result_from_each_format(stvo):
    folder = data("voc100")
    truths = ["gt_voc_xml", "gt_yolo/labels", "gt_coco/instances_default.json", "gt_coco/instances_v2.json"]
    runs = [(truth, "det_coco/coco_dets.json", None) for truth in truths]
    runs += [("gt_voc_xml", "det_abs_xyxy", "score,x1,y1,x2,y2"), ("gt_yolo/labels", "det_rel_xywh", None)]
    found = []
    for truth, predicted, columns in runs:
        names = None if predicted.endswith("json") else folder / "voc.names"
        result = evaluate(folder / truth, Source(folder / predicted, names, columns=columns), ontology=stvo)
        confusion = [replace(cell, frames=[name[:11] for name in cell.frames]) for cell in result.confusion]
        found.append((result.totals, confusion, result.requirements, result.scores))
    assert all(other == found[0] for other in found[1:])
    assert (found[0][0].truth, found[0][0].predicted) == (273, 452)


@pytest.mark.parametrize("name", ["car", "bus"])
def test_centre_distance_matching_reproduces_the_nuscenes_devkits_ap(name):
    folder = data("nuscenes/mini_val")
    truth, predicted = (
        read_objects(folder / file).objects for file in ("gt_boxes.json", "results_nusc.json")
    )
    sides = []
    for objects in (truth, predicted):
        frame = np.array([truth.frames.names.index(token) for token in objects.frames.names])[objects.frame]
        within = np.linalg.norm(objects.centres - truth.frames.ego[frame], axis=1) < 50
        rows = (np.array(objects.label.texts()) == name) & within & (objects.ignored == 0)
        score = None if objects.score is None else objects.score[rows]
        sides.append(Placed(frame[rows], np.zeros(rows.sum(), int), objects.centres[rows].T, score))
    for metres, published in json.loads((folder / "metrics_summary.json").read_text())["label_aps"][
        name
    ].items():
        partners = match(*sides, np.ones((1, 1), bool), float(metres))
        hits = np.isin(np.argsort(sides[1].score, kind="stable")[::-1], partners).cumsum()
        curve = np.interp(
            np.linspace(0, 1, 101), hits / len(partners), hits / np.arange(1, len(hits) + 1), right=0
        )
        assert (curve[11:] - 0.1).clip(0).mean() / 0.9 == pytest.approx(published, abs=1e-5)


@pytest.mark.parametrize("sequence", ["0000", "0012", "0013"])
def test_kitti_sequences_read_the_same_as_text_and_as_openlabel(stvo, sequence):
    text = data(f"kitti/tracking/label_02/{sequence}.txt")
    result = evaluate(
        text,
        data(f"openlabel/openlabel100_kitti_tracking_{sequence}.json"),
        Settings(iou=0.95),
        ontology=stvo,
    )
    rows = Counter(line.split()[2] for line in text.read_text().splitlines())
    assert result.totals.hits == rows.total() - rows["DontCare"]
    assert result.totals.misses == result.totals.ghosts == result.totals.confusions == 0


def test_a_model_of_80_classes_has_no_ghosts_of_what_a_truth_of_cars_never_labels(stvo):
    folder = data("yolo_cars")
    inputs = Source(folder / "labels", folder / "test.yaml"), folder / "pred_labels"
    result = evaluate(*inputs, Settings(annotated=("car",)), ontology=stvo)
    assert (result.totals.truth, result.totals.predicted, result.frames) == (91, 1995, 54)
    assert {cell.predicted for cell in result.confusion if cell.outcome == "ghost"} == {"car"}
    every = evaluate(*inputs, ontology=stvo)
    assert every.totals.ghosts == result.totals.ghosts + result.totals.ignored_predicted


def test_ultralytics_json_that_counts_from_1_is_refused_until_that_is_said(stvo):
    folder = data("yolo_cars")
    truth, settings = Source(folder / "labels", folder / "test.yaml"), Settings(image_size=(676, 380))
    with pytest.raises(InputError, match="`pred_ids='from_1'`"):
        evaluate(truth, folder / "predictions.json", settings, ontology=stvo)
    result = evaluate(truth, Source(folder / "predictions.json", ids="from_1"), settings, ontology=stvo)
    assert (
        cells(result)["car", "car"]
        == cells(evaluate(truth, folder / "pred_labels", ontology=stvo))["car", "car"]
    )
    assert result.totals.hits > 80


def test_kitti_classes_that_the_detector_is_declared_to_lack_are_limits_of_its_labels(stvo, tmp_path):
    truth, results = data("kitti/object/label_2"), data("kitti/object/results")
    assert not any(cell.label_limit for cell in evaluate(truth, results, ontology=stvo).confusion)
    names = write(tmp_path / "names.txt", "Car\nPedestrian\nCyclist\n")
    result = evaluate(truth, Source(results, names), ontology=stvo)
    assert {cell.truth for cell in result.confusion if cell.label_limit} >= {"Truck", "Tram", "Misc"}
    assert (result.totals.truth, result.totals.predicted) == (147, 99)
