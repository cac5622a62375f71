"""Names that a model uses and no list declares.

Each is read on its own, and takes nothing from the other labels. So what a model happens to predict never
changes what its other predictions mean, or what it is excused from.
"""

from collections.abc import Iterable
from dataclasses import replace

from roadlex.labels.coverage import claims_of
from roadlex.labels.labelset import Label, LabelSet, spelling
from roadlex.labels.load import labelset_from_names
from roadlex.taxonomy.model import Taxonomy


def with_undeclared(known: LabelSet, names: Iterable[str], truth: LabelSet, taxonomy: Taxonomy) -> LabelSet:
    """`known` with a label for each of these names, which no longer serve as aliases."""
    added, unknown = [], list(known.unknown)
    for name in names:
        if namesake := called(name, truth):
            label = namesake
            unknown += [replace(entry, name=name) for entry in truth.unknown if entry.name == label.name]
        elif not (alone := labelset_from_names([name], taxonomy)).unknown:
            label = _as_meant(alone.labels[0], known, taxonomy)
        elif aliased := known.get(name):
            label = aliased
        else:
            label = alone.labels[0]
            unknown += alone.unknown
        added.append(replace(label, name=name, id=None, eval_id=None, aliases=(), scored_as=None, members=()))
    taken = {spelling(label.name) for label in added}
    kept = [replace(x, aliases=tuple(a for a in x.aliases if spelling(a) not in taken)) for x in known.labels]
    return replace(known, labels=(*kept, *added), unknown=tuple(unknown))


def called(name: str, labelset: LabelSet) -> Label | None:
    """The label whose own name this is. An alias may mean something else to a model."""
    label = labelset.get(name)
    return label if label and spelling(label.name) == spelling(name) else None


def is_alike(one: Label, other: Label, taxonomy: Taxonomy) -> bool:
    """They share more than an odd kind, as `car` and `truck` share the vans."""
    return _plainest(one.covers, taxonomy) in other.covers or _plainest(other.covers, taxonomy) in one.covers


def _as_meant(wide: Label, known: LabelSet, taxonomy: Taxonomy) -> Label:
    """Beside `Pedestrian` and `Cyclist`, a model's `person` means the first, and is wrong for the second."""
    narrower = [
        label
        for label in known.labels
        if label.covers <= wide.covers and label.values == wide.values and label.scoring != "void"
        if not (label.coarsened or wide.coarsened)
    ]
    for kind in wide.kinds:
        plainest = _plainest(claims_of((kind,), wide.excluded, taxonomy), taxonomy)
        if holders := [label for label in narrower if plainest in label.covers]:
            return max(holders, key=lambda label: len(label.covers))
    return wide


def _plainest(kinds: Iterable[str], taxonomy: Taxonomy) -> str | None:
    """The one that most of the others are special cases of: among people, the pedestrian."""
    return max(sorted(kinds), key=lambda kind: len(taxonomy.kind_hierarchy.below(kind)), default=None)
