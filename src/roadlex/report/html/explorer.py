"""The hierarchy to browse."""

from collections.abc import Sequence
from dataclasses import dataclass

from roadlex.labels.costs import Costs
from roadlex.render.blocks import Figure
from roadlex.render.html import Section
from roadlex.report.html.explorer_gaps import Gaps
from roadlex.report.html.explorer_records import Record, explorer_records
from roadlex.report.node_look import EDGE_MEANING, Look, added_duties, look_of, looks_in, short_name
from roadlex.taxonomy.model import Taxonomy
from roadlex.taxonomy.tree import TreeNode, tree


@dataclass(frozen=True)
class Explorer(Figure):
    template = "explorer.html"
    styles = ("explorer.css",)
    scripts = ("explorer_state.js", "explorer_tree.js", "explorer_search.js", "explorer_details.js")
    edge_meaning = EDGE_MEANING

    taxonomy: Taxonomy
    top: TreeNode
    looks: list[Look]
    data: Record

    def look(self, node: TreeNode) -> Look:
        return look_of(node.category, self.taxonomy)

    def children(self, node: TreeNode) -> list[TreeNode]:
        """Leaves, then the largest branch first, which puts the road users on the first screen."""
        return sorted(node.children, key=lambda n: (n.category.level != "perception", -len([*n.walk()])))

    def tooltip(self, node: TreeNode) -> str:
        return added_duties(node, self.taxonomy)

    def caption(self, node: TreeNode) -> str:
        return short_name(node.category)


def explorer_section(costs: Costs, gaps: Sequence[Gaps] = (), chosen: str | None = None) -> Section:
    """The reader can pick the label set whose `gaps` to see. That named `chosen` is shown at first."""
    taxonomy, top = costs.taxonomy, tree(costs.taxonomy)
    data = explorer_records(costs, top, gaps) | {"chosenLabelset": chosen}
    return Section("hierarchy", "Hierarchy", [Explorer(taxonomy, top, looks_in(top, taxonomy), data)])
