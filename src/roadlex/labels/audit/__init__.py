"""Holds a label set against the law: what it cannot tell apart, which duties that loses, and what to add."""

from collections.abc import Sequence
from functools import reduce
from pathlib import Path

from roadlex.errors import InputError
from roadlex.labels.audit import findings
from roadlex.labels.audit.findings import find_gaps, state_findings
from roadlex.labels.audit.proposals import propose
from roadlex.labels.audit.result import Audit
from roadlex.labels.audit.scope import Scope, needs_in
from roadlex.labels.audit.sight import Classes, Sight, Stakes, classes_of, together
from roadlex.labels.audit.waivers import apply_waivers, read_waivers
from roadlex.labels.costs import Costs
from roadlex.labels.labelset import Label, LabelSet
from roadlex.labels.load import load_labelset
from roadlex.labels.needs import need_text
from roadlex.taxonomy.model import Taxonomy

__all__ = ["Audit", "Scope", "audit"]

Source = LabelSet | str | Path


def audit(
    labels: Source | Sequence[Source],
    taxonomy: Taxonomy,
    scope: Scope | None = None,
    *,
    as_annotated: bool = False,
    waivers: str | Path | None = None,
    weights: str | Path | None = None,
    proposals: int = 5,
) -> Audit:
    """Audit one label set, or several that one vehicle uses together.

    The classes are those that are scored; `as_annotated` takes the labels as they are before scoring.
    """
    sources = [labels] if isinstance(labels, Source) else labels
    sets = tuple(s if isinstance(s, LabelSet) else load_labelset(s, taxonomy) for s in sources)
    if not sets:
        raise InputError("There is no label set to audit. Name one.")
    if labelset := next((labelset for labelset in sets if not labelset.covers), None):
        raise InputError(
            f"{labelset.path or labelset.name}: no label resolves to a kind, so there is nothing to audit. "
            "If these are your labels, map them in the file that `roadlex labels FILE -o mapping.yaml` "
            "writes, and pass that."
        )
    scope, costs = scope or Scope(), Costs(taxonomy, weights)
    stakes = Stakes.of(needs_in(scope, costs), costs)
    used = [_in_use(labelset, as_annotated) for labelset in sets]
    sight = sight_of(sets, stakes, costs, as_annotated)

    reasons, unused = apply_waivers(read_waivers(Path(waivers), taxonomy) if waivers else [], sight.lost)
    gaps = find_gaps(sight, reasons)
    still_open = Sight(sight.classes, sight.dropped, stakes.without(reasons), costs) if reasons else sight
    names = {label.name for labelset in sets for label in labelset.labels}
    names |= {label.name for found in used for label in found}
    needs = sorted({need for prices in stakes.prices.values() for need in prices})
    return Audit(
        " + ".join(labelset.name for labelset in sets),
        taxonomy.name,
        sets,
        scope,
        as_annotated,
        sum(map(len, used)),
        findings.kind_findings(sight),
        findings.category_findings(sight, scope.safety),
        findings.requirement_findings(sight),
        state_findings(sight),
        tuple(findings.value_findings(sight, [label for found in used for label in found])),
        tuple(gap for gap in gaps if not gap.waiver),
        tuple(gap for gap in gaps if gap.waiver),
        tuple(unused),
        tuple(propose(still_open, proposals, names)),
        sight.loss,
        sight.share_kept(safety=False),
        sight.share_kept(safety=True),
        {need: need_text(need, taxonomy) for need in needs},
    )


def sight_of(sets: Sequence[LabelSet], stakes: Stakes, costs: Costs, as_annotated: bool = False) -> Sight:
    """What a vehicle tells apart when it uses these sets together."""
    prefixes = [f"{labelset.name}: " * (len(sets) > 1) for labelset in sets]
    used = (_in_use(labelset, as_annotated) for labelset in sets)
    dropped: Classes = {}
    for labelset, prefix in zip(sets, prefixes, strict=True):
        dropped |= classes_of(_dropped(labelset, costs.taxonomy), prefix)
    return Sight(reduce(together, map(classes_of, used, prefixes)), dropped, stakes, costs)


def _in_use(labelset: LabelSet, as_annotated: bool) -> Sequence[Label]:
    if as_annotated:
        return [label for label in labelset.labels if label.scoring != "void"]
    return labelset.as_scored().labels


def _dropped(labelset: LabelSet, taxonomy: Taxonomy) -> list[Label]:
    annotated = load_labelset(labelset.annotated_as, taxonomy).labels if labelset.annotated_as else ()
    return [label for label in (*labelset.labels, *annotated) if label.scoring == "dropped"]
