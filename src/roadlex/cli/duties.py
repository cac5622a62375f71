from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from roadlex.cli.output import Format, FormatOption, OutputOption, chosen_format, emit
from roadlex.render.blocks import Table


class SceneReasoner(StrEnum):
    EMBEDDED = "embedded"
    HERMIT = "hermit"


def command(
    scene: Annotated[
        Path, typer.Argument(help="Individuals in the terms of A.U.T.O., OpenLABEL or roadlex.")
    ],
    ontology: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help="Default: the release that the scene imports, or de-stvo."),
    ] = None,
    reasoner: Annotated[
        SceneReasoner,
        typer.Option(
            case_sensitive=False, help="hermit needs Java, reads all of OWL 2 DL and proves consistency."
        ),
    ] = SceneReasoner.EMBEDDED,
    form: FormatOption = None,
    output: OutputOption = None,
) -> None:
    """List the legal category of each object in a scene, and the duties toward it.

    \b
    Examples:
      roadlex duties examples/school-bus/scene.ttl
      roadlex duties scene.owl --ontology uk-highway-code --reasoner hermit --format json
    """
    from roadlex.scenarios.duties import scene_duties
    from roadlex.scenarios.duties.result import duties_json, duties_table, duties_text

    result = scene_duties(scene, ontology, hermit=reasoner is SceneReasoner.HERMIT)
    # A row for each duty of each object is much work in a large scene, and only CSV needs it.
    rows = duties_table(result) if chosen_format(form, output) == Format.CSV else Table([], [])
    emit(form, output, table=lambda: duties_text(result), json=lambda: duties_json(result), csv=lambda: rows)
