"""A diff as a page: the distinctions that each side demands, then the single changes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from roadlex.render.blocks import Block, Cell, Figure, Notice, Table, Tile, Tiles
from roadlex.render.html import Section, glossary, page
from roadlex.taxonomy.diff import Diff, Distinction
from roadlex.taxonomy.diff_view import Labels, diff_csv, softening_rows
from roadlex.taxonomy.model import Taxonomy


@dataclass(frozen=True)
class Distinctions(Figure):
    template = "report/templates/distinctions.html"
    styles = ("report/templates/distinctions.css",)

    title: str
    note: str
    rows: Sequence[Distinction]
    taxonomy: Taxonomy


def diff_page(diff: Diff, labels: Labels = None) -> str:
    old, new = _names(diff)
    title, subtitle = f"From {old} to {new}", "What differs in meaning"
    if not diff:
        return page(title, subtitle, [Section("diff", "Diff", [Notice("The two mean the same.")])])
    tiles = [
        Tile(len(diff.splits), f"distinctions that only {new} demands"),
        Tile(len(diff.merges), f"distinctions that only {old} demands"),
    ]
    if diff.same_law:
        tiles.append(Tile(len(diff.changes), "single changes"))
    if labels is not None:
        tiles.append(Tile(len(labels), "labels affected"))
    blocks: list[Block] = [Tiles(tiles), glossary("distinction", "kind", "category", "requirement", "label")]
    note = "Those that rest on law come first, then the severest penalty."
    for found, taxonomy, name in [(diff.splits, diff.after, new), (diff.merges, diff.before, old)]:
        if found:
            blocks.append(Distinctions(f"What only {name} makes a car tell apart", note, found, taxonomy))
    blocks += _strengths(diff, old, new)
    details: dict[Cell, list[Sequence[Cell]]] = defaultdict(list)
    for subject, *row in diff_csv(diff, labels).rows:
        details[subject].append(row)
    if labels is not None:
        blocks.append(Table(("Label", "Effect"), [row[::2] for row in details["label"]], "Labels affected"))
    changes: list[Block] = [
        Table(("Id", "Change", "Detail"), details[subject], f"{subject.capitalize()} changes")
        for subject in dict.fromkeys(change.subject for change in diff.changes)
    ]
    if not diff.same_law:
        changes.insert(0, Notice("The two rest on different laws, so no rule or penalty is matched."))
    if not (diff.splits or diff.merges):
        return page(title, subtitle, [Section("diff", "Diff", blocks + changes)])
    sections = [Section("diff", "Distinctions", blocks), Section("changes", "Single changes", changes)]
    return page(title, subtitle, sections)


def _names(diff: Diff) -> tuple[str, str]:
    old, new = (f"{taxonomy.name} {taxonomy.version}" for taxonomy in (diff.before, diff.after))
    if old == new and diff.before.path.name != diff.after.path.name:
        return diff.before.path.name, diff.after.path.name
    return (old, new) if old != new or not diff else (f"{old} (before)", f"{new} (after)")


def _strengths(diff: Diff, old: str, new: str) -> Iterator[Table]:
    for found, taxonomy, title in [
        (diff.softened, diff.before, f"Law in {old}, advice in {new}"),
        (diff.hardened, diff.after, f"Law in {new}, advice in {old}"),
    ]:
        if found:
            yield Table(("Duty", "Toward"), softening_rows(found, taxonomy, None), title)
