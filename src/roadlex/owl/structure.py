"""What each class of a stripped graph is, and the requirements that the reasoner finds for it."""

from collections.abc import Iterable

from roadlex.core.hierarchy import Hierarchy
from roadlex.owl.categories import define_duty
from roadlex.owl.derived import release_node
from roadlex.owl.graph import Graph
from roadlex.owl.reason import reason
from roadlex.owl.terms import is_iri, literal, minted
from roadlex.owl.vocabulary import OWL, RDF, RDFS, RL, SHARED_KIND
from roadlex.rulebook.implicit import PERCEIVE


class Structure:
    """Judges by the axioms, not by annotations, so that a class made in an editor counts like any other.

    A class defined by duties alone is a legal category. Any other class under the root is a kind.
    """

    def __init__(self, graph: Graph, imported: Graph | None, reasoner: str) -> None:
        self.graph = graph
        self.ontology = release_node(graph)
        self.namespace = graph.text(self.ontology, RL.namespace) or ""
        self.root = graph.value(self.ontology, RL.root) or ""
        self.duty_classes = self._duty_classes()
        """Per requirement, the class that names `imposes some` of it."""
        self._requirement_of = {duty: requirement for requirement, duty in self.duty_classes.items()}
        whole = graph
        if imported:
            whole = Graph(graph.source)
            whole.merge(graph)
            whole.merge(imported)
        self.entailments = reason(whole, reasoner)
        self.classes = self.entailments.classes
        own = [term for term in self.entailments.axioms.classes if term in graph.subjects]
        excluded = {*self._requirement_of, *self.entailments.unsatisfiable, self.root}
        objects = sorted(term for term in own if term not in excluded and self._is_object(term))
        self.categories = [self.root, *(term for term in objects if self._defined_by_duties(term, set()))]
        self.kinds = sorted(set(objects).difference(self.categories))
        duties = self._requirement_of.keys()
        self.sets = {
            term: frozenset(self._requirement_of[duty] for duty in duties & self.classes.above(term))
            for term in (*self.categories, *self.kinds)
        }
        self.kind_hierarchy = self.among(self.kinds)

    def among(self, terms: Iterable[str]) -> Hierarchy:
        """Subsumption between these classes alone: each with its direct superclasses, not its equals."""
        chosen = frozenset(terms)
        above = {term: self.classes.above(term) & chosen for term in chosen}
        strictly = {
            term: {other for other in found if term not in above[other]} for term, found in above.items()
        }
        return Hierarchy(
            {
                term: sorted(found.difference(*(strictly[other] for other in found)))
                for term, found in strictly.items()
            }
        )

    def _duty_classes(self) -> dict[str, str]:
        """Completes a user's own requirement with what every requirement has."""
        graph = self.graph
        stated = Hierarchy(
            {term: graph.values(term, RDFS.subClassOf) for term in graph.having(RDFS.subClassOf)}
        )
        perceive = minted(self.namespace, "requirement", PERCEIVE)
        fillers = {self._imposed(node) for node in graph.having(OWL.onProperty, RL.imposes)}
        requirements = stated.below(RL.Requirement, perceive, *filter(None, fillers)) - {
            RL.Requirement,
            OWL.Thing,
        }
        named = {
            self._imposed(meaning): duty
            for duty in graph.having(RL.role, literal("duty"))
            for meaning in graph.values(duty, OWL.equivalentClass)
        }
        duties = {}
        for requirement in sorted(filter(is_iri, requirements)):
            if perceive not in stated.above(requirement):
                graph.describe(requirement, {RDF.type: OWL.Class, RDFS.subClassOf: perceive})
            duties[requirement] = named.get(requirement) or define_duty(graph, self.namespace, requirement)
        return duties

    def _imposed(self, node: str) -> str | None:
        """R, if the node is the restriction `imposes some R` on a named class."""
        filler = self.graph.value(node, OWL.someValuesFrom)
        return (
            filler
            if filler and is_iri(filler) and RL.imposes in self.graph.values(node, OWL.onProperty)
            else None
        )

    def _is_object(self, term: str) -> bool:
        if term in RL or term in SHARED_KIND or term in self.duty_classes:
            return False
        return self.root in self.classes.above(term) or literal("kind") in self.graph.values(term, RL.role)

    def _defined_by_duties(self, term: str, visiting: set[str]) -> bool:
        if term in self._requirement_of or term == self.root or self._imposed(term):
            return True
        if term in visiting or self.graph.values(term, RL.role):
            return False
        visiting = visiting | {term}
        if operands := self.graph.value(term, OWL.intersectionOf):
            return all(
                self._defined_by_duties(operand, visiting) for operand in self.graph.members(operands) or ()
            )
        return any(
            self._defined_by_duties(meaning, visiting)
            for meaning in self.graph.values(term, OWL.equivalentClass)
        )
