"""How often each requirement was lost, and the verdict of a gate on that."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from roadlex.core.names import some
from roadlex.datasets.interval import Rate
from roadlex.datasets.result import Check, Evaluation, GateResult, Loss
from roadlex.render.blocks import Cell as Value
from roadlex.render.blocks import Table
from roadlex.report.rates import percent, rate_text
from roadlex.report.scoring.mistakes import (
    first_few,
    ranked,
)


def requirements_table(result: Evaluation, groups: Sequence[Sequence[Loss]], top: int) -> Table:
    seen = {loss.id for loss in result.labels if loss.total.of}
    rows: list[list[Value]] = [
        [
            group_name([loss.id for loss in group]),
            first_few([name for name in result.duties[group[0].id].toward if name in seen]),
            group[0].total.of,
            round(group[0].total.independent),
            rate_text(group[0].model),
            group[0].total.count - group[0].model.count,
        ]
        for group in groups
    ]
    columns = ["Requirement", "Toward", "Sightings", "Independent", "Lost by the model", "Lost to labels"]
    return ranked("How often each requirement would have been lost", columns, rows, top)


def interval_note(result: Evaluation) -> str:
    untested = [loss.id for loss in result.requirements if not loss.total.of]
    note = f"{100 * result.settings.confidence:g}% intervals; one observation is one {result.unit}"
    if result.settings.sightings != 1:
        note += f" in {result.settings.sightings:g}."
    elif result.unit == "image":
        note += ". If the images are frames of videos, give --group-by or --sightings."
    elif result.unit in ("row", "count"):
        note += ". If objects recur, or these are pixels, give --sightings."
    else:
        note += "."
    return note + (f"\nRequirements without a sighting: {some(untested)}." if untested else "")


def gate_blocks(gate: GateResult, top: int) -> list[Table | str]:
    """The duties toward one class are mostly lost together, so checks with the same figures share a row."""
    groups: dict[Check, list[str]] = defaultdict(list)
    for check in gate.checks:
        is_grouped = top and check.subject == "requirement"
        groups[replace(check, id="") if is_grouped else check].append(check.id)
    rows: list[list[Value]] = [
        [
            c.verdict,
            checked(replace(c, id=group_name(names))),
            percent(c.limit),
            rate_text(c.observed),
            c.remark,
        ]
        for c, names in groups.items()
    ]
    table = ranked(f"Gate {gate.path}", ["Verdict", "Of", "Limit", "Observed", "Remark"], rows, top)
    return [table, f"Gate: {gate.verdict}. {gate.remark}".strip()]


def checked(check: Check) -> str:
    """Such as `requirement take_care toward child in light=night`."""
    toward = f" {'of' if check.subject == 'ghosts' else 'toward'} {check.label}" if check.label else ""
    return f"{check.subject} {check.id}{toward}" + (f" in {check.slice}" if check.slice else "")


def most_lost(losses: Iterable[Loss]) -> list[Loss]:
    """Those that are surely lost most often. A stable sort keeps the severest penalty first among equals."""
    return sorted(
        (loss for loss in losses if loss.total.of), key=lambda loss: (-loss.model.low, -loss.total.low)
    )


def lost_alike(losses: Iterable[Loss]) -> list[list[Loss]]:
    """Requirements toward the same labels are lost together, and would fill a table with one figure."""
    groups: dict[tuple[Rate, Rate], list[Loss]] = defaultdict(list)
    for loss in most_lost(losses):
        groups[loss.model, loss.total].append(loss)
    return list(groups.values())


def group_name(names: Sequence[str]) -> str:
    return names[0] + (f" (+{len(names) - 1} alike)" if len(names) > 1 else "")
