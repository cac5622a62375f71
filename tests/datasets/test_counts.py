"""Scoring from counts, against the Coyote paper's rule and figures, and the edge cases of the ontology."""

import json
import random
from collections import Counter

import openpyxl
import pytest
from evaluation_files import cells, coco, ignored, mask, write
from support import shared

from roadlex.datasets.profile import profile
from roadlex.datasets.score_counts import score_counts
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import Source
from roadlex.errors import InputError
from roadlex.labels.costs import Costs

TRUTH = "Image,Group,person,car\na.jpg,Street Signs,1,2\nb.jpg,Parking Spaces,0,1\n"
PREDICTED = "Image,person,car\na.jpg,2,1\nb.jpg,0,1\n"


def tally(score):
    return score.tp, score.fp, score.fn


def by_the_paper(true, predicted):
    """Both count (image, class)."""
    return (true & predicted).total(), (predicted - true).total(), (true - predicted).total()


def wide(counts, images, classes, groups=None):
    rows = [["Image", *["Category"] * bool(groups), *classes]]
    rows += [
        [image, *([groups[image]] if groups else []), *(counts[image, c] for c in classes)]
        for image in images
    ]
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def bounds(duties):
    return {duty.id: (duty.at_least, duty.at_most) for duty in duties}


@pytest.fixture
def score(stvo, tmp_path):
    def run(truth, predicted, labels=None, pred_labels=None, **settings):
        paths = write(tmp_path / "truth.csv", truth), write(tmp_path / "model.csv", predicted)
        sources = map(Source, paths, (labels, pred_labels))
        return score_counts(*sources, Settings(**settings), ontology=stvo)

    return run


@pytest.fixture(scope="module")
def published():
    return json.loads(shared("datasets/coyote/published_results.json").read_text())


def test_the_ontology_has_the_papers_groups_and_kinds_in_each(stvo, published):
    assert sorted(group.name for group in stvo.edge_cases.values()) == sorted(published["categories"])
    assert {kind.edge_case for kind in stvo.kinds.values()} == {None, *stvo.edge_cases}


def test_a_depiction_imposes_no_duty_of_what_it_shows(stvo):
    depictions = [kind for kind in stvo.kinds.values() if kind.depicts]
    assert {"mural", "picture_billboard", "sculpture"} <= {kind.id for kind in depictions}
    for kind in depictions:
        own = stvo.kinds["obstacle"].requirements if kind.severity else frozenset()
        assert (kind.requirements, kind.erratic) == (own, False), kind.id
    assert "obey_sign" in Costs(stvo).confusion("sign_mosaic", "regulatory_sign").wrongly_applied


def test_a_disguised_object_keeps_every_duty(stvo):
    costs = Costs(stvo)
    disguised = [kind for kind in stvo.kinds.values() if kind.disguised_as]
    assert {"art_car", "altered_sign"} <= {kind.id for kind in disguised}
    for kind in disguised:
        assert costs.needs[kind.id] == frozenset().union(*(costs.needs[parent] for parent in kind.parents))
        assert all(costs.confusion(kind.id, look).lost for look in kind.disguised_as), kind.id
    assert costs.needs["art_car"] == costs.needs["car"]


def test_accuracy_and_f1_follow_from_the_papers_precision_and_recall(score, published):
    paper = published["yolov3"]
    tp = 10_000
    result = score(
        f"image,car,person\na,{round(tp / paper['recall'])},0\n",
        f"image,car,person\na,{tp},{round(tp / paper['precision']) - tp}\n",
    )
    assert {name: round(getattr(result.overall, name), 2) for name in paper} == paper


@pytest.mark.parametrize("seed", range(4))
def test_a_sheet_like_coyotes_scores_by_the_papers_rule(score, published, seed):
    rng = random.Random(seed)
    rows = shared("datasets/labelsets/coco_80.tsv").read_text().splitlines()[1:]
    classes, images = [row.split("\t")[1] for row in rows], [f"{n}.jpg" for n in range(published["images"])]
    groups = {image: rng.choice(published["categories"]) for image in images}
    weights = [1 / (n + 1) ** 1.5 for n in range(80)]
    true, guessed = (
        Counter(zip(rng.choices(images, k=1700), rng.choices(classes, weights, k=1700), strict=True))
        for _ in "tp"
    )
    if seed % 2:
        predictions = "file,class,count\n" + "".join(f"{i},{c},{n}\n" for (i, c), n in guessed.items())
    else:
        predictions = wide(guessed, images[::-1], classes[::-1])
    result = score(wide(true, images, classes, groups), predictions)

    def part(keep):
        return by_the_paper(
            *(Counter({k: n for k, n in side.items() if keep(*k)}) for side in (true, guessed))
        )

    assert tally(result.overall) == by_the_paper(true, guessed)
    assert len({group.edge_case for group in result.groups} - {None}) == 6
    for group in result.groups:
        assert tally(group.overall) == part(lambda image, _, name=group.name: groups[image] == name)
    for each in result.classes:
        assert tally(each) == part(lambda _, label, name=each.name: label == name)


