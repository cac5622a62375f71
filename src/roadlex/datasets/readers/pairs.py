"""Labels that come already paired: a table of true and predicted labels, or a confusion matrix."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from roadlex.core.jsonfile import JsonFile
from roadlex.core.names import some
from roadlex.core.tablefile import TableFile, heading, read_sheets
from roadlex.datasets.columns import NONE, Column, Flags, Floats, Ints, looked_up
from roadlex.datasets.readers import sheets
from roadlex.datasets.readers.matrix import Matrix, json_matrix, npy_matrix, table_matrix
from roadlex.datasets.settings import Settings
from roadlex.errors import InputError

MAX_MEGABYTES = sheets.MAX_MEGABYTES

FRAMES = ("image", "imageid", "imagename", "filename", "file", "frame", "frameid", "sample", "sampletoken")
VIDEOS = ("video", "videoid", "videoname", "sequence", "sequenceid", "scene", "sceneid")
TRACKS = ("track", "trackid", "trackingid", "object", "objectid", "instance", "instanceid", "instancetoken")

_PLAIN_HEADINGS = ("label", "class", "category")
_PERCENT = 100


@dataclass(frozen=True)
class Pairs:
    """A row for each pair of labels. NONE stands for a miss or a ghost.

    The `values` of a matrix's sides are all its headings, also those whose counts are 0.
    """

    format: str
    truth: Column
    predicted: Column
    count: Ints | None = None
    table: TableFile | None = None
    """Holds the header and the rows of a table of pairs, for its other columns."""
    notes: Sequence[str] = field(default_factory=list)
    score: Floats | None = None
    """Of each prediction; NaN where its cell is empty."""

    def columns(self) -> Mapping[str, int]:
        return (
            {heading(name): index for index, name in enumerate(self.table.rows[0]) if name}
            if self.table
            else {}
        )

    def column(self, name: str) -> Column | None:
        if self.table is None or (index := self.table.column(0, [heading(name)])) is None:
            return None
        return _cells(self.table, index)


def read_pairs(path: Path, content: bytes, settings: Settings) -> Pairs:
    if path.suffix.lower() == ".npy":
        return _of_matrix(npy_matrix(path, content), settings)
    if path.suffix.lower() == ".json":
        return _of_matrix(json_matrix(JsonFile(path, content)), settings)
    true_names, names = (
        [heading(given)] if given else usual
        for given, usual in (
            (settings.truth_column, [*sheets.TRUE_HEADINGS, *_PLAIN_HEADINGS]),
            (settings.pred_column, [*sheets.PREDICTED_HEADINGS]),
        )
    )
    tables = read_sheets(path, MAX_MEGABYTES)
    headed = [(table, row) for table in tables if (row := table.header_at(true_names, names)) is not None]
    if len(headed or tables) > 1:
        places = ", ".join(table.place for table in [table for table, _ in headed] or tables)
        raise InputError(f"{path}: several sheets may be meant: {places}. Save the right one on its own.")
    table, header = headed[0] if headed else (tables[0], None)
    notes = sheets.sheets_left_out(tables, [table], "it has no columns of true and predicted labels")
    if header is None:
        pairs = _of_matrix(table_matrix(table), settings)
    else:
        sides = [table.column(header, wanted) or 0 for wanted in (true_names, names)]
        pairs = _of_table(sheets.data_of(table, header, sides, notes), sides, settings)
    return replace(pairs, notes=[*notes, *pairs.notes])


def _of_table(table: TableFile, sides: Sequence[int], settings: Settings) -> Pairs:
    titles = table.rows[0]
    if sides[0] == sides[1]:
        raise InputError(
            f"{table.where(0)}: {titles[sides[0]]!r} would be both the truth and the prediction. Name two of "
            f"{some(titles, 20)} with --truth-column and --pred-column."
        )
    if len(table.rows) == 1:
        raise InputError(
            f"{table.where(0)}: the table has no rows below its header. Check that it was saved."
        )
    sheets.refuse_stray_cells(table)
    truth, predicted = (_without(_cells(table, side), sheets.NOTHING) for side in sides)
    if (empty := (truth.codes == NONE) & (predicted.codes == NONE)).any():
        raise InputError(
            f"{table.where(1 + int(empty.argmax()))}: has neither a true nor a predicted label. Fill one in, "
            "or remove the row."
        )
    # Background against a label is a ghost or a miss. Background on both sides stays, as void.
    is_true, is_predicted = (_is_label(side) for side in (truth, predicted))
    truth = Column(np.where(is_predicted & ~is_true, NONE, truth.codes), truth.values)
    predicted = Column(np.where(is_true & ~is_predicted, NONE, predicted.codes), predicted.values)
    asked = [table.column(0, [heading(name)]) for name in (*settings.slice, settings.group_by) if name]
    frame, video, track = (table.column(0, names) for names in (FRAMES, VIDEOS, TRACKS))
    counted, scored = (table.column(0, names) for names in (sheets.COUNT_HEADINGS, sheets.SCORE_HEADINGS))
    score = None if scored is None else sheets.scores_in(table, scored)
    read = {*sides, *asked, frame, video, track, counted, None if score is None else scored}
    unread = [index for index in range(len(titles)) if index not in read]
    if counted is None:
        is_listing = frame is not None or track is not None or score is not None
        sheets.refuse_unread_counts(table, sides, unread, names_objects=is_listing)
    count = None if counted is None else _counts(table, counted, sides)
    return Pairs("table", truth, predicted, count, table, sheets.columns_left_out(table, unread), score)


def _cells(table: TableFile, column: int) -> Column:
    return Column.of([row[column] for row in table.rows[1:]])


def _is_label(column: Column) -> Flags:
    is_label = [heading(value) not in sheets.BACKGROUND for value in column.values]
    return np.array([*is_label, False])[column.codes]


def _without(column: Column, nothing: Sequence[str]) -> Column:
    kept = Column.of(None if heading(value) in nothing else value for value in column.values)
    return Column(looked_up(kept.codes, column.codes), kept.values)


def _counts(table: TableFile, column: int, sides: Sequence[int]) -> Ints:
    header, *body = table.rows
    cells = [row[column] for row in body]
    if column == 0 and heading(header[column]) == "n" and sheets.is_numbering(cells):
        raise InputError(
            f"{table.where(0)}: the column {header[column]!r} may number the rows or count objects. Head it "
            "`index` or `count`."
        )
    count = np.array([sheets.count_in(cell, table, row) for row, cell in enumerate(cells, 1)])
    may_hold_sum = np.count_nonzero(count) > 2
    for row in np.flatnonzero(may_hold_sum & (2 * count == count.sum())).tolist():
        names = [body[row][side] for side in sides if heading(body[row][side]) not in sheets.NOTHING]
        is_alone = sum(other[side] == names[0] for other in body for side in sides) == len(names)
        if is_alone and not sheets.is_class(names[0]):
            raise InputError(
                f"{table.where(row + 1)}: the count of {names[0]!r} is the sum of all others. If it is a "
                "total, remove the row. If it is a class, split its count over two rows."
            )
    return count


def _of_matrix(matrix: Matrix, settings: Settings) -> Pairs:
    axes, place, notes = [], matrix.place, [*matrix.notes]
    for given, size in zip((matrix.row_names, matrix.column_names), matrix.counts.shape, strict=True):
        # As in hotcoco and supervision, a last row and column beyond the names hold ghosts and misses.
        cells: list[object] = [*range(size)] if given is None else [*given, *[None] * (size - len(given))]
        axes.append(_without(Column.of(cells), (*sheets.NOTHING, *sheets.BACKGROUND)))
    down, across = np.nonzero(matrix.counts)
    sides = [axes[0].take(down), axes[1].take(across)]
    counts, corner = matrix.counts[down, across], heading(matrix.corner)
    if settings.rows == "predicted" or (not settings.rows and corner.startswith("pred")):
        sides.reverse()
    elif not settings.rows and not corner.startswith(sheets.TRUE_HEADINGS):
        notes.append(
            f"{place}: took the rows as the truth. If they are the predictions, as in Ultralytics, give "
            "--rows predicted."
        )
    if any(len(sums) > 1 and (sums == _PERCENT).all() for sums in map(matrix.counts.sum, (0, 1))):
        notes.append(f"{place}: each class adds up to 100. If these are percentages, give the counts.")
    if (neither := (sides[0].codes == NONE) & (sides[1].codes == NONE)).any():
        notes.append(
            f"{place}: left out {counts[neither].sum():,} counts of background taken for background."
        )
    return Pairs("matrix", sides[0].take(~neither), sides[1].take(~neither), counts[~neither], notes=notes)
