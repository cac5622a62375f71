"""`roadlex evaluate`."""

from contextlib import ExitStack
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from roadlex.cli.data_options import Ids, flag, leave_cores_to_shards, option, pixels, plain, rows_shown
from roadlex.cli.output import FittingOntologyOption, FormatOption, OutputOption, Status, emit, say
from roadlex.cli.progress import progress_line
from roadlex.core.files import keep_inputs
from roadlex.core.tablefile import TABLE_SUFFIXES
from roadlex.datasets.result import TOP, CountScores, Evaluation
from roadlex.errors import InputError

_STATUS = {
    "pass": Status.FINE,
    "fail": Status.CHECK_FAILED,
    "too little evidence": Status.TOO_LITTLE_EVIDENCE,
}


class Rows(StrEnum):
    TRUTH = "truth"
    PREDICTED = "predicted"


def command(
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
    rows: Annotated[Rows | None, option(None, "What the rows of a confusion matrix are.")] = None,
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

    Reads COCO, YOLO, Pascal VOC, KITTI, BDD100K/Scalabel, nuScenes, OpenLABEL, PNG masks, tables of labels
    and confusion matrices. With --gate it exits with 0 (pass), 1 (fail) or 3 (too little evidence).

    \b
    Examples:
      roadlex evaluate instances.json results.json --min-score 0.5
      roadlex evaluate truth.json yolo/labels --pred-labels coco_80 --slice weather
      roadlex evaluate gt/ out/ --labels cityscapes --ids id --pred-ids eval_id
      roadlex evaluate pairs.csv --gate gate.yaml -o result.json
      roadlex evaluate true_counts.xlsx predicted_counts.csv
    """
    leave_cores_to_shards()
    from roadlex.core.workers import command_executor
    from roadlex.datasets.evaluate import evaluate
    from roadlex.datasets.settings import Settings
    from roadlex.datasets.sources import Source

    top = rows_shown(top, TOP, form, output)
    keep_inputs(
        output, truth, predictions, versus, gate, weights, labels, pred_labels, versus_labels, ontology
    )
    settings = Settings(
        iou=iou,
        distance=distance,
        min_score=min_score,
        max_range=max_range,
        image_size=pixels(image_size) if image_size else None,
        common_frames=common_frames,
        resize=resize,
        unknown_as_void=unknown_as_void,
        annotated=tuple(annotated or ()),
        scored_only=scored_only,
        slice=tuple(dict.fromkeys(slices or ())),
        group_by=group_by,
        sightings=sightings,
        confidence=confidence,
        truth_column=truth_column,
        pred_column=pred_column,
        rows=plain(rows),
    )
    if not versus and (versus_labels or versus_ids):
        raise InputError("--versus-labels and --versus-ids are about a second model. Give it with --versus.")
    if versus_labels is None:
        versus_labels, versus_ids = pred_labels, versus_ids or pred_ids
    true = Source(truth, labels, plain(ids), files, columns, camera)
    model = Source(predictions or "", pred_labels, plain(pred_ids), pred_files, pred_columns, camera)
    second = (
        Source(versus, versus_labels, plain(versus_ids), pred_files, pred_columns, camera) if versus else None
    )
    if predictions and predictions != truth and truth.suffix.lower() in TABLE_SUFFIXES:
        from roadlex.datasets.score_counts import score_counts

        if gate or scheduler:
            raise InputError("--gate and --scheduler have no effect on counts. Leave them out.")
        counted = score_counts(true, model, settings, versus=second, weights=weights, ontology=ontology)
        _show(counted, top, form, output)
        return
    if scheduler and predictions in (None, truth) and truth.suffix.lower() in (*TABLE_SUFFIXES, ".npy"):
        raise InputError("--scheduler: has no effect on a table or a matrix. Leave it out.")
    with ExitStack() as stack:
        result = evaluate(
            true,
            model,
            settings,
            versus=second,
            gate=gate,
            weights=weights,
            ontology=ontology,
            executor=stack.enter_context(command_executor(scheduler)),
            progress=stack.enter_context(progress_line()),
        )
    _show(result, top, form, output)
    if result.gate:
        if output or form not in (None, "table"):
            say(f"gate: {result.gate.verdict}. {result.gate.remark}".removesuffix(". "))
        raise typer.Exit(_STATUS[result.gate.verdict])


def _show(result: Evaluation | CountScores, top: int, form: str | None, output: Path | None) -> None:
    from roadlex.datasets.evaluate.view import evaluation_csv, evaluation_text, every_note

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
