"""The tree as an SVG figure that fits the width of a page."""

from collections import Counter

from roadlex.render.templating import templates
from roadlex.report.figures.tree_layout import BOX_HEIGHT, FONT_SIZE, Box, lay_out
from roadlex.report.node_look import EDGE_MEANING, looks_in
from roadlex.taxonomy.model import Taxonomy
from roadlex.taxonomy.tree import TreeNode

PAGE_WIDTH = 860
_MARGIN = 16


def tree_svg(top: TreeNode, taxonomy: Taxonomy, title: str | None = None) -> str:
    layout = lay_out(top, taxonomy, PAGE_WIDTH - 2 * _MARGIN)
    legend, x = [], 0
    for look in looks_in(top, taxonomy):
        legend.append(Box(look, look.meaning, "+ duties added" * (look.id == "legal"), x=x))
        x += legend[-1].width + 6
    counts = Counter(node.category.level for node in top.walk())
    return (
        templates()
        .get_template("tree.svg")
        .render(
            title=title or top.category.name,
            summary=f"{taxonomy.name} {taxonomy.version}: {counts['legal']} legal, {counts['safety']} safety "
            f"and {counts['perception']} perception categories",
            edge_meaning=EDGE_MEANING,
            layout=layout,
            legend=legend,
            margin=_MARGIN,
            box_height=BOX_HEIGHT,
            font_size=FONT_SIZE,
        )
    )
