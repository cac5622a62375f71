"""The distinctions that one ontology demands and another does not."""

from collections import defaultdict
from dataclasses import dataclass

from roadlex.core.severity import Penalty, Severity
from roadlex.taxonomy.alignment import Sorts, align, general_first
from roadlex.taxonomy.model import Duty, Taxonomy


@dataclass(frozen=True)
class Distinction:
    """Two groups of kinds that one ontology treats differently and the other alike."""

    kinds: tuple[str, ...]
    """The most general first."""
    apart_from: tuple[str, ...]
    category: str
    """The legal category of `kinds` where they are told apart."""
    one_category_as: str | None
    """The legal category that holds both groups in the other ontology, if it has one for them."""
    duties: tuple[Duty, ...]
    """Owed to `kinds` alone: law, advice, then permissions, each the severest first."""
    spared: tuple[Duty, ...]
    """Owed to `apart_from` alone."""
    severity: Severity
    """The worst that a collision with one of `kinds` is likely to cause."""

    @property
    def worst_penalty(self) -> Penalty | None:
        penalties = [penalty for duty in (*self.duties, *self.spared) for penalty in duty.penalties[:1]]
        return max(penalties, key=lambda penalty: penalty.rank, default=None)

    @property
    def binding(self) -> bool:
        """Whether law demands it, and not only advice or a permission that the car may leave unused."""
        demands = (duty for duty in (*self.duties, *self.spared) if not duty.requirement.permission)
        return any(duty.rules and not duty.is_advice for duty in demands)


def distinctions(demanding: Taxonomy, other: Taxonomy) -> tuple[Distinction, ...]:
    """The weightiest first: law before advice, then by penalty, then by what a collision causes.

    A category of `other` that `demanding` cuts into n groups gives n - 1 distinctions, not all pairs: each
    group is set against one with fewer duties, which holds a kind above it if any does, and is most similar.
    """
    ours = Sorts(demanding)
    groups: dict[frozenset[str], dict[frozenset[str], list[str]]] = defaultdict(lambda: defaultdict(list))
    for sort, (here, there) in align(ours, Sorts(other)).items():
        if sort in ours.kinds:  # it demands nothing about a kind that it lacks
            groups[there.requirements][here.requirements] += here.kinds
    hosts = {node.requirements: node.id for node in other.categories.values() if node.level == "legal"}
    found = []
    for host, parts in groups.items():
        order = sorted(parts, key=lambda duties: (len(duties), -len(parts[duties]), parts[duties]))
        for position, duties in enumerate(order[1:], 1):
            above = demanding.kind_hierarchy.above(*parts[duties])
            nearest = min(
                order[:position], key=lambda others: (above.isdisjoint(parts[others]), len(others ^ duties))
            )
            kinds, apart_from = (general_first(parts[key], demanding) for key in (duties, nearest))
            found.append(
                Distinction(
                    kinds,
                    apart_from,
                    demanding.kinds[kinds[0]].category,
                    hosts.get(host),
                    _duties(duties - nearest, kinds, demanding),
                    _duties(nearest - duties, apart_from, demanding),
                    max(demanding.kinds[kind].severity for kind in kinds),
                )
            )
    found.sort(key=lambda one: (len(demanding.kind_hierarchy.above(one.kinds[0])), one.kinds))
    return tuple(sorted(found, key=_weight, reverse=True))


def _duties(requirements: frozenset[str], kinds: tuple[str, ...], taxonomy: Taxonomy) -> tuple[Duty, ...]:
    """Without those that follow from another of them and carry no penalty of their own."""
    implied = {name for stated in requirements for name in taxonomy.requirements[stated].implies}
    duties = sorted(
        taxonomy.duties(kinds, requirements), key=lambda duty: (duty.requirement.permission, duty.is_advice)
    )
    return tuple(duty for duty in duties if duty.penalties or duty.requirement.id not in implied)


def _weight(one: Distinction) -> tuple[object, ...]:
    penalty = [one.worst_penalty.rank] if one.worst_penalty else []
    return one.binding, penalty, one.severity, len(one.duties) + len(one.spared)
