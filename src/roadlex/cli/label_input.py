"""The options and messages that the commands that read label sets share."""

import shlex
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from roadlex.cli.output import say
from roadlex.core.shipped import DEFAULT_RELEASE
from roadlex.errors import InputError
from roadlex.labels.labelset import LabelSet
from roadlex.labels.load import load_together
from roadlex.taxonomy.load import Ontology
from roadlex.taxonomy.model import Taxonomy

WeightsOption = Annotated[
    Path | None, typer.Option("--weights", metavar="FILE", help="Your own weights for the costs.")
]
ScoredOption = Annotated[
    bool, typer.Option("--scored", help="Take the classes that a benchmark scores, not all its labels.")
]
AnnotatedOption = Annotated[
    bool, typer.Option("--annotated", help="Take the labels before scoring merges or drops any.")
]
ObjectsOption = Annotated[bool, typer.Option("--objects", help="Leave out places.")]
OnlyOption = Annotated[
    list[str] | None,
    typer.Option("--only", metavar="KIND", help="Just this kind or category, with all under it. Repeatable."),
]
WithoutOption = Annotated[
    list[str] | None, typer.Option("--without", metavar="KIND", help="The opposite of --only.")
]
MinPenaltyOption = Annotated[
    str | None,
    typer.Option("--min-penalty", metavar="PENALTY", help="Such as 100, '1 point' or '1 month ban'."),
]
LawOnlyOption = Annotated[
    bool, typer.Option("--law-only", help="Leave out collision severity and erratic movement.")
]
WaiversOption = Annotated[
    Path | None, typer.Option("--waivers", metavar="FILE", help="The gaps that you accept.")
]


def read_labelsets(sources: Iterable[str], ontology: Ontology | None) -> tuple[Taxonomy, list[LabelSet]]:
    """Also tells the user how they were read. Without an ontology, the release that fits them is taken."""
    taxonomy, labelsets = load_together(sources, ontology)
    if ontology is None and taxonomy.name != DEFAULT_RELEASE:
        say(f"Judged by {taxonomy.name}, since some labels name a sign, a state or a value.")
    for notice in (notice for labelset in labelsets for notice in labelset.notices):
        say(notice)
    return taxonomy, labelsets


def mention_unknown(labelset: LabelSet) -> None:
    if labelset.unknown:
        say(
            f"{labelset.name}: unknown labels: {len(labelset.unknown)}. To map them, complete the file that "
            f"`roadlex labels {shlex.quote(str(labelset.path))} -o mapping.yaml` writes, and pass that."
        )


def refuse_existing(path: Path | None) -> None:
    """For files that users go on to edit."""
    if path and path.exists():
        raise InputError(f"{path}: exists, and may hold your own work. Choose another path, or delete it.")
