"""Counts follow the rules of every evaluation: only a declared set excuses, and no option is ignored."""

import pytest
from evaluation_files import cells, ignored, write

from roadlex.datasets.score_counts import score_counts
from roadlex.datasets.settings import Settings
from roadlex.errors import InputError


@pytest.fixture
def score(tmp_path):
    def run(truth, predicted, **settings):
        paths = write(tmp_path / "truth.csv", truth), write(tmp_path / "model.csv", predicted)
        return score_counts(*paths, Settings(**settings))

    return run


@pytest.mark.parametrize(
    ("true", "predicted"),
    [("red light", "green light"), ("speed limit 30", "speed limit 50"), ("child", "person")],
)
def test_two_labels_of_one_sheet_are_never_a_hit(score, true, predicted):
    result = score(f"image,{true},{predicted},car,bus,dog\na,1,0,0,0,0\n", f"image,class\na,{predicted}\n")
    assert (result.overall.tp, result.overall.fp, result.overall.fn) == (0, 1, 1)


@pytest.mark.parametrize("name", ["cyclist", "art car", "altered stop sign"])
@pytest.mark.parametrize("answer", ["", "dog", "person"])
def test_a_model_is_not_excused_by_the_classes_it_happens_to_give(score, name, answer):
    result = score(f"image,{name}\na,1\nb,0\n", f"image,class\na,\nb,{answer}\n")
    assert result.overall.fn == 1
    assert result.lost == score(f"image,{name}\na,1\n", f"image,{name}\na,0\n").lost


def test_a_ghost_counts_though_the_truth_never_shows_its_class(score):
    assert cells(score("image,class\na,car\n", "image,class\na,car\na,child\n"))[None, "child"] == 1


def test_the_threshold_is_on_the_scale_of_the_scores(score):
    truth, model = "image,car\na,1\n", "image,class,confidence\na,car,11%\n"
    assert any("Give `min_score`" in note for note in score(truth, model).notes)
    assert ignored(score(truth, model, min_score=0.5)) == {(None, "car", "below min score"): 1}
    with pytest.raises(InputError, match="another scale"):
        score(truth, model, min_score=50)


def test_a_truth_that_is_wholly_void_is_refused(score):
    with pytest.raises(InputError, match="nothing can be scored"):
        score("image,DontCare,car\na,3,0\n", "image,car\na,0\n")


@pytest.mark.parametrize(
    "option",
    [
        "--confidence 0.9",
        "--sightings 5",
        "--files *.csv",
        "--pred-columns x,y,w,h",
        "--camera a",
        "--ids id",
    ],
)
def test_options_without_effect_are_refused(cli, tmp_path, option):
    truth, model = (write(tmp_path / name, "image,car\na,1\n") for name in ("t.csv", "p.csv"))
    run = cli("evaluate", truth, model, *option.split())
    assert (run.status, option.split()[0] in run.err) == (2, True)
