"""From each provision, over its requirement and the category that it protects, to the label."""

from collections import defaultdict
from dataclasses import dataclass

from roadlex.core.severity import Penalty, severest_first
from roadlex.labels.audit.result import Audit, Support
from roadlex.labels.needs import SAFETY_NEEDS
from roadlex.taxonomy.model import CitedProvision, Rule, Taxonomy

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
