"""A cost matrix as a heat map."""

from functools import cache

from roadlex.errors import InputError
from roadlex.labels.cost_table import CostTable, Metric
from roadlex.labels.costs import Costs
from roadlex.labels.needs import need_text
from roadlex.render.blocks import number
from roadlex.render.heat_map import HeatMap, Lists, Spot
from roadlex.render.html import Section, glossary, page

_MEANINGS = {
    Metric.COST: "cost",
    Metric.MODEL_COST: "cost to the model",
    Metric.TREE_DISTANCE: "distance in the tree",
    Metric.LCA_DEPTH: "depth of the lowest common ancestor",
}


def costs_page(table: CostTable, costs: Costs, name: str) -> str:
    """`name` is that of the label set, or of both."""
    if table.matrix.any() and not any(label.covers for label in (*table.truth, *table.predicted)):
        raise InputError("Saved costs lack the duties that the page shows. Work the costs out again.")
    taxonomy, meaning, values = costs.taxonomy, _MEANINGS[table.metric], table.matrix

    @cache
    def line(need: str, cost: float) -> str:
        return f"{need_text(need, taxonomy)} ({number(cost)})"

    def spot(row: int, column: int) -> Spot:
        value = float(values[row, column])
        confusion = costs.confusion(table.truth[row], table.predicted[column])
        lists: Lists = (
            ("Loses", tuple(line(*item) for item in confusion.losses.items())),
            ("Puts at risk", tuple(line(*item) for item in confusion.risks.items())),
            ("Wrongly applies", tuple(line(*item) for item in confusion.additions.items())),
        )
        summary = f"{meaning.capitalize()}: {number(value)}."
        if table.metric != Metric.COST:
            summary += f" Full cost: {number(confusion.total)}."
        return Spot(value, summary, lists)

    figure = HeatMap(
        f"The {meaning} of taking the row for the column",
        "A label guarantees the duties that all its kinds share. What only some of them need is put at risk.",
        [label.name for label in table.truth],
        [label.name for label in table.predicted],
        spot,
        {"error": meaning},
    )
    subtitle = f"By the duties of {taxonomy.name} {taxonomy.version}, weighted by {costs.weights_path.name}"
    words = glossary("cost", "label", "kind", "lost", "put at risk", "wrongly applied")
    return page(f"Costs of confusions in {name}", subtitle, [Section("costs", "Costs", [words, figure])])
