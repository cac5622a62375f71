from dataclasses import asdict
from typing import Annotated

import typer

from roadlex.cli.completion import shipped
from roadlex.cli.output import Format, FormatOption, OntologyOption, OutputOption, chosen_format, emit
from roadlex.core.shipped import DEFAULT_RELEASE, QUERIES
from roadlex.errors import InputError
from roadlex.render.blocks import Table


def command(
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="[NAME|FILE.rq]",
            help="Leave it out to list the shipped queries.",
            autocompletion=shipped(QUERIES, ".rq"),
        ),
    ] = None,
    param: Annotated[
        list[str] | None, typer.Option("--param", "-p", metavar="NAME=VALUE", help="Bind a parameter.")
    ] = None,
    ontology: OntologyOption = DEFAULT_RELEASE,
    max_seconds: Annotated[
        float | None,
        typer.Option(metavar="N", help="Stop the query after this long. Default: 30 for a file."),
    ] = None,
    form: FormatOption = None,
    output: OutputOption = None,
) -> None:
    """Ask the ontology a shipped question, or run your own SPARQL.

    \b
    Examples:
      roadlex query leaves
      roadlex query duties -p kind=tram --format csv
      roadlex query mine.rq --ontology edited.owl --format json
    """
    from roadlex.owl.query import query, questions

    chosen = chosen_format(form, output)
    if name is None:
        if param or max_seconds is not None or ontology != DEFAULT_RELEASE:
            raise InputError(
                "--param, --ontology and --max-seconds need a query. Name one, or leave them out."
            )
        shipped = questions()
        table = Table(
            ["query", "parameters", "question"],
            [(q.name, ", ".join(q.parameters), q.question) for q in shipped],
        )
        emit(
            form,
            output,
            table=lambda: [table],
            json=lambda: {"queries": [asdict(q) for q in shipped]},
            csv=lambda: table,
        )
        return
    parameters: dict[str, str] = {}
    for pair in param or []:
        key, equals, value = pair.partition("=")
        if not equals or parameters.setdefault(key, value) != value:
            raise InputError(f"--param {pair}: give each parameter once, as NAME=VALUE.")
    answer = query(name, parameters, ontology=ontology, max_seconds=max_seconds)
    table = Table(answer.columns, answer.rows)
    emit(
        form,
        output,
        table=lambda: [table],
        json=lambda: answer.as_json() if chosen == Format.JSON else None,
        csv=lambda: table,
    )
