"""An option is obeyed or refused."""

import pytest
from evaluation_files import mask, write

from roadlex.taxonomy.tree import tree


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "counts.csv", "image,car\na.jpg,2\n")
    mask(tmp_path / "masks/a.png", [[0, 1]])
    return tmp_path


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("tree --title Ours", "--title"),
        ("tree --title Ours --format json", "--title"),
        ("tree bus --fold animal", "--fold"),
        ("validate uk-highway-code --ontology de-stvo", "two ontologies"),
        ("trace --law . --ontology missing.owl", "missing.owl"),
        ("scenarios --traffic left", "--traffic"),
        ("scenarios --traffic left --no-openscenario -o out", "--traffic"),
        ("scenarios --openscenario", "--openscenario"),
        ("profile counts.csv --top 3 --format json", "--top"),
        ("profile counts.csv --top 3 -o out.html", "--top"),
        ("profile counts.csv --grid 4x4", "--grid"),
        ("profile counts.csv --unknown-as-void", "--unknown-as-void"),
        ("profile masks --labels camvid_11 --image-size 9x9", "--image-size"),
        ("profile masks --labels camvid_11 --camera front", "--camera"),
        ("explain tram --ontology de-stvo --ontology uk-highway-code", "--ontology: is given twice"),
        ("scenarios -o out --openscenario --no-openscenario", "is given twice"),
        ("profile counts.csv --plots out --format json -o out.csv", "does not fit"),
        ("profile counts.csv --candidate masks,labels=camvid_11,labels=gtsrb", "twice"),
    ],
)
def test_an_option_without_effect_is_refused_before_anything_is_written(cli, here, command, named):
    run = cli(*command.split())
    assert (run.status, named in run.err) == (2, True), run.err
    assert not list(here.glob("out*"))


def test_all_rows_may_be_asked_of_any_format(cli, here):
    assert cli("profile", "counts.csv", "--top", "0", "--format", "json").json["labels"][0]["count"] == 2


def test_a_node_is_folded_even_where_its_level_is_not_shown(stvo):
    safety, below = next(
        (category.id, child)
        for category in stvo.categories.values()
        for child in category.children
        if (category.level, stvo.categories[child].level) == ("safety", "legal")
    )
    shown = [{n.category.id for n in tree(stvo, level="legal", fold=fold).walk()} for fold in ([], [safety])]
    assert below in shown[0] - shown[1]


def test_bridges_that_are_kept_are_named(cli, tmp_path):
    write(tmp_path / "auto.ttl", "# mine\n")
    assert "auto.ttl: kept" in cli("bridges", "-o", tmp_path).err
