"""The frequencies that an audit weighs by, where a mistyped kind would shift every share."""

from collections.abc import Mapping

from roadlex.errors import InputError, suggest
from roadlex.labels.costs import Costs
from roadlex.labels.weights import DEFAULT_WEIGHTS, read_weights


def frequencies(costs: Costs) -> Mapping[str, float]:
    """The shipped file serves every release, so a copy of it may name kinds that this one lacks."""
    absent = {kind for level in costs.weights.frequency for kind in level.kinds} - costs.taxonomy.kinds.keys()
    if absent and costs.weights_path != DEFAULT_WEIGHTS:
        absent.difference_update(*(level.kinds for level in read_weights(DEFAULT_WEIGHTS).frequency))
        if absent:
            name = min(absent)
            raise InputError(
                f"{costs.weights_path}: frequency: {costs.taxonomy.name} has no kind {name!r}. "
                f"{suggest(name, costs.taxonomy.kinds)}"
            )
    return costs.frequency
