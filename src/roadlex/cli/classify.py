from dataclasses import asdict, astuple
from pathlib import Path
from typing import Annotated

import typer

from roadlex.cli.output import FormatOption, emit, say
from roadlex.owl.classify import classify
from roadlex.owl.place import ParentRule
from roadlex.owl.reason import Reasoner
from roadlex.render.blocks import Table

ReasonerOption = Annotated[
    Reasoner,
    typer.Option(
        case_sensitive=False, help="rustdl is embedded; hermit needs Java and reads all of OWL 2 DL."
    ),
]
ParentRuleOption = Annotated[
    ParentRule | None,
    typer.Option(
        case_sensitive=False,
        help="Of several superclasses, take the one that lacks the severest penalty (paper) or mildest.",
    ),
]


def command(
    file: Annotated[Path, typer.Argument(help="A built ontology that you edited, as RDF/XML or Turtle.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="PATH", help="Write the ontology here, not back to FILE."),
    ] = None,
    reasoner: ReasonerOption = Reasoner.RUSTDL,
    parent_rule: ParentRuleOption = None,
    form: FormatOption = None,
) -> None:
    """Infer the hierarchy of an edited ontology again, and list what moved. It does not run SHACL.

    \b
    Examples:
      roadlex classify edited.owl
      roadlex classify edited.ttl -o placed.owl --reasoner hermit
    """

    changes = classify(file, output, reasoner=reasoner, parent_rule=parent_rule)
    say(f"Wrote {output or file}.")
    emit(
        form,
        None,
        table=lambda: ["\n".join(change.message for change in changes) or "Nothing moved."],
        json=lambda: {"changes": [asdict(change) for change in changes]},
        csv=lambda: Table(
            ["id", "what", "change", "target", "message"], [astuple(change) for change in changes]
        ),
    )
