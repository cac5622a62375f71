"""How the labels of one set carry over to another, and what that loses."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Literal
from urllib.parse import quote

from roadlex import __version__
from roadlex.core.names import some, spelling
from roadlex.errors import InputError
from roadlex.labels.costs import Confusion, Costs, can_coincide
from roadlex.labels.coverage import concrete_below, kind_names
from roadlex.labels.labelset import Label, LabelSet
from roadlex.labels.needs import need_text
from roadlex.owl.graph import BASE_IRI
from roadlex.render.blocks import Table
from roadlex.render.sssom import NO_MATCH, Match, curie, sssom_text
from roadlex.taxonomy.model import Taxonomy

MAX_OVERLAPS = 1_000_000

Relation = Literal["exact", "broad", "narrow", "related"]
"""`broad`: the target holds all that the source does, and more. `related`: they merely overlap."""


@dataclass(frozen=True)
class Overlap:
    target: Label
    relation: Relation


@dataclass(frozen=True)
class Remapped:
    source: Label
    chosen: Overlap | None
    """None if no one target holds the bulk of the source: its objects must be ignored or labelled anew."""
    overlaps: tuple[Overlap, ...]
    """Every target that some of its objects belong in, the best first."""
    misfiled: frozenset[str]
    """The source's kinds that the chosen target does not hold."""
    confusion: Confusion
    """Of giving every object of the source the chosen target, or no label."""


@dataclass(frozen=True)
class Remap:
    source: LabelSet
    target: LabelSet
    rows: tuple[Remapped, ...]
    unreached: tuple[Label, ...]
    """Targets that no source is mapped to."""


def remap(source: LabelSet, target: LabelSet, costs: Costs) -> Remap:
    source.require_known()
    target.require_known()
    targets = [label for label in target.labels if label.scoring != "void"]
    by_covers: dict[frozenset[str], list[Label]] = defaultdict(list)
    for label in targets:
        by_covers[label.covers].append(label)
    empty = {spelling(label.name): label for label in by_covers.get(frozenset(), ())}
    sources = Counter(label.covers for label in source.labels if label.scoring != "void")
    near = {own: [covers for covers in by_covers if not covers.isdisjoint(own)] for own in sources}
    pairs = sum(count * len(by_covers[covers]) for own, count in sources.items() for covers in near[own])
    if pairs > MAX_OVERLAPS:
        raise InputError(
            f"{source.name} and {target.name} overlap in {pairs:,} pairs of labels, past the limit of "
            f"{MAX_OVERLAPS:,}. Merge labels that hold the same kinds."
        )
    rows = []
    for label in source.labels:
        if label.scoring != "void" and not label.covers and spelling(label.name) in empty:
            # The law knows nothing of a licence plate, so only its name can match it.
            match = Overlap(empty[spelling(label.name)], "exact")
            rows.append(Remapped(label, match, (match,), frozenset(), Confusion({}, {})))
            continue
        overlapping = [] if label.scoring == "void" else near[label.covers]
        rows.append(_remapped(label, [x for covers in overlapping for x in by_covers[covers]], costs))
    reached = {row.chosen.target.name for row in rows if row.chosen}
    return Remap(source, target, tuple(rows), tuple(x for x in targets if x.name not in reached))


def _remapped(source: Label, near: list[Label], costs: Costs) -> Remapped:
    fits = {other.name: _fit(source, other, costs.taxonomy) for other in near if can_coincide(source, other)}
    ranked = sorted((other for other in near if other.name in fits), key=lambda x: fits[x.name], reverse=True)
    overlaps = tuple(Overlap(other, _relation(source, other, ranked)) for other in ranked)
    is_tie = len(ranked) > 1 and fits[ranked[0].name] == fits[ranked[1].name]
    chosen = overlaps[0] if ranked and any(fits[ranked[0].name][:3]) and not is_tie else None
    return Remapped(
        source,
        chosen,
        overlaps,
        source.covers - chosen.target.covers if chosen else frozenset(),
        costs.confusion(None if source.scoring == "void" else source, chosen.target if chosen else None),
    )


def _fit(source: Label, target: Label, taxonomy: Taxonomy) -> tuple[bool, bool, bool, bool, int, int, int]:
    """The better the larger. One of the first three must hold for the target to be chosen."""
    shared = source.covers & target.covers
    # A label lists its main kind first: a `truck` is a truck, though it may be an ambulance too.
    main = source.kinds[0] if source.kinds and source.kinds[0] in source.covers else None
    bulk = concrete_below(taxonomy)[source.kinds[0]] & source.covers if source.kinds else source.covers
    return (
        _is_namesake(source, target),
        _within(source, target),
        (main in shared if main else 2 * len(shared & bulk) > len(bulk)) and _keeps_values(source, target),
        bool(source.values) and source.values == target.values,
        len(shared),
        target.scoring == "scored",
        -len(target.covers),
    )


def _is_namesake(source: Label, target: Label) -> bool:
    return spelling(source.name) == spelling(target.name)


def _keeps_values(source: Label, target: Label) -> bool:
    return target.values.items() <= source.values.items()


def _within(inner: Label, outer: Label) -> bool:
    return inner.covers <= outer.covers and _keeps_values(inner, outer)