def test_real_detections_are_counted_above_the_threshold(stvo, tmp_path):
    folder = shared("datasets/bdd100k/det")

    def counted(name):
        frames = json.loads((folder / name).read_text())
        labels = [(frame["name"], label) for frame in frames for label in frame["labels"]]
        return Counter((name, x["category"]) for name, x in labels if x.get("score", 1) >= 0.7)

    true, guessed = counted("track_sample_anns.json"), counted("bbox_predictions.json")
    sheet = write(
        tmp_path / "t.csv", wide(true, sorted({i for i, _ in true}), sorted({c for _, c in true | guessed}))
    )
    result = score_counts(sheet, folder / "bbox_predictions.json", Settings(min_score=0.7), ontology=stvo)
    assert tally(result.overall) == by_the_paper(true, guessed)
    assert sum(cell.count for cell in result.ignored) + guessed.total() == 5372


def test_a_mural_taken_for_people_wrongly_applies_their_duties(stvo, score):
    result = score("image,person,mural\na,1,1\nb,0,1\n", "image,person\na,5\nb,0\n")
    assert cells(result) == {("person", "person"): 1, ("mural", "person"): 4}
    assert tally(result.overall) == (1, 4, 0)
    assert ignored(result) == {("mural", None, "depiction"): 2}
    applied = bounds(result.wrongly_applied)
    assert applied["do_not_dazzle"] == (4, 4)
    assert applied.keys().isdisjoint(stvo.kinds["mural"].requirements)
    assert not result.lost


def test_an_art_car_is_a_car_and_loses_its_duties_as_a_cake(stvo, score):
    result = score("image,car,art car\na,0,1\nb,1,1\nc,1,0\n", "image,car,cake\na,0,1\nb,2,0\nc,1,0\n")
    assert cells(result) == {("art car", "cake"): 1, ("art car", "car"): 1, ("car", "car"): 2}
    assert tally(result.overall) == (3, 1, 1)
    lost = stvo.kinds["car"].requirements - stvo.kinds["portable_object"].requirements
    assert bounds(result.lost) == dict.fromkeys(lost, (1, 1))
    assert "§ 4 Abs. 1" in result.duties["keep_safe_distance"].provisions


def test_a_missed_altered_sign_loses_its_duty(score):
    result = score("image,altered stop sign\na,1\nb,1\n", "image,stop sign\na,1\nb,0\n")
    assert (tally(result.overall), bounds(result.lost)["obey_sign"]) == ((1, 0, 1), (1, 1))


def test_a_miss_beside_a_ghost_may_be_one_object(score):
    result = score("image,car,truck\na,1,0\nb,1,0\nc,0,0\n", "image,truck,stop sign\na,1,0\nb,0,1\nc,1,0\n")
    assert bounds(result.lost)["keep_safe_distance"] == (1, 2)
    assert bounds(result.lost)["perceive"] == (0, 2)
    assert bounds(result.wrongly_applied)["keep_safe_distance"] == (1, 2)
    assert bounds(result.wrongly_applied)["obey_sign"] == (1, 1)


def test_only_a_named_label_set_excuses_a_model(score):
    truth = "image,car,bus,truck,person,traffic cone\na,1,0,0,0,2\n"
    unnamed = score(truth, "image,car\na,1\n")
    assert (tally(unnamed.overall), bounds(unnamed.lost)["perceive"]) == ((1, 0, 2), (2, 2))
    named = score(truth, "image,car\na,1\n", pred_labels="coco_80")
    assert (tally(named.overall), named.lost) == ((1, 0, 0), [])
    assert [cell.count for cell in named.confusion if cell.label_limit] == [2]


