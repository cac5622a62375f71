"""The further labels that win back the most, chosen one after the other."""

import math
from collections import defaultdict
from collections.abc import Iterator

from roadlex.core.names import spelling
from roadlex.core.severity import Severity
from roadlex.labels.audit.result import Proposal
from roadlex.labels.audit.view import Classes, Kinds, View
from roadlex.labels.kind_sets import concrete_below, kind_names

_Gains = dict[str, float]

_MOST_OF_A_KIND = 0.75


def propose(view: View, most: int, taken: set[str]) -> Iterator[Proposal]:
    """Each is a kind, or the part of it that one label holds, or that none does. `taken` are names in use."""
    whole, taken = view.loss, set(map(spelling, taken))
    for _ in range(most):
        best: tuple[float, str, Kinds, _Gains] | None = None
        for kinds, head in _candidates(view).items():
            gains = _gains(kinds, view)
            if (gain := round(sum(gains.values()), 9)) > (best[0] if best else 0):
                best = gain, head, kinds, gains
        if not best:
            return
        gain, head, kinds, gains = best
        name = _name(head, kinds, view, taken)
        taken.add(spelling(name))
        statuses = {view.status(kind, frozenset()) for kind in kinds}
        alongside = frozenset().union(*{held for kind in kinds for held in view.holding.get(kind, ())})
        yield Proposal(
            "split" if "merged" in statuses else "add" if "missing" in statuses else "score",
            name,
            tuple(sorted(kinds)),
            kind_names(kinds, view.taxonomy),
            view.labels(sorted(kinds)),
            kind_names(alongside - kinds, view.taxonomy),
            gain,
            gain / whole,
            tuple(sorted(gains, key=lambda need: (-round(gains[need], 9), need))),
        )
        view = View(_with_class(view.classes, kinds, name), view.dropped, view.stakes, view.costs)


def _candidates(view: View) -> dict[Kinds, str]:
    """Sets of kinds, each with the kind that names it best. Of equal gains the first wins: the plainest."""
    below = concrete_below(view.taxonomy)
    lossy = {kinds for kinds in view.classes if any(view.lost.get(kind) for kind in kinds)}
    found: dict[Kinds, str] = {}
    for head in sorted(below, key=lambda head: (len(below[head]), view.taxonomy.kinds[head].abstract)):
        kinds = below[head]
        touched = dict.fromkeys(held for kind in sorted(kinds) for held in view.holding.get(kind, ()))
        parts = [kinds & held for held in touched if held in lossy and not held <= kinds]
        unlabelled = frozenset(kind for kind in kinds if kind not in view.holding)
        gathered = kinds.difference(*(held for held in touched if held <= kinds))
        parts += [part for part in (unlabelled, gathered) if _stands_for(head, part, view)]
        parts.append(unlabelled & _injuring(head, view))
        for part in filter(None, parts):
            found.setdefault(part, head)
    return dict(sorted(found.items(), key=lambda item: (-_losers(item[0], view), len(item[0]))))


def _injuring(head: str, view: View) -> Kinds:
    """The sub-kinds that injure, if others do not: one label does for walls, trees and poles."""
    below = concrete_below(view.taxonomy)[head]
    found = frozenset(kind for kind in below if view.taxonomy.kinds[kind].severity >= Severity.INJURY)
    return found if found != below and not view.taxonomy.kinds[head].abstract else frozenset()


def _stands_for(head: str, kinds: Kinds, view: View) -> bool:
    """The kinds are a class that an annotator could use, not leftovers such as trams with prams."""
    if not view.taxonomy.kinds[head].abstract:
        return head in kinds
    return len(kinds) >= _MOST_OF_A_KIND * len(concrete_below(view.taxonomy)[head])


def _losers(kinds: Kinds, view: View) -> bool:
    """Giving the stricter side the new label reads better than the same split from the other side."""
    return all(view.lost.get(kind) for kind in kinds)


def _gains(kinds: Kinds, view: View) -> _Gains:
    """By need, what a label for these kinds wins. Nothing if any kind would be worse off."""
    shared = view.costs.shared_needs(kinds)
    if not all(view.guaranteed.get(kind, shared) <= shared for kind in kinds):
        return {}
    kept = dict.fromkeys(kinds, shared)
    rests = {held: held - kinds for held in {held for kind in kinds for held in view.holding.get(kind, ())}}
    for held, rest in rests.items():
        if rest and view.costs.shared_needs(rest) != view.costs.shared_needs(held):
            kept |= {kind: view.guarantee([rests.get(h, h) for h in view.holding[kind]]) for kind in rest}
    gains: _Gains = defaultdict(float)
    for kind in sorted(kept.keys() & view.lost.keys()):
        for need in kept[kind].intersection(view.lost[kind]):
            gains[need] += view.stakes.weights[kind] * view.lost[kind][need]
    return gains


def _name(head: str, kinds: Kinds, view: View, taken: set[str]) -> str:
    """`other ...` where the kind itself, or most of it, stays with other labels."""
    name = view.taxonomy.kinds[head].name
    if kinds <= _injuring(head, view):
        name = f"{name} that can injure"
    elif spelling(name) in taken:
        name = f"{name} proper"
    elif not _is_most_of(head, kinds, view):
        name = f"other {name}"
    numbered = (name if number == 1 else f"{name} {number}" for number in range(1, len(taken) + 2))
    return next(candidate for candidate in numbered if spelling(candidate) not in taken)


def _is_most_of(head: str, kinds: Kinds, view: View) -> bool:
    """By how often they are met: children on foot are most children."""
    every = concrete_below(view.taxonomy)[head]
    part, whole = (math.fsum(view.costs.frequency[kind] for kind in side) for side in (kinds, every))
    return (head in kinds or head not in every) and 2 * part >= whole


def _with_class(classes: Classes, kinds: Kinds, name: str) -> Classes:
    result: Classes = {}
    for held, names in classes.items():
        if rest := held - kinds:
            result[rest] = result.get(rest, ()) + names
    return result | {kinds: (name,)}
