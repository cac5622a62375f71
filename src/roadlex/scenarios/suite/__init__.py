"""Plans a small suite of test cases, with legal and safety categories as equivalence classes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import NamedTuple

from roadlex.core.arguments import argument
from roadlex.core.envelope import Saved
from roadlex.core.shipped import DEFAULT_RELEASE
from roadlex.errors import InputError
from roadlex.labels.costs import Confusion, Costs
from roadlex.rulebook import AVOID_COLLISION
from roadlex.scenarios.suite.result import Case, Mistake, Purpose, Remaining, Suite
from roadlex.scenarios.suite.stagings import NOT_PLACEABLE, Body, Repertoire, Unfit, typical_kinds
from roadlex.taxonomy.load import Ontology, load_taxonomy
from roadlex.taxonomy.model import Taxonomy

DEFAULT_CONFUSIONS = 20
LIKE_SIZE = 2
"""Two objects can be swapped if their heights, and their largest dimensions, lie within this factor."""
NEARLY_AS_COSTLY = 0.95
"""Of the confusions that cost this share of the costliest, the two most alike in size are taken."""

_BESIDE_ROAD = "beside_road"
_LONGEST_ID = 120


def plan_suite(
    ontology: Ontology | None = None,
    *,
    after: Sequence[Saved | str | Path] = (),
    confusions: int = DEFAULT_CONFUSIONS,
    seed: int = 0,
    weights: str | Path | None = None,
    traffic: str | None = None,
) -> Suite:
    """With profiles or evaluations in `after`, only what they leave untested or failing, in their release."""
    if confusions < 0:
        raise InputError(f"{argument('confusions')}: {confusions} is negative. Give 0 or more.")
    left = None
    if after:
        from roadlex.scenarios.suite.remaining import remaining_after  # only results need NumPy

        ontology, left = remaining_after(after, ontology)
    taxonomy = load_taxonomy(ontology or DEFAULT_RELEASE)
    planner = _Planner(Repertoire(taxonomy, traffic), Costs(taxonomy, weights), seed, left or Remaining())
    cases = [*planner.covering(), *planner.swaps(confusions), *planner.lookalikes()]
    return Suite(taxonomy, planner.repertoire, seed, cases, left)


def _case_id(*parts: str | None) -> str:
    """Serves as a file name, whatever a user's class is called and on any file system."""
    text = "--".join(filter(None, parts))
    plain = re.sub(r"[^a-z0-9_.-]+", "_", text.lower()).lstrip(".-")[:_LONGEST_ID]
    return text if plain == text else f"{plain}-{sha256(text.encode()).hexdigest()[:8]}"


