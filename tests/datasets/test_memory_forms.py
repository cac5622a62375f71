"""The forms in which a program may hold its data, what is refused, and what a training script relies on."""

import os
import pickle
import threading

import numpy as np
import pandas
import pytest
from evaluation_files import cells, coco, ignored, pairs, results, write

from roadlex import Evaluator, InputError, Source, evaluate
from roadlex.datasets.result import CountScores, load_evaluation
from roadlex.datasets.settings import Settings
from roadlex.labels.load import labelset_from_names, load_labelset

NAMES = ["car", "child"]
BOX = [10, 10, 30, 30]
TRUE = {"boxes": [BOX], "labels": [1]}
GUESS = {"boxes": [BOX], "labels": [0], "scores": [0.9]}
MASK = np.array([[0, 0, 1], [0, 1, 1]])


class Tensor:
    """As torch's: it gives its numbers only once detached, on the processor and in a type of NumPy's."""

    def __init__(self, values, *hindrances):
        self.values, self.hindrances = np.array(values), {"grad", "cuda", *hindrances}
        self.dtype = "torch.bfloat16" if "bfloat16" in hindrances else f"torch.{self.values.dtype}"

    def without(self, hindrance):
        other = Tensor(self.values)
        other.hindrances, other.dtype = self.hindrances - {hindrance}, self.dtype
        return other

    def detach(self):
        return self.without("grad")

    def cpu(self):
        return self.without("cuda")

    def float(self):
        return self.without("bfloat16")

    def numpy(self):
        if self.hindrances:
            raise RuntimeError(str(self.hindrances))
        return self.values


@pytest.fixture
def score(stvo):
    return lambda *data, labels=NAMES, **options: evaluate(*data, labels=labels, ontology=stvo, **options)


def test_two_lists_of_names_need_nothing_else(tmp_path):
    result = evaluate(["car", "child"], ["car", "dog"])
    assert cells(result) == {("car", "car"): 1, ("child", "dog"): 1} and result.cost > 0
    result.save(tmp_path / "saved.json")
    assert load_evaluation(tmp_path / "saved.json").as_json() == result.as_json()


@pytest.mark.parametrize(
    ("truth", "predicted"),
    [
        (("car", "child", None), ("car", None, "child")),
        (np.array(["car", "child", ""]), np.array([b"car", b"", b"child"])),
        (["car", "child", float("nan")], np.array(["car", None, "child"], object)),
        ([0, 1, None], np.array([0, np.nan, 1])),
        ([np.int64(0), True, None], ["Car", "none", "child"]),
        (Tensor([0, 1, np.nan], "bfloat16"), [Tensor(0), Tensor(np.nan), Tensor(1)]),
    ],
)
def test_labels_come_as_names_or_ids_in_any_container(score, truth, predicted):
    assert cells(score(truth, predicted)) == {("car", "car"): 1, ("child", None): 1, (None, "child"): 1}


@pytest.mark.parametrize("dtype", [None, "string", "category"])
def test_pandas_columns(score, dtype):
    table = pandas.DataFrame({"t": ["car", "child"], "p": ["car", None], "w": ["sun", "rain"]}, dtype=dtype)
    result = score(table.t, table.p, attributes=table[["w"]], slice="w")
    assert [(part.value, part.totals.misses) for part in result.slices] == [("rain", 1), ("sun", 0)]
    assert cells(score(pandas.Series([1, None], dtype="Int64"), [1, 0]))[None, "car"] == 1
    with pytest.raises(InputError, match="whole table"):
        score(table, table)


def test_label_sets_come_in_every_form(score, stvo, tmp_path):
    listed = write(tmp_path / "names.txt", "car\nchild\n")
    for labels in (NAMES, np.array(NAMES), {1: "child", 0: "car"}, listed, labelset_from_names(NAMES, stvo)):
        assert cells(score([1], [0], labels=labels)) == {("child", "car"): 1}
    assert cells(score([24], [13], labels="cityscapes", ids="id", pred_ids="eval_id")) == {
        ("person", "car"): 1
    }
    signs = load_labelset(["red light", "green light"])
    assert evaluate([0], [1], labels=signs).cost == evaluate(["red light"], ["green light"]).cost > 0
    assert cells(score([1], [1], pred_labels={1: "dog"})) == {("child", "dog"): 1}


@pytest.mark.parametrize(
    "form",
    [
        lambda m: m,
        lambda m: m.tolist(),
        lambda m: m[None],
        lambda m: m[None, None],
        lambda m: m.astype(bool),
        lambda m: m.astype(np.float32),
        lambda m: [m[:1], m[1:, :2], m[1:, 2:]],
        lambda m: Tensor(m[None]),
        lambda m: [Tensor(m, "bfloat16")],
    ],
)
def test_masks_come_alone_stacked_or_listed(score, form):
    result = score(form(MASK), form(np.zeros_like(MASK)))
    assert (cells(result), result.counted) == ({("car", "car"): 3, ("child", "car"): 3}, "pixels")