def _relation(source: Label, target: Label, rivals: list[Label]) -> Relation:
    if _within(source, target) and _within(target, source):
        # Two labels of one set differ, even where the law sees no difference: a sedan is no hatchback.
        has_twin = any(
            x is not target and (x.covers, x.values) == (target.covers, target.values) for x in rivals
        )
        return "related" if has_twin and not _is_namesake(source, target) else "exact"
    return "broad" if _within(source, target) else "narrow" if _within(target, source) else "related"


FORMAT = 1

_BY_KINDS = "semapv:MappingChaining"


def remap_table(result: Remap, taxonomy: Taxonomy) -> Table:
    """Every id space of both sets, since a number means nothing without its space."""
    spaces = result.source.id_spaces, result.target.id_spaces
    rows = [
        (
            row.source.name,
            *(getattr(row.source, space) for space in spaces[0]),
            row.chosen.target.name if row.chosen else None,
            *(getattr(row.chosen.target, space) if row.chosen else None for space in spaces[1]),
            _row_relation(row),
            "; ".join(_others(row)),
            "; ".join(kind_names(row.misfiled, taxonomy)),
            " ".join(row.confusion.losses),
            " ".join(row.confusion.sure_additions),
            round(row.confusion.total, 6),
        )
        for row in result.rows
    ]
    sides = [
        [side, *(f"{side}_{s}" for s in found)]
        for side, found in zip(("source", "target"), spaces, strict=True)
    ]
    rest = ("relation", "other_targets", "misfiled", "lost", "wrongly_applied", "cost")
    return Table((*sides[0], *sides[1], *rest), rows)


def remap_text(result: Remap, taxonomy: Taxonomy) -> list[Table | str]:
    rows = [
        (
            row.source.name,
            row.chosen.target.name if row.chosen else "",
            _row_relation(row),
            some(_others(row), 2),
            some(kind_names(row.misfiled, taxonomy), 2),
            _loss(row.confusion, taxonomy, 1),
            row.confusion.total,
        )
        for row in result.rows
    ]
    columns = (
        result.source.name,
        result.target.name,
        "relation",
        "other targets",
        "misfiled",
        "lost",
        "cost",
    )
    unreached = f"Nothing maps to: {', '.join(label.name for label in result.unreached)}"
    return [Table(columns, rows), *[unreached] * bool(result.unreached)]


def remap_json(result: Remap) -> dict[str, object]:
    return {
        "format": FORMAT,
        "kind": "remap",
        "source": result.source.name,
        "target": result.target.name,
        "labels": [
            {
                "source": _label_json(row.source),
                "target": row.chosen and _label_json(row.chosen.target),
                "relation": _row_relation(row),
                "overlaps": [
                    {"name": found.target.name, "relation": found.relation} for found in row.overlaps
                ],
                "misfiled": sorted(row.misfiled),
                "lost": list(row.confusion.losses),
                "wrongly_applied": list(row.confusion.sure_additions),
                "cost": row.confusion.total,
            }
            for row in result.rows
        ],
        "unreached": [label.name for label in result.unreached],
    }


def remap_sssom(result: Remap, costs: Costs) -> str:
    """One row for each pair of labels that overlap, and one for each source without any."""
    source, target = (f"{BASE_IRI}labelset/{quote(s.name, safe='')}/" for s in (result.source, result.target))
    # Two files of one name hold different labels, and a prefix stands for one address only.
    target += "target/" * (source == target)
    matches = []
    for row in (row for row in result.rows if row.source.scoring != "void"):
        subject = curie("source", row.source.name), row.source.name
        for found in row.overlaps:
            lost = _loss(costs.confusion(row.source, found.target), costs.taxonomy, None)
            named = curie("target", found.target.name), found.target.name
            matches.append(
                Match(*subject, f"skos:{found.relation}Match", *named, _BY_KINDS, lost and f"Loses: {lost}")
            )
        if not row.overlaps:
            matches.append(Match(*subject, "skos:exactMatch", NO_MATCH, "", _BY_KINDS))
    return sssom_text(
        matches,
        {"source": source, "target": target},
        f"{source}to/{quote(result.target.name, safe='')}",
        mapping_set_title=f"{result.source.name} to {result.target.name}",
        mapping_set_description=f"Chained through the kinds of {costs.taxonomy.name} that each label holds.",
        subject_source="source:",
        object_source="target:",
        mapping_tool="roadlex",
        mapping_tool_version=__version__,
    )


def _row_relation(row: Remapped) -> str:
    if row.chosen:
        return row.chosen.relation
    return "void" if row.source.scoring == "void" else "undecided" if row.overlaps else "none"


def _others(row: Remapped) -> list[str]:
    return [found.target.name for found in row.overlaps if found is not row.chosen]


def _loss(confusion: Confusion, taxonomy: Taxonomy, shown: int | None) -> str:
    texts = [need_text(need, taxonomy) for need in confusion.losses]
    return "; ".join(texts[:shown]) + (f"; {len(texts) - shown} more" if shown and len(texts) > shown else "")


def _label_json(label: Label) -> dict[str, object]:
    return {"name": label.name, "id": label.id, "eval_id": label.eval_id}
