"""`roadlex evaluate`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from roadlex.cli.output import (
    FittingOntologyOption,
    FormatOption,
    OutputOption,
    Status,
    emit,
    flag,
    option,
    pixels,
    rows_shown,
    say,
)
from roadlex.cli.progress import progress_line
from roadlex.core.files import keep_inputs
from roadlex.core.workers import command_executor
from roadlex.datasets.evaluate import contents_of, evaluate, sources_of
from roadlex.datasets.evaluate.view import evaluation_csv, evaluation_text, every_note
from roadlex.datasets.result import TOP, Evaluation
from roadlex.datasets.sources import Ids
from roadlex.errors import InputError

_STATUS = {
    "pass": Status.FINE,
    "fail": Status.CHECK_FAILED,
    "too little evidence": Status.TOO_LITTLE_EVIDENCE,
}
# Each other option is the keyword of `evaluate` that has its name.
_NO_KEYWORDS = ("truth", "predictions", "slices", "scheduler", "top", "form", "output")


def command(
    context: typer.Context,
    truth: Annotated[
        Path,
        typer.Argument(metavar="TRUTH", help="Annotations, masks, counts, a table of labels or a matrix."),
    ],
    predictions: Annotated[
        Path | None, typer.Argument(metavar="[PREDICTIONS]", help="Left out for a table or a matrix.")
    ] = None,
    labels: Annotated[str | None, option("NAME|FILE", "The truth's label set.")] = None,
    pred_labels: Annotated[str | None, option("NAME|FILE", "The model's, if it differs.")] = None,
    ids: Annotated[
        Ids | None, option(None, "How the truth numbers its labels; train ids are eval_id.")
    ] = None,
    pred_ids: Annotated[Ids | None, option(None, "How the predictions do.")] = None,
    annotated: Annotated[
        list[str] | None, option("LABEL", "The truth annotates only these. Repeatable.")
    ] = None,
    scored_only: Annotated[
        bool, flag("--scored-only", "Ignore the true labels that their benchmark does not score.")
    ] = False,
    iou: Annotated[float, option(None, "The least overlap of two boxes of one object.")] = 0.5,
    distance: Annotated[float, option("METRES", "The centres of one 3D object lie closer than this.")] = 2.0,
    min_score: Annotated[
        float | None, option(None, "The vehicle's threshold: ignore what scores less.")
    ] = None,
    max_range: Annotated[float | None, option("METRES", "Ignore 3D objects this far away.")] = None,
    slices: Annotated[
        list[str] | None,
        typer.Option("--slice", metavar="COLUMN", help="Also give the figures by its values. Repeatable."),
    ] = None,
    gate: Annotated[Path | None, option("FILE", "Limits to hold the result against.")] = None,
    confidence: Annotated[float, option(None, "Of the intervals.")] = 0.95,
    group_by: Annotated[str | None, option("COLUMN", "Each of its values is one observation.")] = None,
    sightings: Annotated[float, option("N", "So many rows, counts or images are one observation.")] = 1,
    versus: Annotated[Path | None, option("PREDICTIONS", "A second model, to show beside the first.")] = None,
    versus_labels: Annotated[str | None, option("NAME|FILE", "Its label set, if not the first's.")] = None,
    versus_ids: Annotated[Ids | None, option(None, "Its numbering, if not the first's.")] = None,
    common_frames: Annotated[
        bool, flag("--common-frames", "Score only the frames that both inputs have.")
    ] = False,
    files: Annotated[str | None, option("PATTERN", "Read only these files of the truth's folder.")] = None,
    pred_files: Annotated[str | None, option("PATTERN", "And only these of the predictions'.")] = None,
    columns: Annotated[
        str | None, option("ORDER", "The numbers in the truth's text rows: x1,y1,x2,y2.")
    ] = None,
    pred_columns: Annotated[str | None, option("ORDER", "In the predictions': score,x1,y1,x2,y2.")] = None,
    image_size: Annotated[str | None, option("WxH", "For YOLO boxes, where no file states it.")] = None,
    camera: Annotated[str | None, option("NAME", "The camera to read from OpenLABEL.")] = None,
    resize: Annotated[bool, flag("--resize", "Scale predicted masks to the truth's size.")] = False,
    unknown_as_void: Annotated[
        bool, flag("--unknown-as-void", "Count mask values without a label as void.")
    ] = False,
    truth_column: Annotated[str | None, option("COLUMN", "A table's column of true labels.")] = None,
    pred_column: Annotated[str | None, option("COLUMN", "Its column of predicted labels.")] = None,
    rows: Annotated[
        Literal["truth", "predicted"] | None, option(None, "What the rows of a confusion matrix are.")
    ] = None,
    scheduler: Annotated[str | None, option("ADDRESS", "Run on the workers of this Dask scheduler.")] = None,
    weights: Annotated[Path | None, option("FILE", "Your own weights for the costs.")] = None,
    top: Annotated[
        int | None, typer.Option(min=0, help=f"Rows of each ranked table; 0 for all. Default: {TOP}.")
    ] = None,
    ontology: FittingOntologyOption = None,
    form: FormatOption = None,
    output: OutputOption = None,
) -> None:
    """Score a model by the duties that its mistakes would break.

    Reads COCO, YOLO, Pascal VOC, KITTI, BDD100K/Scalabel, nuScenes, OpenLABEL, CVAT, MOT, tables of boxes,
    PNG masks, tables of labels
    and confusion matrices. With --gate it exits with 0 (pass), 1 (fail) or 3 (too little evidence).

    \b
    Examples:
      roadlex evaluate instances.json results.json --min-score 0.5
      roadlex evaluate truth.json yolo/labels --pred-labels coco_80 --slice weather
      roadlex evaluate gt/ out/ --labels cityscapes --ids id --pred-ids eval_id
      roadlex evaluate pairs.csv --gate gate.yaml -o result.json
      roadlex evaluate true_counts.xlsx predicted_counts.csv
    """
    top = rows_shown(top, TOP, form, output)
    keep_inputs(
        output, truth, predictions, versus, gate, weights, labels, pred_labels, versus_labels, ontology
    )
    options = {name: value for name, value in context.params.items() if name not in _NO_KEYWORDS}
    options |= {"versus": versus, "slice": slices, "image_size": pixels(image_size) if image_size else None}
    if scheduler and contents_of(sources_of(truth, predictions, None, {**options}))[0] in ("pairs", "counts"):
        raise InputError("--scheduler: has no effect on a table, a matrix or counts. Leave it out.")
    with command_executor(scheduler) as executor, progress_line() as progress:
        result = evaluate(truth, predictions, executor=executor, progress=progress, **options)
    for note in every_note(result):
        say(f"note: {note}")

    def page() -> str:
        from roadlex.report.html.evaluation import evaluation_page  # only a page needs the templates

        return evaluation_page(result)

    emit(
        form,
        output,
        table=lambda: evaluation_text(result, top),
        json=result.as_json,
        csv=lambda: evaluation_csv(result),
        html=page,
    )
    if isinstance(result, Evaluation) and result.gate:
        if output or form not in (None, "table"):
            say(f"gate: {result.gate.verdict}. {result.gate.remark}".removesuffix(". "))
        raise typer.Exit(_STATUS[result.gate.verdict])
