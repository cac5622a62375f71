"""The committed releases: fresh, reproducible, in OWL 2 EL, and the same under every reasoner."""

import os
import random
import shutil
import subprocess
import sys

import owlready2
import pytest
import rdflib
import yaml
from ontologies import RELEASES, RL, TOY
from owlapi import profile_faults
from rdflib import DCTERMS, OWL, RDF, RDFS, SKOS
from support import program

from roadlex.core.shipped import ONTOLOGY, RULEBOOKS
from roadlex.owl.annotations import asserted_copy
from roadlex.owl.build import build
from roadlex.owl.read import imports_of, read_graph, with_checksum
from roadlex.owl.reason import reason
from roadlex.owl.validate import validate
from roadlex.owl.write import Writer
from roadlex.rulebook.load import load_rulebook
from roadlex.rulebook.release import Release
from roadlex.taxonomy.load import load_taxonomy


def same_bytes(path, release_file):
    return path.read_bytes() == (ONTOLOGY / release_file).read_bytes()


@pytest.mark.parametrize("name", RELEASES)
def test_the_committed_files_are_fresh_and_valid(name, tmp_path):
    result = build(name, output=tmp_path)
    assert result.violations == []
    assert all(same_bytes(file, file.name) for file in result.files), f"run `roadlex build {name}`"
    assert validate(name) == []


@pytest.mark.parametrize("seed", range(4))
def test_shuffled_rows_and_hash_seeds_give_the_same_bytes_on_a_bare_machine(seed, tmp_path):
    """No Java, no WordNet, an empty home folder."""
    dice = random.Random(seed)
    book = shutil.copytree(RULEBOOKS / "de-stvo", tmp_path / "book")
    for path in book.rglob("*.yaml"):
        data = yaml.load(path.read_text("utf-8"), yaml.CBaseLoader)
        for section, rows in data.items():
            if isinstance(rows, dict):
                data[section] = dict(dice.sample(list(rows.items()), len(rows)))
        path.unlink()
        (book / f"{dice.random()}.yaml").write_text(yaml.dump(data, Dumper=yaml.CDumper, sort_keys=False))
    bare = {
        "PYTHONHASHSEED": str(seed),
        "HOME": str(tmp_path),
        "PATH": "",
        "WNSEARCHDIR": str(tmp_path),
        "NLTK_DATA": str(tmp_path),
    }
    subprocess.run(
        [sys.executable, "-m", "roadlex", "build", book, "-o", tmp_path], env=os.environ | bare, check=True
    )
    assert same_bytes(tmp_path / "de-stvo.owl", "de-stvo.owl") and same_bytes(
        tmp_path / "de-stvo.ttl", "de-stvo.ttl"
    )


@pytest.mark.parametrize("name", RELEASES)
def test_rustdl_hermit_and_set_inclusion_agree(name):
    program("java")
    asserted = asserted_copy(read_graph(ONTOLOGY / f"{name}.owl"))
    embedded, hermit = reason(asserted, "rustdl"), reason(asserted, "hermit")
    classes = embedded.axioms.classes
    assert embedded.unsatisfiable == hermit.unsatisfiable == []
    assert [c for c in classes if embedded.classes.above(c) != hermit.classes.above(c) & classes] == []

    taxonomy = load_taxonomy(name)
    stated = Release([load_rulebook(name)]).requirement_sets
    sets = {f"<{kind.iri}>": stated[kind.id] for kind in taxonomy.kinds.values()}
    legal = {
        f"<{n.iri}>": stated[n.kinds[0]] if n.kinds else frozenset()
        for n in taxonomy.categories.values()
        if n.level == "legal"
    }
    for term, requirements in (sets | legal).items():
        assert hermit.classes.above(term) & legal.keys() == {
            other for other in legal if legal[other] <= requirements
        }
    assert not any(legal.keys() & asserted.values(term, f"<{RDFS.subClassOf}>") for term in legal)


@pytest.mark.parametrize("suffix", [".owl", ".ttl"])
def test_owl_api_finds_the_releases_in_the_el_profile(suffix):
    assert profile_faults(*(ONTOLOGY / f"{name}{suffix}" for name in RELEASES)) == []