class _Planner:
    def __init__(self, repertoire: Repertoire, costs: Costs, seed: int, left: Remaining) -> None:
        self.repertoire, self.taxonomy = repertoire, repertoire.taxonomy
        self.costs, self.seed, self.left = costs, seed, left
        members = defaultdict(list)
        for kind in self.taxonomy.kinds.values():
            if not kind.abstract:
                members[kind.safety_category].append(kind.id)
        self.classes = {name: repertoire.best(members[name]) for name in sorted(members)}
        """Each deepest legal or safety category, with the kinds that stand for it."""

    def pick(self, kinds: Sequence[str], key: str) -> str:
        """Each case draws on its own, so that it is the same in every suite that holds it."""
        return kinds[int(Random(f"{self.seed}:{key}").random() * len(kinds))]

    def case(
        self, name: str, purpose: Purpose, kind: str, tests: Iterable[str], staging: str | Unfit
    ) -> Case:
        tested, category = tuple(sorted(tests)), self.taxonomy.kinds[kind].safety_category
        case = Case(name, purpose, kind, category, tested, country=self.country_of(tested))
        if isinstance(staging, Unfit):
            return replace(case, unfit=staging.reason)
        return replace(case, staging=staging, template=self.repertoire.stagings[staging].template)

    def country_of(self, tests: Iterable[str]) -> str | None:
        """In a release of several countries, the implicit requirements belong to none."""
        return next(filter(None, (self.taxonomy.requirements[name].country for name in tests)), None)

    def covering(self) -> Iterator[Case]:
        """For each class, one case for all the requirements that one staging triggers."""
        requirements = self.taxonomy.requirements
        for category, kinds in self.classes.items():
            kind = self.pick(kinds, category)
            held = sorted(self.taxonomy.kinds[kind].requirements)
            wanted = {name for name in held if self.left.remains(category, name)}
            groups: dict[tuple[str | Unfit, str | None], set[str]] = defaultdict(set)
            stagings = {name: self.repertoire.staging_for(name, kind) for name in held}
            shown: set[str] = set()
            for name, staging in stagings.items():
                # Meeting a requirement meets those that it implies, which may have no template of their own.
                implied = {other for other in requirements[name].implies if not requirements[other].situation}
                if isinstance(staging, str) and name in wanted:
                    groups[staging, requirements[name].country] |= {name} | (implied & wanted)
                    shown |= implied
            for name in sorted(wanted - shown):
                if isinstance(stagings[name], Unfit):
                    groups[stagings[name], requirements[name].country].add(name)
            unfit = 0
            for (staging, country), tests in groups.items():
                unfit += isinstance(staging, Unfit)
                label = staging if isinstance(staging, str) else f"described_{unfit}"
                name = _case_id(category, country, label)
                able = [k for k in kinds if not isinstance(staging, str) or self.repertoire.fits(staging, k)]
                yield self.case(name, "coverage", self.pick(able, name), tests, staging)

    def telling_staging(self, confusion: Confusion, *kinds: str) -> tuple[str, list[str]] | None:
        """The staging that fits these kinds and triggers the most of what is lost, with what that is."""
        held = sorted(self.taxonomy.kinds[kinds[0]].requirements)
        # A lost safety attribute shows in how the car avoids the object.
        avoiding = [name for name in held if confusion.safety_lost and name.endswith(AVOID_COLLISION)]
        for names in (confusion.lost, avoiding):
            stakes: dict[tuple[str, str | None], list[str]] = defaultdict(list)
            for name in names:
                staging = self.repertoire.staging_for(name, kinds[0])
                if isinstance(staging, str) and all(self.repertoire.fits(staging, kind) for kind in kinds):
                    stakes[staging, self.taxonomy.requirements[name].country].append(name)
            worth = {key: sum(confusion.losses.get(name, 0) for name in stakes[key]) for key in stakes}
            if stakes:
                best = max(worth, key=worth.__getitem__)
                return best[0], stakes[best]
        return None

    def swaps(self, most: int) -> Iterator[Case]:
        """Two cases for each confusion: the true object, and the same scene with what it is taken for."""
        if self.left.mistakes is not None:
            swaps = observed_swaps(self.left.mistakes, self.repertoire)
        else:
            untested = [kinds for name, kinds in self.classes.items() if name not in self.left.sampled]
            swaps = likely_swaps(untested if most else (), self.repertoire, self.costs)
        for truth, taken, cost in swaps[:most]:
            confusion = self.costs.confusion(truth, taken)
            unfit = Unfit("no template suits both and triggers what is lost")
            staging, tests = self.telling_staging(confusion, truth, taken) or (unfit, confusion.lost)
            swap = _case_id(truth, "as", taken)
            country = self.country_of(tests)
            for kind, other, suffix in ((truth, taken, "true"), (taken, truth, "swapped")):
                own = self.taxonomy.kinds[kind].requirements
                case = self.case(f"{swap}--{suffix}", "confusion", kind, own.intersection(tests), staging)
                yield replace(self.resembling(case, [other]), swap=swap, cost=round(cost, 3), country=country)

    def lookalikes(self) -> Iterator[Case]:
        """A depiction must get none of the duties of what it shows, and a disguised object all its own."""
        for kind in self.taxonomy.kinds.values():
            others = kind.depicts or kind.disguised_as
            if not others or kind.abstract or kind.id in self.left.labelled:
                continue
            purpose: Purpose = "depiction" if kind.depicts else "disguise"
            staging: str | Unfit = NOT_PLACEABLE
            tests: Sequence[str] = ()
            if not kind.depicts:
                worst = max((self.costs.confusion(kind.id, other) for other in others), key=lambda c: c.cost)
                staging, tests = self.telling_staging(worst, kind.id) or (staging, worst.lost)
            elif self.repertoire.fits(_BESIDE_ROAD, kind.id):
                staging = _BESIDE_ROAD
            case = self.case(_case_id(kind.id, purpose), purpose, kind.id, tests, staging)
            yield self.resembling(case, others)

    def resembling(self, case: Case, others: Sequence[str]) -> Case:
        theirs = {name for other in others for name in self.taxonomy.kinds[other].requirements}
        absent = theirs - self.taxonomy.kinds[case.kind].requirements
        return replace(case, looks_like=tuple(others), not_expected=tuple(sorted(absent)))


