"""The `roadlex` command. Each subcommand is the function `command` of the module of its name."""

import atexit
import gc
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from roadlex import __version__
from roadlex.cli.flags import as_flag
from roadlex.cli.output import Status, say
from roadlex.cli.repeats import RefusingRepeats
from roadlex.cli.signals import stopping_cleanly
from roadlex.cli.streams import checked_streams
from roadlex.core.arguments import spelled_by
from roadlex.errors import InputError

COMMANDS = (
    "sample",
    "build",
    "classify",
    "validate",
    "query",
    "tree",
    "explain",
    "trace",
    "diff",
    "labels",
    "audit",
    "costs",
    "remap",
    "evaluate",
    "profile",
    "report",
    "duties",
    "module",
    "bridges",
    "scenarios",
    "schema",
    "wordnet",
)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"roadlex {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Which object classes traffic law makes an automated vehicle tell apart.

    Exit status: 0 fine, 1 a check failed, 2 bad input, 3 too little evidence to decide.
    """


def main(arguments: list[str] | None = None) -> None:
    gc.set_threshold(100_000)  # graphs and tables are many small objects with no cycles among them
    atexit.register(gc.freeze)  # nor need they be searched for any on the way out
    # Set before NumPy is imported: its idle BLAS threads would spin on the cores that the workers need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with stopping_cleanly(), checked_streams(), spelled_by(as_flag):
        _run(sys.argv[1:] if arguments is None else arguments)


def _run(arguments: list[str]) -> None:
    app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback()(_root)
    # Loading only the command that runs keeps start-up short.
    for name in [name for name in arguments[:1] if name in COMMANDS] or COMMANDS:
        app.command(name, cls=RefusingRepeats)(import_module(f"roadlex.cli.{name}").command)
    try:
        app(arguments, prog_name="roadlex")
    except InputError as error:
        _fail(*error.problems)
    except OSError as error:  # a scratch file; users' files raise InputError
        _fail(f"{error}. Check the free space and the rights there, and in the folder that TMPDIR names.")
    except MemoryError:
        _fail("out of memory. Split the input, or use a larger machine.")


def _fail(*problems: str) -> None:
    for problem in problems:
        say(f"error: {problem}")
    sys.exit(Status.BAD_INPUT)
