"""`roadlex profile`."""

import re
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args

import typer

from roadlex.cli.data_options import flag, option, pixels, rows_shown
from roadlex.cli.output import (
    FittingOntologyOption,
    FormatOption,
    OutputOption,
    chosen_format,
    deliver,
    emit,
    say,
)
from roadlex.cli.progress import progress_line
from roadlex.core.files import keep_inputs, write_files
from roadlex.datasets.sources import Ids
from roadlex.errors import InputError

if TYPE_CHECKING:
    from roadlex.datasets.sources import Source

_TOP = 20
_CANDIDATE_OPTION = re.compile(r",\s*(labels|ids|files|columns|camera)=")


def command(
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
        int | None, typer.Option(min=0, help=f"Rows of each long table; 0 for all. Default: {_TOP}.")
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
    from roadlex.core.workers import command_executor
    from roadlex.datasets.profile import profile
    from roadlex.datasets.profile_settings import ProfileSettings
    from roadlex.datasets.sources import Source

    top = rows_shown(top, _TOP, form, output)
    sources = [Source(data, labels, ids, files, columns, camera), *map(_candidate, candidate or ())]
    named = (name for source in sources for name in (source.path, source.labels))
    keep_inputs(output, ontology, *(name for name in named if isinstance(name, str | Path)))
    if not (cells := re.fullmatch(r"\s*(\d{1,6})\s*(?:[xX×,]\s*(\d{1,6})\s*)?", grid)):
        raise InputError(f"--grid {grid}: give columns and rows, such as 8x6.")
    settings = ProfileSettings(
        (int(cells[1]), int(cells[2] or cells[1])),
        tuple(foreground or ()),
        tuple(background or ()),
        max_loss,
        confidence,
        group_by,
        pixels(image_size) if image_size else None,
        unknown_as_void,
    )
    with ExitStack() as stack:
        result = profile(
            sources[0],
            settings,
            candidates=sources[1:],
            ontology=ontology,
            executor=stack.enter_context(command_executor(scheduler)),
            progress=stack.enter_context(progress_line()),
        )
    from roadlex.datasets.profile.view import profile_csv, profile_text

    for note in result.notes:
        say(f"note: {note}")
    if plots:
        from roadlex.report.figures.profile_plots import profile_svgs

        write_files({plots / f"{name}.svg": svg for name, svg in profile_svgs(result).items()})
    if chosen_format(form, output) == "svg":
        from roadlex.render.plots import as_svg
        from roadlex.report.figures.profile_plots import profile_plots

        deliver(as_svg(*profile_plots(result).values()), output)
        return
    if chosen_format(form, output) == "html":
        from roadlex.report.html.profile import profile_page

        deliver(profile_page(result), output)
        return
    emit(
        form,
        output,
        table=lambda: profile_text(result, top),
        json=lambda: result.as_json(),
        csv=lambda: profile_csv(result),
    )


def _candidate(text: str) -> "Source":
    from roadlex.datasets.sources import Source

    path, *pairs = [text] if Path(text).exists() else _CANDIDATE_OPTION.split(text)
    given = dict(zip(pairs[::2], pairs[1::2], strict=True))
    if 2 * len(given) < len(pairs):
        raise InputError(f"--candidate {text}: gives an option twice. Keep one.")
    ids: Any = given.get("ids")
    if ids not in (None, *get_args(Ids)):
        raise InputError(f"--candidate {text}: ids must be one of {', '.join(get_args(Ids))}.")
    files, columns, camera = map(given.get, ("files", "columns", "camera"))
    return Source(path, given.get("labels"), ids, files, columns, camera, prefix=f"--candidate {path},")
