"""Finds the classes of a scene's individuals without Java.

The reasoner of the build is trusted with OWL 2 EL only, and A.U.T.O. and the bridges need inverse properties
and unions. This one follows those, and refuses a scene that needs more.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from roadlex.core.hierarchy import Hierarchy
from roadlex.errors import InputError
from roadlex.owl.terms import local_name
from roadlex.owl.vocabulary import RDF
from roadlex.scenarios.reasoning.axioms import Axioms, Types, inverse
from roadlex.scenarios.reasoning.cases import MAX_CASES, CaseFinder, Cases
from roadlex.scenarios.reasoning.fragment import USE_HERMIT, refuse_what_is_not_followed
from roadlex.scenarios.reasoning.scene import Scene

Stated = dict[str, Types]


def infer_types(scene: Scene) -> dict[str, Types]:
    """Every class of each individual."""
    axioms = Axioms(scene.graph)
    refuse_what_is_not_followed(scene, axioms)
    return _Relations(scene, axioms).types()


def certain_types(scene: Scene) -> dict[str, Types]:
    """Classes that hold for sure, whatever constructs the scene uses. Some may be missing."""
    return _Relations(scene, Axioms(scene.graph)).types()


class _Relations:
    """Passes what is known of each individual along its relations."""

    def __init__(self, scene: Scene, axioms: Axioms) -> None:
        self.graph, self.axioms = scene.graph, axioms
        self.cases = CaseFinder(axioms).cases
        self.certain, self.messages = cache(_common), cache(self._messages)
        self.edges: dict[str, set[tuple[str, str]]] = {term: set() for term in scene.individuals}
        self.stated: Stated = {}
        domains = cache(axioms.domains)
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
                    raise InputError(
                        f"{self.graph.source}: {self.graph.name(term)!r} and the individuals related to it "
                        f"have over {MAX_CASES:,} cases of undecided unions. {USE_HERMIT}"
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
                                "or pass --reasoner hermit to take the individuals as one."
                            )

    def _inconsistent(self, term: str) -> InputError:
        return InputError(
            f"{self.graph.source}: the scene is inconsistent: {self.graph.name(term)!r} is in two disjoint "
            "classes. Check its classes and properties."
        )


def _common(cases: Cases) -> Types:
    return frozenset.intersection(*cases)
