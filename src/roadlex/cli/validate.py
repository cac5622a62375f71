from dataclasses import asdict, astuple
from typing import Annotated

import typer

from roadlex.cli.classify import ReasonerOption
from roadlex.cli.flags import shipped
from roadlex.cli.output import FormatOption, OutputOption, Status, emit
from roadlex.core.shipped import DEFAULT_RELEASE, ONTOLOGY
from roadlex.errors import InputError
from roadlex.owl.reason import Reasoner
from roadlex.owl.validate import validate
from roadlex.render.blocks import Table


def command(
    file: Annotated[str | None, typer.Argument(metavar="[NAME|FILE]", help="The same as --ontology.")] = None,
    ontology: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|FILE",
            help=f"A shipped release or a built ontology file. Default: {DEFAULT_RELEASE}.",
            autocompletion=shipped(ONTOLOGY, ".owl"),
        ),
    ] = None,
    reasoner: ReasonerOption = Reasoner.RUSTDL,
    form: FormatOption = None,
    output: OutputOption = None,
) -> None:
    """Check an ontology against the SHACL shapes, judged on its logical axioms. Exits 1 if it breaks one.

    \b
    Examples:
      roadlex validate
      roadlex validate edited.owl --format json
    """

    if file and ontology not in (file, None):
        raise InputError(f"{file} and --ontology {ontology} are two ontologies. Validate one at a time.")
    found = validate(file or ontology or DEFAULT_RELEASE, reasoner=reasoner)
    emit(
        form,
        output,
        table=lambda: [
            "\n".join(f"{violation.shape}: {violation.message}" for violation in found) or "All shapes hold."
        ],
        json=lambda: {"conforms": not found, "violations": [asdict(violation) for violation in found]},
        csv=lambda: Table(["shape", "iri", "message"], [astuple(violation) for violation in found]),
    )
    raise typer.Exit(Status.CHECK_FAILED if found else Status.FINE)
