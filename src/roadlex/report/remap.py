"""The mapping between two label sets as a table, as JSON and as SSSOM."""

from urllib.parse import quote

from roadlex import __version__
from roadlex.core.names import some
from roadlex.labels.costs import Confusion, Costs
from roadlex.labels.kind_sets import kind_names
from roadlex.labels.labelset import Label
from roadlex.labels.needs import need_text
from roadlex.labels.remap import Remap, Remapped
from roadlex.labels.sssom import NO_MATCH, Match, curie, sssom_text
from roadlex.owl.graph import BASE_IRI
from roadlex.render.blocks import Table
from roadlex.taxonomy.model import Taxonomy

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
            _relation(row),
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
            _relation(row),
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
                "relation": _relation(row),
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


def _relation(row: Remapped) -> str:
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
