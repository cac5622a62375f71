"""The tree as indented text, as a table and as JSON."""

from collections.abc import Iterator
from typing import Any

from roadlex.render.blocks import Table
from roadlex.report.node_look import short_name
from roadlex.taxonomy.model import Taxonomy
from roadlex.taxonomy.tree import TreeNode

LEGEND = "■ legal (+ requirements added)   ◆ safety   ● named by the law   ○ by a data set   … unexpanded"


def tree_text(top: TreeNode, taxonomy: Taxonomy, duties: bool = False) -> str:
    def lines(node: TreeNode, first: str, rest: str) -> Iterator[str]:
        yield first + _caption(node, taxonomy) + f" ({node.folded} folded)" * bool(node.folded)
        for name in node.adds if duties else ():
            yield f"{rest}{'│' if node.children else ' '}   + {taxonomy.requirements[name].text}"
        for child in node.children:
            last = child is node.children[-1]
            yield from lines(child, rest + ("└─" if last else "├─"), rest + ("  " if last else "│ "))

    return "\n".join([*lines(top, "", ""), "", LEGEND])


def tree_table(top: TreeNode, taxonomy: Taxonomy) -> Table:
    def rows(node: TreeNode, parent: str | None, depth: int) -> Iterator[tuple[str | int | None, ...]]:
        category = node.category
        yield (
            category.id,
            category.name,
            category.level,
            origin(node, taxonomy),
            parent,
            depth,
            " ".join(node.adds),
        )
        for child in node.children:
            yield from rows(child, category.id, depth + 1)

    return Table(["id", "name", "level", "origin", "parent", "depth", "adds"], list(rows(top, None, 0)))


def tree_json(node: TreeNode, taxonomy: Taxonomy) -> dict[str, Any]:
    category = node.category
    return {
        "id": category.id,
        "iri": category.iri,
        "name": category.name,
        "level": category.level,
        "origin": origin(node, taxonomy),
        "legal_parent": category.legal_parent,
        "parent_reason": category.parent_reason,
        "superclasses": category.superclasses,
        "adds": node.adds,
        "kinds": category.kinds,
        "folded": node.folded,
        "children": [tree_json(child, taxonomy) for child in node.children],
    }


def origin(node: TreeNode, taxonomy: Taxonomy) -> str | None:
    """Who names a perception node."""
    if node.category.level != "perception":
        return None
    kind = taxonomy.kinds[node.category.kinds[0]]
    return "legal text" if kind.named_by_law else "data set" if kind.labels else "user"


def _caption(node: TreeNode, taxonomy: Taxonomy) -> str:
    category = node.category
    if category.level == "legal":
        return f"■ {category.name} [{category.id}]" + (f" +{len(node.adds)}" if node.adds else "")
    if category.level == "safety":
        return f"◆ {short_name(category)}"
    kind = taxonomy.kinds[category.kinds[0]]
    return f"{'●' if kind.named_by_law else '○'} {kind.name}{' …' * kind.unexpanded}"
