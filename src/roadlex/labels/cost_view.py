"""Cost matrices, and the reasons for one cell."""

import io
from collections.abc import Mapping
from dataclasses import asdict

import numpy as np

from roadlex.core.names import some
from roadlex.labels.audit.result import duty_json
from roadlex.labels.cost_table import NOTHING, CostTable
from roadlex.labels.costs import Confusion, Costs, Misreading, can_coincide, is_void
from roadlex.labels.labelset import Label
from roadlex.labels.needs import SAFETY_NEEDS, cite, need_text
from roadlex.render.blocks import Cell, Table

FORMAT = 1

_DIGITS = 6
_WIDEST = 8


def matrix_table(table: CostTable) -> Table:
    rows: list[list[Cell]] = [
        [label.name, *row] for label, row in zip(table.truth, _numbers(table), strict=True)
    ]
    return Table(("truth", *(label.name for label in table.predicted)), rows)


def matrix_text(table: CostTable) -> list[Table | str]:
    """Many columns are headed by numbers, so that more of them fit."""
    title = f"{table.metric} of taking the row for the column"
    if len(table.predicted) <= _WIDEST:
        named = matrix_table(table)
        return [Table(named.columns, named.rows, title)]
    same = table.truth == table.predicted
    rows: list[list[Cell]] = [
        [f"{number} {label.name}" if same else label.name, *row]
        for number, (label, row) in enumerate(zip(table.truth, _numbers(table), strict=True))
    ]
    numbered = Table(("truth", *map(str, range(len(table.predicted)))), rows, title)
    key = ", ".join(f"{number} {label.name}" for number, label in enumerate(table.predicted))
    return [numbered] if same else [numbered, f"Columns: {key}"]


def matrix_json(table: CostTable, costs: Costs) -> dict[str, object]:
    return {
        "format": FORMAT,
        "kind": "costs",
        "ontology": costs.taxonomy.name,
        "metric": table.metric,
        "truth": [label.name for label in table.truth],
        "predicted": [label.name for label in table.predicted],
        "matrix": _numbers(table),
    }


def matrix_npy(table: CostTable) -> bytes:
    buffer = io.BytesIO()
    np.save(buffer, table.matrix, allow_pickle=False)
    return buffer.getvalue()


def _numbers(table: CostTable) -> list[list[float]]:
    whole = (table.matrix % 1 == 0).all()
    numbers: list[list[float]] = (table.matrix.astype(int) if whole else table.matrix.round(_DIGITS)).tolist()
    return numbers


def cell_table(truth: Label, predicted: Label, costs: Costs) -> Table:
    confusion, taxonomy = costs.confusion(truth, predicted), costs.taxonomy
    misread = {misreading.attribute.requirement: misreading for misreading in confusion.misread}
    rows: list[tuple[Cell, ...]] = []
    for effect, label, needs in _effects(truth, predicted, confusion):
        for need, cost in needs.items():
            duty = None if need in SAFETY_NEEDS else cite(need, label.covers, taxonomy)
            is_added = effect == "wrongly applied"
            notes = [
                _misread_words(misread[need]) if need in misread else None,
                f"only some kinds of {predicted.name} need it" if need in confusion.unsure else None,
                taxonomy.requirements[need].harmful if duty and is_added else None,
            ]
            rows.append(
                (
                    effect,
                    need_text(need, taxonomy),
                    some([provision.citation for provision in duty.provisions], 2) if duty else "",
                    duty.penalty.summary if duty and duty.penalty and label is truth else "",
                    round(cost, _DIGITS),
                    "; ".join(filter(None, notes)),
                    _harm_words(need, is_added, label, costs) if duty else "",
                )
            )
    return Table(("effect", "duty", "provision", "penalty", "cost", "note", "harm"), rows)


def _harm_words(need: str, is_added: bool, label: Label, costs: Costs) -> str:
    """The grade that priced it, so never one above what a collision with the object does."""
    harm = costs.prices.harms[need]
    stakes = [costs.taxonomy.kinds[kind].severity for kind in label.covers if need in costs.needs[kind]]
    if all(stakes) and stakes:
        harm = harm.toward(max(stakes))
    words = harm.needless_words if is_added else harm.breach_words
    return words if costs.taxonomy.requirements[need].harm else f"{words} (not stated)"


def cell_text(truth: Label, predicted: Label, costs: Costs, two_sets: bool) -> list[Table | str]:
    table, cost = cell_table(truth, predicted, costs), costs.confusion(truth, predicted).total
    taken = "missed" if predicted.name == NOTHING else f"taken for `{predicted.name}`"
    if not table.rows:
        return [f"`{truth.name}` {taken} costs nothing: both have the same duties."]
    total = f"`{truth.name}` {taken} costs {cost:.6g}."
    if two_sets and can_coincide(truth, predicted) and not is_void(predicted):
        total += " The prediction may be right: then this is the cost of the label set, not of the model."
    return [table, total]


def cell_json(truth: Label, predicted: Label, costs: Costs) -> dict[str, object]:
    confusion = costs.confusion(truth, predicted)
    return {
        "format": FORMAT,
        "kind": "confusion",
        "truth": truth.name,
        "predicted": predicted.name,
        "cost": confusion.total,
        **{
            effect.replace(" ", "_"): [_need_json(need, cost, label, costs) for need, cost in needs.items()]
            for effect, label, needs in _effects(truth, predicted, confusion)
        },
        "misread": [
            {"attribute": m.attribute.id, "truth": m.truth, "predicted": m.predicted, "lax": m.lax}
            for m in confusion.misread
        ],
    }


def _effects(
    truth: Label, predicted: Label, confusion: Confusion
) -> list[tuple[str, Label, Mapping[str, float]]]:
    return [
        ("lost", truth, confusion.losses),
        ("at risk", truth, confusion.risks),
        ("wrongly applied", predicted, confusion.additions),
    ]


def _need_json(need: str, cost: float, label: Label, costs: Costs) -> dict[str, object]:
    if need in SAFETY_NEEDS:
        return {"id": need, "text": SAFETY_NEEDS[need], "provisions": [], "penalty": None, "cost": cost}
    harm = asdict(costs.prices.harms[need])
    return duty_json(cite(need, label.covers, costs.taxonomy)) | {"harm": harm, "cost": cost}


def _misread_words(misreading: Misreading) -> str:
    read = "not read" if misreading.predicted is None else f"read as {misreading.predicted:g}"
    return f"{misreading.attribute.name} {misreading.truth:g} {misreading.attribute.unit} {read}"
