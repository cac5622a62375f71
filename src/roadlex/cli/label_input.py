"""What the commands that read label sets share."""

import shlex
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from roadlex.cli.output import say
from roadlex.core.shipped import DEFAULT_RELEASE
from roadlex.errors import InputError

if TYPE_CHECKING:
    from roadlex.labels.labelset import LabelSet
    from roadlex.taxonomy.model import Taxonomy

WeightsOption = Annotated[
    Path | None, typer.Option("--weights", metavar="FILE", help="Your own weights for the costs.")
]
ScoredOption = Annotated[
    bool, typer.Option("--scored", help="Take the classes that a benchmark scores, not all its labels.")
]


def taxonomy_for(ontology: str | None, sources: Iterable[str]) -> "Taxonomy":
    """The ontology that was named, or else the release that fits these label sets."""
    from roadlex.labels.load import load_labelset
    from roadlex.labels.release import fitting_taxonomy

    taxonomy = fitting_taxonomy(ontology, lambda read_by: (load_labelset(name, read_by) for name in sources))
    if ontology is None and taxonomy.name != DEFAULT_RELEASE:
        say(f"Judged by {taxonomy.name}, since some labels name a sign, a state or a value.")
    return taxonomy


def read_labelset(source: str, taxonomy: "Taxonomy", scored: bool = False) -> "LabelSet":
    """Also tells the user how it was read."""
    from roadlex.labels.load import load_labelset

    labelset = load_labelset(source, taxonomy)
    for notice in labelset.notices:
        say(notice)
    return labelset.as_scored() if scored else labelset


def mention_unknown(labelset: "LabelSet") -> None:
    if labelset.unknown:
        say(
            f"{labelset.name}: unknown labels: {len(labelset.unknown)}. To map them, complete the file that "
            f"`roadlex labels {shlex.quote(str(labelset.path))} -o mapping.yaml` writes, and pass that."
        )


def refuse_existing(path: Path | None) -> None:
    """For files that users go on to edit."""
    if path and path.exists():
        raise InputError(f"{path}: exists, and may hold your own work. Choose another path, or delete it.")