def test_classes_that_were_not_counted_can_be_set_aside(score):
    sheets = "image,car\na,1\n", "image,car,dog\na,1,3\n"
    assert tally(score(*sheets).overall) == (1, 3, 0)
    assert ignored(score(*sheets, annotated=("car",))) == {(None, "dog", "not annotated"): 3}


def test_names_of_other_sets_and_unknown_names_are_matched(score):
    result = score("image,Motorbike,child,qwzx\na,1,1,2\n", "image,motorcycle,person,qwzx\na,1,1,1\n")
    assert cells(result)["Motorbike", "motorcycle"] == cells(result)["qwzx", "qwzx"] == 1
    assert [(entry.name, entry.count) for entry in result.unknown] == [("qwzx", 2)]
    assert any(cell.truth == "child" and cell.lost for cell in result.confusion)
    declared = score("image,child\na,1\n", "image,person\na,1\n", pred_labels="coco_80")
    assert tally(declared.overall) == (1, 0, 0)
    assert any(cell.truth == "child" and cell.lost_to_labels for cell in declared.confusion)


@pytest.mark.parametrize(
    "truth",
    [
        "\ufeffGround truth;;;\n\nIMAGE;scenario;Person;Car\na.jpg;Street Signs;1,0;2\n"
        "b.jpg;Parking Spaces;;1\n",
        ",Image,Category,person,car,Total,Source\n"
        "0,a,Street Signs,1,2,3,http://a\n"
        "1,b,Parking Spaces,-,1,1,\n,Total,,1,3,4,\n",
        "image,category,person,car,count\na.jpg,Street\u00a0Signs,1,2,3\nb.jpg,Parking Spaces,0,1,1\n",
        "file,group,class,count\na.jpg,Street Signs,person,1\n"
        "a.jpg,Street Signs,car,2\nb.jpg,Parking Spaces,car,1\n",
        "image,label\nStreet Signs/a.jpg,person\nStreet Signs/a.jpg,car\n"
        "Street Signs/a.jpg,car\nParking Spaces/b.jpg,car\n",
    ],
)
def test_layouts_give_one_result(score, truth):
    groups = {group.name: tally(group.overall) for group in score(truth, PREDICTED).groups}
    assert groups == {"Street Signs": (2, 1, 1), "Parking Spaces": (1, 0, 0)}


