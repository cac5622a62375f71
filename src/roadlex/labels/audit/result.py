"""What an audit finds. Kinds and needs are ids; `names` are words to show. Every list has the worst first."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

import msgspec

from roadlex.core.envelope import ROUNDING, Saved
from roadlex.core.jsonfile import JsonFile
from roadlex.labels.audit.scope import Scope
from roadlex.labels.audit.view import brief_text
from roadlex.labels.labelset import Label, LabelSet
from roadlex.labels.needs import SAFETY_NEEDS, CitedDuty
from roadlex.render.blocks import Block
from roadlex.render.shown import Shown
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
    names_of_alike: tuple[str, ...] = ()
    """Names for the kinds of all gaps with its `wording`, which the brief text shows as one."""

    @property
    def worst_safety(self) -> str | None:
        return next((need for need in SAFETY_NEEDS if need in self.lost), None)

    @property
    def wording(self) -> tuple[object, ...]:
        """Gaps that agree in this read alike."""
        return (
            self.status,
            self.labels,
            self.worst_safety,
            self.worst_duty and self.worst_duty.id,
            self.waiver,
        )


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


@dataclass(frozen=True, eq=False, repr=False)
class Audit(Saved, Shown):
    KIND = "audit"
    MADE_BY = "audit"

    name: str
    ontology: str
    labelsets: tuple[LabelSet, ...]
    """As given: one, or those that a vehicle uses together."""
    scope: Scope
    as_annotated: bool
    class_count: int
    """How many labels are in use."""
    kinds: Mapping[str, KindFinding]
    """Every concrete kind in scope. Empty if it was loaded from a file of roadlex 0.1."""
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
    notices: tuple[str, ...] = ()
    """How the label sets were read."""

    @property
    def category_counts(self) -> dict[Status, int]:
        return status_counts(self.categories)

    @property
    def requirement_counts(self) -> dict[Support, int]:
        counts = Counter(requirement.status for requirement in self.requirements)
        return {status: counts[status] for status in SUPPORTS}

    @property
    def shares(self) -> dict[str, float | None]:
        return {"duties": self.duties_kept, "safety attributes": self.safety_kept}

    def blocks(self) -> list[Block]:
        unused = [f"{where}: this waiver matches no gap in scope." for where in self.unused_waivers]
        return [*brief_text(self), *self.notices, *unused]

    def as_json(self) -> dict[str, Any]:
        data = {
            "format": self.FORMAT,
            "kind": self.KIND,
            **{name: getattr(self, name) for name in ("name", "ontology", "scope", "as_annotated")},
            "summary": self._summary(),
            "labels": [{**label.as_json(), "set": s.name} for s in self.labelsets for label in s.labels],
            "unknown": [{**vars(entry), "set": s.name} for s in self.labelsets for entry in s.unknown],
            "gaps": list(map(_gap_json, self.gaps)),
            "waived": list(map(_gap_json, self.waived)),
            "unused_waivers": self.unused_waivers,
            "proposals": self.proposals,
            "categories": [{**vars(found), "partly": found.partly} for found in self.categories],
            "requirements": [
                found.duty.as_json() | {key: value for key, value in vars(found).items() if key != "duty"}
                for found in self.requirements
            ],
            "states": self.states,
            "values": self.values,
            "texts": self.texts,
            "notices": self.notices,
            "kinds": msgspec.to_builtins(self.kinds, order="deterministic"),
        }
        return msgspec.json.decode(msgspec.json.encode(data), type=dict[str, Any])

    def _summary(self) -> dict[str, Any]:
        return {
            "categories": self.category_counts,
            "requirements": self.requirement_counts,
            "gaps": len(self.gaps),
            "waived": len(self.waived),
            **{name: getattr(self, name) for name in ("loss", "duties_kept", "safety_kept", "class_count")},
        }

    @classmethod
    def from_file(cls, file: JsonFile, what: str) -> Self:
        data = file.decode(dict[str, Any], what)
        sets = [_labelset(name, data) for name in dict.fromkeys(label["set"] for label in data["labels"])]
        # Roadlex 0.1 wrote neither of these.
        unwritten = {"kinds": {}, "class_count": sum(len(s.in_use(data["as_annotated"])) for s in sets)}
        parts = {
            "labelsets": sets,
            "gaps": list(map(_gap_fields, data["gaps"])),
            "waived": list(map(_gap_fields, data["waived"])),
            "requirements": [{**found, "duty": CitedDuty.from_json(found)} for found in data["requirements"]],
        }
        audit = msgspec.convert(unwritten | data["summary"] | data | parts, cls)
        if not audit._summary().items() >= data["summary"].items():
            raise ValueError("its summary does not agree with its findings")
        return audit

    def faults(self) -> Iterator[str]:
        if any(share and share > 1 + ROUNDING for share in self.shares.values()):
            yield "more is kept than all"
        named = [*(gap.lost for gap in self.gaps), *(proposal.recovered for proposal in self.proposals)]
        if not all(needs and self.texts.keys() >= set(needs) for needs in named):
            yield "a gap or a proposal names no need, or one that `texts` lacks"


def status_counts(categories: Iterable[CategoryFinding]) -> dict[Status, int]:
    counts = Counter(category.status for category in categories)
    return {status: counts[status] for status in STATUSES}


def _gap_json(gap: Gap) -> dict[str, Any]:
    return {**vars(gap), "worst_duty": gap.worst_duty and gap.worst_duty.as_json()}


def _gap_fields(gap: dict[str, Any]) -> dict[str, Any]:
    return {**gap, "worst_duty": gap["worst_duty"] and CitedDuty.from_json(gap["worst_duty"])}


def _labelset(name: str, data: dict[str, Any]) -> LabelSet:
    labels = [Label.from_json(label) for label in data["labels"] if label["set"] == name]
    unknown = [entry for entry in data["unknown"] if entry["set"] == name]
    return msgspec.convert({"name": name, "labels": labels, "unknown": unknown}, LabelSet)
