"""The class and property axioms of a scene, indexed for the embedded reasoner."""

from collections import defaultdict
from collections.abc import Iterable

from roadlex.core.hierarchy import Hierarchy
from roadlex.errors import InputError
from roadlex.owl.graph import Graph, Properties
from roadlex.owl.terms import local_name, text_of
from roadlex.owl.vocabulary import OWL, RDF, RDFS

Types = frozenset[str]


def inverse(role: str) -> str:
    return role[1:] if role[0] == "^" else f"^{role}"


class Axioms:
    """A class expression goes by its blank node."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.implied: dict[str, list[str]] = defaultdict(list)
        self.intersections: dict[str, list[tuple[Types, str]]] = defaultdict(list)
        self.unions: dict[str, list[str]] = {}
        self.excluded: dict[str, set[str]] = defaultdict(set)
        self.some: dict[str, tuple[str, str]] = {}
        self.only: dict[str, tuple[str, str]] = {}
        self.at_most: list[tuple[str, str, str, int]] = []
        """A class, and the role, filler and number that limit its members' relations."""
        self._by_filler: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self._domains: dict[str, list[str]] = defaultdict(list)
        self._wider_roles: dict[str, list[str]] = defaultdict(list)
        self._told: dict[tuple[Types, str], Types] = {}
        for subject, properties in graph.subjects.items():
            self._read_class(subject, properties)
            self._read_restriction(subject, properties)
            self._read_property(subject, properties)
        self.roles = Hierarchy(self._wider_roles)

    def saturated(self, known: Types, news: Iterable[str]) -> Types:
        """With all superclasses, and the intersections that they complete. `known` is saturated already."""
        found, pending = set(known), list(news)
        while pending:
            if (term := pending.pop()) not in found:
                found.add(term)
                pending += self.implied.get(term, ())
                pending += [whole for parts, whole in self.intersections.get(term, ()) if parts <= found]
        return frozenset(found)

    def clash(self, types: Types) -> bool:
        disjoint = (self.excluded[term] for term in self.excluded.keys() & types)
        return OWL.Nothing in types or not all(map(types.isdisjoint, disjoint))

    def domains(self, role: str) -> set[str]:
        return {sort for wider in self.roles.above(role) for sort in self._domains.get(wider, ())}

    def tell(self, types: Types, role: str) -> Types:
        """What follows for whatever an object of these classes is related to by `role`."""
        if (types, role) not in self._told:
            forward, backward = self.roles.above(role), self.roles.above(inverse(role))
            fills = (entry for sort in self._by_filler.keys() & types for entry in self._by_filler[sort])
            demands = (self.only[term] for term in self.only.keys() & types)
            self._told[types, role] = frozenset().union(
                (restriction for on, restriction in fills if on in backward),
                (filler for on, filler in demands if on in forward),
                self.domains(inverse(role)),
            )
        return self._told[types, role]

    def _read_class(self, term: str, properties: Properties) -> None:
        self.implied[term] += properties.get(RDFS.subClassOf, ())
        for other in properties.get(OWL.equivalentClass, ()):
            self.implied[term].append(other)
            self.implied[other].append(term)
        for operands in self._lists(term, OWL.intersectionOf):
            self.implied[term] += operands
            self._add_intersection(operands, term)
            for operand in operands:
                # A human is a pedestrian unless they drive: given the other operands, one or the other holds.
                if opposite := self.graph.value(operand, OWL.complementOf):
                    self.unions[either := f"{operand} or not"] = [operand, opposite]
                    self._add_intersection([o for o in operands if o != operand] or [OWL.Thing], either)
        for members in self._lists(term, OWL.unionOf):
            self.unions[term] = members
            for member in members:
                self.implied[member].append(term)
        for other in (*properties.get(OWL.disjointWith, ()), *properties.get(OWL.complementOf, ())):
            self.excluded[term].add(other)
        if OWL.AllDisjointClasses in properties.get(RDF.type, ()):
            for members in self._lists(term, OWL.members):
                for member in members:
                    self.excluded[member].update(other for other in members if other != member)

    def _add_intersection(self, operands: list[str], whole: str) -> None:
        entry = frozenset(operands), whole
        for operand in operands:
            self.intersections[operand].append(entry)

    def _lists(self, term: str, predicate: str) -> Iterable[list[str]]:
        for cell in self.graph.values(term, predicate):
            if not (members := self.graph.members(cell)):
                raise InputError(
                    f"{self.graph.source}: the list of an owl:{local_name(predicate)} is empty or broken. "
                    "Write the axiom again."
                )
            yield members

    def _read_restriction(self, term: str, properties: Properties) -> None:
        for role in properties.get(OWL.onProperty, ()):
            for filler in properties.get(OWL.someValuesFrom, ()):
                self.some[term] = role, filler
                self._by_filler[filler].append((role, term))
            for filler in properties.get(OWL.allValuesFrom, ()):
                self.only[term] = role, filler
            for filler in properties.get(OWL.onClass, ()):
                exactly = properties.get(OWL.qualifiedCardinality)
                least = exactly or properties.get(OWL.minQualifiedCardinality)
                if least and text_of(least[0]).strip("+0"):
                    self.some[term] = role, filler
                most = exactly or properties.get(OWL.maxQualifiedCardinality)
                if most and text_of(most[0]).isdecimal():
                    self.at_most.append((term, role, filler, int(text_of(most[0]))))

    def _read_property(self, term: str, properties: Properties) -> None:
        if RDFS.domain in properties or RDFS.range in properties:
            self._domains[term] += properties.get(RDFS.domain, ())
            self._domains[inverse(term)] += properties.get(RDFS.range, ())
        sorts = properties.get(RDF.type, ())
        if OWL.FunctionalProperty in sorts:
            self.at_most.append((OWL.Thing, term, OWL.Thing, 1))
        if OWL.InverseFunctionalProperty in sorts:
            self.at_most.append((OWL.Thing, inverse(term), OWL.Thing, 1))
        same = [*properties.get(OWL.equivalentProperty, ()), *map(inverse, properties.get(OWL.inverseOf, ()))]
        if OWL.SymmetricProperty in sorts:
            same.append(inverse(term))
        pairs = [(term, wider) for wider in (*properties.get(RDFS.subPropertyOf, ()), *same)]
        for narrow, wide in pairs + [(other, term) for other in same]:
            self._wider_roles[narrow].append(wide)
            self._wider_roles[inverse(narrow)].append(inverse(wide))
