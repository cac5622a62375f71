"""`roadlex remap`: from one label set to another."""

from enum import StrEnum
from typing import Annotated

import typer

from roadlex.cli.label_input import ScoredOption, WeightsOption, read_labelsets
from roadlex.cli.output import FittingOntologyOption, OutputOption, chosen_format, emit
from roadlex.core.files import keep_inputs
from roadlex.labels.remap import remap, remap_sssom


class RemapFormat(StrEnum):
    TABLE = "table"
    JSON = "json"
    CSV = "csv"
    SSSOM = "sssom"
    HTML = "html"


def command(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A shipped label set, or your own file.")],
    target: Annotated[str, typer.Argument(metavar="TO", help="The label set to map it to.")],
    scored: ScoredOption = False,
    weights: WeightsOption = None,
    ontology: FittingOntologyOption = None,
    form: Annotated[
        RemapFormat | None,
        typer.Option(
            "--format",
            case_sensitive=False,
            help="Default: by the ending of --output (.tsv is SSSOM), or table.",
        ),
    ] = None,
    output: OutputOption = None,
) -> None:
    """Map each label of one set to a label of another, and say what that loses.

    \b
    Examples:
      roadlex remap nuscenes_23 kitti_object
      roadlex remap mapillary_vistas_2_0 cityscapes -o remap.csv
      roadlex remap cityscapes data.yaml -o mapping.sssom.tsv
    """
    is_tsv = output is not None and output.suffix.lower() == ".tsv"
    chosen = chosen_format(form, output, RemapFormat.SSSOM if is_tsv else RemapFormat.TABLE)
    taxonomy, (first, second) = read_labelsets([source, target], ontology)
    keep_inputs(output, weights, taxonomy.path, first.path, second.path)
    result = remap(first, second, ontology=taxonomy, scored=scored, weights=weights)
    emit(
        chosen,
        output,
        table=result.blocks,
        json=result.as_json,
        csv=result.table,
        sssom=lambda: remap_sssom(result),
    )
