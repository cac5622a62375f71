"""`roadlex labels`: how a label set maps to kinds."""

from typing import Annotated

import typer

from roadlex.cli.label_input import mention_unknown, read_labelsets, refuse_existing
from roadlex.cli.output import FittingOntologyOption, FormatOption, OutputOption, deliver, emit
from roadlex.core.files import keep_inputs
from roadlex.errors import InputError
from roadlex.labels import mapping
from roadlex.labels.load import load_together, shipped_labelsets
from roadlex.render.blocks import Block


def command(
    labelset: Annotated[
        str | None, typer.Argument(metavar="[NAME|FILE]", help="A shipped label set, or your own.")
    ] = None,
    kinds: Annotated[bool, typer.Option("--kinds", help="List the kinds that labels can map to.")] = False,
    ontology: FittingOntologyOption = None,
    form: FormatOption = None,
    output: OutputOption = None,
) -> None:
    """Show which kinds each label holds, or list the shipped label sets.

    An output file that ends in .yaml is a mapping file, to correct and pass in place of your list.

    \b
    Examples:
      roadlex labels
      roadlex labels cityscapes
      roadlex labels data.yaml -o mapping.yaml
    """
    as_mapping = output is not None and output.suffix.lower() in (".yaml", ".yml") and form is None
    if kinds and labelset:
        raise InputError("--kinds lists every kind and takes no label set. Give one or the other.")
    if as_mapping and not labelset:
        raise InputError(f"{output}: a mapping file needs a label set. Name one.")
    taxonomy, sets = read_labelsets([labelset] if labelset else [], ontology)
    keep_inputs(output, taxonomy.path, *(labels.path for labels in sets))
    if not sets:
        if kinds:
            key, table = "kinds", mapping.kinds_table(taxonomy)
        else:
            key, table = "labelsets", mapping.sets_table(load_together(shipped_labelsets(), taxonomy)[1])
        records = [dict(zip(table.columns, row, strict=True)) for row in table.rows]
        emit(form, output, table=lambda: [table], json=lambda: {key: records}, csv=lambda: table)
    elif as_mapping:
        refuse_existing(output)
        deliver(mapping.mapping_text(sets[0]), output)
    else:
        labels, table = sets[0], mapping.labels_table(sets[0])
        blocks: list[Block] = [table, labels.note] if labels.note else [table]
        emit(form, output, table=lambda: blocks, json=lambda: mapping.labels_json(labels), csv=lambda: table)
        mention_unknown(labels)
