from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

import typer

from roadlex.cli.output import FormatOption, OntologyOption, OutputOption, emit
from roadlex.core.shipped import DEFAULT_RELEASE, ONTOLOGY, shipped_names
from roadlex.errors import InputError


def command(
    term: Annotated[
        list[str], typer.Argument(metavar="TERM", help="An English name, an id or the law's term.")
    ],
    ontology: OntologyOption = DEFAULT_RELEASE,
    form: FormatOption = None,
    output: OutputOption = None,
) -> None:
    """Show the duties toward a kind of object, with provisions, penalties and its place in the tree.

    \b
    Examples:
      roadlex explain school bus
      roadlex explain Schienenfahrzeuge --format json
      roadlex explain Zeichen 206 --ontology de-stvo-full
    """
    from roadlex.taxonomy.explain import explain, explanation_json, explanation_table, explanation_text
    from roadlex.taxonomy.load import load_taxonomy

    taxonomy = load_taxonomy(ontology)
    try:
        found = explain(" ".join(term), taxonomy)
    except InputError as error:
        raise InputError(" ".join([str(error), *_elsewhere(" ".join(term), ontology)])) from None
    emit(
        form,
        output,
        table=lambda: [block for explanation in found for block in explanation_text(explanation, taxonomy)],
        json=lambda: {"kinds": [explanation_json(explanation) for explanation in found]},
        csv=lambda: explanation_table(found),
    )


def _elsewhere(term: str, ontology: str) -> Iterator[str]:
    """Signs, for one, are only in some of the shipped releases."""
    from roadlex.taxonomy.explain import find_kinds
    from roadlex.taxonomy.load import load_taxonomy

    if ontology in (releases := shipped_names(ONTOLOGY, ".owl")):
        for name in (name for name in releases if name != ontology):
            with suppress(InputError):
                find_kinds(term, load_taxonomy(name))
                yield f"It is in --ontology {name}."
