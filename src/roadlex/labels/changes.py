"""Which labels of a set a change of ontology affects."""

from roadlex.labels.labelset import Label, LabelSet
from roadlex.taxonomy.diff import AffectedLabel, Sorts, SortView, align, same_law
from roadlex.taxonomy.model import Taxonomy, without_country


def affected_labels(
    before: Taxonomy, after: Taxonomy, labels_before: LabelSet, labels_after: LabelSet
) -> tuple[AffectedLabel, ...]:
    """Given one label set as loaded against each ontology. Those that lump more together come first."""
    old, new = Sorts(before), Sorts(after)
    views = align(old, new)
    now = {label.name: label for label in labels_after.labels}
    one_law = same_law(before, after)
    found = [_effect(label, now[label.name], old, new, views, one_law) for label in labels_before.labels]
    affected = [effect for effect in found if effect]
    return tuple(sorted(affected, key=lambda label: label.categories_before - label.categories_after))


def _effect(
    was: Label, now: Label, old: Sorts, new: Sorts, views: dict[str, tuple[SortView, SortView]], one_law: bool
) -> AffectedLabel | None:
    held, holds = set(map(old.of, was.covers)), set(map(new.of, now.covers))
    pairs = [(views[sort][0].requirements, views[sort][1].requirements) for sort in held | holds]
    kept = {name for first, second in pairs for name in first & second} if one_law else set()
    if not one_law:
        pairs = [(_behaviours(first, old), _behaviours(second, new)) for first, second in pairs]
    gained = {name for first, second in pairs for name in second - first}
    lost = {name for first, second in pairs for name in first - second}
    repriced = {name for name in kept if _prices(old.taxonomy, name, was) != _prices(new.taxonomy, name, now)}
    safety = {
        sort
        for sort in held & holds
        if (old.kinds[sort].severity, old.kinds[sort].erratic)
        != (new.kinds[sort].severity, new.kinds[sort].erratic)
    }
    changes = (gained, lost, repriced, holds - held, held - holds, safety)
    lumped = len({old.kinds[sort].category for sort in held})
    lumps = len({new.kinds[sort].category for sort in holds})
    if lumped == lumps and not any(changes):
        return None
    return AffectedLabel(was.name, lumped, lumps, *(tuple(sorted(names)) for names in changes))


def _behaviours(requirements: frozenset[str], sorts: Sorts) -> frozenset[str]:
    return frozenset(without_country(sorts.taxonomy.requirements[name]) for name in requirements)


def _prices(taxonomy: Taxonomy, requirement: str, label: Label) -> set[tuple[object, ...]]:
    return {(p.currency, *p.rank) for p in taxonomy.duty(requirement, label.covers).penalties}
