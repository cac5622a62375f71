from typing import Annotated

import typer

from roadlex.cli.output import FormatOption, OutputOption, Status, emit, say
from roadlex.taxonomy.diff import AffectedLabel, Diff, diff
from roadlex.taxonomy.diff_view import diff_csv, diff_json, diff_text


def command(
    before: Annotated[str, typer.Argument(metavar="A", help="A shipped release or a built ontology file.")],
    after: Annotated[str, typer.Argument(metavar="B", help="The one to compare it with.")],
    labels: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help="Also say which of these labels are affected.")
    ] = None,
    check: Annotated[bool, typer.Option("--check", help="Exit 1 if the two differ.")] = False,
    everything: Annotated[bool, typer.Option("--all", help="List everything, not the first few.")] = False,
    form: FormatOption = None,
    output: OutputOption = None,
) -> None:
    """Compare two ontologies by meaning: two versions, or two countries.

    \b
    Examples:
      roadlex diff de-stvo edited.owl --check
      roadlex diff de-stvo de-stvo-full --labels cityscapes
      roadlex diff de-stvo uk-highway-code
    """
    result = diff(before, after)
    affected = _affected(result, labels) if labels else None

    def page() -> str:
        from roadlex.report.html.diff import diff_page  # only a page needs the templates

        return diff_page(result, affected)

    emit(
        form,
        output,
        table=lambda: diff_text(result, affected, everything),
        json=lambda: diff_json(result, affected),
        csv=lambda: diff_csv(result, affected),
        html=page,
    )
    if check and result:
        raise typer.Exit(Status.CHECK_FAILED)


def _affected(result: Diff, labels: str) -> tuple[AffectedLabel, ...]:
    # Loading these would add a quarter to a diff without labels.
    from roadlex.labels.changes import affected_labels
    from roadlex.labels.load import load_labelset

    old, new = load_labelset(labels, result.before), load_labelset(labels, result.after)
    for notice in dict.fromkeys([*old.notices, *new.notices]):
        say(notice)
    unknown_before = {label.name for label in old.unknown}
    if unknown := [label.name for label in new.unknown if label.name in unknown_before]:
        say(f"Not compared, as they match no kind: {', '.join(unknown)}. See `roadlex audit`.")
    return affected_labels(result.before, result.after, old, new)
