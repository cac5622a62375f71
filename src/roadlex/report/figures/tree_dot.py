"""The tree in Graphviz's DOT language."""

from roadlex.render.blocks import printable
from roadlex.report.node_look import added_duties, look_of, short_name
from roadlex.taxonomy.model import Taxonomy
from roadlex.taxonomy.tree import TreeNode

_SHAPES = {"box": "box", "pill": "box", "hexagon": "hexagon", "arrow": "cds"}
# Graphviz reads both backslash sequences and HTML entities in a quoted label.
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": " ", "&": "&amp;"})


def tree_dot(top: TreeNode, taxonomy: Taxonomy, title: str | None = None) -> str:
    """Dashed edges come from a category's other superclasses, and do not steer the layout."""
    shown = {node.category.id: node for node in top.walk()}
    lines = [
        f"graph [rankdir=LR, nodesep=0.08, fontname=Helvetica, labelloc=t, label={_quoted(title or '')}]",
        'node [fontname=Helvetica, fontsize=11, height=0.25, margin="0.1,0.03"]',
        'edge [arrowhead=none, color="#8a929d"]',
    ]
    for name, node in shown.items():
        look = look_of(node.category, taxonomy)
        style = "filled" + ",rounded" * (look.shape == "pill") + ",dashed" * look.dashed
        attributes = {
            "label": short_name(node.category) + f" ({node.folded} folded)" * bool(node.folded),
            "tooltip": added_duties(node, taxonomy) or look.meaning,
            "shape": _SHAPES[look.shape],
            "style": style,
            "fillcolor": look.fill,
            "color": look.edge,
            "fontcolor": look.ink,
        }
        lines.append(f"{_quoted(name)} [{', '.join(f'{k}={_quoted(v)}' for k, v in attributes.items())}]")
    for name, node in shown.items():
        lines += [f"{_quoted(name)} -> {_quoted(child.category.id)}" for child in node.children]
        lines += [
            f"{_quoted(other)} -> {_quoted(name)} [style=dashed, constraint=false]"
            for other in node.category.superclasses
            if other != node.category.legal_parent and other in shown
        ]
    return f"digraph {_quoted(taxonomy.name)} {{\n" + "".join(f"  {line};\n" for line in lines) + "}\n"


def _quoted(text: str) -> str:
    return f'"{printable(text).translate(_ESCAPES)}"'
