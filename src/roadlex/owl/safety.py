"""Splits a legal category by collision severity, then by erratic movement (Mori et al., section III-D)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from roadlex.core.severity import Safety, Severity

Value = TypeVar("Value", Severity, bool)


@dataclass(frozen=True)
class SafetyNode:
    path: tuple[Severity | bool, ...]
    """What its members agree on, from the category down. The node above has one step less."""
    members: tuple[str, ...]


def split(kinds: Mapping[str, Safety], children: Mapping[str, set[Safety]]) -> Iterator[SafetyNode]:
    """The safety nodes of a category, each before those under it.

    `kinds` are the category's own; `children` gives, per legal child, the attributes found in or under it.
    """
    severities = {child: {safety.severity for safety in found} for child, found in children.items()}
    groups = _groups({kind: safety.severity for kind, safety in kinds.items()}, severities)
    for severity in sorted({safety.severity for safety in kinds.values()} | groups.keys(), reverse=True):
        path = (severity,) if severity in groups else ()
        if path:
            yield SafetyNode(path, groups[severity])
        own = {kind: safety.erratic for kind, safety in kinds.items() if safety.severity == severity}
        below = {c: {s.erratic for s in children[c]} for c in children if severities[c] == {severity}}
        for erratic, members in _groups(own, below).items():
            yield SafetyNode((*path, erratic), members)


def _groups(kinds: Mapping[str, Value], children: Mapping[str, set[Value]]) -> dict[Value, tuple[str, ...]]:
    """A value gets a node if it sets some own kinds apart from the others, or two legal children or more."""
    own = set(kinds.values())
    agreeing = {child: next(iter(values)) for child, values in children.items() if len(values) == 1}
    everything = own.union(*children.values())
    groups = {}
    for value in sorted(everything, reverse=True):
        members = tuple(name for name, found in {**kinds, **agreeing}.items() if found == value)
        if len(own) > 1 if value in own else len(members) > 1 and len(everything) > 1:
            groups[value] = members
    return groups
