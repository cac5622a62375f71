import json

import pytest

import roadlex
from roadlex.labels.load import labelset_from_names
from roadlex.owl.build import build
from roadlex.taxonomy.explain import Explanations
from roadlex.taxonomy.tree import tree

RULEBOOK = """\
format: 1
rulebook: {name: mine, title: Mine, version: "1"}
rules:
  crossing: {cite: Rule 1, text: Let them cross., requires: let_cross_at_crossing, toward: %s}
"""


def test_the_json_is_the_commands(cli):
    result = roadlex.explain("tram")
    assert result.as_json() == json.loads(cli("explain", "tram", "--format", "json").out)
    assert str(result) == cli("explain", "tram").out
    assert "<table" in result._repr_html_()


def test_it_is_a_sequence_of_explanations():
    [tram] = result = roadlex.explain("tram", ontology=roadlex.load("de-stvo"))
    assert (len(result), result[-1], result[:1]) == (1, tram, [tram])
    assert [duty.requirement.id for duty in tram.duties] == [d.id for d in result.kinds[0].requirements]


@pytest.mark.parametrize("ontology", ["de-stvo", "uk-highway-code"])
def test_a_saved_one_loads_whole(tmp_path, ontology):
    result = roadlex.explain("pedestrian", ontology)
    result.save(tmp_path / "saved.json")
    loaded = Explanations.load(tmp_path / "saved.json")
    assert (loaded, str(loaded), list(loaded)) == (result, str(result), list(result))


def test_a_saved_one_shows_what_it_said_when_its_ontology_has_changed(tmp_path):
    def built(kind):
        (tmp_path / "mine.yaml").write_text(RULEBOOK % kind)
        return build(tmp_path / "mine.yaml", output=tmp_path).files[0]

    roadlex.explain("pedestrian", built("pedestrian")).save(tmp_path / "saved.json")
    built("cyclist")
    loaded = Explanations.load(tmp_path / "saved.json")
    assert "Rule 1" in str(loaded)
    with pytest.raises(roadlex.InputError, match="says otherwise of 'pedestrian' now"):
        loaded[0]


@pytest.mark.parametrize("form", ["table", "json", "csv", "html"])
def test_a_term_of_the_finer_release_is_found_there(cli, form):
    run = cli("explain", "stop sign", "--format", form)
    assert "so this is from de-stvo-full" in run.out + run.err
    assert "stop_sign" in run.out


def test_an_ontology_that_was_asked_for_is_kept():
    assert roadlex.explain("stop sign").ontology == "de-stvo-full"
    with pytest.raises(roadlex.InputError, match="It is in `ontology='de-stvo-full'`"):
        roadlex.explain("stop sign", "de-stvo")


@pytest.mark.parametrize(
    "name", ["busses", "SchoolBuses", "traffic.cone", "Fußgängerinnen", "Strassenbahnen", "PEDESTRIAN'S"]
)
def test_a_spelling_that_resolves_as_a_label_is_found_everywhere(cli, tmp_path, name):
    stvo = roadlex.load("de-stvo")
    [label] = labelset_from_names([name], stvo).labels
    kind = roadlex.explain(name, stvo)[0].kind
    assert not label.covers.isdisjoint(stvo.kind_hierarchy.below(kind.id))
    assert tree(stvo, name).category.id == kind.category
    cli("module", name, "-o", tmp_path / "module.ttl")
    assert kind.id in (tmp_path / "module.ttl").read_text()
