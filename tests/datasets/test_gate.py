"""Intervals, and the verdicts that rest on them."""

import numpy as np
import pytest
from evaluation_files import coco, pairs, write

from roadlex.datasets.evaluate import evaluate
from roadlex.datasets.interval import needed_to_show, rate_of, wilson
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import Source
from roadlex.errors import InputError


@pytest.mark.parametrize(("count", "size"), [(0, 15), (1, 29), (81, 263), (15, 148), (20, 20), (3, 100_000)])
def test_the_interval_equals_scipys(count, size):
    stats = pytest.importorskip("scipy.stats")
    for confidence in (0.8, 0.95, 0.999):
        theirs = stats.binomtest(count, size).proportion_ci(confidence, "wilsoncc")
        assert wilson(count / size, size, confidence) == pytest.approx(tuple(theirs), abs=1e-12)


@pytest.mark.parametrize("size", [5, 15, 100, 1000])
def test_a_model_at_the_limit_passes_no_more_often_than_the_confidence_allows(size):
    stats = pytest.importorskip("scipy.stats")
    highs = np.array([wilson(count / size, size, 0.95)[1] for count in range(size + 1)])
    for limit in np.geomspace(0.001, 0.3, 60):
        assert stats.binom.pmf(np.flatnonzero(highs <= limit), size, limit).sum() <= 0.025


@pytest.mark.parametrize("share", [0.02, 0.2])
def test_the_interval_holds_when_tracks_of_uneven_length_fail_as_a_whole(share):
    rng = np.random.default_rng(1)
    lengths = np.ceil(rng.lognormal(3, 1.2, (1000, 150))).astype(int)
    failed = (lengths * (rng.random(lengths.shape) < share)).sum(axis=1)

    def coverage(squares):
        rates = map(rate_of, failed, lengths.sum(axis=1), squares, [0.95] * len(failed))
        return np.mean([rate.low <= share <= rate.high for rate in rates])

    assert coverage((lengths**2).sum(axis=1)) >= 0.95
    assert coverage(lengths.sum(axis=1)) < 0.5  # what counting each sighting would give


def test_the_evidence_needed_is_the_least_that_passes():
    needed = needed_to_show(0.01, 0.95)
    assert wilson(0, needed, 0.95)[1] <= 0.01 < wilson(0, needed - 1, 0.95)[1]


@pytest.fixture
def gated(stvo, tmp_path):
    def run(limits, *inputs, **options):
        gate = write(tmp_path / "gate.yaml", f"format: 1\n{limits}\n")
        return evaluate(*inputs, gate=gate, ontology=stvo, **options)

    return run


@pytest.mark.parametrize(("missed", "status"), [(0, 0), (20, 0), (50, 3), (100, 1)])
def test_the_exit_status_follows_the_interval(cli, tmp_path, missed, status):
    table = pairs(tmp_path / "pairs.csv", {("car", "car"): 1000 - missed, ("car", ""): missed})
    gate = write(tmp_path / "gate.yaml", "format: 1\nrequirements:\n  avoid_collision: 5%\n")
    assert cli("evaluate", table, "--gate", gate).status == status


def test_one_child_seen_5000_times_is_one_observation(gated, tmp_path):
    table = write(tmp_path / "pairs.csv", "track,truth,predicted\n" + "7,child,child\n" * 5000)
    [check] = gated("labels: {child: 0.01}", table).gate.checks
    assert (check.verdict, check.observed.of, check.observed.independent) == ("too little evidence", 5000, 1)


