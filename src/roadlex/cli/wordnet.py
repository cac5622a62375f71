from pathlib import Path
from typing import Annotated

import typer

from roadlex.core.files import write_files
from roadlex.labels.resolve.lexicon import LEXICON, extract_lexicon
from roadlex.rulebook.wordnet import EXTRACT, extract, shipped_senses


def command(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Where to write.")] = Path(
        "ontology/wordnet"
    ),
) -> None:
    """Make the WordNet extracts that roadlex ships. For maintainers: it needs WordNet 3.0 installed.

    \b
    Examples:
      roadlex wordnet -o ontology/wordnet
    """

    files = {output / EXTRACT.name: extract(shipped_senses()), output / LEXICON.name: extract_lexicon()}
    write_files(files)
    print(*files, sep="\n")
