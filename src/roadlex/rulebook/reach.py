"""Which kinds a rule reaches. OWL cannot take a duty back, so exceptions are settled here."""

from collections.abc import Iterable

from roadlex.core.hierarchy import Hierarchy
from roadlex.rulebook.format import Analogy, Rule


class Reach:
    """The kinds that fall under a rule's wording, through their ancestors and the law's analogies."""

    def __init__(self, kinds: Hierarchy, analogies: Iterable[Analogy]) -> None:
        parents = {name: list(above) for name, above in kinds.parents.items()}
        for analogy in analogies:
            for name in analogy.kinds:
                parents[name].append(analogy.like)
        self._treated_as = Hierarchy(parents)

    def of(self, rule: Rule) -> frozenset[str]:
        return self._treated_as.below(*rule.toward) - self._treated_as.below(*rule.excepted)


def without_spared_below(reached: frozenset[str], kinds: Hierarchy) -> frozenset[str]:
    """Those of the reached kinds whose sub-kinds are all reached too."""
    return reached - kinds.above(*(kinds.below(*reached) - reached))
