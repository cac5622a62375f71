"""How often a vehicle meets each kind, by the coarse levels of the weights file."""

from collections.abc import Sequence
from functools import cache

from roadlex.labels.weights import FrequencyLevel
from roadlex.taxonomy.model import Taxonomy


def frequencies(taxonomy: Taxonomy, levels: Sequence[FrequencyLevel]) -> dict[str, float]:
    """An unlisted kind is a level below its rarest parent, or level with it if it is a state or the rest."""
    rates = sorted({level.rate for level in levels}, reverse=True) or [1.0]
    listed = {kind: rates.index(level.rate) for level in levels for kind in level.kinds}

    @cache
    def level_of(name: str) -> int:
        if name in listed:
            return listed[name]
        kind = taxonomy.kinds[name]
        is_level = bool(kind.states) or name.removeprefix("other_") in kind.parents
        return max(map(level_of, kind.parents), default=0) + (not is_level)

    return {name: rates[min(level_of(name), len(rates) - 1)] for name in taxonomy.kinds}
