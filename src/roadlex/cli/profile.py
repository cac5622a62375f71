"""`roadlex profile`."""

import re
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from roadlex.cli.output import (
    FittingOntologyOption,
    FormatOption,
    OutputOption,
    chosen_format,
    emit,
    flag,
    option,
    pixels,
    rows_shown,
    say,
)
from roadlex.cli.progress import progress_line
from roadlex.core.files import keep_inputs, write_files
from roadlex.core.workers import command_executor
from roadlex.datasets.profile import profile
from roadlex.datasets.profile.view import profile_csv, profile_text
from roadlex.datasets.profile_result import TOP
from roadlex.datasets.sources import Ids, Source
from roadlex.errors import InputError

# Each other option is the keyword of `profile` that has its name.
_NO_KEYWORDS = ("data", "candidate", "plots", "scheduler", "top", "form", "output")
_CANDIDATE_OPTION = re.compile(r",\s*(labels|ids|files|columns|camera)=")


def command(
    context: typer.Context,
    data: Annotated[
        Path, typer.Argument(metavar="DATA", help="Annotations, masks, a sheet of counts or a saved profile.")
    ],
    labels: Annotated[str | None, option("NAME|FILE", "Its label set.")] = None,
    ids: Annotated[Ids | None, option(None, "How it numbers its labels; train ids are eval_id.")] = None,
    candidate: Annotated[
        list[str] | None,
        option("DATA[,labels=NAME][,ids=…]", "A training set to rank by its fit to DATA. Repeatable."),
    ] = None,
    plots: Annotated[Path | None, option("DIR", "Also write each plot to this folder, as SVG.")] = None,
    grid: Annotated[str, option("COLUMNSxROWS", "The grid of the Location Bins.")] = "8x6",
    foreground: Annotated[
        list[str] | None,
        option("LABEL|KIND", "Repeatable. Default: road users, animals, parked two-wheelers."),
    ] = None,
    background: Annotated[list[str] | None, option("LABEL|KIND", "Repeatable. Default: the rest.")] = None,
    max_loss: Annotated[
        float, option("SHARE", "Samples are enough if they can show a loss this rare.")
    ] = 0.01,
    confidence: Annotated[float, option(None, "With this confidence.")] = 0.95,
    group_by: Annotated[str | None, option("COLUMN", "Each of its values is one observation.")] = None,
    files: Annotated[str | None, option("PATTERN", "Read only these files of the folder.")] = None,
    columns: Annotated[str | None, option("ORDER", "The numbers in text rows: x1,y1,x2,y2.")] = None,
    image_size: Annotated[str | None, option("WxH", "For boxes, where no file states it.")] = None,
    camera: Annotated[str | None, option("NAME", "The camera to read from OpenLABEL.")] = None,
    unknown_as_void: Annotated[
        bool, flag("--unknown-as-void", "Count mask values without a label as void.")
    ] = False,
    scheduler: Annotated[str | None, option("ADDRESS", "Run on the workers of this Dask scheduler.")] = None,
    top: Annotated[
        int | None, typer.Option(min=0, help=f"Rows of each long table; 0 for all. Default: {TOP}.")
    ] = None,
    ontology: FittingOntologyOption = None,
    form: FormatOption = None,
    output: OutputOption = None,
) -> None:
    """Show what a data set holds, and which duties it has too few samples for.

    Counts labels up the hierarchy, foreground and background, Location Bins, co-occurrence and Local Label
    Neighborhood. Reads what `evaluate` reads as the truth. -o FILE.svg draws all plots on one sheet.

    \b
    Examples:
      roadlex profile instances.json --plots plots
      roadlex profile gtFine/val --labels cityscapes --ids id --files '*_labelIds.png' -o cityscapes.json
      roadlex profile mine.json --candidate cityscapes.json --candidate masks,labels=camvid_32
    """
    top = rows_shown(top, TOP, form, output)
    candidates = [_candidate(text) for text in candidate or ()]
    keep_inputs(
        output, data, labels, ontology, *(str(x) for c in candidates for x in (c.path, c.labels) if x)
    )
    if not (cells := re.fullmatch(r"\s*(\d{1,6})\s*(?:[xX×,]\s*(\d{1,6})\s*)?", grid)):
        raise InputError(f"--grid {grid}: give columns and rows, such as 8x6.")
    options = {name: value for name, value in context.params.items() if name not in _NO_KEYWORDS}
    options["grid"] = int(cells[1]), int(cells[2] or cells[1])
    options["image_size"] = pixels(image_size) if image_size else None
    with command_executor(scheduler) as executor, progress_line() as progress:
        result = profile(data, candidates=candidates, executor=executor, progress=progress, **options)
    for note in result.notes:
        say(f"note: {note}")
    drawn = {}
    # The templates would add a twentieth to every run.
    if plots or chosen_format(form, output) in ("html", "svg"):
        from roadlex.report.figures.profile_plots import profile_sheet, profile_svgs
        from roadlex.report.html.profile import profile_page

        drawn = {"html": lambda: profile_page(result), "svg": lambda: profile_sheet(result)}
        if plots:
            write_files({plots / f"{name}.svg": svg for name, svg in profile_svgs(result).items()})
    emit(
        form,
        output,
        table=lambda: profile_text(result, top),
        json=result.as_json,
        csv=lambda: profile_csv(result),
        **drawn,
    )


def _candidate(text: str) -> Source:
    path, *pairs = [text] if Path(text).exists() else _CANDIDATE_OPTION.split(text)
    given: dict[str, Any] = dict(zip(pairs[::2], pairs[1::2], strict=True))
    if 2 * len(given) < len(pairs):
        raise InputError(f"--candidate {text}: gives an option twice. Keep one.")
    if given.get("ids") not in (None, *get_args(Ids)):
        raise InputError(f"--candidate {text}: ids must be one of {', '.join(get_args(Ids))}.")
    return Source(path, **given, prefix=f"--candidate {path},")
