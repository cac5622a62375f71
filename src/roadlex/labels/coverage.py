"""Which label of a set holds which concrete kinds, and the briefest way to state such a set of kinds.

A label claims its stated kinds and their sub-kinds, less those that it excludes. Where claims meet, a label
gives a kind up to another that claims it through a sub-kind of its own (`bus` yields to `school bus`), or
that is the narrower of two unrelated claims in that it holds nothing else. Otherwise both keep the kind:
with `child` and `cyclist`, an annotator may call a child on a bicycle either, and neither label may promise
more than that allows.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from roadlex.labels.labelset import Label
from roadlex.taxonomy.model import Taxonomy

_Statement = tuple[tuple[str, ...], tuple[str, ...]]


def with_coverage(labels: Iterable[Label], taxonomy: Taxonomy) -> tuple[Label, ...]:
    """The labels with `covers` worked out from the `kinds` and `excluded` of all of them."""
    labels = tuple(labels)
    hierarchy = taxonomy.kind_hierarchy
    # Thousands of labels make few distinct statements, and only those need comparing.
    claims = {key: claims_of(*key, taxonomy) for key in {(label.kinds, label.excluded) for label in labels}}
    rivals: dict[str, list[tuple[_Statement, str]]] = defaultdict(list)
    for key, claimed in claims.items():
        for kind, routes in claimed.items():
            rivals[kind] += [(key, route) for route in routes]

    def yields(key: _Statement, kind: str, route: str) -> bool:
        return any(
            other != route
            and (
                route in hierarchy.above(other)
                or (other not in hierarchy.above(route) and claims[rival].keys() < claims[key].keys())
            )
            for rival, other in rivals[kind]
        )

    kept = {
        key: {kind for kind, routes in claimed.items() if not all(yields(key, kind, r) for r in routes)}
        for key, claimed in claims.items()
    }
    # The two reasons to yield can point at each other. Then nobody yields, so that no kind is lost.
    orphans = rivals.keys() - set().union(*kept.values())
    covers = {key: frozenset(kept[key] | (orphans & claims[key].keys())) for key in claims}
    return tuple(replace(label, covers=covers[label.kinds, label.excluded]) for label in labels)


def claims_of(kinds: tuple[str, ...], excluded: tuple[str, ...], taxonomy: Taxonomy) -> dict[str, list[str]]:
    """Each claimed concrete kind, with the stated kinds that lead to it."""
    hierarchy = taxonomy.kind_hierarchy
    claimed: dict[str, list[str]] = defaultdict(list)
    for stated in kinds:
        # A kind that is stated below an excluded one is let in again.
        left_out = hierarchy.below(*(kind for kind in excluded if kind not in hierarchy.above(stated)))
        for kind in hierarchy.below(stated) - left_out:
            if not taxonomy.kinds[kind].abstract:
                claimed[kind].append(stated)
    return dict(claimed)


@lru_cache(maxsize=4)
def concrete_below(taxonomy: Taxonomy) -> dict[str, frozenset[str]]:
    """Each kind's concrete sub-kinds, with itself if it is concrete."""
    concrete = {name for name, kind in taxonomy.kinds.items() if not kind.abstract}
    return {name: taxonomy.kind_hierarchy.below(name) & concrete for name in taxonomy.kinds}


def heads(kinds: Iterable[str], taxonomy: Taxonomy) -> list[str]:
    """The fewest kinds that stand for these, the largest first. An abstract kind stands for all under it."""
    kinds, hierarchy, below = frozenset(kinds), taxonomy.kind_hierarchy, concrete_below(taxonomy)
    whole = [name for name in hierarchy.above(*kinds) if len(below[name]) > 1 and below[name] <= kinds]
    found, left = [], set(kinds)
    for name in sorted(hierarchy.most_general(kinds.union(whole)), key=lambda n: -len(below[n] & kinds)):
        if not left.isdisjoint(below[name]):
            found.append(name)
            left -= below[name]
    return found


def kind_names(kinds: Iterable[str], taxonomy: Taxonomy) -> tuple[str, ...]:
    return _names(frozenset(kinds), taxonomy)


@lru_cache(maxsize=4096)
def _names(kinds: frozenset[str], taxonomy: Taxonomy) -> tuple[str, ...]:
    return tuple(dict.fromkeys(taxonomy.kinds[name].name for name in heads(kinds, taxonomy)))


def restated(label: Label, covers: frozenset[str], taxonomy: Taxonomy) -> Label:
    """The label stated so that it claims just these kinds, whatever other labels there are."""
    below = concrete_below(taxonomy)
    stated: list[str] = []
    excluded: set[str] = set()
    pending = [kind for kind in label.kinds if kind in covers or _holds_some(kind, covers, taxonomy)]
    claimed: set[str] = set()
    while pending or (pending := heads(covers - claimed, taxonomy)):
        stated += pending
        excluded.update(*(heads(below[kind] - covers, taxonomy) for kind in pending))
        claimed = set(claims_of(tuple(stated), tuple(excluded), taxonomy))
        pending = []
    return replace(label, kinds=tuple(stated), excluded=tuple(sorted(excluded)), covers=covers)


def _holds_some(kind: str, covers: frozenset[str], taxonomy: Taxonomy) -> bool:
    return taxonomy.kinds[kind].abstract and not covers.isdisjoint(concrete_below(taxonomy)[kind])
