from pathlib import Path
from typing import Annotated

import typer

from roadlex.cli.output import say
from roadlex.sample import write_sample


def command(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")
    ] = Path("sample"),
) -> None:
    """Write a little synthetic data to try the other commands on.

    \b
    Examples:
      roadlex sample
      roadlex sample -o playground
    """
    written = write_sample(output)
    say(f"Wrote {len(written)} files to {output}. Its README.md says:\n")
    print((output / "README.md").read_text("utf-8"), end="")
