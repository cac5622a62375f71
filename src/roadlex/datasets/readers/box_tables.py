"""Tables with a row for each object: under headings (CSV, spreadsheets, Parquet), or in MOT's fixed order."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from roadlex.core.files import read_text
from roadlex.core.names import key_of, some
from roadlex.core.tablefile import MAX_TITLE_ROWS, TABLE_SUFFIXES, TableFile, read_sheets
from roadlex.datasets.columns import (
    NONE,
    Column,
    Flags,
    Floats,
    Frames,
    Ignored,
    Ints,
    Objects,
    as_text,
    concatenate,
    with_categories,
)
from roadlex.datasets.readers import sheets
from roadlex.datasets.readers.collector import (
    CENTRE,
    CORNERS,
    OVERHANG,
    TOP_LEFT,
    Collector,
    are_fractions,
    as_boxes,
    is_set,
    names_state,
    score_name,
)
from roadlex.datasets.sources import InputFile, Listing, Source
from roadlex.errors import InputError

SUFFIXES = (*TABLE_SUFFIXES, ".parquet")

_IN_SPACE = "x,y,z"
_UNSAID = "unsaid"
_IN_WORDS = {TOP_LEFT: "top left and size", CENTRE: "centre and size", CORNERS: "two corners"}
_SIZES = ("w h", "width height")
_MIDDLES = ("cx cy", "xc yc", "xcenter ycenter", "xcentre ycentre", "centerx centery", "centrex centrey")
_FIRST_CORNERS = ("xmin ymin", "minx miny", "left top", "xtl ytl", "x0 y0", "x1 y1")
# The headings of the numbers that place an object, and their order. The first that a table has are read.
_LAYOUTS = {
    **dict.fromkeys(("xmin ymin xmax ymax", "minx miny maxx maxy", "left top right bottom"), CORNERS),
    **dict.fromkeys(("xtl ytl xbr ybr", "x0 y0 x1 y1", "x1 y1 x2 y2"), CORNERS),
    **dict.fromkeys(("xstart ystart xend yend", "startx starty endx endy"), CORNERS),
    "upperleftcornerx upperleftcornery lowerrightcornerx lowerrightcornery": CORNERS,
    **dict.fromkeys(("x y z", "cx cy cz", "centerx centery centerz", "centrex centrey centrez"), _IN_SPACE),
    **dict.fromkeys(("translationx translationy translationz", "txm tym tzm", "translation"), _IN_SPACE),
    **{f"{point} {size}": CENTRE for point in _MIDDLES for size in _SIZES},
    **{f"{point} {size}": TOP_LEFT for point in _FIRST_CORNERS for size in _SIZES},
    "xyxy": CORNERS,
    "cxcywh": CENTRE,
    **dict.fromkeys(("x y w h", "x y width height", "xywh", "bbox", "box"), _UNSAID),
}
_PREFIXES = ("bbox", "box", "bb", "roi", "")
_IMAGE_SIZES = ("imagewidth imageheight", "imgwidth imgheight", "imgw imgh", "width height")
_IMAGES = (
    *(name for name in sheets.IMAGE_HEADINGS if name != "imageid"),
    *("path", "filepath", "frameid", "frameindex", "sample", "sampletoken", "imageid", "timestampns"),
)
_TRACKS = ("track", "trackid", "trackingid", "trackerid", "trackuuid", "instancetoken")
_CLASSES = (*sheets.CLASS_HEADINGS, *sheets.PERHAPS_CLASS_HEADINGS, *sheets.CLASS_ID_HEADINGS)

MOT = "mot"
_MOT_ROW = re.compile(r"\s*\d+(\.0*)?\s*,\s*-?\d+(\.0*)?\s*,")
_MOT_COLUMNS = ("frame", "id", "left", "top", "width", "height", "confidence", "class", "visibility", "z")
_MOT_WIDTHS = (7, 9, 10)  # rows of 6 or 8 numbers are those of other formats, with a file an image
_MOT_CLASSES = (
    *("pedestrian", "person on vehicle", "car", "bicycle", "motorbike", "non motorized vehicle"),
    *("static person", "distractor", "occluder", "occluder on the ground", "occluder full"),
    *("reflection", "crowd"),
)
_MOT_OCCLUDERS = (9, 10, 11)


@dataclass
class _Columns:
    place: str
    titles: Sequence[str]
    cells: Sequence[Sequence[Any]]
    lines: Sequence[int]
    """Of each row."""
    read: set[int] = field(default_factory=set)

    def fault(self, row: int, problem: str) -> InputError:
        return InputError(f"{self.place}:{self.lines[row]}: {problem}")

    def find(self, names: Iterable[str]) -> int | None:
        """The column under the first of these headings that there is."""
        return TableFile(self.place, [[*self.titles]], [1]).column(0, names)

    def texts(self, column: int | None) -> Column:
        if column is None:
            return Column.empty(len(self.lines))
        self.read.add(column)
        cells = self.cells[column]
        if isinstance(cells, np.ndarray):  # in Parquet, NaN stands for no value
            cells = np.where(cells == cells, cells, None).tolist()
        return Column.of(cells)

    def numbers(self, column: int, count: int = 1) -> Floats:
        """`count` for each row, or NaN where its cell is empty."""
        self.read.add(column)
        cells = self.cells[column]
        try:
            return np.array(cells if count == 1 else [*cells], float).reshape(len(cells), count)
        except (TypeError, ValueError):
            found = [self._parsed(column, row, count) for row in range(len(cells))]
            return np.array(found, float).reshape(-1, count)

    def _parsed(self, column: int, row: int, count: int) -> Sequence[float | None]:
        text = as_text(self.cells[column][row])
        if key_of(text) in sheets.NOTHING:
            return [None] * count
        parts = [text] if count == 1 else re.findall(r"[^\s,;()[\]]+", text)
        numbers = [sheets.number_in(part) for part in parts]
        if None in numbers or len(numbers) != count:
            wanted = "a number" if count == 1 else f"{count} numbers"
            raise self.fault(row, f"{text[:40]!r} under {self.titles[column]!r} is not {wanted}. Correct it.")
        return numbers


def owns(file: InputFile) -> bool:
    return file.path.suffix.lower() == ".parquet" or places_objects(file.path)


def places_objects(path: Path) -> bool:
    """Rather than counting them. Only the first rows are read."""
    tables = read_sheets(path, sheets.MAX_MEGABYTES, sample=True)
    return any(_header(table) is not None for table in tables)


def read(file: InputFile) -> Objects:
    if file.path.suffix.lower() == ".parquet":
        return _objects(_parquet(file), file, [])
    tables, parts = read_sheets(file.path, sheets.MAX_MEGABYTES), []
    headed = [(table, row) for table in tables if (row := _header(table)) is not None]
    notes = sheets.sheets_left_out(tables, [table for table, _ in headed], "it has no columns of boxes")
    for whole, header in headed:
        table = sheets.data_of(whole, header, [whole.column(header, _IMAGES) or 0], notes)
        sheets.refuse_stray_cells(table)
        titles, *body = table.rows
        cells = [[row[column] for row in body] for column in range(len(titles))]
        parts.append(_objects(_Columns(table.place, titles, cells, table.lines[1:]), file, notes))
    return concatenate(parts)


def _parquet(file: InputFile) -> _Columns:
    try:
        import pyarrow.parquet  # an optional extra
    except ImportError:
        raise file.fault("Parquet needs PyArrow. Install it: pip install 'roadlex[parquet]'.") from None
    try:
        table = (
            pyarrow.parquet.ParquetFile(pyarrow.BufferReader(file.content)).read(use_threads=False).flatten()
        )
        cells = [
            column.to_numpy() if pyarrow.types.is_floating(column.type) else column.to_pylist()
            for column in table.columns
        ]
    except (pyarrow.ArrowException, OSError, ValueError) as error:
        raise file.fault(f"not a readable Parquet file ({error}). Write it again.") from None
    return _Columns(str(file.path), table.column_names, cells, range(1, len(table) + 1))


def _header(table: TableFile) -> int | None:
    for row, titles in enumerate(table.rows[: MAX_TITLE_ROWS + 1]):
        if layout := _layout(titles):
            first = table.column(row, layout[1]) or 0
            # In a sheet of counts, `box` is a class.
            counts_boxes = layout[1] == ["box"] and not any(
                re.search(r"\d[ ,;]+\d.*[ ,;]", x[first]) for x in table.rows
            )
            has_both_sides = table.header_at(sheets.TRUE_HEADINGS, sheets.PREDICTED_HEADINGS) == row
            is_other = counts_boxes or has_both_sides or table.column(row, sheets.COUNT_HEADINGS) is not None
            return None if is_other else row
    return None


def _layout(titles: Sequence[str]) -> tuple[str, list[str]] | None:
    """The order of the numbers that place an object, and their headings."""
    found = {key_of(title) for title in titles}
    spelt = {name.removeprefix(p): name for p in reversed(_PREFIXES) for name in found if name.startswith(p)}
    names = next((names for names in _LAYOUTS if spelt.keys() >= {*names.split()}), None)
    if names is None or "x3" in spelt:  # the corners of a polygon
        return None
    return _LAYOUTS[names], [spelt[name] for name in names.split()]


def _objects(table: _Columns, file: InputFile, notes: list[str]) -> Objects:
    layout, image, label = _layout(table.titles), table.find(_IMAGES), _classes(table)
    if layout is None or image is None or label is None:
        raise InputError(
            f"{table.place}: a table of boxes needs the columns `image`, `class`, and such as `xmin`, "
            f"`ymin`, `xmax` and `ymax`. It has: {some(table.titles, 20)}. Head them so."
        )
    order, headings = layout
    count = (3 if order == _IN_SPACE else 4) // len(headings)  # one column may list all the numbers
    places = np.hstack([table.numbers(table.find([name]) or 0, count) for name in headings])
    rows = (label.codes != NONE) | ~np.isnan(places).all(axis=1)  # any other row is an image without objects
    for lacking, what in ((label.codes == NONE, "class"), (np.isnan(places).any(axis=1), "whole box")):
        if (faulty := rows & lacking).any():
            raise table.fault(int(faulty.argmax()), f"has no {what}. Fill it in, or remove the row.")
    frames, frame, firsts = _frames(table, image, file.part)
    if order != _IN_SPACE:
        sizes = _image_sizes(table, places, firsts[frame])
        order = _order(table, order, len(headings) == 1, places[rows], sizes[rows], file.source, notes)
        frames, places = replace(frames, sizes=sizes[firsts]), as_boxes(places, order)
    elif file.source.columns:
        raise file.fault(f"holds centres in space. Leave out {file.source.option('columns')}.")
    score = _scores(table)
    videos, ids = (frames.parts[n] for n in frame.tolist()), table.texts(table.find(_TRACKS))
    pairs = zip(videos, ids.texts(), strict=True) if ids.values else ()
    track = Column.of(None if number in ("", "-1") else f"{video}/{number}" for video, number in pairs)
    is_crowd = np.zeros(len(rows), bool)
    for marks in (table.texts(table.find([name])) for name in ("iscrowd", "crowd", "ignore", "ignored")):
        is_crowd |= np.array([*map(is_set, marks.values), False])[marks.codes]
    asked = {name: table.texts(table.find([key_of(name)])) for name in file.wanted}
    of_frames = {name: x for name, x in asked.items() if x.values and _is_even(x.codes, firsts[frame])}
    if unread := [title for n, title in enumerate(table.titles) if n not in table.read and title]:
        notes.append(f"{table.place}: left out the columns {some(unread, 10)}.")
    # A gate must know of these, though they are not scored.
    asked |= {title: table.texts(table.titles.index(title)) for title in unread if names_state(title)}
    return Objects(
        "boxes",
        replace(
            frames, attributes={**frames.attributes, **{n: x.take(firsts) for n, x in of_frames.items()}}
        ),
        frame[rows],
        label.take(rows),
        np.where(is_crowd[rows], Ignored.CROWD, Ignored.NO).astype(np.uint8),
        boxes=None if order == _IN_SPACE else places[rows],
        centres=places[rows] if order == _IN_SPACE else None,
        score=None if score is None else score[rows],
        track=track.take(rows) if track.values else None,
        attributes={name: x.take(rows) for name, x in asked.items() if x.values and name not in of_frames},
        numbered=_are_numbers(label),
        notes=tuple(notes),
    )


def _are_numbers(label: Column) -> bool:
    return bool(label.values) and all(re.fullmatch(r"-?\d{1,9}", value) for value in label.values)


def _is_even(values: Ints | Floats, first_of_frame: Ints) -> bool:
    """All rows of a frame have one value."""
    return np.array_equal(values, values[first_of_frame], equal_nan=True)


def _classes(table: _Columns) -> Column | None:
    """Names, if they stand beside the numbers that mean the same."""
    columns = [n for name in _CLASSES if (n := table.find([name])) is not None]
    if not columns:
        return None
    label = table.texts(columns[0])
    # pandas writes whole numbers as 3.0 once a cell of their column is empty.
    label = label.renamed(re.sub(r"(?<=\d)\.0$", "", value) for value in label.values)
    others = (Column.of(table.cells[n]) for n in columns[1:] if _are_numbers(label))
    return next((x for x in others if np.array_equal(x.codes, label.codes) and not _are_numbers(x)), label)


def _frames(table: _Columns, image: int, part: str) -> tuple[Frames, Ints, Ints]:
    """With each row's frame, and each frame's first row."""
    names, video = table.texts(image), table.texts(table.find([*sheets.VIDEO_HEADINGS, "logid"]))
    if (names.codes == NONE).any():
        raise table.fault(int(names.codes.argmin()), "names no image. Fill it in, or remove the row.")
    keys = video.codes.astype(np.int64) * len(names.values) + names.codes
    _, firsts, frame = np.unique(keys, return_index=True, return_inverse=True)
    video, numbering = video.take(firsts), table.find(["imageid"])
    frames = Frames(
        names.take(firsts).texts(),
        [name or part for name in video.texts()],
        np.full((len(firsts), 2), np.nan),
        {"video": video} if video.values else {},
        None if numbering is None else table.texts(numbering).take(firsts).texts(),
        named=numbering != image,
    )
    return frames, frame.astype(np.int32), firsts


def _image_sizes(table: _Columns, places: Floats, first_of_frame: Ints) -> Floats:
    """For each row. A bare `width` and `height` may also be those of the box."""
    for names in _IMAGE_SIZES:
        columns = {table.find([name]): name for name in names.split()}
        if None not in columns and table.read.isdisjoint(columns):
            sizes = np.hstack([table.numbers(column or 0) for column in columns])
            extents = (places[:, 2:], places[:, 2:] - places[:, :2])
            is_of_box = "width" in columns.values() and any(not (abs(sizes - x) > 1).any() for x in extents)
            if not is_of_box and _is_even(sizes, first_of_frame):
                return np.where(sizes > 0, sizes, np.nan)
    return np.full((len(places), 2), np.nan)


def _order(
    table: _Columns,
    order: str,
    is_list: bool,
    places: Floats,
    sizes: Floats,
    source: Source,
    notes: list[str],
) -> str:
    """COCO means the top left by `x` and `y`, and YOLO the centre. A list may also hold two corners."""
    option, stated = source.option("columns"), "".join((source.columns or "").lower().split())
    if stated:
        known = (TOP_LEFT, CENTRE, CORNERS) if order == _UNSAID else (order,)
        if stated not in known:
            raise InputError(
                f"{table.place}: its headings allow {option} to be {' or '.join(map(repr, known))}."
            )
        return stated
    if order != _UNSAID or not len(places):
        return order
    is_relative = are_fractions(places)
    orders = [TOP_LEFT, *([CENTRE] if is_relative else []), *([CORNERS] if is_list else [])]
    limits = np.ones(2) if is_relative else sizes
    fitting = [order for order in orders if _fit(as_boxes(places, order), limits)]
    if len(orders) > 1 and (len(fitting) > 1 or (is_relative and not fitting)):
        offered = " or ".join(map(repr, fitting or orders))
        raise InputError(
            f"{table.place}: its boxes have several readings. Name one with {option}: {offered}."
        )
    order = fitting[0] if fitting else TOP_LEFT
    notes.append(
        f"{table.place}: read the boxes as {order} ({_IN_WORDS[order]}). {option} names another order."
    )
    return order


def _fit(boxes: Floats, sizes: Floats) -> bool:
    starts, ends = boxes[:, :2], boxes[:, 2:]
    return not ((ends < starts) | (ends > OVERHANG * sizes) | (starts < (1 - OVERHANG) * sizes)).any()


def _scores(table: _Columns) -> Floats | None:
    title = score_name(tuple(table.titles))
    column = None if title is None else table.find([key_of(title)])
    if column is None or all(sheets.number_in(as_text(cell)) is None for cell in table.cells[column]):
        return None
    return table.numbers(column)[:, 0]


def is_mot(file: InputFile) -> bool:
    return len(_mot_cells(file.first_line)) in _MOT_WIDTHS and _MOT_ROW.match(file.first_line) is not None


def choose_mot(listing: Listing, source: Source) -> Listing:
    """A sequence of the benchmark holds both its truth and some detections."""
    truths, detections = (
        [n for n in listing.names if f"/{n}".endswith(f"/{x}/{x}.txt")] for x in ("gt", "det")
    )
    if not (truths and detections):
        return listing
    return (
        listing.without(detections, "of detections")
        if source.is_truth
        else listing.without(truths, "of truth")
    )


def read_mot(file: InputFile) -> Objects:
    """A file is a sequence, named like it or, as `gt/gt.txt` and `det/det.txt`, like the folder above."""
    table, path, collector = _mot_columns(file), file.path.absolute(), Collector()
    numbers = np.hstack([table.numbers(column) for column in range(len(table.titles))])
    if (faulty := ~np.isfinite(numbers).all(axis=1) | (numbers[:, :2] % 1 > 0).any(axis=1)).any():
        raise table.fault(
            int(faulty.argmax()), "a number is missing, or its frame or id is not whole. Correct it."
        )
    folder = path.parents[1] if path.parent.name in ("gt", "det") else path.parent
    is_in_sequence = path.stem in ("gt", "det")
    sequence = folder.name if is_in_sequence else path.stem
    stated = _mot_facts(folder / "seqinfo.ini") if is_in_sequence else {}
    size = [stated.get(name, np.nan) for name in ("imwidth", "imheight")]
    frame, track, confidence = numbers[:, 0], numbers[:, 1], numbers[:, 6]
    first, last = (1, stated["seqlength"]) if "seqlength" in stated else (min(frame.min(), 1), frame.max())
    collector.sequence(file, sequence, (first, last, 1), size, "{}")
    if (faulty := (frame < first) | (frame > last)).any():
        raise table.fault(int(faulty.argmax()), f"seqinfo.ini has the frames 1 to {last}. Correct either.")
    # In the truth, the place of the score holds a flag: 0 is not to be scored.
    is_flag = (path.stem == "gt" or file.source.is_truth) and bool(np.isin(confidence, (0, 1)).all())
    label, names, rows = _mot_classes(file, table, numbers, is_flag, collector)
    empty = collector.objects(MOT)
    objects = replace(
        empty,
        frames=replace(empty.frames, ids=empty.frames.names, named=False),
        frame=(frame[rows] - first).astype(np.int32),
        label=label.take(rows),
        ignored=np.where(is_flag & (confidence[rows] == 0), Ignored.CROWD, Ignored.NO).astype(np.uint8),
        boxes=as_boxes(numbers[rows, 2:6], TOP_LEFT),
        score=None if is_flag or (confidence == -1).all() else confidence[rows],
        track=Column.of(f"{sequence}/{n:.0f}" if n >= 0 else None for n in track[rows])
        if track.max() >= 0
        else None,
        attributes={"visibility": Column.of(numbers[rows, 8].tolist())}
        if is_flag and numbers.shape[1] == 9
        else {},
        numbered=not names and _are_numbers(label),
    )
    return with_categories(objects, names)


def _mot_cells(line: str) -> list[str]:
    return line.rstrip(", \t").split(",")


def _mot_columns(file: InputFile) -> _Columns:
    rows = {number: _mot_cells(line) for number, line in enumerate(file.lines, 1) if line.strip(", \t")}
    width = len(_mot_cells(file.first_line))
    for number, row in rows.items():
        if len(row) != width:
            raise file.fault(f"has {len(row)} numbers, and the first MOT row {width}. Correct it.", number)
    return _Columns(str(file.path), _MOT_COLUMNS[:width], [*zip(*rows.values(), strict=True)], [*rows])


def _mot_facts(path: Path) -> dict[str, int]:
    text = read_text(path, sheets.MAX_MEGABYTES).lower() if path.is_file() else ""
    return {name: int(value) for name, value in re.findall(r"(?m)^(\w+) *= *(\d{1,9})\s*$", text)}


def _mot_classes(
    file: InputFile, table: _Columns, numbers: Floats, is_truth: bool, collector: Collector
) -> tuple[Column, Sequence[str], Flags]:
    """Each row's class, the classes that a list declares, and which rows are objects."""
    rest, rows, listed = numbers[:, 7:], np.ones(len(numbers), bool), file.path.with_name("labels.txt")
    names = read_text(listed, sheets.MAX_MEGABYTES).strip().splitlines() if listed.is_file() else []
    names = [name.strip() for name in names]
    # In rows of ten, the last three may be a place in the world, or -1 or 0 for none.
    is_place = rest.shape[1] == 3 and ((rest % 1 > 0).any() or not rest.any())
    if is_place or (rest[:, :1] == -1).all():
        name = names[0] if len(names) == 1 else _MOT_CLASSES[0]
        collector.note(f"{file.source.path}: MOT rows without a class are read as {name!r}.")
        return Column(np.zeros(len(rows), np.int32), (name,)), (), rows
    is_benchmark = is_truth and not names and not file.source.labels and rest.shape[1] == 2
    known, ids = _MOT_CLASSES if is_benchmark else names, rest[:, 0]
    if (
        faulty := ~np.isin(ids, range(1, len(known) + 1)) if known else (ids % 1 > 0) | (abs(ids) > 1e9)
    ).any():
        remedy = f"List the classes in {listed}, one a line, for the numbers from 1."
        raise table.fault(
            int(faulty.argmax()), f"nothing says what the class {ids[faulty][0]:g} is. {remedy}"
        )
    label = Column.of_numbers(ids.astype(np.int64))
    if is_benchmark:
        collector.note(f"{file.source.path}: has no labels.txt, so its classes are those of MOTChallenge.")
        rows = ~np.isin(ids, _MOT_OCCLUDERS)
        if not rows.all():
            collector.note(
                f"{file.source.path}: left out its occluders, which must not excuse what they hide."
            )
        label = Column.of_numbers(np.where(rows, ids, 1).astype(np.int64))
    return (label.renamed(known[int(value) - 1] for value in label.values) if known else label), names, rows
