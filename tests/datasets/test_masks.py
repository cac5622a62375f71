"""Masks in each way that people store them."""

from collections import Counter

import numpy as np
import pytest
from evaluation_files import cells, ignored, mask, write
from PIL import Image
from support import shared

from roadlex.datasets.evaluate import evaluate
from roadlex.datasets.readers.masks import MaskFile, runs
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import Source
from roadlex.errors import InputError

ROAD, CAR, PERSON = (128, 64, 128), (0, 0, 142), (220, 20, 60)
HITS = {("road", "road"): 2, ("car", "car"): 1, ("person", "person"): 1}


@pytest.fixture
def against_truth(stvo, tmp_path):
    truth = Source(mask(tmp_path / "truth.png", [[7, 7], [26, 24]]), "cityscapes", "id")
    return lambda path, ids=None, **settings: evaluate(
        truth, Source(path, ids=ids), Settings(**settings), ontology=stvo
    )


@pytest.mark.parametrize(
    ("values", "options", "ids"),
    [
        ([[0, 0], [13, 11]], {}, "eval_id"),
        ([[0, 0], [13, 11]], {"dtype": np.uint16}, "eval_id"),
        ([[0, 0], [13, 11]], {"transparency": 0}, "eval_id"),
        ([[0, 0], [13, 11]], {"palette": {0: CAR}, "bits": 4}, "eval_id"),
        ([[(7,) * 3] * 2, [(26,) * 3, (24,) * 3]], {}, "id"),
        ([[(7, 255)] * 2, [(26, 255), (24, 255)]], {}, "id"),
        ([[ROAD, ROAD], [CAR, PERSON]], {}, None),
        ([[(*ROAD, 255)] * 2, [(*CAR, 255), (*PERSON, 128)]], {}, None),
        ([[2, 2], [0, 1]], {"palette": {0: CAR, 1: PERSON, 2: ROAD}}, "colour"),
    ],
)
def test_each_kind_of_png_gives_the_same_labels(against_truth, tmp_path, values, options, ids):
    assert cells(against_truth(mask(tmp_path / "p.png", values, **options), ids)) == HITS


def test_a_palette_whose_colours_contradict_its_indices_is_refused(stvo, tmp_path):
    path = mask(tmp_path / "m.png", [[0, 1]], palette={0: (128, 64, 128), 1: (64, 0, 128)})
    with pytest.raises(InputError, match=r"palette's colours.*`ids` colour"):
        evaluate(Source(path, "camvid_32"), path, ontology=stvo)


def test_noise_is_counted_as_a_loop_counts_it(stvo, tmp_path):
    truth, predicted = np.random.default_rng(0).integers(0, 3, (2, 37, 53))
    names = ["car", "bus", "tram"]
    labels = write(tmp_path / "names.txt", "\n".join(names))
    result = evaluate(
        Source(mask(tmp_path / "t.png", truth), labels), mask(tmp_path / "p.png", predicted), ontology=stvo
    )
    assert cells(result) == Counter(
        (names[t], names[p]) for t, p in zip(truth.flat, predicted.flat, strict=True)
    )


def test_real_palette_masks_keep_their_indices():
    path = min(shared("datasets/mapillary_vistas/labels").glob("*.png"), key=lambda path: path.stat().st_size)
    assert np.array_equal(MaskFile(path, path.name).load().values, np.asarray(Image.open(path)))


def test_a_real_palette_that_departs_from_the_list_in_a_few_colours_is_read_by_index(stvo):
    path = shared("datasets/mapillary_vistas/labels/-32tlgoydG0ZCyijh8piZQ.png")
    result = evaluate(Source(path, "mapillary_vistas_1_2"), path, ontology=stvo)
    counts = [cell.count for cell in (*result.confusion, *result.ignored)]
    assert sorted(counts) == sorted(filter(None, Image.open(path).histogram()))


def test_masks_larger_than_one_block_are_counted_as_bincount_counts_them():
    masks = np.random.default_rng(1).integers(0, 3, (2, 400_001), np.uint8).repeat(4, axis=1)
    (true, predicted), lengths = runs(*masks)
    assert np.array_equal(np.bincount(3 * true + predicted, lengths), np.bincount(3 * masks[0] + masks[1]))


def test_an_unknown_colour_is_refused_or_counted_as_void(against_truth, tmp_path):
    path = mask(tmp_path / "p.png", [[ROAD, (1, 2, 3)], [CAR, PERSON]])
    with pytest.raises(InputError, match=r"p.png: holds the colour \(1, 2, 3\)"):
        against_truth(path)
    assert cells(against_truth(path, unknown_as_void=True))["road", None] == 1


def test_another_size_is_refused_or_resized(against_truth, tmp_path):
    path = mask(tmp_path / "p.png", np.kron([[7, 7], [26, 24]], np.ones((3, 2))))
    with pytest.raises(InputError, match="is 4 x 6, and its truth 2 x 2"):
        against_truth(path, "id")
    assert cells(against_truth(path, "id", resize=True)) == HITS


def test_a_class_that_train_ids_cannot_express_is_a_limit_of_the_labels(stvo, tmp_path):
    truth = Source(mask(tmp_path / "t.png", [[7, 14, 0]]), "cityscapes", "id")
    result = evaluate(truth, Source(mask(tmp_path / "p.png", [[0, 0, 0]]), ids="eval_id"), ontology=stvo)
    assert {cell.truth: cell.model_error for cell in result.confusion} == {"road": False, "guard rail": False}
    assert result.scores["label"].mean_iou == 1
    assert ignored(result) == {("unlabeled", "road", "void"): 1}


@pytest.fixture
def folders(tmp_path):
    for n in range(20):
        mask(tmp_path / f"t/ulm/ulm_{n:03}_gtFine_labelIds.png", [[7, 26]])
        mask(tmp_path / f"t/ulm/ulm_{n:03}_gtFine_color.png", [[ROAD, CAR]])
        mask(tmp_path / f"p/ulm_{n:03}_leftImg8bit.png", [[7, 7]])
    return Source(tmp_path / "t", "cityscapes", "id", "*_labelIds.png"), Source(tmp_path / "p", ids="id")


def test_files_pair_up_to_their_common_endings_and_none_is_left_out_silently(stvo, folders):
    assert cells(evaluate(*folders, ontology=stvo)) == {("road", "road"): 20, ("car", "road"): 20}
    (folders[1].path / "ulm_004_leftImg8bit.png").unlink()
    with pytest.raises(InputError, match=r"no mask for 1 of the truth's: ulm/ulm_004"):
        evaluate(*folders, ontology=stvo)
    result = evaluate(*folders, Settings(common_frames=True), ontology=stvo)
    assert result.frames == 19
    assert any("Left out 1 masks" in note for note in result.notes)


def test_every_damaged_mask_is_named(stvo, folders):
    paths = [folders[1].path / f"ulm_{n:03}_leftImg8bit.png" for n in (0, 9, 17, 19)]
    sound = paths[0].read_bytes()
    huge = sound[:16] + (60_000).to_bytes(4) * 2 + sound[24:]
    for path, content in zip(paths, (sound[:45], b"", sound[:44] + b"\x55" + sound[45:], huge), strict=True):
        path.write_bytes(content)
    with pytest.raises(InputError) as refusal:
        evaluate(*folders, ontology=stvo)
    assert [problem.split(": ")[0] for problem in refusal.value.problems] == list(map(str, paths))
