"""Reachability in a graph of parents, such as kinds or implied requirements."""

from collections import defaultdict
from collections.abc import Iterable, Mapping


class Hierarchy:
    """Tolerates cycles and parents that have no entry of their own."""

    def __init__(self, parents: Mapping[str, Iterable[str]]) -> None:
        self.parents = {name: tuple(above) for name, above in parents.items()}
        self.children: dict[str, list[str]] = defaultdict(list)
        for name, above in self.parents.items():
            for parent in above:
                self.children[parent].append(name)
        self._above: dict[str, frozenset[str]] = {}
        self._below: dict[str, frozenset[str]] = {}

    def above(self, *names: str) -> frozenset[str]:
        """The names themselves and all their ancestors."""
        return _reach(names, self.parents, self._above)

    def below(self, *names: str) -> frozenset[str]:
        """The names themselves and all their descendants."""
        return _reach(names, self.children, self._below)

    def most_general(self, names: Iterable[str]) -> list[str]:
        """Those names that have none of the others above them, sorted."""
        chosen = set(names)
        return sorted(name for name in chosen if len(self.above(name) & chosen) == 1)

    def most_specific(self, names: Iterable[str]) -> list[str]:
        """Those names that have none of the others below them, sorted."""
        chosen = set(names)
        return sorted(chosen - self.above(*(p for name in chosen for p in self.parents.get(name, ()))))

    def from_the_top(self) -> list[str]:
        """Every name after its ancestors, cycles aside."""
        return sorted(self.parents, key=lambda name: (len(self.above(name)), name))

    def in_cycles(self) -> list[str]:
        return sorted(name for name, above in self.parents.items() if name in self.above(*above))


def _reach(
    names: tuple[str, ...], edges: Mapping[str, Iterable[str]], known: dict[str, frozenset[str]]
) -> frozenset[str]:
    if len(names) == 1 and names[0] in known:
        return known[names[0]]
    seen: set[str] = set()
    pending = list(names)
    while pending:
        name = pending.pop()
        if name in seen:
            continue
        if name in known:
            seen |= known[name]
        else:
            seen.add(name)
            pending += edges.get(name, ())
    reached = frozenset(seen)
    if len(names) == 1:
        known[names[0]] = reached
    return reached
