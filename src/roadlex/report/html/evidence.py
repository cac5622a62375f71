"""One row for each need: from its provisions, over categories and labels, to samples and results."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from roadlex.core.names import some
from roadlex.datasets.count_result import CountScores, DutyCount
from roadlex.datasets.profile_result import Profile, Samples
from roadlex.datasets.result import Check, Evaluation, Loss
from roadlex.labels.audit.citing import cite
from roadlex.labels.audit.result import Audit, CitedDuty, Support
from roadlex.labels.costs import Costs
from roadlex.labels.kind_sets import kind_names
from roadlex.labels.needs import SAFETY_NEEDS, safety_word
from roadlex.render.blocks import Figure
from roadlex.report.audit import SUPPORT_WORDS
from roadlex.report.html.tiles import Tile, Tiles
from roadlex.report.html.tones import TONES
from roadlex.report.rates import percent, rate_text
from roadlex.taxonomy.model import Category, Taxonomy
from roadlex.taxonomy.tree import TreeNode, tree


@dataclass(frozen=True)
class LabelSupport:
    status: Support
    lost_toward: tuple[str, ...]
    """Names of the kinds that decide the status."""
    kept: int
    of: int
    """How many kinds in scope have the need."""
    labels: list[str]
    """Those that guarantee it."""


@dataclass(frozen=True)
class EvidenceRow:
    duty: CitedDuty
    """With the provisions and the severest penalty toward all kinds."""
    categories: list[Category]
    """The highest that have it, the largest first."""
    support: LabelSupport | None
    """None without an audit, or outside its scope."""
    waivers: list[str]
    has_open_gap: bool
    samples: Samples | None
    loss: Loss | None
    times: DutyCount | None
    """In place of `loss`, from a sheet of counts."""
    underrated: int
    """In place of `loss`, for a safety attribute."""
    checks: list[Check]
    """The worst verdict first."""

    @property
    def is_safety(self) -> bool:
        return self.duty.id in SAFETY_NEEDS

    @property
    def is_measured(self) -> bool:
        return bool((self.loss and self.loss.total.of) or self.times or self.underrated)


@dataclass(frozen=True)
class Evidence(Figure):
    template = "evidence.html"
    styles = ("stacked.css", "evidence.css")

    support_words = SUPPORT_WORDS
    percent, rate_text, some = staticmethod(percent), staticmethod(rate_text), staticmethod(some)

    rows: list[EvidenceRow]
    audit: Audit | None
    profile: Profile | None
    evaluation: Evaluation | CountScores | None

    @property
    def has_rates(self) -> bool:
        return isinstance(self.evaluation, Evaluation)


def evidence(
    costs: Costs, audit: Audit | None, profile: Profile | None, evaluation: Evaluation | CountScores | None
) -> Evidence:
    """Every need that some kind has: those that fail a gate first, then by gravity."""
    taxonomy, adding = costs.taxonomy, _adding(costs)
    support = _support(audit, taxonomy) if audit else {}
    waived, gaps = (audit.waived, audit.gaps) if audit else ((), ())
    still_open = {need for gap in gaps for need in gap.lost}
    samples = {row.id: row for row in profile.requirements} if profile else {}
    rated = evaluation if isinstance(evaluation, Evaluation) else None
    losses = {loss.id: loss for loss in rated.requirements} if rated else {}
    times = {duty.id: duty for duty in evaluation.lost} if isinstance(evaluation, CountScores) else {}
    checks = rated.gate.checks if rated and rated.gate else []
    rows = [
        EvidenceRow(
            _cited(need, taxonomy),
            adding[need],
            support.get(need),
            list(dict.fromkeys(gap.waiver for gap in waived if gap.waiver and need in gap.lost)),
            need in still_open,
            samples.get(need),
            losses.get(need),
            times.get(need),
            _underrated(need, evaluation) if evaluation and need in SAFETY_NEEDS else 0,
            [check for check in checks if (check.subject, check.id) == ("requirement", need)],
        )
        for need in adding
    ]
    return Evidence(sorted(rows, key=_urgency, reverse=True), audit, profile, evaluation)


def _cited(need: str, taxonomy: Taxonomy) -> CitedDuty:
    if need in SAFETY_NEEDS:
        return CitedDuty(need, SAFETY_NEEDS[need], (), None)
    return cite(need, [kind.id for kind in taxonomy.kinds.values() if need in kind.requirements], taxonomy)


def _adding(costs: Costs) -> dict[str, list[Category]]:
    def size(node: TreeNode) -> int:
        return -len([*node.walk()])

    def highest(node: TreeNode, need: str) -> Iterator[TreeNode]:
        kinds = (costs.taxonomy.kinds[kind] for below in node.walk() for kind in below.category.kinds)
        if {need in costs.needs[kind.id] for kind in kinds if not kind.abstract} == {True}:
            yield node
        else:
            yield from (found for child in node.children for found in highest(child, need))

    top = tree(costs.taxonomy, level="safety")
    nodes: dict[str, list[TreeNode]] = defaultdict(list)
    for node in top.walk():
        for need in node.adds:
            nodes[need].append(node)
    held = frozenset().union(*costs.needs.values())
    safety = {need: [*highest(top, need)] for need in SAFETY_NEEDS if need in held}
    return {
        need: [node.category for node in sorted(found, key=size)]
        for need, found in (safety | dict(sorted(nodes.items()))).items()
    }


def _support(audit: Audit, taxonomy: Taxonomy) -> dict[str, LabelSupport]:
    holders: dict[str, list[str]] = defaultdict(list)
    for kind, finding in audit.kinds.items():
        for need in finding.needs:
            holders[need].append(kind)
    verdicts = {found.duty.id: (found.status, found.names) for found in audit.requirements}
    for need in holders.keys() & SAFETY_NEEDS:
        # To assume a safety attribute never harms, so any label will do for that.
        losers = [kind for kind in holders[need] if need in audit.kinds[kind].lost]
        unlabelled = [kind for kind in losers if not audit.kinds[kind].labelled]
        status: Support = "unsupported" if unlabelled else "assumable" if losers else "supported"
        verdicts[need] = status, kind_names(unlabelled or losers, taxonomy)
    support = {}
    for need, kinds in holders.items():
        keeping = [audit.kinds[kind] for kind in kinds if need not in audit.kinds[kind].lost]
        labels = sorted({label for finding in keeping for label in finding.labels})
        support[need] = LabelSupport(*verdicts[need], len(keeping), len(kinds), labels)
    return support


def _underrated(need: str, evaluation: Evaluation | CountScores) -> int:
    word = safety_word(need)
    return sum(c.count for c in evaluation.confusion if word in c.safety or word in c.safety_to_labels)


def _urgency(row: EvidenceRow) -> tuple[object, ...]:
    fails = any(check.verdict == "fail" for check in row.checks)
    penalty = row.duty.penalty.rank if row.duty.penalty else ()
    return fails, bool(row.support), row.is_measured, not row.is_safety, penalty


def evidence_tiles(table: Evidence) -> Tiles:
    """All count the same requirements: those in the audit's scope, or else all."""
    audit, evaluation, tiles = table.audit, table.evaluation, []
    rows = [row for row in table.rows if not row.is_safety and (row.support or not audit)]

    def share(count: int, caption: str) -> Tile:
        return Tile(f"{count} of {len(rows)}", f"requirements{' in scope' * bool(audit)} {caption}")

    if isinstance(evaluation, Evaluation) and (gate := evaluation.gate):
        tiles.append(Tile(gate.verdict, "the gate's verdict", TONES[gate.verdict]))
    if audit:
        tiles.append(Tile(len(audit.gaps), f"open gaps in the labels; {len(audit.waived)} waived", "bad"))
        tiles.append(share(audit.requirement_counts["supported"], "are supported by the labels"))
    if table.profile:
        enough = sum(row.samples is not None and row.samples.evidence == "enough" for row in rows)
        tiles.append(share(enough, "have enough samples"))
    if evaluation:
        caption = "have a measured result" if table.has_rates else "may have been lost by the model"
        tiles.append(share(sum(row.is_measured for row in rows), caption))
    return Tiles(tiles)