def test_the_profile_check_can_fail(editor, tmp_path):
    restriction = editor.some(TOY["requirement/distance"])
    editor.graph.remove((restriction, OWL.someValuesFrom, None))
    editor.subclass(TOY["kind/sky"], restriction).graph.remove((SKOS.definition, RDF.type, None))
    faults = profile_faults(editor.save(tmp_path / "broken.owl"))
    assert {"violation", "unreadable"} <= {fault.split()[0] for fault in faults}


@pytest.mark.parametrize("german", ["de-stvo", "de-stvo-full"])
def test_two_countries_can_be_imported_together(german, tmp_path):
    names = [german, "uk-highway-code"]
    both = tmp_path / "both.ttl"
    imports = ", ".join(f"<https://w3id.org/roadlex/{name}>" for name in names)
    both.write_text(f"<urn:example:both> a <{OWL.Ontology}> ; <{OWL.imports}> {imports} .")
    assert profile_faults(*(ONTOLOGY / f"{name}.owl" for name in names), both) == []

    merged = imports_of(read_graph(both), both)
    together, hermit = reason(merged), reason(merged, "hermit")
    assert hermit.unsatisfiable == []
    for name, other in (names, names[::-1]):
        alone = reason(read_graph(ONTOLOGY / f"{name}.owl"))
        for term in alone.axioms.classes:
            assert alone.classes.above(term) == together.classes.above(term)
            assert alone.classes.above(term) == hermit.classes.above(term) & together.axioms.classes
        beside = tmp_path / f"{name}.ttl"
        header = f"<https://w3id.org/roadlex/{name}> owl:imports <https://w3id.org/roadlex/{other}> ."
        beside.write_text((ONTOLOGY / f"{name}.ttl").read_text("utf-8") + header, "utf-8")
        assert validate(beside) == []


def test_the_joint_build_refines_both_countries_and_no_more(tmp_path):
    names = ["de-stvo", "uk-highway-code"]
    joint = load_taxonomy(build(*names, output=tmp_path).files[0])
    alone = [load_taxonomy(name).kinds for name in names]

    def category(kinds, name):
        """An 'other' kind that only one country needs is, in the other, just the general kind."""
        return kinds.get(name, kinds.get(name.removeprefix("other_"))).category

    pairs = {
        (k.category, tuple(category(kinds, k.id) for kinds in alone))
        for k in joint.kinds.values()
        if not k.abstract
    }
    assert len(pairs) == len({ours for ours, _ in pairs}) == len({theirs for _, theirs in pairs})


@pytest.mark.parametrize("name", RELEASES)
def test_both_files_say_the_same(name):
    turtle = Writer(read_graph(ONTOLOGY / f"{name}.owl")).turtle()
    assert with_checksum(turtle) == (ONTOLOGY / f"{name}.ttl").read_bytes()


@pytest.mark.parametrize("name", RELEASES)
def test_everything_is_labelled_once_and_defined(name):
    graph = rdflib.Graph().parse(ONTOLOGY / f"{name}.ttl")
    ours = {s for s in graph.subjects(RDF.type) if s.startswith("https://w3id.org/roadlex/")}
    (ontology,) = graph.subjects(RDF.type, OWL.Ontology)
    assert all(graph.value(ontology, p) for p in (DCTERMS.title, DCTERMS.license, OWL.versionIRI))
    assert [s for s in ours - {ontology} if len(set(graph.objects(s, RDFS.label))) != 1] == []
    assert [s for s in ours - {ontology} if not graph.value(s, SKOS.definition)] == []
    assert [
        o
        for o in graph.objects()
        if o.startswith((f"{ontology}/kind/", f"{ontology}/requirement/", RL)) and o not in ours
    ] == []


def test_a_plain_owlready2_load_shows_the_hierarchy(stvo):
    world = owlready2.World()
    world.get_ontology(str(ONTOLOGY / "de-stvo.owl")).load()
    tram = stvo.categories[stvo.kinds["tram"].category]
    assert world[stvo.categories[tram.legal_parent].iri] in world[tram.iri].is_a
    assert world[tram.iri] in world[stvo.categories[stvo.root].iri].descendants()
