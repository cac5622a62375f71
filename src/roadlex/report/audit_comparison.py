"""Several audits side by side, as one table and one figure."""

from collections import Counter
from collections.abc import Sequence

from roadlex.labels.audit.result import STATUSES, SUPPORTS, Audit, CategoryFinding
from roadlex.render.blocks import Table
from roadlex.report.audit import percent

_SEGMENTS = {
    "distinguished": "distinguished",
    "merged": "merged",
    "partly": "dropped or missing in part",
    "dropped": "dropped at scoring",
    "missing": "missing",
}
_WIDTH = 860
_ROW = 20
_LONGEST_NAME = 30


def ranked(results: Sequence[Audit]) -> list[Audit]:
    return sorted(results, key=lambda result: (-round(result.duties_kept or 0, 9), result.name))


def comparison_table(results: Sequence[Audit]) -> Table:
    rows = [
        (
            result.name,
            result.class_count,
            *result.category_counts.values(),
            *result.requirement_counts.values(),
            *(share and float(percent(share).rstrip("%")) for share in _shares(result)),
        )
        for result in ranked(results)
    ]
    first = results[0]
    title = (
        f"{len(first.categories)} categories and {len(first.requirements)} requirements of {first.ontology} "
        f"(scope: {first.scope})"
    )
    return Table(("label set", "classes", *STATUSES, *SUPPORTS, "duties %", "safety %"), rows, title)


def comparison_svg(results: Sequence[Audit]) -> str:
    """One bar of categories for each set, and beside it the shares that it guarantees."""
    from roadlex.render.templating import templates

    rows = []
    for result in ranked(results):
        counts = Counter(map(_segment, result.categories))
        name = result.name if len(result.name) <= _LONGEST_NAME else f"{result.name[: _LONGEST_NAME - 1]}…"
        rows.append(
            {
                "name": "".join(filter(str.isprintable, name)),
                "classes": result.class_count,
                "counts": {segment: counts[segment] for segment in _SEGMENTS},
                "shares": [None if share is None else (share, percent(share)) for share in _shares(result)],
            }
        )
    first = results[0]
    return (
        templates()
        .get_template("report/templates/audit_comparison.svg")
        .render(
            summary=f"{len(first.categories)} categories of {first.ontology} (scope: {first.scope})",
            total=len(first.categories),
            segments=_SEGMENTS,
            rows=rows,
            width=_WIDTH,
            row_height=_ROW,
        )
    )


def _shares(result: Audit) -> tuple[float | None, float | None]:
    return result.duties_kept, result.safety_kept


def _segment(found: CategoryFinding) -> str:
    labelled = found.kinds.keys() & {"distinguished", "merged"}
    return "partly" if labelled and found.status in ("dropped", "missing") else found.status