def test_tracks_videos_and_images_are_the_units_of_boxes(stvo, tmp_path):
    def independent(video, track, **settings):
        frames = [
            {
                "name": f"clip{n // 5}-{n}.jpg",
                "videoName": video(n),
                "labels": [
                    {
                        "id": track(n, k),
                        "category": "car",
                        "box2d": {"x1": 9 * k, "y1": 0, "x2": 9 * k + 5, "y2": 5},
                    }
                    for k in range(3)
                ],
            }
            for n in range(10)
        ]
        path = write(tmp_path / "frames.json", frames)
        result = evaluate(path, path, Settings(**settings), ontology=stvo)
        return next(loss.total.independent for loss in result.labels if loss.id == "car")

    assert independent(lambda n: f"clip{n // 5}", lambda n, k: k) == 6
    assert independent(lambda n: f"clip{n // 5}", lambda n, k: f"{n}-{k}") == 2
    assert independent(lambda n: None, lambda n, k: k) == 10
    assert independent(lambda n: None, lambda n, k: k, group_by="prefix") == 2


def test_a_duty_lost_to_the_label_set_fails_unless_left_out(gated, tmp_path):
    table = pairs(tmp_path / "pairs.csv", {("child", "person"): 2000, ("adult", "person"): 2000})
    inputs = table, Source("", "coco_80")
    assert gated("every_requirement: 0.01", *inputs).gate.verdict == "fail"
    assert gated("every_requirement: 0.01\nlabel_limits: leave_out", *inputs).gate.verdict == "pass"


def test_a_requirement_that_no_true_label_guarantees_cannot_pass(gated, stvo, tmp_path):
    table = pairs(tmp_path / "pairs.csv", {("pedestrian", "pedestrian"): 5000})
    toward_children = min(stvo.kinds["child"].requirements - stvo.kinds["pedestrian"].requirements)
    result = gated(f"requirements: {{{toward_children}: 0.1}}", table)
    assert result.gate.verdict == "too little evidence"


def test_objects_with_unknown_duties_keep_a_gate_from_passing(gated, tmp_path):
    table = pairs(tmp_path / "pairs.csv", {("car", "car"): 5000, ("zzyzx", ""): 3000})
    gate = gated("every_requirement: 0.01", table).gate
    assert gate.verdict == "too little evidence"
    assert "zzyzx" in gate.remark


@pytest.mark.parametrize(("ghosts", "verdict"), [(10, "pass"), (110, "too little evidence"), (9000, "fail")])
def test_a_model_that_sees_things_everywhere_fails_on_its_ghosts(gated, tmp_path, ghosts, verdict):
    table = pairs(tmp_path / "pairs.csv", {("car", "car"): 1000, ("", "car"): ghosts})
    result = gated("every_requirement: 0.01\nghosts: 10%", table)
    assert result.gate.verdict == verdict
    assert (result.ghosts.of, result.ghosts.independent) == (1000 + ghosts, pytest.approx(1000))


def test_each_slice_must_keep_the_limits(gated, tmp_path):
    table = write(
        tmp_path / "t.csv", "light,truth,predicted,count\nday,car,car,9000\nnight,car,car,50\nnight,car,,50\n"
    )
    settings = Settings(slice=("light",))
    assert gated("labels: {car: 0.02}", table, None, settings).gate.verdict == "pass"
    worst = gated("labels: {car: 0.02}\neach_slice: true", table, None, settings).gate.checks[0]
    assert (worst.verdict, worst.slice) == ("fail", "light=night")


@pytest.mark.parametrize(
    ("limits", "message"),
    [
        ("requirements:\n  avoid_colision: 0.1", r"gate.yaml:3: .* Did you mean 'avoid_collision'"),
        ("labels: {cars: 0.1}", r"gate.yaml:2: .* Did you mean 'car'"),
        ("every_requirement: 5", "gate.yaml:2: .*less than 1"),
        ("each_slice: true", "sets no limit"),
        ("labels: {car: 0.1}\nghosts:", "gate.yaml:3: `ghosts` has no limit"),
        ("each_slice: true\nlabels: {car: 0.1}", "Give `slice`"),
    ],
)
def test_a_mistake_in_the_gate_file_is_named(gated, tmp_path, limits, message):
    truth = coco(tmp_path / "t.json", [(1, "car", [0, 0, 5, 5])])
    with pytest.raises(InputError, match=message):
        gated(limits, truth, truth)
