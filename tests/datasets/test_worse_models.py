"""Making a model worse never lowers its cost or improves its verdict, in any input format."""

import random
from collections import Counter
from itertools import count

import numpy as np
import pytest
from evaluation_files import coco, mask, results, write

from roadlex.datasets.evaluate import evaluate
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import Source
from roadlex.taxonomy.load import load_taxonomy

VERDICTS = ["pass", "too little evidence", "fail"]
GATES = [
    "every_requirement: 45%",
    "every_requirement: 45%\nlabel_limits: leave_out\nghosts: 35%",
    "requirements: {perceive: 40%}\nlabel_limits: leave_out",
    "ghosts: 31%",
]
WORLDS = {
    "people": (["child", "pedestrian", "bicycle", "car"], ["person", "vehicle", "dog", "rider", "qzx"]),
    "signs": (
        ["red light", "green light", "speed limit 30", "stop sign"],
        ["traffic light", "speed limit 80"],
    ),
}
"""The true labels, and further names that a model may give."""
FRAMES = 12


def box(slot):
    return [12 * (slot % 8), 12 * (slot // 8), 10, 10]


def by_frame(rows, side):
    """Each row is a frame, a true and a predicted label. Its place in the frame is its own."""
    frames = {frame: [] for frame in range(FRAMES)}
    slots = {frame: count() for frame in frames}
    for frame, *labels in rows:
        slot = next(slots[frame])
        if labels[side]:
            frames[frame].append((labels[side], box(slot)))
    return frames


def as_table(folder, rows, names):
    return [
        write(folder / "t.csv", "image,truth,predicted\n" + "".join("{},{},{}\n".format(*r) for r in rows))
    ]


def as_matrix(folder, rows, names):
    counts = Counter((true or "background", guessed or "background") for _, true, guessed in rows)
    down, across = (sorted({pair[side] for pair in counts}) for side in (0, 1))
    lines = [["truth", *across], *([true, *(str(counts[true, p]) for p in across)] for true in down)]
    return [write(folder / "m.csv", "".join(",".join(line) + "\n" for line in lines))]


def as_coco(folder, rows, names):
    truth, guesses = ([(f, *x) for f, xs in by_frame(rows, side).items() for x in xs] for side in (0, 1))
    return [
        coco(folder / "t.json", truth, dict(enumerate(names, 1)), range(FRAMES)),
        results(folder / "p.json", [(f, names.index(name) + 1, place, 0.9) for f, name, place in guesses]),
    ]


def in_files(folder, rows, suffix, text):
    for side in (0, 1):
        for frame, objects in by_frame(rows, side).items():
            write(folder / f"{side}/{frame}{suffix}", text(objects))
    return [folder / "0", folder / "1"]


def as_yolo(folder, rows, names):
    def text(objects):
        return "".join(
            f"{names.index(n)} {(x + 5) / 100} {(y + 5) / 100} 0.1 0.1\n" for n, (x, y, *_) in objects
        )

    truth, predicted = in_files(folder, rows, ".txt", text)
    return [Source(truth, write(folder / "names.txt", "\n".join(names))), predicted]


def as_kitti(folder, rows, names):
    def text(objects):
        rest = "-1 -1 -1 -1000 -1000 -1000 -10"
        return "".join(
            f"{n.replace(' ', '_')} 0 0 0 {x} {y} {x + 10} {y + 10} {rest}\n" for n, (x, y, *_) in objects
        )

    return in_files(folder, rows, ".txt", text)


def as_voc(folder, rows, names):
    def text(objects):
        corners = "<xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax>"
        listed = (
            f"<object><name>{n}</name><bndbox>{corners.format(x, y, x + 10, y + 10)}</bndbox></object>"
            for n, (x, y, *_) in objects
        )
        return f"<annotation>{''.join(listed)}</annotation>"

    return in_files(folder, rows, ".xml", text)


def in_json(folder, rows, content):
    return [write(folder / f"{side}.json", content(by_frame(rows, side))) for side in (0, 1)]


def as_scalabel(folder, rows, names):
    def label(name, x, y):
        return {"category": name, "box2d": {"x1": x, "y1": y, "x2": x + 9, "y2": y + 9}}

    def content(frames):
        return [{"name": f"{f}.jpg", "labels": [label(n, *b[:2]) for n, b in xs]} for f, xs in frames.items()]

    return in_json(folder, rows, content)


def as_nuscenes(folder, rows, names):
    def content(frames):
        boxes = {
            f: [{"translation": [*b[:2], 0], "detection_name": n} for n, b in xs] for f, xs in frames.items()
        }
        return {"results": boxes}

    return in_json(folder, rows, content)


def as_openlabel(folder, rows, names):
    def content(frames):
        objects, shapes = {}, {}
        for frame, found in frames.items():
            shapes[frame] = {"objects": {}}
            for name, (x, y, *_) in found:
                uid = str(len(objects))
                objects[uid] = {"name": uid, "type": name}
                shapes[frame]["objects"][uid] = {
                    "object_data": {"bbox": [{"name": "b", "val": [x, y, 10, 10]}]}
                }
        return {"openlabel": {"metadata": {"schema_version": "1.0.0"}, "objects": objects, "frames": shapes}}

    return in_json(folder, rows, content)


def as_mask_arrays(folder, rows, names):
    values = np.zeros((2, FRAMES, 8, 8), int)
    for side in (0, 1):
        for frame, objects in by_frame(rows, side).items():
            for name, (x, y, *_) in objects:
                values[side, frame, y // 12, x // 12] = names.index(name) + 1
    return values


def as_lists(folder, rows, names):
    return [[row[side] or None for row in rows] for side in (1, 2)]


def as_ids(folder, rows, names):
    return [[name and names.index(name) for name in side] for side in as_lists(folder, rows, names)]


def as_dicts(folder, rows, names):
    def image(objects):
        boxes = [[x, y, x + 10, y + 10] for _, (x, y, *_) in objects]
        return {"boxes": boxes, "labels": [name for name, _ in objects], "scores": [0.9] * len(boxes)}

    return [[*map(image, by_frame(rows, side).values())] for side in (0, 1)]


def as_masks(folder, rows, names):
    for side, masks in enumerate(as_mask_arrays(folder, rows, names)):
        for frame, values in enumerate(masks):
            mask(folder / f"{side}/{frame}.png", values)
    return [
        Source(folder / "0", write(folder / "names.txt", "\n".join(["background", *names]))),
        folder / "1",
    ]


NUMBERED = [as_coco, as_yolo, as_masks, as_ids, as_mask_arrays]
NAMED = [as_table, as_matrix, as_kitti, as_voc, as_scalabel, as_nuscenes, as_openlabel, as_lists, as_dicts]
SETTINGS = {
    as_coco: Settings(min_score=0.5),
    as_dicts: Settings(min_score=0.5),
    as_openlabel: Settings(group_by="image"),
}


@pytest.fixture(scope="module")
def ontologies(stvo):
    return {"people": stvo, "signs": load_taxonomy("de-stvo-full")}


def worsened(rows, hits, names, rng):
    """One hit turned into a miss or a confusion, or one ghost more."""
    step = rng.choice(["miss", "confusion", "ghost"])
    if step == "ghost":
        return [*rows, (rng.randrange(FRAMES), "", rng.choice(names))]
    frame, true, guessed = rows[at := hits.pop(rng.randrange(len(hits)))]
    wrong = "" if step == "miss" else rng.choice([name for name in names if name not in (true, guessed)])
    return [*rows[:at], (frame, true, wrong), *rows[at + 1 :]]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("form", NUMBERED + NAMED, ids=lambda form: form.__name__)
def test_a_worse_model_never_costs_less_or_fares_better(ontologies, tmp_path, form, seed):
    rng, world = random.Random(f"{form.__name__} {seed}"), list(WORLDS)[seed % 2]
    names, others = WORLDS[world]
    sayable = names if form in NUMBERED else names + others
    gate = write(tmp_path / "gate.yaml", f"format: 1\n{rng.choice(GATES)}\n")
    rows = [(frame, name, name) for frame in range(FRAMES) for name in names]
    labels = {as_ids: names, as_mask_arrays: ["background", *names]}.get(form)
    hits, history = list(range(len(rows))), []
    for step in range(9):
        truth, predicted, *_ = [*form(tmp_path / str(step), rows, names), None]
        result = evaluate(
            truth, predicted, SETTINGS.get(form), labels=labels, gate=gate, ontology=ontologies[world]
        )
        history.append((result.cost, VERDICTS.index(result.gate.verdict)))
        for _ in range(step + 1):
            rows = worsened(rows, hits, sayable, rng)
    costs, verdicts = (list(column) for column in zip(*history, strict=True))
    assert costs == sorted(costs) and verdicts == sorted(verdicts)
    assert history[0] == (0, 0) and costs[-1] > 0


@pytest.mark.parametrize("seed", range(6))
def test_no_single_step_helps_a_model_whose_labels_differ_from_the_truths(stvo, tmp_path, seed):
    """Counts are large, so that each step moves a verdict if anything can."""
    rng = random.Random(seed)
    names = ["child", "pedestrian", "cyclist", "car", "tram", "traffic cone"]
    sayable = ["person", "vehicle", "bicycle", "dog", "road", "elderly person", *names]
    listed = rng.sample(sayable, 4) if seed % 3 else None
    model = Source("", listed and write(tmp_path / "names.txt", "\n".join(listed)))
    gate = write(tmp_path / "gate.yaml", f"format: 1\n{GATES[seed % 3]}\n")

    def run(rows):
        lines = "".join(f"{true},{guessed},500\n" for true, guessed in rows)
        path = write(tmp_path / "t.csv", f"truth,predicted,count\n{lines}")
        return evaluate(path, model, gate=gate, ontology=stvo)

    every = run([(true, guessed) for true in names for guessed in sayable]).confusion
    right = {true: [c.predicted for c in every if (c.truth, c.outcome) == (true, "hit")] for true in names}
    rows = [(true, rng.choice(right[true])) for true in names]
    before = run(rows)
    for at, (true, _) in enumerate(rows):
        wrong = rng.sample([name for name in sayable if name not in right[true]], 2)
        for changed in ([(true, "")], [(true, wrong[0])], [rows[at], ("", wrong[1])]):
            after = run([*rows[:at], *changed, *rows[at + 1 :]])
            assert after.cost >= before.cost
            assert VERDICTS.index(after.gate.verdict) >= VERDICTS.index(before.gate.verdict)
