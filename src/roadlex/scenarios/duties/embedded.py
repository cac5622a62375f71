"""Finds the classes of a scene's individuals without Java.

The reasoner of the build is trusted with OWL 2 EL only, and A.U.T.O. and the bridges need inverse properties
and unions. This one follows those, and refuses a scene that needs more, since it would get too few duties.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from roadlex.core.arguments import argument
from roadlex.core.hierarchy import Hierarchy
from roadlex.errors import InputError
from roadlex.owl.graph import OWL, RDF, RDFS, Graph, Properties, is_blank, is_iri, local_name, text_of
from roadlex.scenarios.duties.scene import SceneGraph

MAX_CASES = 1_000
MAX_IMPLIED_OBJECTS = 10_000

Types = frozenset[str]
Stated = dict[str, Types]
Cases = frozenset[Types]
"""Whatever is in the stated classes is in all the classes of one of these. With none, nothing can be."""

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


def infer_types(scene: SceneGraph) -> Stated:
    """Every class of each individual."""
    relations = Relations(scene)
    _refuse_what_is_not_followed(scene)
    return relations.types()


def _needs_hermit(graph: Graph, problem: str) -> InputError:
    return InputError(f"{graph.source}: {problem}. Pass {argument('hermit', True)}.")


def inverse(role: str) -> str:
    return role[1:] if role[0] == "^" else f"^{role}"


class AxiomIndex:
    """The axioms on classes and properties. A class expression goes by its blank node."""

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


def _refuse_what_is_not_followed(scene: SceneGraph) -> None:
    data_properties = set(scene.graph.having(RDF.type, OWL.DatatypeProperty))
    out_of_reach = _out_of_reach(scene.graph, data_properties)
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
            raise _needs_hermit(graph, f"uses {words}{place}, which needs a full reasoner")


def _out_of_reach(graph: Graph, data_properties: set[str]) -> set[str]:
    """A.U.T.O.'s classes that follow from a data value, a count or `only`, such as a parking vehicle."""
    inside: dict[str, list[str]] = defaultdict(list)
    for term in filter(is_blank, graph.subjects):
        lists = (*graph.values(term, OWL.intersectionOf), *graph.values(term, OWL.unionOf))
        members = [member for cell in lists for member in graph.members(cell) or ()]
        for part in (
            *members,
            *graph.values(term, OWL.someValuesFrom),
            *graph.values(term, OWL.complementOf),
        ):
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


class CaseFinder:
    """The ways in which one object can be in some classes: a case for each choice among their unions.

    `some` restrictions call for further objects, perhaps in a circle, so cases grow until none changes.
    """

    def __init__(self, axioms: AxiomIndex) -> None:
        self.axioms = axioms
        self._cases: dict[Types, Cases] = {}
        self._users: dict[Types, set[Types]] = defaultdict(set)
        self._pending: dict[Types, None] = {}

    def cases(self, stated: Types) -> Cases:
        most = len(self._cases) + MAX_IMPLIED_OBJECTS
        self._so_far(stated)
        while self._pending:
            if len(self._cases) > most:
                raise self._too_much(f"implies over {MAX_IMPLIED_OBJECTS:,} unlike objects")
            key, _ = self._pending.popitem()
            if (refined := self._refined(key)) != self._cases[key]:
                self._cases[key] = refined
                self._pending |= dict.fromkeys(self._users[key])
        return self._cases[stated]

    def _so_far(self, stated: Types) -> Cases:
        if stated not in self._cases:
            self._cases[stated] = frozenset([self.axioms.saturated(frozenset(), [OWL.Thing, *stated])])
            self._pending[stated] = None
        return self._cases[stated]

    def _refined(self, key: Types) -> Cases:
        settled, seen, unsettled, forks = [], set(), list(self._cases[key]), 0
        while unsettled:
            if (known := unsettled.pop()) in seen or self.axioms.clash(known):
                continue
            seen.add(known)
            if (options := self._choice(known, key)) is None:
                settled.append(known)
            elif (forks := forks + (len(options) > 1)) > MAX_CASES:
                raise self._too_much(f"has over {MAX_CASES:,} cases of undecided unions")
            else:
                unsettled += [self.axioms.saturated(known, option) for option in options]
        return frozenset(settled)

    def _choice(self, known: Types, key: Types) -> set[Types] | None:
        """Sets of classes of which one must be added, the fewest to be had. None if nothing is open."""
        axioms, choices = self.axioms, []
        for role, filler in (axioms.some[term] for term in axioms.some.keys() & known):
            self._users[other := axioms.tell(known, role) | {filler}].add(key)
            options = {axioms.tell(case, inverse(role)) for case in self._so_far(other)}
            if not any(option <= known for option in options):
                choices.append(options)
        for members in (axioms.unions[term] for term in axioms.unions.keys() & known):
            if known.isdisjoint(members):
                choices.append({frozenset([member]) for member in members})
        return min(choices, key=len, default=None)

    def _too_much(self, words: str) -> InputError:
        return _needs_hermit(self.axioms.graph, f"an individual {words}")


