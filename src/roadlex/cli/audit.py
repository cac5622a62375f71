"""`roadlex audit`: which duties a label set cannot support."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from roadlex.cli.audit_options import (
    AnnotatedOption,
    LawOnlyOption,
    MinPenaltyOption,
    ObjectsOption,
    OnlyOption,
    WaiversOption,
    WithoutOption,
)
from roadlex.cli.label_input import WeightsOption, mention_unknown, read_labelset, refuse_existing
from roadlex.cli.output import OntologyOption, OutputOption, Status, chosen_format, deliver, emit, say
from roadlex.core.files import keep_inputs, write_files
from roadlex.core.shipped import DEFAULT_RELEASE
from roadlex.errors import InputError
from roadlex.render.blocks import Table
from roadlex.render.text import as_csv

if TYPE_CHECKING:
    from roadlex.labels.audit import Audit
    from roadlex.taxonomy.model import Taxonomy

PROPOSALS = 5


class AuditFormat(StrEnum):
    TABLE = "table"
    JSON = "json"
    CSV = "csv"
    SVG = "svg"
    HTML = "html"


def _option(name: str, metavar: str | None, text: str) -> Any:
    return typer.Option(name, metavar=metavar, help=text)


def command(
    labelsets: Annotated[
        list[str] | None,
        typer.Argument(metavar="NAME|FILE...", help="A label set. Several are compared side by side."),
    ] = None,
    together: Annotated[
        list[str] | None, _option("--with", "NAME|FILE", "A set that the vehicle uses as well. Repeatable.")
    ] = None,
    shipped: Annotated[bool, _option("--shipped", None, "Compare with all shipped label sets.")] = False,
    annotated: AnnotatedOption = False,
    objects: ObjectsOption = False,
    only: OnlyOption = None,
    without: WithoutOption = None,
    min_penalty: MinPenaltyOption = None,
    law_only: LawOnlyOption = False,
    proposals: Annotated[
        int | None,
        typer.Option(min=0, max=1000, metavar="N", help=f"How many to make. Default: {PROPOSALS}."),
    ] = None,
    improved: Annotated[
        Path | None, _option("--write-improved", "FILE", "Write a mapping file with the proposals adopted.")
    ] = None,
    waivers: WaiversOption = None,
    new_waivers: Annotated[
        Path | None, _option("--write-waivers", "FILE", "Write a waiver for each gap, to fill in.")
    ] = None,
    check: Annotated[
        bool, _option("--check", None, "Exit 1 on a gap that is not waived, or else 3 on an unknown label.")
    ] = False,
    everything: Annotated[bool, _option("--all", None, "List everything, not the first few.")] = False,
    weights: WeightsOption = None,
    ontology: OntologyOption = DEFAULT_RELEASE,
    form: Annotated[
        AuditFormat | None,
        typer.Option(
            "--format",
            case_sensitive=False,
            help="Default: by the ending of --output, or table. One set's CSV is its traceability matrix.",
        ),
    ] = None,
    output: OutputOption = None,
) -> None:
    """Find the duties that a label set cannot support, and the labels that would win them back.

    \b
    Examples:
      roadlex audit data.yaml --objects
      roadlex audit nuscenes_detection --with nuscenes_map
      roadlex audit data.yaml --waivers waivers.yaml --check
      roadlex audit cityscapes -o traceability.csv
      roadlex audit data.yaml --shipped -o comparison.svg
    """
    from roadlex.labels.audit import Scope, audit
    from roadlex.labels.load import shipped_labelsets
    from roadlex.taxonomy.load import load_taxonomy

    sources = list(dict.fromkeys([*(labelsets or ()), *(shipped_labelsets() if shipped else ())]))
    if not sources:
        raise InputError("Name a label set: your own file, or one that `roadlex labels` lists.")
    if len(sources) > 1 and (improved or new_waivers):
        raise InputError("--write-improved and --write-waivers take one label set. Audit it alone.")
    if len({path.resolve() for path in (improved, new_waivers, output) if path}) < sum(
        map(bool, (improved, new_waivers, output))
    ):
        raise InputError("Two results would go to one file. Give each a path of its own.")
    form_chosen = chosen_format(form, output)
    has_details = form_chosen == AuditFormat.JSON or (
        len(sources) == 1 and form_chosen in (AuditFormat.TABLE, AuditFormat.HTML)
    )
    if proposals is not None and not (has_details or improved):
        raise InputError(
            "--proposals: a comparison, a CSV or a figure shows none. Leave it out, or give --format json."
        )
    if everything and len(sources) > 1 and form_chosen != AuditFormat.JSON:
        raise InputError("--all: a comparison lists no gaps. Audit one label set, or give --format json.")
    if proposals is None:
        proposals = PROPOSALS if has_details or improved else 0
    refuse_existing(improved)
    refuse_existing(new_waivers)
    taxonomy = load_taxonomy(ontology)
    sets = {name: read_labelset(name, taxonomy) for name in dict.fromkeys([*sources, *(together or ())])}
    keep_inputs(output, waivers, weights, taxonomy.path, *(found.path for found in sets.values()))
    scope = Scope(tuple(only or ()), tuple(without or ()), objects, min_penalty, not law_only)
    results = [
        audit(
            [sets[name] for name in dict.fromkeys([source, *(together or ())])],
            taxonomy,
            scope,
            as_annotated=annotated,
            waivers=waivers,
            weights=weights,
            proposals=proposals,
        )
        for source in sources
    ]
    drafts = _drafts(results[0], taxonomy, improved, new_waivers)
    if form_chosen == AuditFormat.HTML:
        from roadlex.report.html.audit import audit_page

        deliver(audit_page(results, taxonomy, weights), output)
    else:
        _deliver(results, taxonomy, form_chosen, output, everything)
    write_files(drafts)
    for labelset in sets.values():
        mention_unknown(labelset)
    for where in results[0].unused_waivers:
        if all(where in result.unused_waivers for result in results):
            say(f"{where}: this waiver matches no gap in scope.")
    if check and (count := sum(len(result.gaps) for result in results)):
        say(f"Check failed. Gaps that are not waived: {count}.")
        raise typer.Exit(Status.CHECK_FAILED)
    if check and any(labelset.unknown for labelset in sets.values()):
        raise typer.Exit(Status.TOO_LITTLE_EVIDENCE)


def _drafts(
    result: "Audit", taxonomy: "Taxonomy", better: Path | None, waivers: Path | None
) -> dict[Path, str]:
    from roadlex.labels.audit.proposals import improved
    from roadlex.labels.audit.waivers import waivers_text
    from roadlex.labels.mapping import mapping_text

    drafts = {better: mapping_text(improved(result, taxonomy))} if better else {}
    return drafts | ({waivers: waivers_text([*result.gaps, *result.waived], taxonomy)} if waivers else {})


def _deliver(
    results: list["Audit"], taxonomy: "Taxonomy", form: str, output: Path | None, everything: bool
) -> None:
    from roadlex.labels.audit.result import FORMAT, audit_json
    from roadlex.labels.audit.view import (
        audit_text,
        comparison_svg,
        comparison_table,
        traceability,
        traceability_table,
    )

    if form not in tuple(AuditFormat):
        raise InputError(f"{output}: an audit has no {form} form. Choose one of: {', '.join(AuditFormat)}.")
    if form == AuditFormat.SVG:
        deliver(comparison_svg(results), output)
    elif len(results) > 1:
        table = comparison_table(results)
        data = {"format": FORMAT, "kind": "audits", "audits": list(map(audit_json, results))}
        emit(form, output, table=lambda: [table], json=lambda: data, csv=lambda: table)
    elif form == AuditFormat.CSV:
        deliver(as_csv(traceability_table(traceability(results[0], taxonomy), taxonomy)), output)
    else:
        text = audit_text(results[0], taxonomy, everything)
        emit(form, output, table=lambda: text, json=lambda: audit_json(results[0]), csv=lambda: Table((), ()))
