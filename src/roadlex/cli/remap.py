"""`roadlex remap`: from one label set to another."""

from enum import StrEnum
from typing import Annotated

import typer

from roadlex.cli.label_input import ScoredOption, WeightsOption, read_labelset, taxonomy_for
from roadlex.cli.output import FittingOntologyOption, OutputOption, chosen_format, deliver, emit
from roadlex.core.files import keep_inputs
from roadlex.errors import InputError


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
    from roadlex.labels.costs import Costs
    from roadlex.labels.remap import remap, remap_json, remap_sssom, remap_table, remap_text

    is_tsv = output is not None and output.suffix.lower() == ".tsv"
    chosen = chosen_format(form, output, RemapFormat.SSSOM if is_tsv else RemapFormat.TABLE)
    if chosen not in tuple(RemapFormat):
        raise InputError(
            f"{output}: a mapping has no {chosen} form. Choose one of: {', '.join(RemapFormat)}."
        )
    taxonomy = taxonomy_for(ontology, (source, target))
    costs = Costs(taxonomy, weights)
    first, second = (read_labelset(name, taxonomy, scored) for name in (source, target))
    keep_inputs(output, weights, taxonomy.path, first.path, second.path)
    result = remap(first, second, costs)
    if chosen == RemapFormat.SSSOM:
        deliver(remap_sssom(result, costs), output)
    else:
        text, table = remap_text(result, taxonomy), remap_table(result, taxonomy)
        emit(chosen, output, table=lambda: text, json=lambda: remap_json(result), csv=lambda: table)
