from pathlib import Path
from typing import Annotated

import typer

from roadlex.cli.output import OntologyOption, say
from roadlex.core.shipped import DEFAULT_RELEASE
from roadlex.scenarios.bridges import BRIDGED, write_bridges


def command(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")],
    ontology: OntologyOption = DEFAULT_RELEASE,
) -> None:
    """Write the bridges to A.U.T.O. and OpenLABEL, a release's in-force file, and ASAM's SSSOM tables.

    \b
    Examples:
      roadlex bridges -o bridges
      roadlex bridges --ontology my-country.owl -o bridges
    """
    written = write_bridges(output, ontology)
    print(*written, sep="\n")
    for bridge in (output / f"{name}.ttl" for name in BRIDGED):
        if bridge not in written:
            say(f"note: {bridge}: kept, since it may hold your own work. Delete it to get the shipped one.")
