"""Restates small groups of individuals as classes, which HermiT places many times faster.

If the relations within a group form a tree, and nothing else names its members, each member is in just the
classes that subsume the expression which describes the tree as seen from it.
"""

from collections import defaultdict
from collections.abc import Sequence

from roadlex.core.hierarchy import Hierarchy
from roadlex.owl.graph import Graph
from roadlex.owl.vocabulary import OWL, RDF, RDFS

LARGEST_GROUP = 8


def roll_up(graph: Graph, individuals: Sequence[str]) -> list[str]:
    """Changes the graph, and returns the individuals that are classes now."""
    known = set(individuals)
    relations = set(graph.having(RDF.type, OWL.ObjectProperty))
    edges: dict[str, list[tuple[str, bool, str]]] = defaultdict(list)
    pinned = known.intersection(graph.having(RDF.type, OWL.Class))
    for subject, predicate, value in graph.triples():
        if predicate in relations and subject in known and value in known:
            edges[subject].append((predicate, False, value))
            edges[value].append((predicate, True, subject))
        elif predicate not in (RDF.type, RDFS.label, RDFS.comment):
            pinned |= known & {subject, value}
    neighbours = Hierarchy({term: [other for *_, other in edges[term]] for term in individuals})
    members: list[str] = []
    while known:
        group = neighbours.above(known.pop())
        known -= group
        is_tree = sum(len(edges[term]) for term in group) == 2 * (len(group) - 1)
        if is_tree and len(group) <= LARGEST_GROUP and pinned.isdisjoint(group):
            members += group
    sorts = {
        term: sorted({OWL.Thing, *graph.subjects.pop(term, {}).get(RDF.type, ())} - {OWL.NamedIndividual})
        for term in members
    }

    def seen_from(term: str, origin: str | None) -> list[str]:
        parts = list(sorts[term])
        for relation, backward, other in edges[term]:
            if other != origin:
                filler = seen_from(other, term)
                role = graph.blank({OWL.inverseOf: relation}) if backward else relation
                parts.append(graph.some(role, graph.intersection(filler) if filler[1:] else filler[0]))
        return parts

    for term in sorted(members):
        graph.describe(term, {RDF.type: OWL.Class, RDFS.subClassOf: seen_from(term, None)})
    return members
