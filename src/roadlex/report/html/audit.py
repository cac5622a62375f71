"""One audit, or several side by side, as a page with the gaps on the tree."""

from collections.abc import Sequence
from pathlib import Path

from roadlex.errors import InputError
from roadlex.labels.audit import Audit
from roadlex.labels.audit.view import TONES, comparison_svg, comparison_table, whole_text
from roadlex.labels.costs import Costs
from roadlex.render.blocks import Drawing, Tile, Tiles, percent
from roadlex.render.html import Section, glossary, page
from roadlex.report.explorer import AuditMarks, explorer_section
from roadlex.taxonomy.model import Taxonomy

_WORDS = glossary(
    *("kind", "category", "label", "requirement", "safety attribute", "gap"),
    *("distinguished", "merged", "dropped", "missing"),
    *("supported", "only by assuming the stricter class", "unsupported", "waiver"),
)


def audit_page(results: Sequence[Audit], taxonomy: Taxonomy, weights: str | Path | None = None) -> str:
    if not all(result.kinds for result in results):
        raise InputError(
            "An audit that roadlex 0.1 saved lacks what the page shows of each kind. Audit again."
        )
    if len(results) == 1:
        title, first = f"Audit of {results[0].name}", audit_section(results[0], taxonomy)
    else:
        title = f"Audit of {len(results)} label sets"
        first = Section(
            "audit", "Comparison", [Drawing(comparison_svg(results)), _WORDS, comparison_table(results)]
        )
    sections = [
        first,
        explorer_section(Costs(taxonomy, weights), [*map(AuditMarks.of, results)], results[0].name),
    ]
    return page(title, f"Against {taxonomy.name} {taxonomy.version}", sections)


def audit_section(result: Audit, taxonomy: Taxonomy) -> Section:
    tiles = [
        Tile(percent(share), f"of the {what} guaranteed, by weight")
        for what, share in result.shares.items()
        if share is not None
    ]
    tiles += [Tile(n, f"categories {status}", TONES[status]) for status, n in result.category_counts.items()]
    return Section("audit", "Audit", [Tiles(tiles), _WORDS, *whole_text(result, taxonomy)])
