"""The cells of a confusion matrix as tables: errors, limits of a label set, and what was set aside."""

from collections.abc import Iterable, Sequence

from roadlex.core.names import some
from roadlex.datasets.result import Cell, Evaluation, IgnoredCell, Unknown
from roadlex.labels.needs import SAFETY_NEEDS, safety_word
from roadlex.render.blocks import Cell as Value
from roadlex.render.blocks import Table

_SHOWN = 2


def ranked(title: str, columns: Sequence[str], rows: Sequence[Sequence[Value]], top: int) -> Table:
    if top and len(rows) > top:
        return Table(columns, rows[:top], f"{title} ({top} of {len(rows):,}; --top 0 shows all)")
    return Table(columns, rows, title)


def unknown_table(unknown: Sequence[Unknown]) -> Table:
    rows: list[list[Value]] = [[u.name, u.count, ", ".join(u.suggestions)] for u in unknown]
    title = "Unknown labels: counted, but without duties. Map them with `roadlex labels` and --labels"
    return Table(["Label", "Count", "May be"], rows, title)


def ignored_table(ignored: Sequence[IgnoredCell]) -> Table:
    rows: list[list[Value]] = []
    for reason in dict.fromkeys(cell.reason for cell in ignored):
        cells = [cell for cell in ignored if cell.reason == reason]
        true, guessed = sum(c.count for c in cells if c.truth), sum(c.count for c in cells if c.predicted)
        rows.append(
            [reason, true, guessed, some([*dict.fromkeys(c.truth or c.predicted or "" for c in cells)])]
        )
    return Table(["Ignored as", "True", "Predicted", "Labels"], rows)


def errors_table(cells: Iterable[Cell], top: int) -> Table:
    rows = [
        [
            *_pair(c),
            _error_effects(c),
            first_few(c.provisions),
            _total(c.cost, c),
            ", ".join(c.frames[:1]),
        ]
        for c in cells
    ]
    columns = ["Truth", "Predicted", "Count", "Duties", "Provisions", "Cost", "Look at"]
    return ranked("The model's errors, the costliest first", columns, rows, top)


def limits_table(cells: Iterable[Cell], top: int) -> Table:
    rows = [
        [*_pair(c), _effects(c, c.lost_to_labels, c.safety_to_labels), _total(c.label_cost, c)] for c in cells
    ]
    title = "Limits of the model's label set, which no training removes"
    return ranked(title, ["Truth", "Predicted", "Count", "Duties", "Cost"], rows, top)


def duties_table(result: Evaluation, names: Iterable[str]) -> Table:
    duties = {name: result.duties[name] for name in sorted(names)}
    rows = [[name, duty.text, first_few(duty.provisions), duty.penalty] for name, duty in duties.items()]
    return Table(["Requirement", "Duty", "Provisions", "Severest penalty"], rows, "The duties named above")


def named_duties(cell: Cell, lost: Sequence[str], safety: Sequence[str]) -> Sequence[str]:
    """The duties that a row spells out. A miss loses them all, and a ghost brings them all."""
    if cell.outcome in ("miss", "ghost"):
        return ()
    return (lost or (() if safety else cell.wrongly_applied))[:_SHOWN]


def first_few(names: Sequence[str]) -> str:
    return ", ".join(names[:_SHOWN]) + (f" (+{len(names) - _SHOWN})" if len(names) > _SHOWN else "")


def _pair(cell: Cell) -> list[Value]:
    return [cell.truth or "(ghost)", cell.predicted or "(miss)", cell.count]


def _error_effects(cell: Cell) -> str:
    if cell.outcome == "miss" or not cell.model_error:
        safety = [w for w in map(safety_word, SAFETY_NEEDS) if w in (*cell.safety, *cell.safety_to_labels)]
        effects = _effects(cell, [*cell.lost, *cell.lost_to_labels], safety)
    else:
        effects = _effects(cell, cell.lost, cell.safety)
    return effects if cell.model_error else f"the model has no label for it; {effects}"


def _effects(cell: Cell, lost: Sequence[str], safety: Sequence[str]) -> str:
    if cell.outcome == "ghost":
        return f"wrongly applies all {len(cell.wrongly_applied)}" if cell.wrongly_applied else "none"
    parts = []
    if lost:
        every = "all " if len(lost) > 1 else ""
        parts.append(f"loses {every}{len(lost)}" if cell.outcome == "miss" else f"loses {first_few(lost)}")
    if safety:
        # The gravest severity includes those below it.
        parts.append(f"underrates: {', '.join(dict.fromkeys([safety[0], *{'erratic'} & {*safety}]))}")
    if cell.safety_at_risk:
        parts.append(f"may underrate: {cell.safety_at_risk[0]}")
    if cell.wrongly_applied and not (lost or safety):
        parts.append(f"wrongly applies {first_few(cell.wrongly_applied)}")
    return "; ".join(parts) or "none"


def _total(cost: float, cell: Cell) -> float:
    return round(cost * cell.count, 1)
