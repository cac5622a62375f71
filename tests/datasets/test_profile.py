"""Profiles against plain loops, published counts and small cases worked out on paper."""

import json
import random
import re
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations
from multiprocessing import get_context

import numpy as np
import pytest
from evaluation_files import coco, mask, write
from PIL import Image
from support import shared

from roadlex.datasets.evaluate import evaluate
from roadlex.datasets.profile import census, profile, survey
from roadlex.datasets.profile.census import Census, Presence
from roadlex.datasets.profile_result import Profile
from roadlex.datasets.profile_settings import ProfileSettings
from roadlex.datasets.sources import Source
from roadlex.errors import InputError

CAMVID = ["Sky", "Building", "Pole", "Road", "Pavement", "Tree", "SignSymbol", "Fence", "Car", "Pedestrian"]
CAMVID += ["Bicyclist", "Unlabelled"]
BOX = [0, 0, 10, 10]


def counts(result):
    return {row.name: row.count for row in result.labels if row.count}


def entries(matrix):
    return {
        (a, b): count
        for a, row in zip(matrix.labels, matrix.counts, strict=True)
        for b, count in zip(matrix.labels, row, strict=True)
        if count
    }


def bins(result):
    return {
        (row.name, y, x): count
        for row in result.labels
        for y, line in enumerate(row.bins or ())
        for x, count in enumerate(line)
        if count
    }


def samples(result):
    return {row.id: row for row in result.requirements}


def random_masks(folder, seed, number=7):
    rng = np.random.default_rng(seed)
    arrays = []
    for n in range(number):
        coarse = rng.choice([0, 3, 8, 9, 11], rng.integers(1, 6, 2))
        arrays.append(coarse.repeat(rng.integers(1, 4), axis=0).repeat(rng.integers(1, 5), axis=1))
        mask(folder / f"clip{n % 2}_{n}.png", arrays[-1])
    return Source(folder, "camvid_11"), arrays


def random_boxes(seed, images=6):
    rng = random.Random(seed)
    names = ["car", "pedestrian", "traffic sign", "dog"]
    return [
        (
            rng.randint(1, images),
            rng.choice(names),
            [rng.randint(-5, 95), rng.randint(-5, 95), *rng.choices(range(40), k=2)],
        )
        for _ in range(60)
    ]


@pytest.fixture
def small_shards(monkeypatch):
    monkeypatch.setattr(survey, "MASKS_PER_SHARD", 2)
    monkeypatch.setattr(survey, "OBJECTS_PER_SHARD", 15)
    monkeypatch.setattr(census, "_PAIRS_AT_ONCE", 7)
    monkeypatch.setattr(census, "_CELLS_AT_ONCE", 40)


@pytest.fixture(scope="module")
def camvid(stvo):
    return profile(Source(shared("datasets/camvid/masks11"), "camvid_11"), ontology=stvo)


@pytest.mark.parametrize("seed", range(6))
def test_masks_agree_with_a_loop_over_pixels(stvo, tmp_path, small_shards, seed):
    source, arrays = random_masks(tmp_path, seed)
    result = profile(source, ProfileSettings(grid=(4, 3)), ontology=stvo)
    placed, touching, together = Counter(), Counter(), Counter()
    for array in arrays:
        height, width = array.shape
        names = {point: CAMVID[value] for point, value in np.ndenumerate(array)}
        together.update((a, b) for a in set(names.values()) for b in set(names.values()))
        for (y, x), name in names.items():
            placed[name, int((y + 0.5) * 3 / height), int((x + 0.5) * 4 / width)] += 1
            around = [names.get(point, name) for point in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1))]
            touching.update((name, other) for other in around if other != name)
    assert bins(result) == placed
    assert entries(result.neighbourhood) == touching
    assert entries(result.co_occurrence) == together
    people = [np.isin(array, (8, 9)).sum() for array in arrays]
    duty = samples(result)["do_not_dazzle"]
    assert (duty.count, duty.units) == (sum(people), np.count_nonzero(people))
    assert duty.independent == pytest.approx(sum(people) ** 2 / sum(n * n for n in people))


