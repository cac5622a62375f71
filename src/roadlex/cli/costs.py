"""`roadlex costs`: what it costs to take one label for another."""

import shlex
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from roadlex.cli.label_input import ScoredOption, WeightsOption, read_labelset, taxonomy_for
from roadlex.cli.output import FittingOntologyOption, OutputOption, chosen_format, deliver, emit, say
from roadlex.core.files import keep_inputs, write_files
from roadlex.core.names import some
from roadlex.errors import InputError
from roadlex.render.blocks import Table

if TYPE_CHECKING:
    from roadlex.labels.labelset import Label, LabelSet


class CostsFormat(StrEnum):
    TABLE = "table"
    JSON = "json"
    CSV = "csv"
    NPY = "npy"
    HTML = "html"


def command(
    truth: Annotated[str, typer.Argument(metavar="NAME|FILE", help="The true labels, which are the rows.")],
    predicted: Annotated[
        str | None, typer.Argument(metavar="[NAME|FILE]", help="The predicted labels, if they differ.")
    ] = None,
    explain: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="TRUE PREDICTED", help="List the duties behind one cell. `nothing` is a miss."),
    ] = None,
    metric: Annotated[
        Literal["cost", "model-cost", "tree-distance", "lca-depth"],
        typer.Option(help="model-cost leaves out what the predicted labels cannot express."),
    ] = "cost",
    nothing: Annotated[
        bool, typer.Option("--nothing", help="Add a last column for misses and a last row for ghosts.")
    ] = False,
    scored: ScoredOption = False,
    weights: WeightsOption = None,
    ontology: FittingOntologyOption = None,
    form: Annotated[
        CostsFormat | None,
        typer.Option("--format", case_sensitive=False, help="Default: by the ending of --output, or table."),
    ] = None,
    output: OutputOption = None,
) -> None:
    """Give the cost of every confusion, from the duties that it loses and wrongly applies.

    \b
    Examples:
      roadlex costs data.yaml --nothing -o costs.npy
      roadlex costs cityscapes --scored --format csv
      roadlex costs nuscenes_23 kitti_object
      roadlex costs cityscapes --explain rider car
    """
    from roadlex.labels import cost_view as report
    from roadlex.labels.cost_table import NOTHING, cost_table
    from roadlex.labels.costs import Costs

    chosen = chosen_format(form, output)
    _check_options(chosen, output, explains=bool(explain), metric=metric, weights=weights)
    taxonomy = taxonomy_for(ontology, filter(None, (truth, predicted)))
    costs = Costs(taxonomy, weights)
    rows = read_labelset(truth, taxonomy, scored)
    columns = read_labelset(predicted, taxonomy, scored) if predicted and predicted != truth else None
    keep_inputs(output, weights, taxonomy.path, rows.path, columns.path if columns else None)
    for labelset in filter(None, (rows, columns)):
        _mention_coarsened(labelset, taxonomy.name)
    if explain:
        pair = _label(explain[0], rows), _label(explain[1], columns or rows)
        if nothing and NOTHING not in (label.name for label in pair):
            raise InputError(
                "--nothing adds to a matrix, and --explain gives one cell. Leave out --nothing. "
                f"For a miss, give --explain {shlex.quote(explain[0])} nothing."
            )
        text = report.cell_text(*pair, costs, two_sets=bool(columns))
        emit(
            chosen,
            output,
            table=lambda: text,
            json=lambda: report.cell_json(*pair, costs),
            csv=lambda: report.cell_table(*pair, costs),
        )
        return
    table = cost_table(costs, rows, columns, metric, nothing)
    for labelset in filter(None, (rows, columns)):
        _mention_ids(labelset)
    if output and chosen == CostsFormat.NPY:
        write_files({output: report.matrix_npy(table)})
        return
    if chosen == CostsFormat.HTML:
        from roadlex.report.html.costs import costs_page

        deliver(costs_page(table, costs, " and ".join(s.name for s in (rows, columns) if s)), output)
        return
    # A matrix can have millions of cells, so only the form that is asked for is made.
    emit(
        chosen,
        output,
        table=lambda: report.matrix_text(table) if chosen == CostsFormat.TABLE else [],
        json=lambda: report.matrix_json(table, costs) if chosen == CostsFormat.JSON else None,
        csv=lambda: report.matrix_table(table) if chosen == CostsFormat.CSV else Table((), ()),
    )


def _check_options(form: str, output: Path | None, explains: bool, metric: str, weights: Path | None) -> None:
    if form not in tuple(CostsFormat):
        raise InputError(f"{output}: costs have no {form} form. Choose one of: {', '.join(CostsFormat)}.")
    if form == CostsFormat.NPY and (explains or not output):
        raise InputError("The npy form is for a whole matrix, and needs a file. Give -o costs.npy.")
    if explains and metric != "cost":
        raise InputError(f"--explain gives the duties behind a cost, and not {metric}. Leave out --metric.")
    if weights and metric in ("tree-distance", "lca-depth"):
        raise InputError(f"{metric} counts edges of the tree, and uses no weights. Leave out --weights.")


def _label(name: str, labelset: "LabelSet") -> "Label":
    from roadlex.labels.cost_table import NOTHING, priced_labels
    from roadlex.labels.labelset import Label

    if name in (NOTHING, NOTHING.strip("()")) and not labelset.get(name):
        return Label(NOTHING)
    return priced_labels(replace(labelset, labels=(labelset[name],)))[0]


def _mention_coarsened(labelset: "LabelSet", ontology: str) -> None:
    if names := [label.name for label in labelset.labels if label.coarsened]:
        say(
            f"{labelset.name}: {ontology} lacks the sign, state or value of {some(names, 3)}, so mistaking "
            "these may cost too little, or nothing."
        )


def _mention_ids(labelset: "LabelSet") -> None:
    """A loss function indexes by position."""
    if space := labelset.output_ids:
        for position, label in enumerate(labelset.for_model()):
            if (number := getattr(label, space)) not in (position, -1):
                say(f"{labelset.name}: positions are not ids: {label.name!r}, id {number}, is at {position}.")
                return
