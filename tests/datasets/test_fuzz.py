"""The parsers of text, sheets and PNG on generated input: a result or an InputError, and nothing else."""

import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from roadlex.datasets.evaluate import evaluate
from roadlex.datasets.profile import profile
from roadlex.datasets.score_counts import score_counts
from roadlex.datasets.settings import Settings
from roadlex.datasets.sources import Source
from roadlex.errors import InputError

fuzz = settings(
    max_examples=20, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)

NUMBERS = ["0", "1", "2", "-1", "0.5", "1,5", "1e3", "1e400", "nan", "inf", "1_0", "٣", "²", "9" * 30, ""]
WORDS = ["car", "Car", "DontCare", "image", "class", "count", "score", "group", "total", "truth", "mural"]
ODD = ['"', "#", "\t", "\x0c", "\ufeff", "\0", "-", "a.jpg", "none", "predicted"]
KITTI = "Car 0.00 1 1.85 10 20 40 60 1.67 1.87 3.69 -16.53 2.39 58.49 1.57"
TEXTS = ["0 0.5 0.5 0.2 0.2\n1 0.3 0.3 0.1 0.1", "0 0.1 0.1 0.5 0.1 0.5 0.5 0.9", KITTI, f"0 1 {KITTI} 0.9"]
SHEETS = [
    "image,group,car,mural\na.jpg,x,1,0\nb.jpg,y,2,1",
    "image,class,count\na.jpg,car,1\nb.jpg,bus,2",
    "image,class,score\na.jpg,car,0.9\na.jpg,car,0.2",
]
PAIRS = ["image,truth,predicted,count\na,car,bus,2\nb,car,,1", "truth,car,bus\ncar,2,1\nbus,0,3"]


@st.composite
def edited(draw, samples, separator):
    """A sample, and a copy in which a few cells are replaced, inserted or removed."""
    sample = draw(st.sampled_from(samples))
    rows = [line.split(separator) for line in sample.splitlines()]
    cells = st.lists(st.sampled_from(NUMBERS + WORDS + ODD), max_size=2)
    for _ in range(draw(st.integers(1, 3))):
        row = rows[draw(st.integers(0, len(rows) - 1))]
        start = draw(st.integers(0, len(row)))
        row[start : start + draw(st.sampled_from([1, 1, 0, 9]))] = draw(cells)
    return sample, "\n".join(map(separator.join, rows))


def saved(folder, suffix, texts):
    paths = [folder / side / f"a{suffix}" for side in ("sound", "edited")]
    for path, text in zip(paths, texts, strict=True):
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return paths


def attempt(call, *arguments, **options):
    try:
        result = call(*arguments, **options)
    except InputError:
        return None
    json.dumps(result.as_json(), allow_nan=False)
    return result


@fuzz
@given(edited(TEXTS, " "))
def test_text_annotations(stvo, tmp_path, texts):
    sound, other = saved(tmp_path, ".txt", texts)
    labels = "coco_80" if "Car" not in texts[0] else None
    for truth, model in ((sound, other), (other, sound)):
        if result := attempt(evaluate, Source(truth, labels), model, ontology=stvo):
            totals = result.totals
            assert totals.truth == totals.hits + totals.confusions + totals.misses + totals.ignored_truth
    attempt(profile, Source(other, labels), ontology=stvo)


@fuzz
@given(edited(SHEETS, ","))
def test_sheets_of_counts(stvo, tmp_path, texts):
    sound, other = saved(tmp_path, ".csv", texts)
    if result := attempt(score_counts, other, other, ontology=stvo):
        assert result.overall.fn == 0
    attempt(
        score_counts, sound, other, Settings(min_score=0.5 if "score" in texts[0] else None), ontology=stvo
    )
    attempt(profile, other, ontology=stvo)


@fuzz
@given(edited(PAIRS, ","))
def test_tables_and_matrices(stvo, tmp_path, texts):
    if result := attempt(evaluate, saved(tmp_path, ".csv", texts)[1], ontology=stvo):
        assert sum(cell.count for cell in result.confusion if cell.truth) <= result.totals.truth