def test_masks_in_colour_of_another_size_or_with_void(score):
    person = np.full((2, 2, 3), (220, 20, 60), np.uint8)
    result = score(person, [[[13]]], labels="cityscapes", ids="colour", pred_ids="eval_id", resize=True)
    assert cells(result) == {("person", "car"): 4}
    result = score(np.where(MASK, -100, 0), MASK, unknown_as_void=True)
    assert (cells(result), result.totals.ignored_truth) == ({("car", "car"): 3}, 3)


def test_boxes_as_tensors_in_other_formats_and_empty(score):
    tensors = [{key: Tensor(value, "bfloat16") for key, value in side.items()} for side in (TRUE, GUESS)]
    nothing = {"boxes": np.empty((0, 4)), "labels": [], "scores": []}
    result = score([tensors[0], nothing, TRUE], (tensors[1], {"boxes": []}, nothing))
    assert (cells(result), result.frames) == ({("child", "car"): 1, ("child", None): 1}, 3)
    for form, inner in (("xywh", [10, 10, 20, 12]), ("cxcywh", [10, 14, 20, 12])):
        outer = TRUE | {"boxes": [[10, 10, 20, 20]]}
        assert score(outer, GUESS | {"boxes": [inner]}, box_format=form, iou=0.6).totals.confusions == 1
        assert score(outer, GUESS | {"boxes": [inner]}, box_format=form, iou=0.61).totals.confusions == 0


def test_only_the_truth_marks_crowds(score):
    result = score([TRUE | {"iscrowd": [1]}, TRUE], [GUESS, GUESS | {"iscrowd": [1]}])
    assert cells(result) == {("child", "car"): 1}
    assert ignored(result) == {("child", None, "crowd"): 1, (None, "car", "on ignored truth"): 1}


def test_fractions_need_the_size_of_the_image(score):
    fractions = GUESS | {"boxes": [[0.1, 0.1, 0.3, 0.3]]}
    assert score(TRUE, fractions, image_size=(100, 100)).totals.confusions == 1
    with pytest.raises(InputError, match="image_size"):
        score(TRUE, fractions)


def test_slices_by_attributes_of_boxes_and_of_masks(score):
    two = {"boxes": [BOX, [50, 50, 60, 60]], "labels": [0, 1], "occluded": [False, True]}
    result = score(two, GUESS, slice="occluded")
    assert [(part.value, part.totals.misses) for part in result.slices] == [("false", 0), ("true", 1)]
    result = score([MASK] * 3, [MASK] * 3, attributes={"video": ["a", "a", None]}, slice="video")
    assert [(part.value, part.totals.hits) for part in result.slices] == [(None, 6), ("a", 12)]
    assert (result.unit, result.labels[0].total.independent) == ("video or scene", pytest.approx(1.8))


def test_an_image_may_lack_a_value_in_any_batch(stvo):
    evaluator = Evaluator(NAMES, slice="weather", ontology=stvo)
    for weather in (None, "rain"):
        evaluator.update([TRUE | {"weather": weather}], [GUESS])
    assert [part.value for part in evaluator.result().slices] == [None, "rain"]


def test_a_matrix_alone_and_a_second_model(score):
    assert cells(score(np.array([[5, 0], [2, 1]]))) == {
        ("car", "car"): 5,
        ("child", "car"): 2,
        ("child", "child"): 1,
    }
    result = score([1], [0], versus=[0], pred_labels=["dog"], versus_labels=["child"])
    assert (cells(result), cells(result.versus)) == ({("child", "dog"): 1}, {("child", "child"): 1})


def test_files_take_the_commands_options_as_keywords(tmp_path, stvo):
    truth = coco(tmp_path / "t.json", [(1, "child", BOX)])
    guesses = results(tmp_path / "p.json", [(1, 7, BOX, 0.9), (1, 7, BOX, 0.1)])
    result = evaluate(truth, guesses, Settings(iou=0.7), pred_labels={7: "dog"}, min_score=0.5, ontology=stvo)
    assert (cells(result), result.settings) == ({("child", "dog"): 1}, Settings(iou=0.7, min_score=0.5))
    with pytest.raises(InputError, match="Give it once"):
        evaluate(Source(truth, NAMES), guesses, labels=NAMES)
    sheets = [write(tmp_path / f"{n}.csv", f"image,child\na.jpg,{n}\n") for n in (3, 2)]
    assert isinstance(evaluate(*sheets, ontology=stvo), CountScores)
    with pytest.raises(InputError, match="`gate`: has no effect on counts"):
        evaluate(*sheets, gate="gate.yaml")
    with pytest.raises(InputError, match="both as files"):
        evaluate(pairs(tmp_path / "t.csv", {("car", "car"): 1}), ["car"])


