"""The report: the hierarchy to explore and, given results, the evidence that joins them."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from roadlex.core.arguments import argument
from roadlex.core.shipped import DEFAULT_RELEASE
from roadlex.errors import InputError
from roadlex.labels.audit import Scope, audit
from roadlex.labels.costs import Costs
from roadlex.labels.load import Labels
from roadlex.render.html import Section, page
from roadlex.report.explorer import AuditMarks, explorer_section, shipped_gaps
from roadlex.taxonomy.load import Ontology, load_taxonomy
from roadlex.taxonomy.model import Taxonomy

if TYPE_CHECKING:
    from roadlex.datasets.profile_result import Profile
    from roadlex.datasets.result import CountScores, Evaluation


def report(
    taxonomy: Ontology | None = None,
    labels: Labels | Sequence[Labels] = (),
    scope: Scope | None = None,
    *,
    ontology: Ontology | None = None,
    as_annotated: bool = False,
    waivers: str | Path | None = None,
    weights: str | Path | None = None,
    profile: "Profile | str | Path | None" = None,
    evaluation: "Evaluation | CountScores | str | Path | None" = None,
    title: str | None = None,
) -> str:
    """The HTML of the report. `labels` are audited together, and the shipped label sets each alone.

    The ontology is given first, or as `ontology`. Without one, it is the release that the results name.
    """
    if taxonomy and ontology:
        raise InputError(f"The first argument names the ontology already. Leave out {argument('ontology')}.")
    if waivers and not labels:
        raise InputError(
            f"{waivers}: waivers accept the gaps of a label set. Name it with {argument('labels')}."
        )
    taxonomy = report_ontology(taxonomy or ontology, evaluation, profile)
    costs, own = Costs(taxonomy, weights), None
    if labels:
        own = audit(labels, taxonomy, scope, as_annotated=as_annotated, waivers=waivers, weights=weights)
    heading, subtitle = taxonomy.title or taxonomy.name, f"{taxonomy.name} {taxonomy.version}"
    sections: list[Section] = []
    if own or profile or evaluation:
        # The explorer alone needs none of the readers of results, which are slow to import.
        from roadlex.report.evidence import evidence_sections, read_inputs

        given = read_inputs(costs, own, waivers, profile, evaluation)
        sections = evidence_sections(given)
        heading, subtitle = f"Evidence for {given.subject}", f"{heading} ({subtitle})"
    gaps = [AuditMarks.of(own)] if own else []
    shipped = shipped_gaps(costs, scope or Scope(), as_annotated)
    gaps += [found for found in shipped if not own or found.name != own.name]
    sections.insert(1, explorer_section(costs, gaps, chosen=own.name if own else None))
    return page(title or heading, subtitle, sections)


def report_ontology(
    ontology: Ontology | None, *results: "Profile | Evaluation | CountScores | str | Path | None"
) -> Taxonomy:
    """The one that is named, or else the release of the first result, or else the default."""
    first = next(filter(None, results), None)
    if ontology or not first:
        return load_taxonomy(ontology or DEFAULT_RELEASE)
    from roadlex.datasets.result import release_of, shipped_release  # slow to import, as above

    return load_taxonomy(
        release_of([Path(first)]) if isinstance(first, str | Path) else shipped_release(first.versions)
    )