@pytest.mark.parametrize("seed", range(6))
def test_boxes_agree_with_a_loop_over_pairs(stvo, tmp_path, small_shards, seed):
    objects = random_boxes(seed)
    result = profile(
        coco(tmp_path / "a.json", objects, images=range(1, 8)), ProfileSettings((5, 2)), ontology=stvo
    )
    assert counts(result) == Counter(name for _, name, _ in objects)
    assert bins(result) == Counter(
        (name, min(1, max(0, int((y + h / 2) // 50))), min(4, max(0, int((x + w / 2) // 20))))
        for _, name, (x, y, w, h) in objects
    )
    touching = Counter()
    for (image, name, a), (other_image, other, b) in combinations(objects, 2):
        if image == other_image and all(a[i] <= b[i] + b[i + 2] and b[i] <= a[i] + a[i + 2] for i in (0, 1)):
            touching.update({(name, other), (other, name)})
    assert entries(result.neighbourhood) == touching
    painted = np.zeros((8, 100, 100), bool)
    for image, name, (x, y, w, h) in objects:
        painted[image, max(y, 0) : max(y + h, 0), max(x, 0) : max(x + w, 0)] |= name != "traffic sign"
    assert result.ratio.background_ratio == pytest.approx(1 - painted[1:].mean(), abs=0.005)


def test_camvid_gives_the_published_pixel_counts(camvid):
    assert counts(camvid) == json.loads(shared("datasets/camvid/pixel_counts_11.json").read_text())
    assert (camvid.frames, camvid.total) == (701, 701 * 480 * 360)
    rows = {row.name: np.array(row.bins).sum(axis=1) / row.count for row in camvid.labels if row.bins}
    assert rows["Sky"][:3].sum() > 0.95 < rows["Road"][3:].sum()
    assert any("`group_by='prefix'`" in note for note in camvid.notes)


@pytest.mark.parametrize(("more", "percent"), [((), 78.7), (("Fence",), 80.2), (("Tree",), 90.3)])
def test_camvid_background_ratios(stvo, more, percent):
    settings = ProfileSettings(background=("Sky", "Building", "Road", "Pavement", *more))
    result = profile(Source(shared("datasets/camvid/masks11"), "camvid_11"), settings, ontology=stvo)
    assert round(100 * result.ratio.background_ratio, 1) == percent


def test_colour_masks_agree_with_pillow(stvo):
    source = Source(shared("datasets/camvid/masks32"), "camvid_32", files="*00_L.png")
    table = shared("datasets/labelsets/camvid_32.tsv").read_text().splitlines()
    header, *rows = (line.split("\t") for line in table)
    name = {row[header.index("colour")]: row[header.index("label")] for row in rows}
    expected = Counter()
    for path in source.path.glob(source.files):
        for count, colour in Image.open(path).convert("RGB").getcolors():
            expected[name[" ".join(map(str, colour))]] += count
    assert counts(profile(source, ontology=stvo)) == expected


def test_three_formats_of_voc_give_one_profile(stvo):
    folder = shared("datasets/voc100")
    xml, from_coco, yolo = (
        profile(folder / name, ontology=stvo)
        for name in ("gt_voc_xml", "gt_coco/instances_default.json", "gt_yolo")
    )
    names = re.findall(
        r"<object>\s*<name>(.*?)<", "".join(p.read_text() for p in folder.glob("gt_voc_xml/*"))
    )
    assert counts(xml) == counts(from_coco) == counts(yolo) == Counter(names)
    assert xml.co_occurrence == from_coco.co_occurrence == yolo.co_occurrence
    assert bins(xml) == bins(from_coco)
    # YOLO's fractions are rounded to six places, which moves a centre that lies on a cell's edge.
    assert (Counter(bins(xml)) - Counter(bins(yolo))).total() <= 3
    assert yolo.ratio.background_ratio == pytest.approx(xml.ratio.background_ratio, abs=0.001)


def test_samples_are_those_that_an_evaluation_would_have(stvo):
    folder = shared("datasets/bdd100k/det")
    result = profile(folder / "track_sample_anns.json", ontology=stvo)
    scored = evaluate(folder / "track_sample_anns.json", folder / "bbox_predictions.json", ontology=stvo)
    assert (result.total, sum(row.ignored for row in result.labels)) == (3241, 132)
    assert {
        row.id: (row.count, pytest.approx(row.independent)) for row in result.requirements if row.count
    } == {loss.id: (loss.total.of, loss.total.independent) for loss in scored.requirements if loss.total.of}
    assert result.ratio.background_ratio is None
    assert any("`image_size`" in note for note in result.notes)


def test_objects_in_space_are_neighbours_within_five_metres(stvo):
    path = shared("datasets/nuscenes/mini_val/results_nusc.json")
    near = Counter()
    for boxes in json.loads(path.read_text())["results"].values():
        for a, b in combinations(boxes, 2):
            if np.hypot(*np.subtract(a["translation"], b["translation"])[:2]) <= 5:
                pair = a["detection_name"], b["detection_name"]
                near.update({pair, pair[::-1]})
    result = profile(path, ontology=stvo)
    assert entries(result.neighbourhood) == near
    assert (result.total, bins(result)) == (905, {})


def test_run_length_masks_and_kitti_are_read(stvo):
    coded = profile(shared("datasets/bdd100k/sem_seg/sem_seg_sample.json"), ontology=stvo)
    assert (coded.counted, coded.total) == ("pixels", 1280 * 720)
    folder = shared("datasets/kitti/object/label_2")
    rows = [line.split()[0] for path in folder.glob("*.txt") for line in path.read_text().splitlines()]
    kitti = profile(folder, ontology=stvo)
    assert counts(kitti) == Counter(rows)
    assert kitti.ratio.void == rows.count("DontCare")


def test_counts_roll_up_without_being_counted_twice(stvo, tmp_path):
    objects = [
        (1, name, BOX)
        for name, n in {"car": 5, "tram": 2, "child": 3, "road user": 1}.items()
        for _ in range(n)
    ]
    result = profile(coco(tmp_path / "a.json", [*objects, (1, "qwzx", BOX)]), ontology=stvo)
    kinds = {node.id: (node.count, node.at_most) for node in result.kinds}
    assert kinds["road_user"] == (11, 11)
    assert kinds["tram"] == (2, 2)
    assert kinds["rail_vehicle"] == (2, 3)
    assert kinds["train"] == (0, 1)
    assert "obstacle" not in kinds
    by_id = {node.id: node for node in result.categories}
    assert by_id[stvo.root].count == 11
    assert sorted(name for node in result.categories for name in node.labels) == [
        "car",
        "child",
        "road user",
        "tram",
    ]
    for node in result.categories:
        below = sum(other.count for other in result.categories if node.id in other.parents)
        assert node.count == below + sum(counts(result)[name] for name in node.labels)
    assert [(entry.name, entry.count) for entry in result.unknown] == [("qwzx", 1)]
    assert (result.total, result.ratio.unknown) == (12, 1)


def test_fifteen_children_among_many_adults_are_too_few(stvo, tmp_path):
    objects = [(n, "child" if n < 15 else "pedestrian", BOX) for n in range(600)]
    labels = {1: "child", 2: "pedestrian", 3: "traffic light"}
    result = profile(coco(tmp_path / "a.json", objects, labels, range(600)), ontology=stvo)
    found = samples(result)
    assert found.keys() == stvo.requirements.keys()
    special = stvo.kinds["child_pedestrian"].requirements - stvo.kinds["pedestrian"].requirements
    assert {
        (found[name].evidence, found[name].count) for name in special & stvo.kinds["child"].requirements
    } == {("few", 15)}
    assert [found[name].evidence for name in ("avoid_collision", "obey_light", "obey_sign")] == [
        "enough",
        "none",
        "no label",
    ]
    # With no failure in 15, the exact bound is 1 - 0.025 ** (1 / 15) = 0.218, and Wilson's a little wider.
    assert all(0.218 < row.provable < 0.26 for row in found.values() if row.count == 15)
    merged = profile(coco(tmp_path / "b.json", [(1, "pedestrian", BOX)]), ontology=stvo)
    assert {(samples(merged)[name].evidence, samples(merged)[name].hidden) for name in special} == {
        ("hidden", 1)
    }


def test_frames_of_one_video_are_one_observation(stvo, tmp_path):
    for n in range(6):
        mask(tmp_path / f"clip{n % 2}_{n}.png", [[8]])
    found = [
        samples(profile(Source(tmp_path, "camvid_11"), ProfileSettings(group_by=by), ontology=stvo))[
            "perceive"
        ]
        for by in (None, "prefix")
    ]
    assert [row.independent for row in found] == [6, 2]


def test_foreground_and_background_may_be_named(stvo, tmp_path):
    source = Source(mask(tmp_path / "a.png", [[0, 0, 0, 0, 3, 3, 8, 9, 11]]), "camvid_11")

    def ratio(**named):
        return tuple(vars(profile(source, ProfileSettings(**named), ontology=stvo).ratio).values())

    assert ratio() == (2, 6, 1, 0, 6 / 8)
    assert ratio(foreground=("person",)) == (1, 7, 1, 0, 7 / 8)
    assert ratio(foreground=("car",), background=("Road",)) == (1, 2, 6, 0, 2 / 3)
    with pytest.raises(InputError, match="Did you mean 'Pavement'"):
        ratio(background=("Pavment",))
    with pytest.raises(InputError, match="Car: in both"):
        ratio(foreground=("road_user",), background=("Car",))


def test_censuses_merge_in_any_grouping():
    rng = np.random.default_rng(0)
    parts = [
        Census(Presence.of(rng.integers(0, 4, 9), rng.integers(0, 3, 9)), *rng.integers(0, 9, (2, 3, 3)), n)
        for n in range(4)
    ]
    flat = Census.merged(parts)
    nested = Census.merged([Census.merged(parts[:1:-1]), Census.merged(parts[1::-1])])
    np.testing.assert_equal(
        vars(flat) | vars(flat.presence) | {"presence": 0},
        vars(nested) | vars(nested.presence) | {"presence": 0},
    )
    assert (flat.presence.count.sum(), flat.covered) == (36, 6)


def test_every_executor_gives_the_same_profile(cli, stvo, tmp_path, small_shards):
    distributed = pytest.importorskip("distributed")
    masks, _ = random_masks(tmp_path / "masks", 1)
    boxes = coco(tmp_path / "a.json", random_boxes(1), images=range(1, 7))
    expected = profile(masks, candidates=[boxes], ontology=stvo)
    for executor in (ThreadPoolExecutor(3), ProcessPoolExecutor(1, get_context("spawn"))):
        with executor:
            assert profile(masks, candidates=[boxes], ontology=stvo, executor=executor) == expected
    local = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster:
        command = "profile", masks.path, "--labels", "camvid_11", "--candidate", boxes, "--format", "json"
        assert cli(*command, "--scheduler", cluster.scheduler_address).json == json.loads(
            json.dumps(expected.as_json())
        )
        assert cluster.scheduler.n_tasks > 5


def test_every_corrupt_mask_is_named(cli, tmp_path, small_shards):
    source, _ = random_masks(tmp_path / "masks", 2)
    broken = [write(source.path / "clip0_0.png", "no image"), mask(source.path / "clip1_5.png", [[77]])]
    done = cli("profile", source.path, "--labels", "camvid_11", "--ids", "id", "-o", tmp_path / "out.json")
    assert done.status == 2
    assert all(str(path) in done.err for path in broken)
    assert not (tmp_path / "out.json").exists()


def test_a_set_fits_itself_and_a_renamed_copy(stvo, tmp_path):
    objects = [(1, "pedestrian", BOX), (1, "car", [50, 50, 10, 10]), (1, "car", BOX)]
    target = coco(tmp_path / "target.json", objects)
    renamed = [(1, {"car": "automobile", "pedestrian": "walker"}[name], box) for _, name, box in objects * 2]
    result = profile(target, candidates=[target, coco(tmp_path / "renamed.json", renamed)], ontology=stvo)
    assert [candidate.overall.fit for candidate in result.candidates] == [1, 1]


def test_each_measure_of_fit_on_a_small_case(stvo, tmp_path):
    far = [80, 80, 10, 10]
    offers = {
        "moved": [(1, "child", far), (1, "car", BOX)],
        "skewed": [(1, "child", BOX), *[(1, "car", BOX)] * 3],
        "no_children": [(1, "car", BOX)],
        "coarse": [(1, "person", BOX), (1, "car", BOX)],
        "unrelated": [(1, "traffic light", BOX)],
    }
    result = profile(
        coco(tmp_path / "target.json", [(1, "child", BOX), (1, "car", BOX)]),
        candidates=[coco(tmp_path / name, objects) for name, objects in offers.items()],
        ontology=stvo,
    )
    ranked = {candidate.path.rpartition("/")[2]: candidate for candidate in result.candidates}
    figures = {name: tuple(vars(candidate.overall).values()) for name, candidate in ranked.items()}
    assert figures["moved"] == (0.75, 1, 1, 0.5)
    assert figures["skewed"] == (0.875, 1, 0.75, 1)
    assert figures["no_children"] == (0.375, 0.5, 0.5, 1)
    assert figures["unrelated"] == (0, 0, 0, 0)
    assert 0.5 < ranked["coarse"].overall.duties < 1
    assert set(ranked["coarse"].duties_lost) <= stvo.kinds["child_pedestrian"].requirements
    assert (ranked["no_children"].missing, ranked["coarse"].missing) == (["child"], [])
    assert list(ranked)[-2:] == ["no_children", "unrelated"]


def test_real_sets_rank_across_label_sets(stvo, camvid):
    same_city = Source(shared("datasets/camvid/masks32"), "camvid_32")
    streets = Source(shared("datasets/mapillary_vistas/labels"), "mapillary_vistas_1_2", "id")
    snapshots = Source(shared("datasets/voc100/gt_voc_xml"))
    result = profile(camvid, candidates=[snapshots, streets, same_city], ontology=stvo)
    assert [c.path for c in result.candidates] == [str(s.path) for s in (same_city, streets, snapshots)]
    assert result.candidates[-1].background.fit < 0.1 < result.candidates[-1].foreground.fit


def test_the_command_saves_what_it_can_read_back(cli, stvo, tmp_path):
    data = coco(tmp_path / "a,b.json", random_boxes(3), images=range(1, 7))
    source, _ = random_masks(tmp_path / "masks", 3)
    saved = tmp_path / "saved.json"
    assert cli("profile", data, "-o", saved, "--plots", tmp_path / "plots").status == 0
    assert Profile.load(saved) == profile(data, ontology=stvo)
    assert len(list((tmp_path / "plots").glob("*.svg"))) == 6
    assert cli("profile", saved).out == cli("profile", data).out
    assert {row["name"]: row["count"] for row in json.loads(saved.read_text())["labels"]} == counts(
        Profile.load(saved)
    )
    done = cli("profile", saved, "--candidate", f"{source.path},labels=camvid_11,ids=id", "--candidate", data)
    assert done.out.index(str(data), 100) < done.out.index(str(source.path))
    assert "Masks and objects are compared" in done.err
    assert f"label,car,{counts(Profile.load(saved))['car']}," in cli("profile", data, "--format", "csv").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.json", "--grid", "0x4"], "--grid must have 1 to 32"),
        (["a.json", "--grid", "fine"], "such as 8x6"),
        (["a.json", "--max-loss", "5"], "--max-loss must be"),
        (["a.json", "--group-by", "wether"], "no column or attribute"),
        (["a.json", "-o", "a.json"], "would be overwritten"),
        (["a.json", "--candidate", "m.png"], "--candidate m.png,labels="),
        (["a.json", "--candidate", "m.png,ids=train"], "ids must be one of"),
        (["a.json", "--candidate", "saved.json", "--grid", "2"], "another grid"),
        (["saved.json", "--max-loss", "0.1"], "no effect on a saved profile"),
        (["cut.json"], "do not fit each other"),
        (["empty.json"], "holds no objects"),
        (["nowhere"], "no such file"),
    ],
)
def test_bad_input_is_explained(cli, stvo, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    result = profile(coco(tmp_path / "a.json", [(1, "car", BOX)]), ontology=stvo)
    write(tmp_path / "saved.json", result.as_json())
    write(tmp_path / "cut.json", replace(result, categories=result.categories[1:]).as_json())
    coco(tmp_path / "empty.json", [], {1: "car"})
    mask(tmp_path / "m.png", [[1]])
    done = cli("profile", *arguments)
    assert (done.status, done.out) == (2, "")
    assert message in done.err


def test_masks_of_nothing_but_void_and_a_crowded_frame(cli, tmp_path, monkeypatch):
    void = mask(tmp_path / "void.png", [[11, 255]])
    assert cli("profile", void, "--labels", "camvid_11", "-o", tmp_path / "all.svg").status == 0
    assert "Background ratio: -" in cli("profile", void, "--labels", "camvid_11").out
    monkeypatch.setattr(survey, "MAX_OBJECTS_IN_FRAME", 2)
    assert "over the limit of 2" in cli("profile", coco(tmp_path / "a.json", [(1, "car", BOX)] * 3)).err