def test_the_gate_holds_in_memory(score, tmp_path):
    gate = write(tmp_path / "gate.yaml", "format: 1\nevery_requirement: 10%\n")
    faint = [TRUE] * 200, [TRUE | {"scores": [0.01]}] * 200
    verdicts = [score(*faint, gate=gate, annotated="child", min_score=x).gate.verdict for x in (None, 0.5, 0)]
    assert verdicts == ["too little evidence", "fail", "pass"]
    one_video = score(*faint, gate=gate, annotated="child", min_score=0, attributes={"video": "a"})
    assert one_video.gate.verdict == "too little evidence"
    assert score(MASK, np.ones_like(MASK), labels=["background", "child"]).totals.ghosts == 3
    assert evaluate(["red light"], ["green light"], labels=["car"]).cost > 0


ONE_HOT = np.eye(2, dtype=int)[[0, 1, 1]]
REFUSED = [
    ([0, 1], [0], {}, "has 1 entries, and truth has 2.*None for a miss"),
    ([0, 1], np.array([[0.9, 0.1], [0.2, 0.8]]), {}, "predictions: .*argmax"),
    ([0, 1], [0.9, 0.2], {}, r"predictions\[0\]: a label is no class id"),
    ([0, 1], [np.array([0]), np.array([1])], {}, "Concatenate"),
    (np.array([[0], [1]]), np.array([[0], [1]]), {}, "Flatten"),
    (ONE_HOT, ONE_HOT, {}, "one-hot"),
    ([2**70], [0], {}, "no class id"),
    ([0, 1, 7], [0, 1, 1], {}, r"truth\[2\]: uses the class id 7"),
    (["car", 1], ["car", "car"], {}, "neither all names nor all ids"),
    ([0, None], [0, None], {}, r"truth\[1\]: has neither"),
    ([0], [0], {"scores": [np.nan]}, r"scores\[0\]: is not finite"),
    ([0], [0], {"scores": [[0.5, 0.5]]}, "`scores`: has the shape"),
    ([0], [0], {"image_names": ["a", "b"]}, "`image_names`: has the shape"),
    ("car", "car", {}, "truth: is a single str"),
    ({"car"}, ["car"], {}, "truth: is a single set"),
    ([TRUE], [[0]], {}, "dict of `boxes`"),
    ([TRUE, None], [GUESS] * 2, {}, r"truth\[1\]: is no dict"),
    ([TRUE], [{"bbox": [BOX]}], {}, r"predictions\[0\]: has no 'boxes'"),
    ([TRUE], [{"boxes": [BOX]}], {}, r"predictions\[0\]: has no 'labels'"),
    ([TRUE], [GUESS | {"boxes": [[*BOX, 0.9]]}], {}, "not N x 4"),
    ([TRUE], [GUESS | {"boxes": [BOX, [1, 2]]}], {}, r"predictions\[0\]\['boxes'\]: is no array"),
    ([TRUE], [GUESS | {"labels": [[0.2, 0.8]]}], {}, "argmax"),
    ([TRUE], [GUESS | {"labels": [None]}], {}, "a box has no label"),
    ([TRUE], [GUESS | {"scores": [np.inf]}], {}, "not finite"),
    ([TRUE] * 2, [GUESS, GUESS | {"labels": [-1]}], {}, r"predictions\[1\]: uses the class id -1"),
    (
        [TRUE],
        [GUESS | {"boxes": [[0, 0, np.nan, 1]]}],
        {"image_names": ["a.jpg"]},
        r"\(a.jpg\): a coordinate",
    ),
    ([TRUE], [GUESS | {"boxes": [[50, 50, 20, 20]]}], {}, "`box_format`"),
    ([GUESS], [TRUE], {}, "Give the truth first"),
    ([TRUE], [GUESS], {"scores": [1]}, "is for labels"),
    ([TRUE] * 2, [GUESS] * 2, {"image_names": ["a", "a"]}, "a would be scored twice"),
    (MASK[None], np.zeros((1, 2, 2, 3)), {}, r"predictions\[0\]: .*argmax"),
    (MASK, MASK * 0.7, {}, "0.7, which is no class id"),
    (MASK, MASK * 9, {}, r"predictions\[0\]: holds the value 9"),
    (-MASK, MASK, {}, "-1, which is no class id.*255"),
    (MASK, MASK[:, :2], {}, "`resize=True`"),
    (np.zeros((20, 20, 3), np.uint8), np.zeros((20, 20), np.uint8), {}, "colour"),
]


