"""Holds a label set against the law: what it cannot tell apart, which duties that loses, and what to add."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from numbers import Integral
from pathlib import Path

from roadlex.core.arguments import argument, as_path, require_type
from roadlex.core.shipped import DEFAULT_RELEASE
from roadlex.errors import InputError
from roadlex.labels.audit import findings
from roadlex.labels.audit.proposals import propose
from roadlex.labels.audit.result import Audit
from roadlex.labels.audit.scope import Scope, needs_in
from roadlex.labels.audit.sight import Classes, Sight, Stakes, classes_of, together
from roadlex.labels.audit.waivers import apply_waivers, read_waivers
from roadlex.labels.costs import Costs
from roadlex.labels.labelset import Label, LabelSet
from roadlex.labels.load import Labels, either_ontology, load_labelset, load_together, shipped_labelsets
from roadlex.labels.needs import need_text
from roadlex.taxonomy.load import Ontology
from roadlex.taxonomy.model import Taxonomy

__all__ = ["Audit", "Auditor", "Scope", "audit"]

PROPOSALS = 5

_FILE_NAME = re.compile(r"\.(ya?ml|json|xml|txt|names|[ct]sv|xls[xm]?|ods)$", re.IGNORECASE)


def audit(
    labels: Labels | Sequence[Labels],
    taxonomy: Ontology | None = None,
    scope: Scope | None = None,
    *,
    ontology: Ontology | None = None,
    objects: bool = False,
    only: str | Iterable[str] = (),
    without: str | Iterable[str] = (),
    min_penalty: str | float | None = None,
    law_only: bool = False,
    as_annotated: bool = False,
    waivers: str | Path | None = None,
    weights: str | Path | None = None,
    proposals: int = PROPOSALS,
) -> Audit:
    """Audit one label set, or a list of several that one vehicle uses together.

    The classes are those that are scored; `as_annotated` takes the labels as they are before scoring.
    `Scope` says what the options from `objects` to `law_only` leave out.
    """
    require_type("scope", scope, Scope | None, "a `Scope`, or options such as `objects=True`")
    require_type("proposals", proposals, Integral, "a whole number")
    asked = Scope.of(objects, only, without, min_penalty, law_only)
    if scope and asked != Scope():
        raise InputError(f"{argument('scope')} says what is asked for already. State all of it there.")
    taxonomy, sets = load_together(_sets_in(labels), either_ontology(taxonomy, ontology), DEFAULT_RELEASE)
    return Auditor(taxonomy, scope or asked, as_annotated, waivers, weights).audit(sets, proposals)


class Auditor:
    """Works out once what audits under the same options share."""

    def __init__(
        self,
        taxonomy: Taxonomy,
        scope: Scope,
        as_annotated: bool,
        waivers: str | Path | None,
        weights: str | Path | None,
    ) -> None:
        self.taxonomy, self.scope, self.as_annotated = taxonomy, scope, as_annotated
        self.costs = Costs(taxonomy, weights)
        self.stakes = Stakes.of(needs_in(scope, self.costs), self.costs)
        self.waivers = [] if waivers is None else read_waivers(as_path("waivers", waivers), taxonomy)

    def audit(self, sets: Sequence[LabelSet], proposals: int) -> Audit:
        if not sets:
            raise InputError("There is no label set to audit. Name one.")
        if empty := next((labelset for labelset in sets if not labelset.covers), None):
            raise InputError(
                f"{empty.path or empty.name}: no label resolves to a kind, so there is nothing to audit. "
                "If these are your labels, map them in the file that `roadlex labels FILE -o mapping.yaml` "
                "writes, and pass that."
            )
        used = [label for labelset in sets for label in labelset.in_use(self.as_annotated)]
        sight = still_open = sight_of(sets, self.stakes, self.costs, self.as_annotated)
        reasons, unused = apply_waivers(self.waivers, sight.lost)
        gaps = findings.find_gaps(sight, reasons)
        if reasons:
            still_open = Sight(sight.classes, sight.dropped, self.stakes.without(reasons), self.costs)
        names = {label.name for labelset in sets for label in (*labelset.labels, *used)}
        needs = sorted({need for prices in self.stakes.prices.values() for need in prices})
        return Audit(
            " + ".join(labelset.name for labelset in sets),
            self.taxonomy.name,
            tuple(sets),
            self.scope,
            self.as_annotated,
            len(used),
            findings.kind_findings(sight),
            findings.category_findings(sight, self.scope.safety),
            findings.requirement_findings(sight),
            findings.state_findings(sight),
            tuple(findings.value_findings(sight, used)),
            tuple(gap for gap in gaps if not gap.waiver),
            tuple(gap for gap in gaps if gap.waiver),
            tuple(unused),
            tuple(propose(still_open, proposals, names)),
            sight.loss,
            sight.share_kept(safety=False),
            sight.share_kept(safety=True),
            {need: need_text(need, self.taxonomy) for need in needs},
            tuple(notice for labelset in sets for notice in labelset.notices),
        )


def _sets_in(labels: Labels | Sequence[Labels]) -> Sequence[Labels]:
    """A list holds label sets or the names of one, and must leave no doubt which."""
    if isinstance(labels, str | Mapping) or not isinstance(labels, Iterable):
        return [labels]
    items, shipped = list(labels), shipped_labelsets()
    names = [
        item
        for item in items
        if isinstance(item, str) and not (item in shipped or _FILE_NAME.search(item) or os.path.isfile(item))  # noqa: PTH113
    ]
    if names and len(names) < len(items):
        raise InputError(
            f"The list holds label sets, but {names[0]!r} is no shipped set and no file. Correct it. If all "
            "of these are names of labels, give them with their ids: `dict(enumerate(names))`."
        )
    return [names] if names else items


def sight_of(sets: Sequence[LabelSet], stakes: Stakes, costs: Costs, as_annotated: bool = False) -> Sight:
    """What a vehicle tells apart when it uses these sets together."""
    prefixes = [f"{labelset.name}: " if len(sets) > 1 else "" for labelset in sets]
    used = (labelset.in_use(as_annotated) for labelset in sets)
    dropped: Classes = {}
    for labelset, prefix in zip(sets, prefixes, strict=True):
        dropped |= classes_of(_dropped(labelset, costs.taxonomy), prefix)
    return Sight(reduce(together, map(classes_of, used, prefixes)), dropped, stakes, costs)


def _dropped(labelset: LabelSet, taxonomy: Taxonomy) -> list[Label]:
    annotated = load_labelset(labelset.annotated_as, taxonomy).labels if labelset.annotated_as else ()
    return [label for label in (*labelset.labels, *annotated) if label.scoring == "dropped"]
