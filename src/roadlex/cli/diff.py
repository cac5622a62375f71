from typing import Annotated

import typer

from roadlex.cli.output import FormatOption, OutputOption, Status, emit, say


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
    from roadlex.labels.changes import affected_labels
    from roadlex.labels.load import load_labelset
    from roadlex.taxonomy.diff import diff
    from roadlex.taxonomy.diff_view import diff_csv, diff_json, diff_text
    from roadlex.taxonomy.load import load_taxonomy

    old, new = load_taxonomy(before), load_taxonomy(after)
    result = diff(old, new)
    affected = None
    if labels:
        sets = load_labelset(labels, old), load_labelset(labels, new)
        affected = affected_labels(old, new, *sets)
        for notice in dict.fromkeys(notice for labelset in sets for notice in labelset.notices):
            say(notice)
        if unknown := [one.name for one in sets[1].unknown if one.name in {u.name for u in sets[0].unknown}]:
            say(f"Not compared, as they match no kind: {', '.join(unknown)}. See `roadlex audit`.")

    def page() -> str:
        from roadlex.report.html.diff import diff_page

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
