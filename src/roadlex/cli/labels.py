"""`roadlex labels`: how a label set maps to kinds."""

from typing import Annotated

import typer

from roadlex.cli.label_input import mention_unknown, read_labelset, refuse_existing, taxonomy_for
from roadlex.cli.output import FittingOntologyOption, FormatOption, OutputOption, deliver, emit
from roadlex.core.files import keep_inputs
from roadlex.errors import InputError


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
    from roadlex.labels import mapping as label_mapping
    from roadlex.labels.load import load_labelset, shipped_labelsets
    from roadlex.labels.mapping import mapping_text

    as_mapping = output is not None and output.suffix.lower() in (".yaml", ".yml") and form is None
    if kinds and labelset:
        raise InputError("--kinds lists every kind and takes no label set. Give one or the other.")
    if as_mapping and not labelset:
        raise InputError(f"{output}: a mapping file needs a label set. Name one.")
    taxonomy = taxonomy_for(ontology, [labelset] if labelset else [])
    if not labelset:
        if kinds:
            table = label_mapping.kinds_table(taxonomy)
        else:
            table = label_mapping.sets_table([load_labelset(name, taxonomy) for name in shipped_labelsets()])
        records = [dict(zip(table.columns, row, strict=True)) for row in table.rows]
        emit(
            form,
            output,
            table=lambda: [table],
            json=lambda: {"kinds" if kinds else "labelsets": records},
            csv=lambda: table,
        )
        return
    labels = read_labelset(labelset, taxonomy)
    keep_inputs(output, labels.path, taxonomy.path)
    if as_mapping:
        refuse_existing(output)
        deliver(mapping_text(labels), output)
        return
    table = label_mapping.labels_table(labels)
    emit(
        form,
        output,
        table=lambda: [table, *filter(None, [labels.note])],
        json=lambda: label_mapping.as_json(labels),
        csv=lambda: table,
    )
    mention_unknown(labels)
