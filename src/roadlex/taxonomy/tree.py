"""The part of the tree that a reader asks for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, get_args

from roadlex.errors import InputError, suggest
from roadlex.render.blocks import Table
from roadlex.taxonomy.model import Category, Level, Taxonomy


@dataclass(frozen=True)
class TreeNode:
    category: Category
    adds: tuple[str, ...]
    """The ids of the requirements that a legal category adds to its legal parent's."""
    children: tuple["TreeNode", ...]
    folded: int = 0
    """How many nodes under it are left out, because it is folded or lies at the greatest depth."""

    def walk(self) -> Iterator["TreeNode"]:
        """Itself and every node under it, in reading order."""
        pending = [self]
        while pending:
            yield (node := pending.pop())
            pending += reversed(node.children)


def tree(
    taxonomy: Taxonomy,
    start: str | None = None,
    *,
    level: Level = "perception",
    depth: int | None = None,
    fold: Iterable[str] = (),
) -> TreeNode:
    """The tree under a category, or under a kind's category, down to a step of the method and to a depth.

    The categories in `fold` are shown without what lies under them.
    """
    levels = get_args(Level)[: get_args(Level).index(level) + 1]
    top, closed = _find(taxonomy, start or taxonomy.root), {_find(taxonomy, name).id for name in fold}
    if outside := closed.difference(category.id for _, category in taxonomy.walk(top.id)):
        raise InputError(f"--fold {', '.join(sorted(outside))}: does not lie under {top.id}. Leave it out.")

    def shown_under(category: Category) -> list[Category]:
        children = [taxonomy.categories[child] for child in category.children]
        return [
            shown
            for child in children
            if child.level in levels or child.id not in closed
            for shown in ([child] if child.level in levels else shown_under(child))
        ]

    def node(category: Category, remaining: int | None) -> TreeNode:
        inherited = taxonomy.categories[category.legal_parent or category.id].requirements
        adds = tuple(sorted(category.requirements - inherited))
        if remaining == 0 or category.id in closed:
            hidden = sum(below.level in levels for steps, below in taxonomy.walk(category.id) if steps)
            return TreeNode(category, adds, (), hidden)
        below = tuple(node(child, remaining and remaining - 1) for child in shown_under(category))
        return TreeNode(category, adds, below)

    return node(top, depth)


def _find(taxonomy: Taxonomy, name: str) -> Category:
    if name in taxonomy.categories:
        return taxonomy.categories[name]
    if name in taxonomy.kinds:
        return taxonomy.categories[taxonomy.kinds[name].category]
    hint = suggest(name, [*taxonomy.categories, *taxonomy.kinds], "`roadlex explain NAME` shows a kind's id.")
    raise InputError(f"{taxonomy.name}: no category or kind has the id {name!r}. {hint}")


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
        return f"◆ {category.short_name}"
    kind = taxonomy.kinds[category.kinds[0]]
    return f"{'●' if kind.named_by_law else '○'} {kind.name}{' …' * kind.unexpanded}"
