"""Scores from counts as tables."""

from collections import defaultdict
from collections.abc import Sequence

from roadlex.core.names import some
from roadlex.datasets.count_result import CountFigures, CountScore, CountScores, DutyCount
from roadlex.render.blocks import Cell, Table
from roadlex.report.rates import percent
from roadlex.report.scoring.mistakes import (
    errors_table,
    ignored_table,
    limits_table,
    ranked,
    unknown_table,
)

_SCORES = ("TP", "FP", "FN", "Accuracy", "Precision", "Recall", "F1")
_NO_GROUP = "(no group)"


def counts_text(result: CountScores, top: int) -> list[Table | str]:
    """`top` limits the ranked tables; 0 shows every row."""
    heading = [
        f"{role}: {side.path} ({side.format}; labels: {side.labels})"
        for role, side in (("Truth", result.truth), ("Predictions", result.predictions))
    ]
    heading.append(f"matching: counts per image and class; law: {result.versions['ontology']}")
    blocks: list[Table | str] = ["\n".join(heading), _groups(result, "Scores")]
    if result.versus:
        blocks.append(_groups(result.versus, f"Scores of {result.versus.predictions.path}"))
    classes = sorted(result.classes, key=lambda score: -score.fp - score.fn)
    rows = [[score.name, *_cells(score)] for score in classes]
    blocks.append(ranked("Classes, the most errors first", ["Class", *_SCORES], rows, top))
    if result.ignored:
        blocks.append(ignored_table(result.ignored))
    blocks.append(errors_table([cell for cell in result.confusion if cell.model_error], top))
    if limits := [cell for cell in result.confusion if cell.lost_to_labels and not cell.model_error]:
        blocks.append(limits_table(limits, top))
    blocks += [
        _duties(result, "Duties lost", "lost", top),
        _duties(result, "Duties wrongly applied", "wrongly_applied", top),
    ]
    if result.unknown:
        blocks.append(unknown_table(result.unknown))
    return blocks


def counts_csv(result: CountScores) -> Table:
    """A row for each model, group and class. An empty group or class stands for all of them."""
    rows: list[list[Cell]] = []
    for model in filter(None, (result, result.versus)):
        for name, part in [*_named_groups(model), (None, model)]:
            duties = ["; ".join(duty.id for duty in side) for side in (part.lost, part.wrongly_applied)]
            for s in (*part.classes, part.overall):
                label, named = (None, duties) if s is part.overall else (s.name, ["", ""])
                figures = [s.tp, s.fp, s.fn, s.accuracy, s.precision, s.recall, s.f1]
                rows.append([name, label, part.images, *figures, *named, model.predictions.path])
    return Table(
        ["group", "class", "images", *map(str.lower, _SCORES), "lost", "wrongly_applied", "model"], rows
    )


def _named_groups(result: CountScores) -> list[tuple[str, CountFigures]]:
    return [(group.name or _NO_GROUP, group) for group in result.groups]


def _cells(score: CountScore) -> list[Cell]:
    return [
        score.tp,
        score.fp,
        score.fn,
        *map(percent, (score.accuracy, score.precision, score.recall, score.f1)),
    ]


def _groups(result: CountScores, title: str) -> Table:
    rows = [
        [name, part.images, *_cells(part.overall)]
        for name, part in [*_named_groups(result), ("Overall", result)]
    ]
    return Table(["Group", "Images", *_SCORES], rows, title)


def _duties(result: CountScores, title: str, side: str, top: int) -> Table:
    def of(part: CountFigures) -> Sequence[DutyCount]:
        return part.lost if side == "lost" else part.wrongly_applied

    groups: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for name, part in _named_groups(result):
        for duty in of(part):
            groups[duty.id].append((-duty.at_most, name))
    # Duties that come and go together share a row, under the one that the costliest error names first.
    order = dict.fromkeys(
        n for cell in result.confusion for n in (cell.lost if side == "lost" else cell.wrongly_applied)
    )
    place = {name: index for index, name in enumerate(order)}
    alike: dict[object, list[DutyCount]] = defaultdict(list)
    for duty in of(result):
        alike[(duty.at_least, duty.at_most, *groups[duty.id]) if top else duty.id].append(duty)
    rows = []
    for duties in alike.values():
        first = min(duties, key=lambda duty: place[duty.id])
        text, provisions = result.duties[first.id].text, result.duties[first.id].provisions
        rows.append(
            [
                text + (f" (+{len(duties) - 1})" if len(duties) > 1 else ""),
                f"{first.at_least:,}" + (f" to {first.at_most:,}" if first.at_most > first.at_least else ""),
                some(provisions, 1),
                min(groups[first.id], default=(0, ""))[1],
            ]
        )
    return ranked(title, ["Duty", "Times", "Provisions", "Most in"], rows, top)
