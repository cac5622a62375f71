"""Refuses what the embedded reasoner would pass over, since the scene would then get too few duties."""

from collections import defaultdict
from collections.abc import Iterator

from roadlex.core.hierarchy import Hierarchy
from roadlex.errors import InputError
from roadlex.owl.graph import Graph
from roadlex.owl.terms import is_blank, is_iri, local_name
from roadlex.owl.vocabulary import OWL, RDF, RDFS
from roadlex.scenarios.reasoning.axioms import Axioms
from roadlex.scenarios.reasoning.scene import Scene

USE_HERMIT = "Pass --reasoner hermit."

_FOLLOWED = {
    OWL[name]
    for names in (
        "Ontology imports versionIRI versionInfo priorVersion deprecated",
        "Axiom Annotation annotatedSource annotatedProperty annotatedTarget",
        "Class ObjectProperty DatatypeProperty AnnotationProperty NamedIndividual Thing",
        "equivalentClass disjointWith AllDisjointClasses members intersectionOf unionOf",
        "Restriction onProperty someValuesFrom",
        "equivalentProperty inverseOf SymmetricProperty",
        "AllDifferent differentFrom distinctMembers",
    )
    for name in names.split()
}
_BOTH_WAYS = OWL.equivalentClass, OWL.disjointWith
_RULES = "<http://www.w3.org/2003/11/swrl#"


def refuse_what_is_not_followed(scene: Scene, axioms: Axioms) -> None:
    data_properties = set(scene.graph.having(RDF.type, OWL.DatatypeProperty))
    out_of_reach = _out_of_reach(axioms, data_properties)
    for graph in scene.own:
        for subject, predicate, value in graph.triples():
            construct = value if predicate == RDF.type else predicate
            if predicate == OWL.onProperty and (value in data_properties or value in OWL):
                words = f"a restriction on {local_name(value)}"
            elif (construct in OWL and construct not in _FOLLOWED) or construct.startswith(_RULES):
                words = local_name(construct)
            elif subject in out_of_reach and predicate in (RDFS.subClassOf, *_BOTH_WAYS):
                words = "an axiom"
            elif value in out_of_reach and predicate in (RDF.first, OWL.someValuesFrom, *_BOTH_WAYS):
                words = f"an axiom on {local_name(value)!r}"
            else:
                continue
            place = f" on {graph.name(subject)!r}" if is_iri(subject) else ""
            raise InputError(
                f"{graph.source}: uses {words}{place}, which needs a full reasoner. {USE_HERMIT}"
            )


def _out_of_reach(axioms: Axioms, data_properties: set[str]) -> set[str]:
    """A.U.T.O.'s classes that follow from a data value, a count or `only`, such as a parking vehicle."""
    graph = axioms.graph
    inside: dict[str, list[str]] = defaultdict(list)
    for term in filter(is_blank, graph.subjects):
        for part in _parts(graph, term):
            inside[part].append(term)
        for named in graph.values(term, RDFS.subClassOf):
            inside[term].append(named)
    for term in graph.having(OWL.equivalentClass):
        for meaning in graph.values(term, OWL.equivalentClass):
            inside[meaning].append(term)
    unread = [
        term
        for term in graph.having(OWL.onProperty)
        if not graph.values(term, OWL.someValuesFrom) or graph.value(term, OWL.onProperty) in data_properties
    ]
    return set(filter(is_iri, Hierarchy(inside).above(*unread)))


def _parts(graph: Graph, term: str) -> Iterator[str]:
    for predicate in (OWL.intersectionOf, OWL.unionOf):
        for cell in graph.values(term, predicate):
            yield from graph.members(cell) or ()
    yield from graph.values(term, OWL.someValuesFrom)
    yield from graph.values(term, OWL.complementOf)
