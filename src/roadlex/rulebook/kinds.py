"""The hierarchy of kinds: WordNet's hypernyms, overrides, and kinds defined by a state."""

from collections.abc import Mapping

from roadlex.core.hierarchy import Hierarchy
from roadlex.core.severity import Safety, Severity, inherit_safety
from roadlex.rulebook import wordnet
from roadlex.rulebook.format import Kind


def stated_parents(kinds: Mapping[str, Kind]) -> dict[str, list[str]]:
    """Each kind's own `parents`, or else the nearest kinds up WordNet's hypernyms."""
    pinned = {kind.wordnet: name for name, kind in kinds.items() if kind.wordnet}

    def nearest(sense: str) -> set[str]:
        steps = wordnet.hypernyms(sense)
        return {name for step in steps for name in ([pinned[step]] if step in pinned else nearest(step))}

    return {
        name: sorted(
            nearest(kind.wordnet) if kind.parents is None and kind.wordnet else set(kind.parents or ())
        )
        for name, kind in kinds.items()
    }


def kind_hierarchy(kinds: Mapping[str, Kind], stated: Mapping[str, list[str]]) -> Hierarchy:
    """The stated parents and those that follow from states: a school bus with hazard lights is a bus with
    hazard lights."""
    parents = {name: set(above) for name, above in stated.items()}
    defined = [name for name, kind in kinds.items() if kind.states]
    while True:
        hierarchy = Hierarchy(parents)
        found = False
        for name in hierarchy.below(*defined):
            above = hierarchy.above(name)
            states = {state for ancestor in above for state in kinds[ancestor].states}
            for other in defined:
                if other not in above and above >= set(stated[other]) and states >= set(kinds[other].states):
                    parents[name].add(other)
                    found = True
        if not found:
            return hierarchy


def kind_safety(kinds: Mapping[str, Kind], hierarchy: Hierarchy) -> dict[str, Safety]:
    """The safety attributes of each kind, stated or inherited."""
    safety: dict[str, Safety] = {}
    for name in hierarchy.from_the_top():
        kind = kinds[name]
        severity = Severity[kind.severity.upper()] if kind.severity else None
        parents = [safety[parent] for parent in hierarchy.parents[name] if parent in safety]
        safety[name] = inherit_safety(parents, severity, kind.erratic)
    return safety
