"""Graphs, texts and mappings give what the same scene gives as a file."""

import json

import pytest
import rdflib

import roadlex
from roadlex import InputError
from roadlex.scenarios.duties import SceneDuties

HEAD = """
@prefix : <urn:roadlex:scene:> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix shared: <https://w3id.org/roadlex/kind/> . @prefix rl: <https://w3id.org/roadlex/vocabulary#> .
@prefix state: <https://w3id.org/roadlex/de-stvo-full/state/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
"""
STREET = f"""{HEAD}
:a a shared:bus ; rl:hasState [ a state:hazard_lights_on ] .
:b a shared:pedestrian . :c a [ owl:unionOf ( shared:bus shared:coach ) ] . :d a shared:truck .
:a rdfs:label "a" . :b rdfs:label "b" . :c rdfs:label "c" . :d rdfs:label "d" .
"""
MAPPING = {"a": ["bus", "hazard lights on"], "b": "Fußgänger", "c": "busses", "d": "lorry"}
IMPORTING = f"{HEAD} <urn:s> owl:imports <urn:mine> . :it a <urn:Bim> ."


@pytest.fixture(scope="module")
def from_file(tmp_path_factory):
    (path := tmp_path_factory.mktemp("scene") / "street.ttl").write_text(STREET)
    return roadlex.duties(path, "de-stvo-full")


@pytest.mark.parametrize(
    "scene",
    [STREET, " ".join(STREET.split()), rdflib.Graph().parse(data=STREET), MAPPING],
    ids=["text", "one line", "graph", "mapping"],
)
def test_each_form_gives_the_result_of_the_file(from_file, scene):
    result = roadlex.duties(scene, ontology=from_file.taxonomy)
    assert result.as_json() == from_file.as_json()
    assert [found.duties for found in result.objects] == [found.duties for found in from_file.objects]


@pytest.mark.parametrize(
    ("what", "release", "kind"),
    [
        ("school bus", "de-stvo", "school_bus"),
        ("red light", "de-stvo-full", "red_traffic_light"),
        ("zebra_marking", "de-stvo-full", "zebra_marking"),
        ("stop_sign", "de-stvo-full", "stop_sign"),
        (("bus", "hazard_lights_on"), "de-stvo-full", "bus_with_hazard_lights"),
    ],
)
def test_a_mapping_gets_a_release_that_knows_what_it_names(what, release, kind):
    result = roadlex.duties({(name := 'the "1st" <ä>\n'): what})
    assert (result.ontology, result.objects[0].name, result.objects[0].kinds) == (release, name, (kind,))


def test_a_name_of_several_kinds_is_reasoned_about_once(stvo):
    result = roadlex.duties({f"van {number}": "van" for number in range(20)}, stvo)
    assert (len(result.objects), len(result.duty_lists)) == (20, 1)


def test_imports_resolve_through_the_named_catalog_and_not_the_working_folders(stvo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.ttl").write_text(f"{HEAD} <urn:Bim> a owl:Class ; owl:equivalentClass shared:tram .")
    for name in ("catalog-v001.xml", "named.xml"):
        (tmp_path / name).write_text('<catalog><uri name="urn:mine" uri="mine.ttl"/></catalog>')
    with pytest.raises(InputError, match=r"`scene`: imports urn:mine, and nothing is fetched.*`catalog`"):
        roadlex.duties(IMPORTING, stvo)
    assert roadlex.duties(IMPORTING, stvo, catalog="named.xml").objects[0].kinds == ("tram",)
    with pytest.raises(InputError, match=r"`catalog`: absent\.xml is no file"):
        roadlex.duties(IMPORTING, stvo, catalog="absent.xml")


def test_an_imported_release_comes_from_the_shipped_catalog():
    text = f"{HEAD} <urn:s> owl:imports <https://w3id.org/roadlex/uk-highway-code> . :it a shared:tram ."
    assert roadlex.duties(text).ontology == "uk-highway-code"


def malformed():
    return rdflib.Graph().add((rdflib.URIRef("a b"), rdflib.RDF.type, rdflib.OWL.Thing))


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        (["car"], "a list is no scene. Give a path"),
        (None, "no scene"),
        ({}, "is empty"),
        ("", "holds no RDF statements"),
        (rdflib.Graph(), "holds no RDF statements"),
        (malformed(), "does not look like a valid URI"),
        (":it a shared:car .", "not valid Turtle"),
        (f"{HEAD} :it a shared:car ; owl:sameAs :other .", "Pass `hermit=True`"),
        ({"a": "cylist"}, "no kind is called 'cylist'. Perhaps cyclist"),
        ({"a": ["bus", "hazard_lights_on"]}, "pass `ontology='de-stvo-full'`"),
        ({"a": 3}, "Write texts"),
        ({"a": []}, "Write texts"),
        ({7: "car"}, "Write texts"),
    ],
)
def test_bad_input_names_the_argument_and_the_remedy(stvo, scene, words):
    with pytest.raises(InputError, match=r"^`scene`: ") as refusal:
        roadlex.duties(scene, stvo)
    assert words in str(refusal.value)


def test_a_mistyped_state_is_refused(from_file):
    with pytest.raises(InputError, match="Did you mean 'hazard_lights_on'"):
        roadlex.duties({"a": ["bus", "hazard_light"]}, from_file.taxonomy)


def test_the_result_saves_loads_and_shows_itself(from_file, tmp_path):
    from_file.save(path := tmp_path / "duties.json")
    loaded = SceneDuties.load(path)
    assert (loaded, str(loaded), loaded.table()) == (from_file, str(from_file), from_file.table())
    assert "bus_with_hazard_lights" in loaded._repr_html_()
    with pytest.raises(InputError, match=r"duty_lists\[0\]"):
        print(loaded.objects[0].duties)
    data = json.loads(path.read_text())
    data["duty_lists"][0].pop()
    path.write_text(json.dumps(data))
    with pytest.raises(InputError, match="are not those of its list of duties"):
        SceneDuties.load(path)


def test_the_command_does_not_write_over_its_scene(cli, tmp_path):
    text = rdflib.Graph().parse(data=f"{HEAD} :it a shared:tram .").serialize(format="json-ld")
    (path := tmp_path / "scene.json").write_text(text)
    assert (cli("duties", path, "-o", path).status, path.read_text()) == (2, text)


def test_every_graph_of_a_dataset_counts(stvo):
    dataset = rdflib.Dataset()
    for kind in ("dog", "tram"):
        dataset.graph(rdflib.URIRef(f"urn:{kind}")).parse(data=f"{HEAD} :{kind} a shared:{kind} .")
    assert [found.kinds for found in roadlex.duties(dataset, stvo).objects] == [("dog",), ("tram",)]
