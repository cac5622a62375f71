"""Reads a user's scene with all that it imports, and joins it to a release."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from roadlex.core.shipped import DEFAULT_RELEASE, ONTOLOGY
from roadlex.errors import InputError
from roadlex.owl.graph import Graph
from roadlex.owl.read import imported_graphs, read_graph
from roadlex.owl.terms import iri, is_blank, is_iri, is_literal
from roadlex.owl.vocabulary import OWL, RDF, RDFS, RL
from roadlex.scenarios.bridges import BRIDGED, bridge_iri, bridge_path, in_force, is_in_force_file
from roadlex.scenarios.reasoning.mistakes import refuse_mistakes
from roadlex.taxonomy.load import load_taxonomy
from roadlex.taxonomy.model import Taxonomy

UNNAMED = "urn:roadlex:unnamed:"

_AUTO_AND_ITS_IMPORTS = (BRIDGED["auto"], "http://www.opengis.net/ont/")
LAW_RECORDS = {RL.Rule, RL.Provision, RL.Penalty, RL.Analogy, RL.Precedence}
_ABOUT_PROPERTIES = RDFS.domain, RDFS.range, RDFS.subPropertyOf, OWL.inverseOf, OWL.equivalentProperty
_PROPERTY_SORTS = OWL.ObjectProperty, OWL.DatatypeProperty, OWL.AnnotationProperty


@dataclass(frozen=True)
class Scene:
    graph: Graph
    """The scene, its imports, the bridges, the release and the axioms that put it in force."""
    own: list[Graph]
    """The files that are neither A.U.T.O.'s nor a release."""
    individuals: list[str]
    taxonomy: Taxonomy


def read_scene(path: Path, ontology: str | Path | None = None) -> Scene:
    """What the scene does not import itself of release and bridges is added."""
    first = read_graph(path)
    imported = dict(imported_graphs(first, path))
    releases = {file: graph for file, graph in imported.items() if graph.having(RL.root)}
    if ontology is None and len(releases) > 1:
        choice = " and ".join(file.name for file in releases)
        raise InputError(f"{path}: imports {choice}. Say with --ontology whose duties to list.")
    only = next((file.stem if file.parent == ONTOLOGY else file for file in releases), DEFAULT_RELEASE)
    taxonomy = load_taxonomy(ontology or only)
    own, whole = [first], Graph(str(path))
    whole.merge(releases.get(taxonomy.path) or read_graph(taxonomy.path))
    for file, graph in imported.items():
        names = graph.having(RDF.type, OWL.Ontology)
        # Another version of the release, or another law in force, would mix its duties into those asked for.
        if iri(taxonomy.iri) in names or any(map(is_in_force_file, names)):
            continue
        if file in releases or any(name.startswith(_AUTO_AND_ITS_IMPORTS, 1) for name in names):
            whole.merge(graph)
        else:
            own.append(graph)
    undeclared = _undeclared_relations(own, whole)
    properties = {term for graph in (whole, *own) for term in graph.having(RDF.type, OWL.ObjectProperty)}
    refuse_mistakes(own, whole, properties)
    for term in undeclared:
        whole.add(term, RDF.type, OWL.ObjectProperty)
    properties |= undeclared
    individuals = sorted({term for graph in own for term in _individuals(graph, properties)})
    skolem = {term: f"<{UNNAMED}{n}>" for n, term in enumerate(_unnamed(own, individuals), 1)}
    for graph in own:
        for subject, predicate, value in graph.triples():
            whole.add(skolem.get(subject, subject), predicate, skolem.get(value, value))
    if not individuals:
        raise InputError(f"{path}: describes no individual. Give each object a class with rdf:type.")
    for name in BRIDGED:
        if bridge_iri(name) not in whole.subjects:
            whole.merge(read_graph(bridge_path(name)))
    whole.merge(in_force(taxonomy))
    return Scene(whole, own, [skolem.get(term, term) for term in individuals], taxonomy)


def _undeclared_relations(own: list[Graph], imported: Graph) -> set[str]:
    """Properties that have axioms but no type. HermiT would take them for annotations."""
    found, typed = set(), set()
    for graph in own:
        for subject, predicate, value in graph.triples():
            if predicate in _ABOUT_PROPERTIES:
                found.add(subject)
            if predicate == OWL.onProperty or predicate in _ABOUT_PROPERTIES[2:]:
                found.add(value)
            if predicate == RDF.type and value in _PROPERTY_SORTS:
                typed.add(subject)
            if is_literal(value):
                typed.add(predicate)
    return {term for term in found - typed - imported.subjects.keys() if is_iri(term) and term not in OWL}


def _individuals(graph: Graph, object_properties: set[str]) -> Iterator[str]:
    for subject, properties in graph.subjects.items():
        sorts = properties.get(RDF.type, ())
        if not LAW_RECORDS.isdisjoint(sorts):
            continue
        for sort in sorts:
            built_in = sort in OWL or sort in RDF or sort in RDFS or sort in RL
            if not built_in or sort in (OWL.NamedIndividual, OWL.Thing):
                yield subject
        for predicate in object_properties.intersection(properties):
            yield subject
            yield from (value for value in properties[predicate] if not is_literal(value))


def _unnamed(own: list[Graph], individuals: list[str]) -> list[str]:
    """Blank nodes in the order of the files, since their labels change with each reading."""
    blank = set(filter(is_blank, individuals))
    terms = (term for graph in own for subject, _, value in graph.triples() for term in (subject, value))
    return list(dict.fromkeys(term for term in terms if term in blank)) if blank else []
