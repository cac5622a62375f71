"""What it costs to lose one need, or to act on it needlessly, by the harm that this risks."""

import math
from collections import defaultdict
from collections.abc import Collection
from itertools import pairwise

from roadlex.labels.harms import harms_of
from roadlex.labels.needs import ERRATIC, SAFETY_NEEDS, SEVERITY_STEPS, is_harmful
from roadlex.labels.weights import Weights
from roadlex.taxonomy.model import Taxonomy


class Prices:
    """Each price is toward some kinds that have the need, and is that of the gravest of them."""

    def __init__(self, taxonomy: Taxonomy, weights: Weights) -> None:
        self.taxonomy, self.weights = taxonomy, weights
        self.harms = harms_of(taxonomy)
        stakes = {severity: float(getattr(weights.collision, severity.id)) for severity in SEVERITY_STEPS}
        steps = (high - low for low, high in pairwise([0, *stakes.values()]))
        self._steps = dict(zip(SEVERITY_STEPS.values(), steps, strict=True))
        # What cannot be hit, such as a sign or a place, has its duties for the sake of others.
        self._collision = {name: stakes.get(kind.severity, math.inf) for name, kind in taxonomy.kinds.items()}
        self._penalties: dict[str, list[tuple[float, frozenset[str]]]] = defaultdict(list)
        for rule in taxonomy.rules.values():
            if rule.requirement:
                self._penalties[rule.requirement].append((weights.lost_duty.under(rule), rule.reaches))
        self._risks: dict[tuple[str, float], float] = {}

    def of_losing(self, need: str, kinds: Collection[str]) -> float:
        if need in self._steps:
            return self._steps[need]
        collision = self._worst_collision(kinds)
        if need == ERRATIC:
            return min(self.weights.erratic, collision)
        penalty = max(
            (price for price, reached in self._penalties[need] if not reached.isdisjoint(kinds)),
            default=self.weights.lost_duty.unlisted,
        )
        return self._risk(need, collision) + self._bounded(need, penalty, collision)

    def of_adding(self, need: str, kinds: Collection[str]) -> float:
        least, needless = self.weights.wrongly_applied, self.weights.needless
        if need in SAFETY_NEEDS:
            return least.safety_share * self.of_losing(need, ())
        # Nobody brakes as hard for a cone as for a lorry.
        collision = self._worst_collision(kinds)
        harm = self._bounded(need, self.weights.harm.of(self.harms[need].needless), collision)
        return max(
            needless.chance * harm,
            needless.least_share * self._risk(need, collision),
            needless.slight_doubt * self._dearest(need),
            least.harmful_duty if is_harmful(need, self.taxonomy) else least.duty,
        )

    def _dearest(self, need: str) -> float:
        """What losing it costs at most."""
        return self._risk(need, math.inf) + max((price for price, _ in self._penalties[need]), default=0)

    def _worst_collision(self, kinds: Collection[str]) -> float:
        return max((self._collision[kind] for kind in kinds), default=math.inf)

    def _risk(self, need: str, collision: float) -> float:
        """Of a breach, beyond that of breaking the duties that it implies."""
        if (need, collision) not in self._risks:
            harm, weights = self.harms[need], self.weights
            chance: float = getattr(weights.chance, harm.chance)
            whole = chance * self._bounded(need, weights.harm.of(harm.breach), collision)
            requirements = self.taxonomy.requirements
            # In an edited ontology two requirements may imply each other.
            implied = [
                other for other in requirements[need].implies if need not in requirements[other].implies
            ]
            beyond = whole - math.fsum(self._risk(other, collision) for other in implied)
            self._risks[need, collision] = max(beyond, weights.implying_share * whole)
        return self._risks[need, collision]

    def _bounded(self, need: str, price: float, collision: float) -> float:
        return price if self.harms[need].protects_others else min(price, collision)
