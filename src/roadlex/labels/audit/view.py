"""One audit as text, and its traceability matrix as a table."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from roadlex.core.names import some
from roadlex.core.severity import Penalty, severest_first
from roadlex.labels.audit.result import (
    STATUSES,
    SUPPORTS,
    Audit,
    CategoryFinding,
    Gap,
    Proposal,
    Status,
    Support,
)
from roadlex.labels.coverage import kind_names
from roadlex.labels.needs import SAFETY_NEEDS, CitedDuty
from roadlex.render.blocks import Table
from roadlex.taxonomy.model import CitedProvision, Rule, Taxonomy

Item = TypeVar("Item")

SHOWN = 10
_SHOWN_LABELS = 20
_SHOWN_PER_LABEL = 5

SUPPORT_WORDS = {
    "supported": "supported",
    "assumable": "only by assuming the stricter class",
    "unsupported": "unsupported",
}
_HEADINGS: dict[Status, str] = {
    "merged": "Merged: labels that hide a difference",
    "dropped": "Dropped at scoring: annotated, but no model is held to it",
    "missing": "Missing: no label holds it",
}


_Row = tuple[CitedProvision | None, str, str, str | None, Support, str | None]


@dataclass(frozen=True)
class Link:
    provision: CitedProvision | None
    """None for a duty that no provision needs to state."""
    requirement: str
    category: str
    label: str | None
    """None where no label in use holds the kinds."""
    status: Support
    kinds: tuple[str, ...]
    penalty: Penalty | None
    waiver: str | None


def audit_text(result: Audit, taxonomy: Taxonomy, everything: bool = False) -> list[Table | str]:
    """Gaps of one cause stand together, and the cause of the worst gap comes first."""
    blocks: list[Table | str] = [summary(result), "\n".join(_unknown(result))]
    for status in dict.fromkeys(gap.status for gap in result.gaps):
        gaps = [gap for gap in result.gaps if gap.status == status]
        gaps = gaps if everything else condensed(gaps, taxonomy)
        lines = (_merged if status == "merged" else _unlabelled)(gaps, result, everything)
        blocks.append("\n".join([_HEADINGS[status], *lines]))
    blocks += ["\n".join(part(result, everything)) for part in (_states, _values, _waived)]
    if result.proposals:
        lines = (_proposal(n, proposal, result) for n, proposal in enumerate(result.proposals, 1))
        blocks.append("\n".join(["Proposals, each on top of those before it", *lines]))
    if everything:
        blocks += [categories_table(result, taxonomy), requirements_table(result)]
    else:
        blocks.append("--all lists every gap, category and requirement.")
    return [block for block in blocks if block]


def summary(result: Audit) -> str:
    categories, requirements = result.category_counts, result.requirement_counts
    waived = f", {len(result.waived)} waived" if result.waived else ""
    shares = {"the duties": result.duties_kept, "the safety attributes": result.safety_kept}
    kept = [f"{percent(share)} of {what}" for what, share in shares.items() if share is not None]
    return (
        f"{result.name}{' as annotated' * result.as_annotated} against {result.ontology} "
        f"(scope: {result.scope})\n"
        f"{len(result.categories)} categories: {', '.join(f'{n} {s}' for s, n in categories.items())}\n"
        f"{len(result.requirements)} requirements: "
        f"{', '.join(f'{n} {SUPPORT_WORDS[s]}' for s, n in requirements.items())}\n"
        f"Gaps: {len(result.gaps)} open{waived}. Guaranteed, by weight: {', '.join(kept)}."
    )


def percent(share: float) -> str:
    """Never rounded to all or to nothing."""
    return f"{min(99.9, max(0.1, 100 * share)) if 1e-9 < share < 1 - 1e-9 else 100 * share:.1f}%"


def duty_words(duty: CitedDuty) -> str:
    """Such as `let it pass (§ 2 Abs. 3; 5 EUR)`."""
    source = [p.citation for p in duty.provisions[:1]] + ([duty.penalty.summary] if duty.penalty else [])
    return duty.text + (f" ({'; '.join(source)})" if source else "")


def condensed(gaps: Sequence[Gap], taxonomy: Taxonomy) -> list[Gap]:
    """Gaps that read alike as one, such as those of all cyclists. It names only what all of them lose."""
    groups: dict[tuple[object, ...], list[Gap]] = defaultdict(list)
    for gap in gaps:
        duty = gap.worst_duty.id if gap.worst_duty else None
        groups[gap.status, gap.labels, _gravest_safety(gap), duty].append(gap)
    result = []
    for first, *others in groups.values():
        kinds = tuple(kind for gap in (first, *others) for kind in gap.kinds)
        lost = tuple(need for need in first.lost if all(need in gap.lost for gap in others))
        result.append(replace(first, kinds=kinds, names=kind_names(kinds, taxonomy), lost=lost))
    return result


def loss_words(gap: Gap, result: Audit) -> str:
    """The gravest safety need and the gravest duty that a gap loses."""
    parts = [result.texts[safety]] if (safety := _gravest_safety(gap)) else []
    parts += [duty_words(gap.worst_duty)] if gap.worst_duty else []
    more = sum(need not in SAFETY_NEEDS for need in gap.lost) - 1
    return "; ".join(parts) + (f"; {more} more {'duty' if more == 1 else 'duties'}" if more > 0 else "")


def _gravest_safety(gap: Gap) -> str | None:
    return next((need for need in SAFETY_NEEDS if need in gap.lost), None)


def _first(items: Sequence[Item], shown: int, everything: bool) -> Sequence[Item]:
    return items if everything else items[:shown]


def _unknown(result: Audit) -> Iterator[str]:
    if unknown := [entry for labelset in result.labelsets for entry in labelset.unknown]:
        yield "Unknown labels, which count for nothing until you map them"
        for entry in unknown:
            yield f"  {entry.name}" + (f" (perhaps {', '.join(entry.suggestions)})" * bool(entry.suggestions))


def _merged(gaps: Sequence[Gap], result: Audit, everything: bool) -> Iterator[str]:
    by_label: dict[tuple[str, ...], list[Gap]] = defaultdict(list)
    for gap in gaps:
        by_label[gap.labels].append(gap)
    shown = None if everything else 3
    for labels in _first(list(by_label), _SHOWN_LABELS, everything):
        yield f"  {some([f'`{label}`' for label in labels], shown)}"
        for gap in (listed := _first(by_label[labels], _SHOWN_PER_LABEL, everything)):
            yield f"    cannot tell {some(gap.names, shown)} from {some(gap.merged_with, 2)}"
            yield f"      lost: {loss_words(gap, result)}"
        if rest := [name for gap in by_label[labels][len(listed) :] for name in gap.names]:
            yield f"    nor: {some(rest)}"
    if not everything and len(by_label) > _SHOWN_LABELS:
        yield f"  and {len(by_label) - _SHOWN_LABELS} more labels"


def _unlabelled(gaps: Sequence[Gap], result: Audit, everything: bool) -> Iterator[str]:
    for gap in (listed := _first(gaps, SHOWN, everything)):
        labels = f" (`{'`, `'.join(gap.labels)}`)" if gap.labels else ""
        yield f"  {some(gap.names, None if everything else 3)}{labels}"
        yield f"    lost: {loss_words(gap, result)}"
    if rest := [name for gap in gaps[len(listed) :] for name in gap.names]:
        yield f"  also: {some(rest, SHOWN)}"


def _states(result: Audit, everything: bool) -> Iterator[str]:
    if lacking := [state for state in result.states if state.status != "distinguished"]:
        yield f"States that change a duty and that the labels lack: {len(lacking)} of {len(result.states)}"
        for state in lacking:
            labels = f" in {some([f'`{label}`' for label in state.labels], 3)}" if state.labels else ""
            yield f"  {state.name} ({some(state.names, None if everything else 2)}): {state.status}{labels}"


def _values(result: Audit, everything: bool) -> Iterator[str]:
    if lacking := [value for value in result.values if value.labels]:
        yield "Values that the labels do not give, and that must be read some other way"
        for value in lacking:
            labels = some([f"`{label}`" for label in value.labels], None if everything else 3)
            yield f"  {value.name} ({value.unit}): {labels}"


def _waived(result: Audit, everything: bool) -> Iterator[str]:
    by_reason: dict[str | None, list[str]] = defaultdict(list)
    for gap in result.waived:
        by_reason[gap.waiver] += gap.names
    if by_reason:
        yield "Waived"
    for reason, names in by_reason.items():
        yield f"  {some(list(dict.fromkeys(names)), None if everything else 4)}: {reason}"


def proposal_words(proposal: Proposal) -> str:
    sources = some([f"`{label}`" for label in proposal.sources], 3)
    action = {
        "split": f"Split `{proposal.label}` from {sources}",
        "score": f"Score `{proposal.label}`, annotated under {sources}",
        "add": f"Add `{proposal.label}`",
    }[proposal.action]
    if proposal.label.endswith(" proper") and proposal.left:
        return f"{action}, which keeps {some(proposal.left, 3)}"
    is_plain = len(proposal.names) == 1 and proposal.names[0] in proposal.label
    return action + (f" ({some(proposal.names, 3)})" if not is_plain else "")


def _proposal(number: int, proposal: Proposal, result: Audit) -> str:
    more = f"; {len(proposal.recovered) - 1} more" if len(proposal.recovered) > 1 else ""
    return (
        f"  {number}. {proposal_words(proposal)}\n"
        f"     recovers {percent(proposal.share)} of the loss: {result.texts[proposal.recovered[0]]}{more}"
    )


def categories_table(result: Audit, taxonomy: Taxonomy) -> Table:
    rows = [
        (
            found.name,
            found.level,
            f"{'partly ' * found.partly}{found.status}",
            some(found.labels),
            some([taxonomy.categories[other].name for other in found.merged_with], 2),
            found.cost,
        )
        for found in result.categories
    ]
    return Table(("category", "level", "status", "labels", "merged with", "cost"), rows, "Categories")


def requirements_table(result: Audit) -> Table:
    rows = [
        (
            found.duty.text,
            SUPPORT_WORDS[found.status],
            f"{found.kept} of {found.kept + len(found.assumable) + len(found.unsupported)}",
            some(found.names, 2),
            some([provision.citation for provision in found.duty.provisions], 2),
            found.duty.penalty.summary if found.duty.penalty else "",
        )
        for found in result.requirements
    ]
    return Table(
        ("requirement", "status", "kinds kept", "lost toward", "provision", "penalty"), rows, "Requirements"
    )


def traceability_table(links: Sequence[Link], taxonomy: Taxonomy) -> Table:
    rows = [
        (
            link.provision.citation if link.provision else None,
            link.requirement,
            link.category,
            link.label,
            link.status,
            taxonomy.requirements[link.requirement].text,
            " ".join(link.kinds),
            link.penalty.summary if link.penalty else None,
            link.waiver,
        )
        for link in links
    ]
    columns = (
        "provision",
        "requirement",
        "category",
        "label",
        "status",
        "duty",
        "kinds",
        "penalty",
        "waiver",
    )
    return Table(columns, rows)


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
        .get_template("labels/audit/comparison.svg")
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


def traceability(result: Audit, taxonomy: Taxonomy) -> list[Link]:
    """In the order of the law."""
    status: dict[tuple[str, str], Support] = {}
    for found in result.requirements:
        status.update(((kind, found.duty.id), "assumable") for kind in found.assumable)
        status.update(((kind, found.duty.id), "unsupported") for kind in found.unsupported)
    waivers = {(kind, need): gap.waiver for gap in result.waived for kind in gap.kinds for need in gap.lost}
    kinds: dict[_Row, dict[str, None]] = defaultdict(dict)
    penalties: dict[_Row, set[Penalty]] = defaultdict(set)
    for kind, finding in result.kinds.items():
        labels = finding.labels if finding.labelled else (None,)
        category = taxonomy.kinds[kind].category
        for need in sorted(finding.needs.difference(SAFETY_NEEDS)):
            verdict = status.get((kind, need), "supported"), waivers.get((kind, need))
            for provision, rule in _sources(need, kind, taxonomy):
                for key in ((provision, need, category, label, *verdict) for label in labels):
                    kinds[key][kind] = None
                    if rule and rule.requirement == need:
                        penalties[key].update(rule.penalties)
    order = {p: place for place, p in enumerate(sorted({key[0] for key in kinds if key[0]}))}
    links = [
        Link(*key[:5], tuple(found), next(iter(severest_first(penalties[key])), None), key[5])
        for key, found in kinds.items()
    ]
    return sorted(
        links,
        key=lambda link: (
            order[link.provision] if link.provision else len(order),
            link.requirement,
            link.category,
            link.label or "",
        ),
    )


def _sources(need: str, kind: str, taxonomy: Taxonomy) -> list[tuple[CitedProvision | None, Rule | None]]:
    rules = taxonomy.duty(need, [kind]).rules
    return [(provision, rule) for rule in rules for provision in rule.provisions] or [(None, None)]
