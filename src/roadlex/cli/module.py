from pathlib import Path
from typing import Annotated

import typer

from roadlex.cli.classify import ReasonerOption
from roadlex.cli.output import OntologyOption
from roadlex.core.shipped import DEFAULT_RELEASE
from roadlex.owl.reason import Reasoner
from roadlex.scenarios.module import export_module


def command(
    names: Annotated[
        list[str],
        typer.Argument(metavar="NAME...", help="A kind with its sub-kinds, or category:ID with its subtree."),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="Turtle for .ttl, or else RDF/XML.")
    ],
    ontology: OntologyOption = DEFAULT_RELEASE,
    reasoner: ReasonerOption = Reasoner.RUSTDL,
) -> None:
    """Export chosen subtrees, with all that they need, as a smaller ontology.

    \b
    Examples:
      roadlex module person "school bus" -o people.owl
      roadlex module category:rail_vehicle -o rail.ttl
    """
    module = export_module(names, output, ontology, reasoner=reasoner)
    print(
        f"Wrote {output}: {len(module.kinds)} kinds, {module.categories} legal categories and "
        f"{module.rules} rules, as {module.iri}."
    )
