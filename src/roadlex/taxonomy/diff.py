"""What differs between two ontologies, by meaning."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal

from roadlex.core.severity import Penalty, Severity
from roadlex.taxonomy.alignment import same_law
from roadlex.taxonomy.distinctions import Distinction, distinctions
from roadlex.taxonomy.model import Provision, Taxonomy
from roadlex.taxonomy.strengths import Softening, softenings

Subject = Literal["requirement", "penalty", "rule", "kind", "category", "state", "attribute", "edge case"]
Value = str | float | bool | tuple[str, ...] | None

# Addresses are not meaning, and the rest follows from fields that are compared.
_NOT_COMPARED = {"iri", "shared_iri", "children", "parent_reason"}
_PLACE = {"parent", "legal_parent"}


@dataclass(frozen=True)
class FieldChange:
    """Of a set, `before` holds only what it lost and `after` only what it gained."""

    field: str
    before: Value
    after: Value


@dataclass(frozen=True)
class Change:
    subject: Subject
    id: str
    change: Literal["added", "removed", "changed", "moved"]
    name: str
    fields: tuple[FieldChange, ...] = ()


@dataclass(frozen=True)
class Diff:
    before: Taxonomy
    after: Taxonomy
    changes: tuple[Change, ...]
    splits: tuple[Distinction, ...]
    """The distinctions that only `after` demands."""
    merges: tuple[Distinction, ...]
    """The distinctions that only `before` demands."""
    softened: tuple[Softening, ...]
    """Duties that are law in `before` and advice in `after`."""
    hardened: tuple[Softening, ...]
    """Duties that are advice in `before` and law in `after`."""
    same_law: bool
    """If not, a rule or penalty is never `changed`: an equal id or number is chance."""

    def __bool__(self) -> bool:
        return bool(self.changes or self.splits or self.merges)


def diff(before: Taxonomy, after: Taxonomy) -> Diff:
    """Compare by ids and content. Names of releases, IRIs and the order of statements do not count."""
    one_law = same_law(before, after)
    compare_law = _compare if one_law else _replace
    changes = (
        *_compare("requirement", before.requirements, after.requirements, "text"),
        *compare_law("penalty", _penalties(before), _penalties(after), "offence"),
        *compare_law("rule", before.rules, after.rules, "text"),
        *_compare("kind", before.kinds, after.kinds, "name"),
        *_compare("category", _nodes(before), _nodes(after), "name"),
        *_compare("state", before.states, after.states, "name"),
        *_compare("attribute", before.attributes, after.attributes, "name"),
        *_compare("edge case", before.edge_cases, after.edge_cases, "name"),
    )
    return Diff(
        before,
        after,
        changes,
        splits=distinctions(after, before),
        merges=distinctions(before, after),
        softened=softenings(before, after),
        hardened=softenings(after, before),
        same_law=one_law,
    )


def _penalties(taxonomy: Taxonomy) -> dict[str, Penalty]:
    """In a build of several countries, a number starts with its country as a rule's id does."""
    countries = {requirement.country for requirement in taxonomy.requirements.values()}
    return {
        f"{country}.{penalty.number}"
        if (country := rule.id.partition(".")[0]) in countries
        else penalty.number: penalty
        for rule in taxonomy.rules.values()
        for penalty in rule.penalties
    }


def _nodes(taxonomy: Taxonomy) -> dict[str, Any]:
    """A perception node is a kind, whose changes are listed as such."""
    return {name: node for name, node in taxonomy.categories.items() if node.level != "perception"}


def _compare(subject: Subject, old: Mapping[str, Any], new: Mapping[str, Any], name: str) -> Iterator[Change]:
    for key in sorted(old.keys() | new.keys()):
        if key not in old:
            yield Change(subject, key, "added", getattr(new[key], name))
        elif key not in new:
            yield Change(subject, key, "removed", getattr(old[key], name))
        elif changed := tuple(_field_changes(old[key], new[key])):
            moved = any(change.field in _PLACE for change in changed)
            yield Change(subject, key, "moved" if moved else "changed", getattr(new[key], name), changed)


def _replace(subject: Subject, old: Mapping[str, Any], new: Mapping[str, Any], name: str) -> Iterator[Change]:
    yield from _compare(subject, old, {}, name)
    yield from _compare(subject, {}, new, name)


def _field_changes(old: Any, new: Any) -> Iterator[FieldChange]:
    for name in (field.name for field in fields(old) if field.name not in _NOT_COMPARED):
        before, after = getattr(old, name), getattr(new, name)
        if before == after:
            continue
        if isinstance(before, tuple | frozenset):
            had, has = set(map(_member, before)), set(map(_member, after))
            if had != has:
                yield FieldChange(name, tuple(sorted(had - has)), tuple(sorted(has - had)))
        elif isinstance(before, Severity):
            yield FieldChange(name, before.id, after.id)
        elif name == "harm":
            yield FieldChange(name, before and before.words, after and after.words)
        else:
            yield FieldChange(name, before, after)


def _member(item: str | Provision | Penalty) -> str:
    return (
        item.citation if isinstance(item, Provision) else item.number if isinstance(item, Penalty) else item
    )