def test_each_sheet_of_a_workbook_is_a_group(stvo, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Counted in May"])
    for name, row in {
        "Street Signs": ["a.jpg", 1, 2.0],
        "Art in surrounding and Murals": ["b.jpg", None, 1],
    }.items():
        sheet = book.create_sheet(name)
        sheet.append(["Image", "person", "car"])
        sheet.append(row)
    book.save(tmp_path / "truth.xlsx")
    result = score_counts(tmp_path / "truth.xlsx", write(tmp_path / "p.csv", PREDICTED), ontology=stvo)
    assert {g.edge_case: tally(g.overall) for g in result.groups} == {
        "street_signs": (2, 1, 1),
        "art_and_murals": (1, 0, 0),
    }
    assert any("[Sheet]: left out" in note for note in result.notes)


def test_scores_in_a_table_and_images_on_one_side(score):
    rows = "image,class,score\na.jpg,car,0.7\na.jpg,car,0.69\nz.jpg,car,0.9\n"
    result = score(TRUTH, rows, min_score=0.7, common_frames=True)
    assert (result.images, tally(result.overall)) == (1, (1, 0, 2))
    assert ignored(result) == {
        (None, "car", "below min score"): 1,
        (None, "car", "frame not shared"): 1,
        ("car", None, "frame not shared"): 1,
    }
    assert tally(score(TRUTH, "image,car\nb.jpg,1\n").overall) == (1, 0, 3)


@pytest.mark.parametrize(
    ("truth", "message"),
    [
        ("image,car\na,1.5\nb,1\n", r"truth.csv:2: '1.5' under 'car' is no count"),
        ("image,car\na,1\nb,-1\n", r"truth.csv:3: '-1' under 'car'"),
        ("image,car,bus\na,1,x\nb,1,\n", r"'x' under 'bus'"),
        ("image,car\na,1\nb,99999999\n", "no count"),
        ("image,car\na,1\na,2\n", r":3: a stands at .*truth.csv:2 too"),
        ("image,car,car\na,1,1\nb,1,1\n", "two columns are headed 'car'"),
        ("image,car,\na,1,1\nb,1,1\n", "column 3 has no heading"),
        ("image,car\na,1\n,2\n", ":3: names no image"),
        ("image,class,count\na,car,1\na,car,2\n", "this image and class stand at"),
        ("image,car\n", "no rows below its header"),
        ("truth,predicted\ncar,car\n", "no column is headed `image`"),
        ("image,car\na,1\n", "lacks 1 of its images: b.jpg"),
        ("image,car\nx,1\n", "no image in common"),
    ],
)
def test_bad_sheets_are_explained(score, truth, message):
    with pytest.raises(InputError, match=message):
        score(truth, PREDICTED)


def test_the_command(cli, tmp_path):
    truth, model = write(tmp_path / "t.csv", TRUTH), write(tmp_path / "p.csv", PREDICTED)
    boxes = coco(tmp_path / "boxes.json", [("b", "car", [0, 0, 9, 9])], {1: "car", 2: "person"}, images="ab")
    text = cli("evaluate", truth, model, "--versus", boxes).out
    rows = [line.split()[1:5] for line in text.splitlines() if line.startswith("Overall")]
    assert rows == [["2", "3", "1", "1"], ["2", "1", "0", "3"]]
    assert (
        text.index("Duties lost")
        < text.index("follow it at a distance")
        < text.index("Duties wrongly applied")
    )
    data = cli("evaluate", truth, model, "--format", "json").json
    assert ("car", None, 1) in [(c["truth"], c["predicted"], c["count"]) for c in data["confusion"]]
    assert "\n,,2,3,1,1,0.6,0.75,0.75,0.75," in cli("evaluate", truth, model, "--format", "csv").out
    for idle in (["--iou", "0.7"], ["--gate", truth], ["--min-score", "0.5"], ["--slice", "weather"]):
        assert cli("evaluate", truth, model, *idle).status == 2


def test_a_sheet_has_a_profile(stvo, tmp_path):
    result = profile(write(tmp_path / "t.csv", TRUTH), ontology=stvo)
    assert [(row.name, row.count, row.frames) for row in result.labels[:2]] == [
        ("car", 3, 2),
        ("person", 1, 1),
    ]
    assert result.co_occurrence.counts == [[2, 1], [1, 1]]


def test_a_depiction_is_scored_only_if_the_model_has_a_label_for_it(stvo, score, tmp_path):
    truth = "image,mural,person\na,1,0\nb,1,1\n"
    assert tally(score(truth, "image,wall,person\na,1,2\nb,0,1\n").overall) == (2, 2, 1)
    nothing = score_counts(tmp_path / "truth.csv", write(tmp_path / "none.json", []), ontology=stvo)
    assert tally(nothing.overall) == (0, 0, 1)


def test_a_sheet_is_not_taken_for_a_matrix_nor_set_against_masks(cli, tmp_path):
    sheet = write(tmp_path / "p.csv", PREDICTED)
    assert "holds counts per image" in cli("evaluate", sheet).err
    assert "masks do not say how many" in cli("evaluate", sheet, mask(tmp_path / "a.png", [[1]])).err


def test_a_spreadsheet_error_is_no_count_of_zero(stvo, tmp_path):
    book = openpyxl.Workbook()
    for row in (("image", "car"), ("a.jpg", 1), ("b.jpg", "#REF!")):
        book.active.append(row)
    assert book.active["B3"].data_type == "e"
    book.save(path := tmp_path / "truth.xlsx")
    with pytest.raises(InputError, match=r"truth\.xlsx:3: '#REF!' under 'car' is no count"):
        score_counts(path, path, ontology=stvo)


def test_a_detection_without_a_class_is_not_dropped(stvo, tmp_path):
    path = write(tmp_path / "model.csv", "image,class,score\na.jpg,car,0.9\nb.jpg,,\nc.jpg,,0.8\n")
    with pytest.raises(InputError, match=r"model\.csv:4: has a score but no class"):
        score_counts(path, path, ontology=stvo)


def test_weak_detections_are_set_aside_under_their_own_class(stvo, tmp_path):
    truth = write(tmp_path / "truth.csv", "image,car,bus\na.jpg,1,0\n")
    rows = "image,class,count,score\na.jpg,car,1,0.9\na.jpg,bus,1000000,0.1\na.jpg,bus,5,0.2\n"
    result = score_counts(truth, write(tmp_path / "model.csv", rows), Settings(min_score=0.5), ontology=stvo)
    assert [(cell.predicted, cell.count) for cell in result.ignored] == [("bus", 1_000_005)]
    assert (result.overall.tp, result.overall.fp) == (1, 0)
