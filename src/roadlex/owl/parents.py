"""Chooses one parent among the inferred superclasses of a legal category (Mori et al., section III-C4)."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from itertools import zip_longest

from roadlex.core.severity import Penalty, severest_first


class ParentRule(StrEnum):
    PAPER = "paper"
    """The candidate that lacks the requirement with the severest penalty."""
    LEAST_LOSS = "least-loss"
    """The candidate whose lacking requirements have the mildest."""


def choose_parent(
    requirements: frozenset[str],
    candidates: Mapping[str, frozenset[str]],
    penalties: Mapping[str, Iterable[Penalty]],
    rule: ParentRule,
    name: Callable[[str], str],
) -> tuple[str, str]:
    """The parent and the reason. Ties go to the next severest penalty, the larger set, then the first id."""
    if len(candidates) == 1:
        return next(iter(candidates)), "It is the only direct superclass."
    at_stake = {
        candidate: severest_first(
            {p for lacking in requirements & penalties.keys() - held for p in penalties[lacking]}
        )
        for candidate, held in candidates.items()
    }
    ranks = {candidate: [penalty.rank for penalty in found] for candidate, found in at_stake.items()}
    order = sorted(candidates, key=lambda candidate: (-len(candidates[candidate]), candidate.rstrip(">")))
    parent, rival, *_ = sorted(order, key=ranks.__getitem__, reverse=rule is ParentRule.PAPER)
    lead = f"Of {len(candidates)} direct superclasses, the runner-up is '{name(rival)}'."
    if ranks[parent] == ranks[rival]:
        larger = len(candidates[parent]) > len(candidates[rival])
        decisive = "more requirements" if larger else "the first id"
        return parent, f"{lead} The penalties tie, and this one has {decisive}."
    tied = next(index for index, (a, b) in enumerate(zip_longest(ranks[parent], ranks[rival])) if a != b)
    ours, theirs = (_describe(at_stake[candidate][tied:]) for candidate in (parent, rival))
    weight = "severer" if rule is ParentRule.PAPER else "milder"
    after = f" after {tied} that tie" if tied else ""
    return parent, (
        f"{lead} What the category adds to this one carries the {weight} penalty{after}: "
        f"{ours} against {theirs}."
    )


def _describe(penalties: tuple[Penalty, ...]) -> str:
    return f"no. {penalties[0].number} ({penalties[0].summary})" if penalties else "none listed"
