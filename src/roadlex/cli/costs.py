"""`roadlex costs`: what it costs to take one label for another."""

import io
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from typing import Annotated, Literal

import numpy as np
import typer

from roadlex.cli.label_input import ScoredOption, WeightsOption, read_labelsets
from roadlex.cli.output import FittingOntologyOption, OutputOption, chosen_format, emit, say
from roadlex.core.files import keep_inputs
from roadlex.errors import InputError
from roadlex.labels.cost_table import CostTable, costs
from roadlex.labels.costs import Costs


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
    chosen = chosen_format(form, output)
    if chosen == CostsFormat.NPY and (explain or not output):
        raise InputError("The npy form is for a whole matrix, and needs a file. Give -o costs.npy.")
    taxonomy, sets = read_labelsets(dict.fromkeys(filter(None, (truth, predicted))), ontology)
    keep_inputs(output, weights, taxonomy.path, *(labelset.path for labelset in sets))
    result = costs(
        sets[0],
        sets[1] if len(sets) > 1 else None,
        explain=explain,
        ontology=taxonomy,
        metric=metric,
        nothing=nothing,
        scored=scored,
        weights=weights,
    )
    for note in result.notes:
        if not any(note in labelset.notices for labelset in sets):
            say(note)
    others: dict[str, Callable[[], str | bytes]] = {}
    if isinstance(result, CostTable):
        name = " and ".join(labelset.name for labelset in sets)
        others = {"npy": lambda: _npy(result), "html": lambda: _page(result, Costs(taxonomy, weights), name)}
    emit(
        chosen,
        output,
        table=replace(result, notes=[]).blocks,
        json=result.as_json,
        csv=result.table,
        **others,
    )


def _npy(table: CostTable) -> bytes:
    buffer = io.BytesIO()
    np.save(buffer, table.matrix, allow_pickle=False)
    return buffer.getvalue()


def _page(table: CostTable, pricing: Costs, name: str) -> str:
    from roadlex.report.html.costs import costs_page  # Jinja would add a tenth to every run

    return costs_page(table, pricing, name)