@pytest.mark.parametrize(("truth", "predictions", "more", "message"), REFUSED)
def test_a_bad_batch_is_refused_and_adds_nothing(stvo, truth, predictions, more, message):
    evaluator = Evaluator(NAMES, ontology=stvo)
    with pytest.raises(InputError, match=message):
        evaluator.update(truth, predictions, **more)
    evaluator.update([], [])
    with pytest.raises(InputError, match="no data"):
        evaluator.result()
    evaluator.update(["child"], ["car"])
    assert cells(evaluator.result()) == {("child", "car"): 1}


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (([0], [0]), {"min_scor": 0.5}, "Did you mean 'min_score'"),
        (([0], [0]), {"iou": "high"}, "`iou='high'`"),
        (([0], [0]), {"iou": 0.7}, "`iou`: has no effect on labels"),
        (([0], [0]), {"min_score": 0.5}, "have no scores"),
        (([0], [0]), {"slice": "weather"}, "no attribute 'weather'"),
        (([0], [0]), {"labels": None}, "nothing says what they stand for"),
        (([0], [0]), {"labels": {"car": 0}}, "a mapping from whole numbers to names"),
        (([0], [0]), {"labels": {"car", "child"}}, "in the order"),
        (([0], [0]), {"ids": "train"}, "eval_id"),
        ((["car"], ["car"]), {"ids": "id"}, "has no effect"),
        (([0], [0]), {"versus_scores": [1]}, "second model"),
        (([0],), {}, "predictions: are missing"),
        ((TRUE, TRUE), {"min_score": 0.5}, "have no scores"),
        ((TRUE, GUESS), {"common_frames": True}, "has no effect"),
        ((MASK, MASK), {"box_format": "xywh"}, "has no effect on masks"),
    ],
)
def test_an_option_is_obeyed_or_refused(score, data, options, message):
    with pytest.raises(InputError, match=message):
        score(*data, **options)


def test_what_differs_is_neither_mixed_nor_merged(stvo):
    def fed(*data, labels=NAMES, image_names=("a",), **options):
        evaluator = Evaluator(labels, ontology=stvo, **options)
        evaluator.update(*data, image_names=image_names)
        return evaluator

    evaluator = fed([TRUE], [GUESS])
    before, fine = evaluator.result().as_json(), fed([TRUE], [GUESS], image_names=["b"])
    for other, message in (
        (fed([TRUE], [GUESS], labels=NAMES[::-1]), "differ in `labels`"),
        (fed([TRUE], [GUESS], iou=0.7), "differ in `iou`"),
        (fed([MASK], [MASK]), "were boxes, and now are masks"),
        (fed([TRUE], [GUESS], image_names=None), "were named, and now are unnamed"),
        (fed([TRUE | {"labels": ["car"]}], [GUESS]), "were ids, and now are names"),
        (fed([TRUE], [GUESS]), "scored twice"),
        (evaluator, "other evaluators"),
    ):
        with pytest.raises(InputError, match=message):
            evaluator.merge(fine, other)
    with pytest.raises(InputError, match="were boxes, and now are labels"):
        evaluator.update([0], [0])
    assert evaluator.result().as_json() == before


def test_it_keeps_copies_and_starts_neither_processes_nor_threads(stvo, monkeypatch):
    boxes = {key: np.array(value, np.float32) for key, value in GUESS.items()}
    for batch, arrays in (
        (labels := np.array([0, 1]), [labels]),
        ([boxes], boxes.values()),
        (masks := np.ones((20, 4, 4), np.uint8), [masks]),
    ):
        evaluator, threads = Evaluator(NAMES, ontology=stvo), threading.active_count()
        monkeypatch.setattr(os, "fork", None)
        evaluator.update(batch, batch)
        before = evaluator.result().as_json()
        for array in arrays:
            array[:] = 7
        assert evaluator.result().as_json() == before and threading.active_count() == threads


def test_an_image_of_masks_and_a_box_take_a_few_bytes(stvo):
    def growth(truth, predictions):
        evaluator, sizes = Evaluator(NAMES, ontology=stvo), []
        for _ in range(2):
            for _ in range(62):
                evaluator.update(pickle.loads(pickle.dumps(truth)), predictions)
            sizes.append(len(pickle.dumps(evaluator)))
        return (sizes[1] - sizes[0]) / 62 / len(truth)

    assert growth([MASK] * 4, [MASK] * 4) < 10  # a place for its name
    image = {"boxes": np.tile(BOX, (50, 1)), "labels": np.ones(50, int), "scores": np.ones(50)}
    assert growth([image] * 16, [image] * 16) < 100 * 24
