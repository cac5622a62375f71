"""A bare `bicycle` may be ridden, unless its set has a label for those who ride it.

`person` is no such label. It holds the rider, and `bicycle` what they ride, so a cyclist is found under both.
"""

from collections.abc import Sequence
from dataclasses import replace

from roadlex.labels.vocabulary import Meaning, naming_rules
from roadlex.taxonomy.model import Taxonomy


def with_riders(meanings: Sequence[Meaning], taxonomy: Taxonomy) -> list[Meaning]:
    """Each label takes in those of its possible riders who have no label of their own."""
    hierarchy, ridden = taxonomy.kind_hierarchy, naming_rules().ridden
    all_riders = hierarchy.below("rider", *ridden.values())
    # A `tricycle` holds some motorcyclists, and is no label for them all.
    for_riders = [m for m in meanings if all_riders.issuperset(m.kinds) and not m.excluded]
    named = {kind for meaning in for_riders for kind in meaning.kinds}
    labelled = all_riders if "rider" in named else hierarchy.below(*named)
    taken = [
        [rider for rider in meaning.riders if rider not in labelled and rider not in meaning.kinds]
        for meaning in meanings
    ]
    shared = dict.fromkeys(rider for riders in taken for rider in riders)
    result = []
    for meaning, riders in zip(meanings, taken, strict=True):
        if riders:
            why = f"{meaning.why or ''} It may be ridden, since no label is for its riders.".strip()
            meaning = replace(meaning, kinds=(*meaning.kinds, *riders), why=why)
        elif "person" in meaning.kinds or "pedestrian" in meaning.kinds:
            # Stated, since a label would otherwise yield them to the one that names them.
            held = hierarchy.below(*meaning.kinds) - hierarchy.below(*meaning.excluded)
            meaning = replace(meaning, kinds=(*meaning.kinds, *(rider for rider in shared if rider in held)))
        result.append(meaning)
    return result
