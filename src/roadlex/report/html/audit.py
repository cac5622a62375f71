"""One audit, or several side by side, as a page with the gaps on the tree."""

from collections.abc import Sequence
from pathlib import Path

from roadlex.labels.audit import Audit
from roadlex.labels.audit.view import audit_text, comparison_svg, comparison_table, percent
from roadlex.labels.costs import Costs
from roadlex.render.blocks import Drawing, Tile, Tiles
from roadlex.render.html import Section, glossary, page
from roadlex.render.tones import TONES
from roadlex.report.explorer import AuditMarks, explorer_section
from roadlex.taxonomy.model import Taxonomy

_WORDS = glossary(
    *("kind", "category", "label", "requirement", "safety attribute", "gap"),
    *("distinguished", "merged", "dropped", "missing"),
    *("supported", "only by assuming the stricter class", "unsupported", "waiver"),
)


def audit_page(results: Sequence[Audit], taxonomy: Taxonomy, weights: str | Path | None = None) -> str:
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
    shares = {"duties": result.duties_kept, "safety attributes": result.safety_kept}
    tiles = [
        *(
            Tile(percent(s), f"of the {what} guaranteed, by weight")
            for what, s in shares.items()
            if s is not None
        ),
        *(Tile(n, f"categories {status}", TONES[status]) for status, n in result.category_counts.items()),
    ]
    return Section("audit", "Audit", [Tiles(tiles), _WORDS, *audit_text(result, taxonomy, everything=True)])
