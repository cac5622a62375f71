"""Background holds no object, so what is predicted on it is a ghost. Other void excuses anything."""

import numpy as np
import pytest
from evaluation_files import cells, ignored, mask, write

from roadlex.datasets.evaluate import evaluate
from roadlex.datasets.profile import profile
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import Source
from roadlex.errors import InputError

BLACK, RED, BLUE = (0, 0, 0), (255, 0, 0), (0, 0, 255)
CVAT = "# label:color_rgb:parts:actions\nbackground:0,0,0::\nperson:255,0,0::\ncar:0,0,255::\n"


@pytest.fixture
def score(stvo, tmp_path):
    def run(labels, truth, predicted, ids=None, model_labels=None, **settings):
        labels, model_labels = (
            write(tmp_path / name, given) if given and "\n" in given else given
            for name, given in (("truth.txt", labels), ("model.txt", model_labels))
        )
        return evaluate(
            Source(mask(tmp_path / "t.png", [truth]), labels, ids),
            Source(mask(tmp_path / "p.png", [predicted]), model_labels, ids),
            Settings(**settings),
            ontology=stvo,
        )

    return run


@pytest.mark.parametrize(
    "name", ["background", "_background_", "__background__", "BG", "Hintergrund", "none"]
)
def test_a_model_that_paints_all_as_person_has_ghosts(score, name):
    result = score(f"{name}\nperson\n", [0, 0, 0, 1], [1, 1, 1, 1])
    assert cells(result) == {("person", "person"): 1, (None, "person"): 3}
    assert result.scores["label"].mean_iou == 0.25


@pytest.mark.parametrize("name", ["unlabeled", "void", "ignore"])
def test_what_was_not_annotated_stays_ignored(score, name):
    result = score(f"{name}\nperson\n", [0, 255, 1], [1, 1, 1])
    assert cells(result) == {("person", "person"): 1}


def test_every_pixel_of_a_cvat_mask_is_accounted_for(score):
    result = score(CVAT, [BLACK, BLACK, RED, RED], [BLACK, BLUE, BLACK, RED])
    assert cells(result) == {(None, "car"): 1, ("person", None): 1, ("person", "person"): 1}
    assert ignored(result) == {("background", "background", "void"): 1}


def test_the_background_of_the_drivable_area_is_no_class_to_hit(score):
    result = score("bdd100k_drivable", [2, 2, 0, 0], [2, 0, 2, 0])
    assert cells(result) == {(None, "direct"): 1, ("direct", None): 1, ("direct", "direct"): 1}


@pytest.mark.parametrize(
    ("labels", "person", "options"),
    [
        ("pascal_voc", 15, {"ids": "id"}),
        ("car\nperson\n", 2, {"ids": "from_1"}),
        ("1 car\n2 person\n", 2, {"unknown_as_void": True}),
    ],
)
def test_a_zero_without_a_label_is_background(score, labels, person, options):
    result = score(labels, [0, 255, person], [person] * 3, **options)
    assert cells(result) == {("person", "person"): 1, (None, "person"): 1}


def test_a_zero_that_may_show_a_shifted_numbering_is_refused(score):
    with pytest.raises(InputError, match=r"holds the value 0.*`background`"):
        score("1 car\n2 person\n", [0, 1], [1, 1])


def test_a_class_that_the_truth_does_not_annotate_is_no_ghost(score):
    result = score("background\nperson\n", [0, 0, 1], [2, 1, 1], model_labels="background\nperson\nsky\n")
    assert cells(result) == {("person", "person"): 1, (None, "person"): 1}
    assert ignored(result) == {(None, "sky", "not annotated"): 1}


def test_what_no_code_covers_is_background(stvo, tmp_path):
    def drivable(name, counts):
        label = {"category": "direct", "rle": {"counts": counts, "size": [4, 1]}}
        return Source(write(tmp_path / name, [{"name": "a.jpg", "labels": [label]}]), "bdd100k_drivable")

    result = evaluate(drivable("t.json", "31"), drivable("p.json", "04"), ontology=stvo)
    assert cells(result) == {("direct", "direct"): 1, (None, "direct"): 3}


def test_outlines_do_not_hide_a_palette_that_contradicts_its_indices(stvo, tmp_path):
    path = mask(tmp_path / "m.png", [[0, 1, 2, 255]], palette={1: BLUE, 2: RED, 255: (224, 224, 192)})
    with pytest.raises(InputError, match="palette's colours"):
        evaluate(Source(path, write(tmp_path / "labelmap.txt", CVAT)), path, ontology=stvo)


def test_a_profile_counts_background_as_background(stvo, tmp_path):
    path = mask(tmp_path / "m.png", np.array([[0, 0, 0, 1, 255]]))
    ratio = profile(Source(path, write(tmp_path / "labelmap.txt", CVAT)), ontology=stvo).ratio
    assert (ratio.foreground, ratio.background, ratio.void, ratio.background_ratio) == (1, 3, 1, 0.75)


def coded(path, *labels):
    entries = [
        {"category": name, "rle": {"counts": counts, "size": [4, 1]}, "score": score}
        for name, counts, score in labels
    ]
    return write(path, [{"name": "a.jpg", "labels": entries}])


def test_only_a_named_set_makes_uncovered_pixels_void(stvo, tmp_path):
    truth, model = (
        coded(tmp_path / "t.json", ("car", "31", None)),
        coded(tmp_path / "p.json", ("car", "04", None)),
    )
    assert cells(evaluate(truth, model, ontology=stvo)) == {("car", "car"): 1, (None, "car"): 3}
    assert cells(evaluate(Source(truth, "bdd100k_segmentation"), model, ontology=stvo)) == {("car", "car"): 1}


def test_coded_masks_with_scores_have_an_operating_point(stvo, tmp_path):
    truth = coded(tmp_path / "t.json", ("car", "31", None))
    model = coded(tmp_path / "p.json", ("car", "31", 0.1), ("car", "013", 0.9))
    assert any("Give `min_score`" in note for note in evaluate(truth, model, ontology=stvo).notes)
    result = evaluate(truth, model, Settings(min_score=0.5), ontology=stvo)
    assert cells(result) == {("car", None): 1, (None, "car"): 1}


def test_png_masks_have_no_scores(score):
    with pytest.raises(InputError, match="`min_score`: has no effect"):
        score(CVAT, [RED], [RED], min_score=0.5)
