"""`roadlex audit`: which duties a label set cannot support."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from roadlex.cli.label_input import (
    AnnotatedOption,
    LawOnlyOption,
    MinPenaltyOption,
    ObjectsOption,
    OnlyOption,
    WaiversOption,
    WeightsOption,
    WithoutOption,
    mention_unknown,
    read_labelsets,
    refuse_existing,
)
from roadlex.cli.output import OntologyOption, OutputOption, Status, chosen_format, emit, say
from roadlex.core.files import keep_inputs, write_files
from roadlex.core.shipped import DEFAULT_RELEASE
from roadlex.errors import InputError
from roadlex.labels.audit import PROPOSALS, Audit, Auditor, Scope, view
from roadlex.labels.audit.proposals import improved
from roadlex.labels.audit.waivers import waivers_text
from roadlex.labels.load import shipped_labelsets
from roadlex.labels.mapping import mapping_text
from roadlex.render.blocks import Block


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
    new_labels: Annotated[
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
    sources = list(dict.fromkeys([*(labelsets or ()), *(shipped_labelsets() if shipped else ())]))
    if not sources:
        raise InputError("Name a label set: your own file, or one that `roadlex labels` lists.")
    is_comparison, chosen = len(sources) > 1, chosen_format(form, output)
    if is_comparison and (new_labels or new_waivers):
        raise InputError("--write-improved and --write-waivers take one label set. Audit it alone.")
    written = [path.resolve() for path in (new_labels, new_waivers, output) if path]
    if len(set(written)) < len(written):
        raise InputError("Two results would go to one file. Give each a path of its own.")
    shows_proposals = chosen == AuditFormat.JSON or (
        not is_comparison and chosen in (AuditFormat.TABLE, AuditFormat.HTML)
    )
    if not (shows_proposals or new_labels):
        if proposals is not None:
            raise InputError(
                "--proposals: a comparison, a CSV or a figure shows none. "
                "Leave it out, or give --format json."
            )
        proposals = 0
    if everything and is_comparison and chosen != AuditFormat.JSON:
        raise InputError("--all: a comparison lists no gaps. Audit one label set, or give --format json.")
    refuse_existing(new_labels)
    refuse_existing(new_waivers)
    names = list(dict.fromkeys([*sources, *(together or ())]))
    taxonomy, loaded = read_labelsets(names, ontology)
    sets = dict(zip(names, loaded, strict=True))
    keep_inputs(output, waivers, weights, taxonomy.path, *(found.path for found in loaded))
    scope = Scope.of(objects, only, without, min_penalty, law_only)
    auditor = Auditor(taxonomy, scope, annotated, waivers, weights)
    used = ([sets[name] for name in dict.fromkeys([source, *(together or ())])] for source in sources)
    results = [auditor.audit(group, PROPOSALS if proposals is None else proposals) for group in used]
    first = results[0]
    drafts = {new_labels: mapping_text(improved(first, taxonomy))} if new_labels else {}
    if new_waivers:
        drafts[new_waivers] = waivers_text([*first.gaps, *first.waived], taxonomy)

    def text() -> list[Block]:
        if is_comparison:
            return [view.comparison_table(results)]
        if everything:
            return view.whole_text(first, taxonomy)
        return [*view.brief_text(first), "--all lists every gap, category and requirement."]

    def page() -> str:
        from roadlex.report.html.audit import audit_page  # the explorer would add a sixth to every audit

        return audit_page(results, taxonomy, weights)

    emit(
        chosen,
        output,
        table=text,
        json=lambda: _comparison_json(results) if is_comparison else first.as_json(),
        csv=lambda: (
            view.comparison_table(results) if is_comparison else view.traceability_table(first, taxonomy)
        ),
        svg=lambda: view.comparison_svg(results),
        html=page,
    )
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


def _comparison_json(results: list[Audit]) -> dict[str, object]:
    return {"format": Audit.FORMAT, "kind": "audits", "audits": [result.as_json() for result in results]}
