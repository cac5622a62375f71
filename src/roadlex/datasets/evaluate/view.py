"""The cells of a confusion matrix as tables: errors, limits of a label set, and what was set aside."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from roadlex.core.names import some
from roadlex.datasets.interval import Rate
from roadlex.datasets.result import (
    Cell,
    Check,
    CountFigures,
    CountScore,
    CountScores,
    DutyCount,
    Evaluation,
    Figures,
    GateResult,
    IgnoredCell,
    LossRates,
    Unknown,
)
from roadlex.labels.needs import SAFETY_NEEDS, safety_word
from roadlex.render.blocks import Cell as Value
from roadlex.render.blocks import Table, percent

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


def requirements_table(result: Evaluation, groups: Sequence[Sequence[LossRates]], top: int) -> Table:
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


def most_lost(losses: Iterable[LossRates]) -> list[LossRates]:
    """Those that are surely lost most often. A stable sort keeps the severest penalty first among equals."""
    return sorted(
        (loss for loss in losses if loss.total.of), key=lambda loss: (-loss.model.low, -loss.total.low)
    )


def lost_alike(losses: Iterable[LossRates]) -> list[list[LossRates]]:
    """Requirements toward the same labels are lost together, and would fill a table with one figure."""
    groups: dict[tuple[Rate, Rate], list[LossRates]] = defaultdict(list)
    for loss in most_lost(losses):
        groups[loss.model, loss.total].append(loss)
    return list(groups.values())


def group_name(names: Sequence[str]) -> str:
    return names[0] + (f" (+{len(names) - 1} alike)" if len(names) > 1 else "")


_OVERVIEW = ["Scored", "Hits", "Confusions", "Misses", "Ghosts", "Legal F1", "Mean cost", "Mean label cost"]


def labels_table(result: Evaluation, top: int) -> Table:
    classes = sorted(result.scores["label"].classes, key=lambda score: (-score.tp - score.fn, -score.fp))
    rows = [[s.name, s.tp, s.fp, s.fn, *_shares(s.precision, s.recall, s.f1, s.iou)] for s in classes]
    return ranked(
        "Scores by label", ["Label", "TP", "FP", "FN", "Precision", "Recall", "F1", "IoU"], rows, 2 * top
    )


def levels_table(result: Evaluation) -> Table:
    rows = [
        [
            level,
            len(s.classes),
            *_shares(
                s.overall.precision, s.overall.recall, s.overall.f1, s.overall.iou, s.mean_f1, s.mean_iou
            ),
        ]
        for level, s in result.scores.items()
    ]
    return Table(
        ["Level", "Classes", "Precision", "Recall", "F1", "IoU", "Mean F1", "Mean IoU"],
        rows,
        "Scores by level",
    )


def slices_table(result: Evaluation) -> Table:
    rows = []
    for part in (part for part in result.slices if part.confusion):
        worst = next(
            (f"{x.id}: {rate_text(x.model)}" for x in most_lost(part.requirements) if x.model.count), None
        )
        rows.append([part.by, part.value or "(none)", *_overview(part)[:-1], worst])
    return Table(["By", "Value", *_OVERVIEW[:-1], "Most lost"], rows, "Slices")


def side_by_side(first: Evaluation, second: Evaluation, top: int) -> list[Table]:
    others = {loss.id: loss.total for loss in second.requirements}
    alike: dict[tuple[Rate, Rate], list[str]] = defaultdict(list)
    for loss in first.requirements:
        if loss.total.of and loss.id in others and others[loss.id].of:
            alike[loss.total, others[loss.id]].append(loss.id)
    rows: list[list[Value]] = [
        [name, rate_text(a), rate_text(b), "A" if a.high < b.low else "B" if b.high < a.low else "unclear"]
        for a, b in sorted(alike, key=lambda pair: -abs((pair[0].rate or 0) - (pair[1].rate or 0)))
        for name in ([group_name(alike[a, b])] if top else alike[a, b])
    ]
    models = [
        [name, model.predictions.path, *_overview(model)]
        for name, model in zip("AB", (first, second), strict=True)
    ]
    title = "Requirements lost, by errors and label sets together, the greatest difference first"
    return [
        Table(["Model", "Predictions", *_OVERVIEW], models, "Two models"),
        ranked(title, ["Requirement", "A", "B", "Better"], rows, top),
    ]


def _overview(figures: Figures) -> list[Value]:
    t = figures.totals
    counts = t.truth - t.ignored_truth, t.hits, t.confusions, t.misses, t.ghosts
    return [*counts, *_shares(figures.scores["legal"].overall.f1), figures.cost, figures.label_cost]


def _shares(*values: float | None) -> list[Value]:
    return [None if value is None else round(value, 3) for value in values]


def evaluation_csv(result: Evaluation) -> Table:
    """The whole confusion matrix, a row a cell: of each model and each slice, with what was ignored."""
    columns = ["truth", "predicted", "count", "outcome", "model_error", "cost", "label_cost", "lost"]
    columns += ["lost_to_labels", "wrongly_applied", "safety", "provisions", "frames", "slice", "model"]
    rows: list[list[Value]] = []
    for model in filter(None, (result, result.versus)):
        parts: list[tuple[str, Figures]] = [
            ("", model),
            *((f"{s.by}={s.value or ''}", s) for s in model.slices),
        ]
        for name, part in parts:
            tail = [name, model.predictions.path]
            for c in part.confusion:
                lists = [
                    "; ".join(x)
                    for x in (c.lost, c.lost_to_labels, c.wrongly_applied, c.safety, c.provisions, c.frames)
                ]
                blame = str(c.model_error).lower()
                rows.append(
                    [c.truth, c.predicted, c.count, c.outcome, blame, c.cost, c.label_cost, *lists, *tail]
                )
            rows += [
                [c.truth, c.predicted, c.count, f"ignored: {c.reason}", *[None] * 9, *tail]
                for c in part.ignored
            ]
    return Table(columns, rows)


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
    rows: list[list[Value]] = []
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


def _cells(score: CountScore) -> list[Value]:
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


def rate_text(rate: Rate) -> str:
    return f"{percent(rate.rate)} ({percent(rate.low)} to {percent(rate.high)})" if rate.of else "-"
