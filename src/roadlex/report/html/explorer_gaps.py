"""What an audit finds, as marks on the nodes of the explorer."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from roadlex.core.names import some
from roadlex.errors import InputError
from roadlex.labels.audit.findings import category_findings, kind_findings
from roadlex.labels.audit.result import Audit, CategoryFinding, Gap, KindFinding, Status
from roadlex.labels.audit.run import view_of
from roadlex.labels.audit.scope import Scope, needs_in
from roadlex.labels.audit.view import Stakes
from roadlex.labels.costs import Costs
from roadlex.labels.labelset import LabelSet
from roadlex.labels.load import load_labelset, shipped_labelsets
from roadlex.taxonomy.model import Taxonomy

SIGNS: dict[Status, str] = {"distinguished": "✓", "merged": "≈", "dropped": "↓", "missing": "✕"}


@dataclass(frozen=True)
class Loss:
    """What one kind loses under a label set."""

    labels: tuple[str, ...]
    needs: frozenset[str]
    waivers: tuple[str, ...]
    waived: frozenset[str]


@dataclass(frozen=True)
class Mark:
    status: Status
    remarks: tuple[str, ...]
    kinds: tuple[str, ...]
    """Those that it is about."""


@dataclass(frozen=True)
class Gaps:
    """The part of an audit that the explorer shows."""

    name: str
    labelsets: Sequence[LabelSet]
    scope: Scope
    kinds: Mapping[str, KindFinding]
    categories: Sequence[CategoryFinding]
    waived: Sequence[Gap] = ()

    @classmethod
    def of(cls, audit: Audit) -> "Gaps":
        return cls(audit.name, audit.labelsets, audit.scope, audit.kinds, audit.categories, audit.waived)

    def losses(self) -> dict[str, Loss]:
        waived: dict[str, list[Gap]] = defaultdict(list)
        for gap in self.waived:
            for kind in gap.kinds:
                waived[kind].append(gap)
        return {
            kind: Loss(
                found.labels,
                found.lost,
                tuple(gap.waiver or "" for gap in waived[kind]),
                frozenset(need for gap in waived[kind] for need in gap.lost),
            )
            for kind, found in sorted(self.kinds.items())
            if found.lost
        }

    def marks(self, taxonomy: Taxonomy) -> dict[str, Mark]:
        """For each node in scope."""
        marks = {}
        # A safety category comes after the legal one that it splits, and so has the last word on its kinds.
        for found in sorted(self.categories, key=lambda found: found.level):
            asked = tuple(kind for kinds in found.kinds.values() for kind in kinds)
            marks[found.id] = Mark(found.status, _remarks(found, taxonomy), asked)
            for status, kinds in found.kinds.items():
                for kind in set(kinds).intersection(taxonomy.categories[found.id].kinds):
                    marks[f"kind:{kind}"] = Mark(status, (), ())
        return dict(sorted(marks.items()))


def shipped_gaps(costs: Costs, scope: Scope, as_annotated: bool) -> Iterator[Gaps]:
    """Of each shipped label set whose kinds the ontology has. Whole audits would take far longer."""
    if not any(kind.shared_iri for kind in costs.taxonomy.kinds.values()):
        return
    stakes = Stakes.of(needs_in(scope, costs), costs)
    for name in shipped_labelsets():
        try:
            sets = (load_labelset(name, costs.taxonomy),)
        except InputError:
            continue  # it names a kind that this ontology lacks
        view = view_of(sets, stakes, costs, as_annotated)
        yield Gaps(name, sets, scope, kind_findings(view), category_findings(view, scope.safety))


def _remarks(found: CategoryFinding, taxonomy: Taxonomy) -> tuple[str, ...]:
    counts = ", ".join(f"{len(kinds)} {status}" for status, kinds in found.kinds.items())
    others = some([f"“{taxonomy.categories[other].name}”" for other in found.merged_with], 3)
    return (f"Of its kinds: {counts}.",) * found.partly + (f"Merged with {others}.",) * bool(others)
