"""KITTI rows are matched by what they really hold: boxes in the image, or locations in space."""

import pytest
from evaluation_files import coco, write

from roadlex.datasets.evaluate import evaluate
from roadlex.datasets.settings import Settings
from roadlex.errors import InputError

NEAR, FAR = "10 20 40 60", "300 20 340 60"
FILLERS = ["0 0 0 0", "-1 -1 -1 -1", "0 0 50 50"]
REGION = "DontCare -1 -1 -10 500 20 540 60 -1 -1 -1 -1000 -1000 -1000 -10"


def row(box, x=None):
    solid = "-1 -1 -1 -1000 -1000 -1000 -10" if x is None else f"1.5 1.6 3.9 {x} 1.5 20 0.1"
    return f"Car 0 0 0 {box} {solid}"


@pytest.fixture
def run(stvo, tmp_path):
    def run(truth, predicted, second=None, **settings):
        paths = [
            rows and write(tmp_path / side / "1.txt", "\n".join(rows)).parent
            for side, rows in (("truth", truth), ("model", predicted), ("second", second))
        ]
        return evaluate(*paths[:2], Settings(**settings), versus=paths[2], ontology=stvo)

    return run


def outcome(result):
    return result.totals.hits, result.totals.misses, result.totals.ghosts


@pytest.mark.parametrize("box", [*FILLERS, "0 0 100 100", "100 100 200 200"])
def test_placeholders_on_both_sides(run, box):
    result = run([row(box, 1), row(box, 9), REGION], [row(box, 1.5), row(box, 40)])
    assert outcome(result) == (1, 1, 1)
    assert any("3D location" in note for note in result.notes)


@pytest.mark.parametrize("box", [*FILLERS, "0 0 100 100"])
def test_a_single_pair_far_apart(run, box):
    assert outcome(run([row(box, 1)], [row(box, 41)])) == (0, 1, 1)


@pytest.mark.parametrize("box", FILLERS)
def test_placeholders_against_a_side_that_has_both(run, box):
    whole = [row(NEAR, 1), row(FAR, 9), REGION]
    assert outcome(run(whole, [row(box, 1)])) == (1, 1, 0)
    assert outcome(run([row(box, 1)], whole)) == (1, 0, 1)
    assert outcome(run([row(NEAR, 1), row(box, 9)], whole)) == (2, 0, 0)


def test_two_models_are_matched_alike(run):
    result = run([row(NEAR, 1)], [row(NEAR, 30)], [row("0 0 0 0", 1)])
    assert (outcome(result), outcome(result.versus)) == ((0, 1, 1), (1, 0, 0))


def test_real_boxes_are_matched_in_the_image(run):
    assert outcome(run([row(NEAR, 1), row(FAR, 9)], [row(NEAR, 30), row(FAR, 60)])) == (2, 0, 0)
    assert outcome(run([row("0 0 50 50"), row(FAR)], [row("0 0 50 50")])) == (1, 1, 0)


def test_range_is_measured_from_the_camera(run):
    assert outcome(run([row("0 0 0 0", 1), row("0 0 0 0", 60)], [row("0 0 0 0", 1)], max_range=50)) == (
        1,
        0,
        0,
    )


def test_an_object_outside_the_image_is_counted_as_ignored(run):
    result = run([row(NEAR, 1), row("0 0 0 0", 9)], [row(NEAR)])
    assert (outcome(result), result.totals.ignored_truth) == ((1, 0, 0), 1)
    assert any("placeholders" in note for note in result.notes)


@pytest.mark.parametrize(
    ("truth", "predicted"),
    [
        ([row("0 0 50 50", 1)], [row(NEAR)]),
        ([row(NEAR)], [row("0 0 0 0", 1)]),
        ([row("0 0 0 0")], [row("0 0 0 0")]),
        ([row(NEAR, 1), row(FAR, 1)], [row("0 0 0 0", 1)]),
    ],
)
def test_nothing_in_common_is_refused(run, truth, predicted):
    with pytest.raises(InputError, match="2D boxes are placeholders"):
        run(truth, predicted)


def test_placeholders_are_not_matched_with_another_format(stvo, tmp_path):
    truth = coco(tmp_path / "truth.json", [(1, "car", [0, 0, 50, 50])])
    with pytest.raises(InputError, match="has no KITTI locations"):
        evaluate(truth, write(tmp_path / "1.txt", row("0 0 50 50", 1)), ontology=stvo)