class Swap(NamedTuple):
    truth: str
    taken: str
    cost: float


def observed_swaps(mistakes: Iterable[Mistake], repertoire: Repertoire) -> list[Swap]:
    """A kind that is typical of each label stands for it."""
    taxonomy = repertoire.taxonomy
    costs: dict[tuple[str, str], float] = defaultdict(float)
    for mistake in mistakes:
        truth, taken = (
            _plainest(repertoire.best(typical_kinds(kinds, taxonomy) or kinds), taxonomy)
            for kinds in (mistake.truth, mistake.predicted)
        )
        if truth != taken:
            costs[truth, taken] += mistake.cost
    return _costliest_first(Swap(*pair, cost) for pair, cost in costs.items())


def likely_swaps(classes: Iterable[Sequence[str]], repertoire: Repertoire, costs: Costs) -> list[Swap]:
    """Each class's costliest confusion with something that moves, and with something that does not.

    The two sorts take turns. By cost alone, every swap would be of a person for a lifeless thing.
    """
    taxonomy = repertoire.taxonomy
    others = {
        kind: body
        for kind, body in repertoire.bodies.items()
        if kind in taxonomy.kinds and not taxonomy.kinds[kind].abstract and body.moves != "scenery"
    }
    moving: list[Swap] = []
    still: list[Swap] = []
    for kinds in classes:
        bodies = {k: body for k in kinds if (body := repertoire.body(k)) and repertoire.fits("standing", k)}
        for swaps, moves in ((moving, True), (still, False)):
            unlikeness = {
                Swap(truth, kind, costs.confusion(truth, kind).cost): sum(map(_ratio, own.size, body.size))
                for truth, own in bodies.items()
                for kind, body in others.items()
                if bool(body.speed) == moves
                and _like_size(own, body)
                and costs.needs[truth] - costs.needs[kind]
            }
            if unlikeness:
                least = NEARLY_AS_COSTLY * max(swap.cost for swap in unlikeness)
                swaps.append(min((how, swap) for swap, how in unlikeness.items() if swap.cost >= least)[1])
    turns = zip_longest(_costliest_first(still), _costliest_first(moving))
    return [swap for turn in turns for swap in turn if swap]


def _plainest(kinds: Sequence[str], taxonomy: Taxonomy) -> str:
    """Of the most general ones, that which data sets name most often."""
    return max(taxonomy.kind_hierarchy.most_general(kinds), key=lambda kind: len(taxonomy.kinds[kind].labels))


def _ratio(first: float, second: float) -> float:
    return max(first, second) / min(first, second)


def _like_size(first: Body, second: Body) -> bool:
    return max(_ratio(first.size[2], second.size[2]), _ratio(max(first.size), max(second.size))) <= LIKE_SIZE


def _costliest_first(swaps: Iterable[Swap]) -> list[Swap]:
    return sorted(swaps, key=lambda swap: (-swap.cost, swap))
