"""Labels that name what only the finer release has: a single sign, a state or a value.

In any other taxonomy such a label stands for the nearest kinds above, and keeps what it said.
"""

from dataclasses import replace
from functools import cache

from roadlex.core.shipped import FINER_RELEASE
from roadlex.labels.labelset import Label
from roadlex.taxonomy.load import load_taxonomy
from roadlex.taxonomy.model import Taxonomy


@cache
def finer_release() -> Taxonomy:
    return load_taxonomy(FINER_RELEASE)


def is_beyond(label: Label, taxonomy: Taxonomy) -> bool:
    """Whether it names a kind or an attribute that the taxonomy lacks."""
    return not (taxonomy.kinds.keys() >= set(label.kinds) and taxonomy.attributes.keys() >= set(label.values))


def coarsened(label: Label, taxonomy: Taxonomy) -> Label:
    """The label in this taxonomy's terms. What no release knows stays in it, for the caller to refuse."""
    if not is_beyond(label, taxonomy):
        return label
    finer = finer_release()
    kinds = []
    for kind in label.kinds:
        above = finer.kind_hierarchy.above(kind) & taxonomy.kinds.keys()
        kinds += [kind] if kind in taxonomy.kinds else finer.kind_hierarchy.most_specific(above) or [kind]
    values = {
        name: value
        for name, value in label.values.items()
        if name in taxonomy.attributes or name not in finer.attributes
    }
    return replace(label, kinds=tuple(dict.fromkeys(kinds)), values=values, coarsened=True, finer=label)