class Relations:
    """Passes what is known of each individual along its relations. What it finds holds in any scene."""

    def __init__(self, scene: SceneGraph) -> None:
        self.graph, self.axioms = scene.graph, AxiomIndex(scene.graph)
        self.cases = CaseFinder(self.axioms).cases
        self.certain, self.messages = cache(_common), cache(self._messages)
        self.edges: dict[str, set[tuple[str, str]]] = {term: set() for term in scene.individuals}
        self.stated: Stated = {}
        domains = cache(self.axioms.domains)
        for term in scene.individuals:
            properties = self.graph.subjects.get(term, {})
            self.stated[term] = frozenset(properties.get(RDF.type, ())).union(*map(domains, properties))
            for role, values in properties.items():
                for other in self.edges.keys() & values:
                    self.edges[term].add((role, other))
                    self.edges[other].add((inverse(role), term))

    def types(self) -> dict[str, Types]:
        if clashing := self._spread(self.stated, self.stated):
            raise self._inconsistent(clashing)
        types = {term: self.certain(self.cases(stated)) for term, stated in self.stated.items()}
        if undecided := set(self._undecided(self.stated)):
            groups = Hierarchy({term: [other for _, other in edges] for term, edges in self.edges.items()})
            while undecided:
                undecided -= (group := groups.above(undecided.pop()))
                types |= self._by_cases({term: self.stated[term] for term in sorted(group)})
        self._refuse_merging(types)
        return types

    def _messages(self, stated: Types, role: str) -> Cases:
        return frozenset(self.axioms.tell(case, role) for case in self.cases(stated))

    def _spread(self, stated: Stated, changed: Iterable[str]) -> str | None:
        """Adds what holds in every case. Returns an individual that is left with no case, if there is one."""
        pending = dict.fromkeys(changed)
        while pending:
            term, _ = pending.popitem()
            if not self.cases(own := stated[term]):
                return term
            for role, other in self.edges[term]:
                if not (news := self.certain(self.messages(own, role))) <= stated[other]:
                    stated[other] |= news
                    pending[other] = None
        return None

    def _undecided(self, stated: Stated) -> Iterator[str]:
        """The individuals that tell a neighbour something new in only some of their cases."""
        for term, own in stated.items():
            for role, other in self.edges[term]:
                known = self.certain(self.cases(stated[other]))
                if not all(message <= known for message in self.messages(own, role)):
                    yield term

    def _by_cases(self, group: Stated) -> dict[str, Types]:
        """What holds for related individuals whichever of their cases are the true ones."""
        found: dict[str, Types] = {}
        branches, forks = [group], 0
        while branches:
            if term := next(self._undecided(stated := branches.pop()), None):
                if (forks := forks + len(cases := self.cases(stated[term]))) > MAX_CASES:
                    who = f"{self.graph.name(term)!r} and the individuals related to it"
                    raise _needs_hermit(
                        self.graph, f"{who} have over {MAX_CASES:,} cases of undecided unions"
                    )
                narrowed = (stated | {term: case} for case in cases)
                branches += [branch for branch in narrowed if not self._spread(branch, [term])]
            else:
                for term, own in stated.items():
                    types = self.certain(self.cases(own))
                    found[term] = found.get(term, types) & types
        if not found:
            raise self._inconsistent(min(group))
        return found

    def _refuse_merging(self, types: dict[str, Types]) -> None:
        """More neighbours than a limit allows must be one and the same, and share their classes."""
        limits = defaultdict(list)
        for holder, role, filler, most in self.axioms.at_most:
            for narrower in self.axioms.roles.below(role):
                limits[narrower].append((holder, role, filler, most))
        for term, edges in self.edges.items():
            counted: dict[tuple[str, str], set[str]] = defaultdict(set)
            for narrower, other in edges:
                for holder, role, filler, most in limits.get(narrower, ()):
                    if holder in types[term] and filler in types[other]:
                        (others := counted[role, filler]).add(other)
                        if len(others) > most:
                            raise InputError(
                                f"{self.graph.source}: {self.graph.name(term)!r} is related by "
                                f"{local_name(role)} to more than the {most} allowed. Remove a relation, "
                                f"or pass {argument('hermit', True)} to take the individuals as one."
                            )

    def _inconsistent(self, term: str) -> InputError:
        return InputError(
            f"{self.graph.source}: the scene is inconsistent: {self.graph.name(term)!r} is in two disjoint "
            "classes. Check its classes and properties."
        )


def _common(cases: Cases) -> Types:
    return frozenset.intersection(*cases)
