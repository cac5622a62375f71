"""Data in memory give what files of them give, however they are batched or shared among processes."""

import pickle
import subprocess
import sys

import numpy as np
import pytest
from evaluation_files import mask, write

from roadlex import Evaluator, evaluate

NAMES = ["background", "child", "pedestrian", "car", "bicycle"]
IMAGES = 40
OPTIONS = [{}, {"slice": "folder", "group_by": "prefix"}, {"slice": ["prefix"], "sightings": 2}]


def image_names(rng):
    return [f"{rng.choice(['day', 'night'])}/{'abc'[n % 3]}_{n}.png" for n in rng.permutation(IMAGES)]


def labels_case(rng, folder):
    names = [name for name in image_names(rng) for _ in range(5)]
    truth = rng.choice([*NAMES, None], len(names)).tolist()
    predicted = [t if t and rng.random() < 0.6 else rng.choice([*NAMES, "dog", "person"]) for t in truth]
    predicted = [None if t and rng.random() < 0.1 else p for t, p in zip(truth, predicted, strict=True)]
    scores = rng.random(len(names)).round(2).tolist()
    rows = zip(names, truth, predicted, scores, strict=True)
    lines = "".join(f"{name},{t or ''},{p or ''},{score}\n" for name, t, p, score in rows)
    table = write(folder / "t.csv", f"image,truth,predicted,score\n{lines}")
    data = {"truth": truth, "predictions": predicted, "image_names": names, "scores": scores}
    return [table], data, {"min_score": 0.3}


def boxes_case(rng, folder):
    """Places and scores are coarse, so that many pairs tie."""
    names, sides, entries = image_names(rng), ([], []), ([], [])
    for image in range(IMAGES):
        for side, key in enumerate(("iscrowd", "score")):
            count = rng.integers(0, 9)
            start, size = 4 * rng.integers(0, 4, (count, 2)), 4 * rng.integers(3, 6, (count, 2))
            labels = rng.integers(1, len(NAMES), count)
            marks = rng.random(count).round(1) if side else (rng.random(count) < 0.1).astype(int)
            boxes = np.hstack([start, start + size])
            sides[side].append({"boxes": boxes, "labels": labels, "scores" if side else key: marks})
            for box, label, mark in zip(np.hstack([start, size]), labels, marks, strict=True):
                entry = {"image_id": image, "category_id": int(label), "bbox": box.tolist(), key: mark.item()}
                entries[side].append(entry)
    content = {
        "images": [{"id": n, "file_name": name} for n, name in enumerate(names)],
        "categories": [{"id": n, "name": name} for n, name in enumerate(NAMES)],
        "annotations": entries[0],
    }
    files = [write(folder / "t.json", content), write(folder / "p.json", entries[1])]
    return files, {"truth": sides[0], "predictions": sides[1], "image_names": names}, {"min_score": 0.3}


def masks_case(rng, folder):
    names, truth, predicted = image_names(rng), [], []
    for name in names:
        true = rng.choice([*range(len(NAMES)), 255], rng.integers(2, 7, 2))
        truth.append(true)
        predicted.append(
            np.where(rng.random(true.shape) < 0.7, true, rng.integers(0, len(NAMES), true.shape))
        )
        mask(folder / "t" / name, truth[-1]), mask(folder / "p" / name, predicted[-1])
    return [folder / "t", folder / "p"], {"truth": truth, "predictions": predicted, "image_names": names}, {}


CASES = pytest.mark.parametrize("case", [labels_case, boxes_case, masks_case])


def figures(result):
    """All but what names the inputs."""
    return {
        key: value for key, value in result.as_json().items() if key not in ("truth", "predictions", "notes")
    }


def fed(evaluator, data, rows, batch):
    for start in range(0, len(rows), batch):
        evaluator.update(
            **{key: [column[n] for n in rows[start : start + batch]] for key, column in data.items()}
        )
    return evaluator


@CASES
@pytest.mark.parametrize("seed", range(6))
def test_memory_gives_what_files_give(stvo, tmp_path, case, seed):
    files, data, options = case(np.random.default_rng(seed), tmp_path)
    gate = write(tmp_path / "gate.yaml", "format: 1\nevery_requirement: 50%\n")
    options |= OPTIONS[seed % 3] | {"labels": NAMES, "gate": gate, "ontology": stvo}
    in_memory = evaluate(**data, **options)
    assert figures(in_memory) == figures(evaluate(*files, **options))
    assert in_memory.totals.hits and in_memory.totals.confusions and in_memory.totals.ghosts


@CASES
@pytest.mark.parametrize("seed", range(6))
def test_neither_batches_nor_their_order_nor_merging_change_the_result(stvo, tmp_path, case, seed):
    rng = np.random.default_rng(seed)
    _, data, options = case(rng, tmp_path)
    if seed < 3:
        options |= OPTIONS[seed]
    else:
        del data["image_names"]
    whole = evaluate(**data, labels=NAMES, ontology=stvo, **options).as_json()
    rows, evaluator = rng.permutation(len(data["truth"])), Evaluator(NAMES, ontology=stvo, **options)
    first, *others = (
        fed(pickle.loads(pickle.dumps(evaluator)), data, part, rng.integers(1, 9))
        for part in np.split(rows, [5, 5, 22])
    )
    assert first.merge(*others).result().as_json() == whole
    fed(evaluator, data, rows[:9], 4).result()
    assert fed(evaluator, data, rows[9:], 1).result().as_json() == whole
    evaluator.reset()
    assert fed(evaluator, data, rows, 7).result().as_json() == whole


RANK = """
import pickle, sys, roadlex
labels, options, batch = pickle.load(sys.stdin.buffer)
evaluator = roadlex.Evaluator(labels, **options)
evaluator.update(**batch)
pickle.dump(evaluator, sys.stdout.buffer)
"""


@CASES
def test_evaluators_of_other_processes_merge(tmp_path, case):
    files, data, options = case(np.random.default_rng(0), tmp_path)
    options |= OPTIONS[1]
    evaluator = Evaluator(NAMES, **options)
    for rank in range(2):
        job = pickle.dumps((NAMES, options, {key: column[rank::2] for key, column in data.items()}))
        evaluator.merge(pickle.loads(subprocess.check_output([sys.executable, "-c", RANK], input=job)))
    assert figures(evaluator.result()) == figures(evaluate(*files, labels=NAMES, **options))


def test_videos_and_tracks_are_the_units_that_they_are_in_a_file(stvo, tmp_path):
    frames = [(video, f"{n}.jpg", "rain" if n else "sun") for video in "ab" for n in range(3)]
    label = {"id": "1", "category": "child", "box2d": {"x1": 0, "y1": 0, "x2": 9, "y2": 9}}
    content = [
        {"videoName": v, "name": n, "attributes": {"weather": w}, "labels": [label]} for v, n, w in frames
    ]
    files = (
        write(tmp_path / "t.json", content),
        write(tmp_path / "p.json", [x | {"labels": []} for x in content]),
    )
    child = {"boxes": [[0, 0, 10, 10]], "labels": ["child"], "track_ids": [1]}
    truth = [child | {"video": v, "name": n, "weather": w} for v, n, w in frames]
    options = {"labels": ["child"], "slice": "weather", "ontology": stvo}
    result = evaluate(truth, [{"boxes": []}] * len(truth), **options)
    assert figures(result) == figures(evaluate(*files, **options))
    assert (result.unit, result.labels[0].total.independent) == ("tracked object", 2)
