from pathlib import Path
from typing import Annotated

import typer

from roadlex.cli.output import Format, ResultsOntologyOption, emit, say
from roadlex.errors import InputError
from roadlex.scenarios.folder import write_suite
from roadlex.scenarios.suite import plan_suite
from roadlex.scenarios.suite.stagings import Traffic


def command(
    results: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[RESULT.json]...", help="Saved profiles or evaluations: test only what they leave open."
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="DIR", help="Write the suite here. Without it, only report."),
    ] = None,
    ontology: ResultsOntologyOption = None,
    seed: Annotated[int, typer.Option(min=0, help="Picks each case's kind and speed.")] = 0,
    confusions: Annotated[int, typer.Option(min=0, help="How many of the costliest to stage.")] = 20,
    weights: Annotated[Path | None, typer.Option(metavar="FILE", help="Your own cost weights.")] = None,
    traffic: Annotated[
        Traffic | None,
        typer.Option(case_sensitive=False, help="The side that traffic keeps to. Default: the country's."),
    ] = None,
    openscenario: Annotated[
        bool | None, typer.Option(help="Write OpenSCENARIO and OpenDRIVE beside the OWL. Default: yes.")
    ] = None,
    form: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="Of the report.")
    ] = Format.TABLE,
) -> None:
    """Generate test cases for every duty of every category, as OWL and as OpenSCENARIO, and report coverage.

    \b
    Examples:
      roadlex scenarios -o suite
      roadlex scenarios evaluation.json profile.json -o left-to-test --seed 7
      roadlex scenarios --ontology uk-highway-code --format csv
    """
    if openscenario and not output:
        raise InputError("--openscenario: nothing is written without -o. Name a folder, or leave it out.")
    openscenario = output is not None and openscenario is not False
    if traffic and not openscenario:
        raise InputError(
            "--traffic: only OpenSCENARIO files have sides. Write them with -o, or leave it out."
        )
    suite = plan_suite(
        ontology, after=results or (), confusions=confusions, seed=seed, weights=weights, traffic=traffic
    )
    if output:
        say(f"Wrote {len(write_suite(suite, output, openscenario=openscenario)):,} files to {output}.")
    emit(form, None, table=suite.blocks, json=lambda: suite.as_json(openscenario), csv=suite.table)
