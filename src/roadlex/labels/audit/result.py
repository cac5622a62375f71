"""What an audit finds. Kinds and needs are ids; `names` are words to show. Every list has the worst first."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from roadlex.labels.audit.scope import Scope
from roadlex.labels.labelset import LabelSet
from roadlex.labels.mapping import label_json
from roadlex.labels.needs import CitedDuty
from roadlex.taxonomy.model import Level

Status = Literal["distinguished", "merged", "dropped", "missing"]
Support = Literal["supported", "assumable", "unsupported"]

STATUSES: tuple[Status, ...] = ("distinguished", "merged", "dropped", "missing")
SUPPORTS: tuple[Support, ...] = ("supported", "assumable", "unsupported")


@dataclass(frozen=True)
class Gap:
    """Kinds that lose the same needs for the same cause."""

    status: Status
    kinds: tuple[str, ...]
    names: tuple[str, ...]
    labels: tuple[str, ...]
    """The labels that merge them, or the dropped ones that hold them."""
    merged_with: tuple[str, ...]
    """Names of the kinds under those labels that lack the costliest of the needs."""
    lost: tuple[str, ...]
    """Needs, the costliest first."""
    worst_duty: CitedDuty | None
    """None if only safety attributes are lost."""
    assumable: bool
    """Treating everything under the labels like these kinds would be safe."""
    cost: float
    """For one such object."""
    waiver: str | None = None
    """The reason given for accepting it."""


@dataclass(frozen=True)
class KindFinding:
    labels: tuple[str, ...]
    """Those that hold it, or else the dropped ones that do."""
    labelled: bool
    needs: frozenset[str]
    """Those in scope."""
    lost: frozenset[str]


@dataclass(frozen=True)
class CategoryFinding:
    id: str
    name: str
    level: Level
    status: Status
    """`distinguished` if all its kinds are; or else the commonest failing among them."""
    kinds: Mapping[Status, tuple[str, ...]]
    labels: tuple[str, ...]
    merged_with: tuple[str, ...]
    """Ids of the other categories under those labels."""
    cost: float
    """For one object of its worst-served kind. Zero if only the others in a merger lose by it."""

    @property
    def partly(self) -> bool:
        """Some of its kinds fare otherwise."""
        return len(self.kinds) > 1


@dataclass(frozen=True)
class RequirementFinding:
    duty: CitedDuty
    """With the provisions and penalty toward the kinds that lose it, if any do."""
    status: Support
    """`assumable`: kept only by treating all under a label like its stricter members."""
    kept: int
    """How many of the kinds toward which it holds have a label that guarantees it."""
    assumable: tuple[str, ...]
    unsupported: tuple[str, ...]
    names: tuple[str, ...]
    """Of the kinds that decide the status, unless it is `supported`."""
    labels: tuple[str, ...]
    """Those that hold such kinds without guaranteeing it."""
    cost: float


@dataclass(frozen=True)
class StateFinding:
    """A state that changes a duty, such as the phase of a traffic light."""

    id: str
    name: str
    status: Status
    kinds: Mapping[Status, tuple[str, ...]]
    names: tuple[str, ...]
    """Of the things whose state it is."""
    labels: tuple[str, ...]
    cost: float


@dataclass(frozen=True)
class ValueFinding:
    """A value that labelled objects show, such as a speed limit."""

    id: str
    name: str
    unit: str
    given: tuple[float, ...]
    """The values that labels fix."""
    labels: tuple[str, ...]
    """Those that hold such objects and leave the value to be read otherwise."""


@dataclass(frozen=True)
class Proposal:
    """One more label. Its gain counts once those before it are adopted."""

    action: Literal["split", "score", "add"]
    """`score`: the objects are annotated already, under dropped labels."""
    label: str
    kinds: tuple[str, ...]
    names: tuple[str, ...]
    sources: tuple[str, ...]
    """The labels that hold these kinds now."""
    left: tuple[str, ...]
    """Names of the kinds that those labels keep."""
    gain: float
    share: float
    """Of the set's open loss before any proposal."""
    recovered: tuple[str, ...]
    """The needs won back for some kind, the largest gain first."""


@dataclass(frozen=True, eq=False)
class Audit:
    name: str
    ontology: str
    labelsets: tuple[LabelSet, ...]
    """As given: one, or those that a vehicle uses together."""
    scope: Scope
    as_annotated: bool
    class_count: int
    """How many labels are in use."""
    kinds: Mapping[str, KindFinding]
    """Every concrete kind in scope."""
    categories: tuple[CategoryFinding, ...]
    requirements: tuple[RequirementFinding, ...]
    states: tuple[StateFinding, ...]
    values: tuple[ValueFinding, ...]
    gaps: tuple[Gap, ...]
    """Those that are not waived."""
    waived: tuple[Gap, ...]
    unused_waivers: tuple[str, ...]
    """The `file:line` of each that matches no gap."""
    proposals: tuple[Proposal, ...]
    loss: float
    """Of all gaps, waived ones too. A category weighs by how often its commonest kind is met."""
    duties_kept: float | None
    """The share of the duties in scope that the labels guarantee, weighed like `loss`, if there are any."""
    safety_kept: float | None
    """The same for collision severity and erratic movement."""
    texts: Mapping[str, str]
    """Every need in scope, in words."""

    @property
    def category_counts(self) -> dict[Status, int]:
        return status_counts(self.categories)

    @property
    def requirement_counts(self) -> dict[Support, int]:
        counts = Counter(requirement.status for requirement in self.requirements)
        return {status: counts[status] for status in SUPPORTS}


def status_counts(categories: Iterable[CategoryFinding]) -> dict[Status, int]:
    counts = Counter(category.status for category in categories)
    return {status: counts[status] for status in STATUSES}


FORMAT = 1


def audit_json(result: Audit) -> dict[str, object]:
    return {
        "format": FORMAT,
        "kind": "audit",
        "name": result.name,
        "ontology": result.ontology,
        "scope": vars(result.scope),
        "as_annotated": result.as_annotated,
        "summary": {
            "categories": result.category_counts,
            "requirements": result.requirement_counts,
            "gaps": len(result.gaps),
            "waived": len(result.waived),
            "loss": result.loss,
            "duties_kept": result.duties_kept,
            "safety_kept": result.safety_kept,
        },
        "labels": [{**label_json(label), "set": s.name} for s in result.labelsets for label in s.labels],
        "unknown": [{**vars(entry), "set": s.name} for s in result.labelsets for entry in s.unknown],
        "gaps": [_gap(gap) for gap in result.gaps],
        "waived": [_gap(gap) for gap in result.waived],
        "unused_waivers": result.unused_waivers,
        "proposals": [vars(proposal) for proposal in result.proposals],
        "categories": [{**vars(found), "partly": found.partly} for found in result.categories],
        "requirements": [
            duty_json(found.duty) | {key: value for key, value in vars(found).items() if key != "duty"}
            for found in result.requirements
        ],
        "states": [vars(found) for found in result.states],
        "values": [vars(found) for found in result.values],
        "texts": result.texts,
    }


def _gap(gap: Gap) -> dict[str, object]:
    return {**vars(gap), "worst_duty": gap.worst_duty and duty_json(gap.worst_duty)}


def duty_json(duty: CitedDuty) -> dict[str, object]:
    return {
        "id": duty.id,
        "text": duty.text,
        "provisions": [provision.citation for provision in duty.provisions],
        "penalty": duty.penalty and duty.penalty.as_json(),
    }
