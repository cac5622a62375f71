"""The text report of an evaluation: which tables it has, and in which order."""

from roadlex.datasets.result import Evaluation
from roadlex.render.blocks import Table
from roadlex.report.scoring.losses import (
    gate_blocks,
    interval_note,
    lost_alike,
    most_lost,
    requirements_table,
)
from roadlex.report.scoring.mistakes import (
    duties_table,
    errors_table,
    ignored_table,
    limits_table,
    named_duties,
    unknown_table,
)
from roadlex.report.scoring.scores import labels_table, levels_table, side_by_side, slices_table


def evaluation_text(result: Evaluation, top: int) -> list[Table | str]:
    """`top` limits the ranked tables; 0 shows every row."""
    blocks: list[Table | str] = [_heading(result), _totals(result)]
    if result.ignored:
        blocks.append(ignored_table(result.ignored))
    errors = [cell for cell in result.confusion if cell.model_error or cell.cost]
    limits = [cell for cell in result.confusion if cell.label_limit and (cell.label_cost or not cell.cost)]
    blocks.append(errors_table(errors, top))
    if limits:
        blocks.append(limits_table(limits, top))
    alike = lost_alike(result.requirements) if top else [[loss] for loss in most_lost(result.requirements)]
    blocks += [requirements_table(result, alike, top), interval_note(result)]
    shown = slice(top or None)
    named = [
        *(name for cell in errors[shown] for name in named_duties(cell, cell.lost, cell.safety)),
        *(
            name
            for cell in limits[shown]
            for name in named_duties(cell, cell.lost_to_labels, cell.safety_to_labels)
        ),
        *(group[0].id for group in alike[shown]),
    ]
    blocks += [duties_table(result, named), labels_table(result, top), levels_table(result)]
    if result.slices:
        blocks.append(slices_table(result))
    if result.versus:
        blocks += side_by_side(result, result.versus, top)
    if result.unknown:
        blocks.append(unknown_table(result.unknown))
    if result.gate:
        blocks += gate_blocks(result.gate, top)
    return blocks


def _heading(result: Evaluation) -> str:
    lines = [
        f"{role}: {side.path} ({side.format}; labels: {side.labels})"
        for role, side in (("Truth", result.truth), ("Predictions", result.predictions))
    ]
    frames = f"{result.frames:,} frame{'s' * (result.frames > 1)}; " if result.frames else ""
    return "\n".join([*lines, f"{frames}matching: {result.matching}; law: {result.versions['ontology']}"])


def _totals(result: Evaluation) -> Table:
    t = result.totals
    return Table(
        [result.counted.capitalize(), "All", "Hits", "Confusions", "Misses", "Ghosts", "Ignored"],
        [
            ["true", t.truth, t.hits, t.confusions, t.misses, None, t.ignored_truth],
            ["predicted", t.predicted, t.hits, t.confusions, None, t.ghosts, t.ignored_predicted],
        ],
    )
