"""What the options of the commands that read data sets have in common."""

import re
from pathlib import Path
from typing import Any

import typer

from roadlex.cli.output import Format, chosen_format
from roadlex.errors import InputError


def option(metavar: str | None, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text)


def flag(name: str, text: str) -> Any:
    return typer.Option(name, help=text)


def pixels(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"\s*(\d{1,6})\s*[xX×,]\s*(\d{1,6})\s*", text)):
        raise InputError(f"--image-size {text}: give width and height in pixels, such as 1280x720.")
    return int(found[1]), int(found[2])


def rows_shown(top: int | None, default: int, form: str | None, output: Path | None) -> int:
    """Call before the work: it also refuses a format that does not fit the output."""
    if (chosen := chosen_format(form, output)) != Format.TABLE and top:
        raise InputError(f"--top: shortens only the table format, and {chosen} has every row. Leave it out.")
    return default if top is None else top
