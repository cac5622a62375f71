"""Validates an ontology through a view of it that is derived from its logical axioms."""

from hashlib import sha256
from pathlib import Path

from roadlex.core.shipped import DEFAULT_RELEASE
from roadlex.errors import InputError
from roadlex.owl.derived import asserted_copy, release_node
from roadlex.owl.graph import Graph
from roadlex.owl.read import imports_of, locate_ontology, read_graph
from roadlex.owl.reason import Reasoner
from roadlex.owl.shacl import VIEW, Violation, run_shapes
from roadlex.owl.structure import Structure
from roadlex.owl.terms import iri, is_iri, literal
from roadlex.owl.vocabulary import RDF, RDFS, RL


def validate(ontology: str | Path = DEFAULT_RELEASE, *, reasoner: str = Reasoner.RUSTDL) -> list[Violation]:
    """Every way in which a shipped release or an ontology file breaks the shapes. Empty if it conforms."""
    path = locate_ontology(ontology)
    graph = read_graph(path)
    try:
        release_node(graph)
    except InputError:
        if graph.having(RL.formatVersion):
            raise
        return run_shapes(Graph(), graph)  # the shape that asks for a root reports it
    return violations(graph, Structure(asserted_copy(graph), imports_of(graph, path), reasoner))


def violations(graph: Graph, structure: Structure) -> list[Violation]:
    """`graph` gives the hierarchy as stored, and `structure` what its axioms entail."""
    return run_shapes(_view(graph, structure), graph)


def _view(graph: Graph, structure: Structure) -> Graph:
    """Just what the shapes look at, so that SHACL Core can do it all. Sets are compared through a key."""
    view = Graph()
    safety_nodes = graph.having(RL.level, literal("safety"))
    categories = set(structure.categories)
    for term in (*structure.categories, *structure.kinds, *safety_nodes, *structure.duty_classes):
        above = [*filter(is_iri, graph.values(term, RDFS.subClassOf)), *graph.values(term, RL.treeParent)]
        view.describe(term, {VIEW.itself: term, VIEW.above: above})
        view.describe(
            term, {key: graph.values(term, key) for key in (RL.treeParent, RL.legalParent, RL.outranks)}
        )
    for term in structure.categories:
        requirements = structure.sets[term]
        view.describe(
            term,
            {
                RDF.type: [VIEW.LegalCategory, *([VIEW.LegalChild] if term != structure.root else [])],
                VIEW.holds: requirements,
                VIEW.key: _key(requirements),
                VIEW.storedKey: _key(frozenset(graph.values(term, RL.requires))),
                VIEW.legalAbove: categories.intersection(
                    [*view.values(term, VIEW.above), *graph.values(term, RL.legalParent)]
                ),
            },
        )
        if not requirements:
            view.add(VIEW.ontology, VIEW.emptyCategory, term)
    for term in structure.kinds:
        view.describe(
            term,
            {
                RDF.type: VIEW.Kind,
                VIEW.kindKey: _key(structure.sets[term]),
                RL.category: graph.values(term, RL.category),
            },
        )
    for term in safety_nodes:
        view.add(term, RDF.type, VIEW.SeverityNode if graph.values(term, RL.severity) else VIEW.MovementNode)
    for term in structure.duty_classes:
        view.add(term, RL.conflictsWith, *graph.values(term, RL.conflictsWith))
    for term in (
        term for sort in (RL.Rule, RL.Analogy, RL.Precedence) for term in graph.having(RDF.type, sort)
    ):
        view.describe(term, {RDF.type: VIEW.Reading, RL.cites: graph.values(term, RL.cites)})
    for term in graph.having(RDF.type, RL.Provision):
        view.add(term, RDF.type, RL.Provision)
    for term in structure.entailments.unsatisfiable:
        view.add(term, RDF.type, VIEW.Unsatisfiable)
    view.add(VIEW.ontology, RL.root, structure.root)
    return view


def _key(requirements: frozenset[str]) -> str:
    return iri(f"urn:sha256:{sha256(' '.join(sorted(requirements)).encode()).hexdigest()}")
