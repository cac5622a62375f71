"""Tells when a user's list is one of the shipped label sets, whose guide says more than the names do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from roadlex.core.names import key_of, spelling
from roadlex.core.shipped import LABELSETS, shipped_names
from roadlex.core.yamlfile import parse_yaml
from roadlex.labels.labelset import Label, LabelSet
from roadlex.labels.mapping import read_mapping
from roadlex.labels.vocabulary import is_listed
from roadlex.taxonomy.model import Taxonomy

FEWEST_LABELS = 8
"""A shorter list, such as car, pedestrian, cyclist, may be anybody's."""

_MOST_LABELS = 1000
_PREFERRED = ("cityscapes", "nuscenes_detection")
"""Where two sets score the same classes, the one that users know them from."""


@dataclass(frozen=True)
class Recognised:
    source: str
    labels: dict[str, Label]
    """The shipped label for each of the user's names, but for void ones that the shipped set lacks."""


def recognise(names: Sequence[str], taxonomy: Taxonomy) -> Recognised | None:
    """The shipped set that has just these labels, or scores just these, void ones aside."""
    proper = [name for name in names if not is_listed(key_of(name), "void")]
    if not FEWEST_LABELS <= len(proper) <= _MOST_LABELS:
        return None
    shipped = shipped_names(LABELSETS, ".yaml")
    for source in dict.fromkeys([*_PREFERRED, *shipped]):
        text = spelling(shipped[source].read_text("utf-8"))
        if not all(spelling(name) in text for name in proper):  # spares parsing nearly all of them
            continue
        whole = read_mapping(parse_yaml(shipped[source]), taxonomy, shipped=True)
        for view in (whole, _as_scored(whole, taxonomy)):
            found = {name: label for name in names if (label := view.get(name))}
            needed = {label.name for label in view.labels if label.scoring != "void" and label.kinds}
            # A list that tells `van` from `car` is not the set to which they are one label.
            is_one_to_one = len({found[name].name for name in proper if name in found}) == len(set(proper))
            if is_one_to_one and needed <= {label.name for label in found.values()}:
                return Recognised(source, found)
    return None


def _as_scored(whole: LabelSet, taxonomy: Taxonomy) -> LabelSet:
    """The scored classes, stated so that they cover the same once the dropped labels are gone."""
    hierarchy = taxonomy.kind_hierarchy
    scored = whole.as_scored()
    labels = []
    for label in scored.labels:
        concrete = {kind for kind in hierarchy.below(*label.kinds) if not taxonomy.kinds[kind].abstract}
        excluded = hierarchy.most_general(concrete - scored.covers)
        readmitted = hierarchy.most_general(hierarchy.below(*excluded) & label.covers)
        kinds = tuple(dict.fromkeys([*label.kinds, *readmitted]))
        # `car` must not be found under the name of a member, such as `moving-car`.
        aliases = () if label.members and label.name not in label.members else label.aliases
        labels.append(replace(label, kinds=kinds, excluded=(*label.excluded, *excluded), aliases=aliases))
    return replace(scored, labels=tuple(labels))
