"""`roadlex report`: one HTML file to explore the hierarchy, and to hand over the evidence."""

import sys
from pathlib import Path
from typing import Annotated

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
)
from roadlex.cli.output import Format, OutputOption, ResultsOntologyOption, chosen_format, deliver
from roadlex.core.files import keep_inputs
from roadlex.errors import InputError
from roadlex.labels.audit import Scope
from roadlex.report.html.report import report, report_ontology


def command(
    labels: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME|FILE", help="Audit this label set. Repeat it for sets used together."),
    ] = None,
    profile: Annotated[
        Path | None, typer.Option(metavar="FILE", help="What `roadlex profile` wrote as JSON.")
    ] = None,
    evaluation: Annotated[
        Path | None, typer.Option(metavar="FILE", help="What `roadlex evaluate` wrote as JSON.")
    ] = None,
    waivers: WaiversOption = None,
    annotated: AnnotatedOption = False,
    objects: ObjectsOption = False,
    only: OnlyOption = None,
    without: WithoutOption = None,
    min_penalty: MinPenaltyOption = None,
    law_only: LawOnlyOption = False,
    weights: WeightsOption = None,
    title: Annotated[str | None, typer.Option(help="Default: the ontology's.")] = None,
    ontology: ResultsOntologyOption = None,
    output: OutputOption = None,
) -> None:
    """Write one HTML file in which to explore the hierarchy. It opens from disk and makes no request.

    With --labels, --profile or --evaluation it begins with the evidence for each requirement.

    \b
    Examples:
      roadlex report -o stvo.html
      roadlex report --labels data.yaml --objects --waivers waivers.yaml -o labels.html
      roadlex report --labels data.yaml --profile data.json --evaluation model.json -o evidence.html
    """
    if chosen_format(None, output, Format.HTML) != Format.HTML:
        raise InputError(f"{output}: a report is an HTML file. Let its name end in .html.")
    if output is None and sys.stdout.isatty():
        raise InputError("A report is for a browser, not a terminal. Give -o report.html.")
    taxonomy = report_ontology(ontology, evaluation, profile)
    _, sets = read_labelsets(dict.fromkeys(labels or ()), taxonomy)
    keep_inputs(output, profile, evaluation, waivers, weights, taxonomy.path, *(s.path for s in sets))
    html = report(
        taxonomy,
        sets,
        Scope.of(objects, only, without, min_penalty, law_only),
        as_annotated=annotated,
        waivers=waivers,
        weights=weights,
        profile=profile,
        evaluation=evaluation,
        title=title,
    )
    deliver(html, output)
    for labelset in sets:
        mention_unknown(labelset)
