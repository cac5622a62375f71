"""YOLO text files, one an image: their rows of numbers, and what the files around them declare."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from roadlex.core.files import read_text
from roadlex.datasets.columns import Flags, Floats, Ints
from roadlex.datasets.sources import CLASS_LIST, PHOTO_SUFFIXES, InputFile, Problems, stem, walk

BOX_NUMBERS = 4

_MAX_CLASS = 2**31
_MAX_YAML_MEGABYTES = 32
_YAML = re.compile(r"[^.].*\.ya?ml", re.IGNORECASE)
_KEY_POINT_SHAPE = re.compile(r"^kpt_shape\s*:[\s\[-]*(\d{1,6})[\s,-]+([23])\b", re.MULTILINE)


@dataclass(frozen=True, eq=False)
class Rows:
    """As written. What the numbers mean shows only once all files are read."""

    names: list[str]
    """Of the files, those without rows too."""
    lengths: Ints
    """How many rows each file has."""
    label: Ints
    count: Ints
    """How many numbers follow each row's class."""
    numbers: Floats
    """Those of all rows, end to end."""

    @classmethod
    def joined(cls, parts: Sequence["Rows"]) -> "Rows":
        if len(parts) == 1:
            return parts[0]
        return cls(
            [name for part in parts for name in part.names],
            np.concatenate([part.lengths for part in parts]),
            np.concatenate([part.label for part in parts]),
            np.concatenate([part.count for part in parts]),
            np.concatenate([part.numbers for part in parts]),
        )

    @cached_property
    def file(self) -> Ints:
        return np.repeat(np.arange(len(self.names), dtype=np.int32), self.lengths)

    @cached_property
    def start(self) -> Ints:
        return np.cumsum(self.count) - self.count

    @cached_property
    def _as_table(self) -> Floats | None:
        """Rows of one length need no gathering."""
        return self.numbers.reshape(len(self.count), -1) if self.count.min() == self.count.max() else None

    def column(self, position: int | Ints) -> Floats:
        """Each row's number at that position, or NaN if the row is shorter."""
        if isinstance(position, int) and self._as_table is not None:
            return self._as_table[:, position]
        return np.where(position < self.count, self.numbers.take(self.start + position, mode="clip"), np.nan)

    def columns(self, first: int, length: int) -> Floats:
        """Of numbers that every row has."""
        if self._as_table is not None:
            return self._as_table[:, first : first + length]
        return self.numbers.take(self.start[:, None] + np.arange(first, first + length))

    def first_file(self, among: Flags) -> str:
        return self.names[int(self.file[among.argmax()])]


def owns(file: InputFile) -> bool:
    """Any text that no other reader owns, so that a wrong row is named by its line."""
    return True


def read_rows(files: list[InputFile]) -> list[Rows]:
    filled = [[line for line in file.lines if line and not line.isspace()] for file in files]
    names, lengths = [file.name for file in files], np.array([len(lines) for lines in filled], int)
    if (table := _table([line for lines in filled for line in lines])) is not None:
        count = np.full(len(table), table.shape[1] - 1, np.int32)
        return [Rows(names, lengths, table[:, 0].astype(np.int32), count, table[:, 1:].ravel())]
    rows = [row for found in Problems.map(_rows, files) for row in found]
    label, count = np.array([(row[0], len(row) - 1) for row in rows], np.int32).T
    return [Rows(names, lengths, label, count, np.concatenate([row[1:] for row in rows]))]


def _table(lines: list[str]) -> Floats | None:
    """Sound rows of one length, read in one go."""
    try:
        table = np.loadtxt(lines, ndmin=2, comments=None) if lines else np.empty((0, 1 + BOX_NUMBERS))
    except ValueError:
        return None
    label = table[:, 0]
    sound = np.isfinite(table).all() and ((label >= 0) & (label < _MAX_CLASS) & (label % 1 == 0)).all()
    return table if sound and table.shape[1] > BOX_NUMBERS else None


def _rows(file: InputFile) -> list[Floats]:
    """Of any lengths."""
    rows = []
    for number, line in enumerate(file.lines, 1):
        try:
            row = np.array([*map(float, line.split())])
        except ValueError:
            row = np.array([np.nan])
        if len(row) > BOX_NUMBERS and np.isfinite(row).all() and 0 <= row[0] < _MAX_CLASS and not row[0] % 1:
            rows.append(row)
        elif len(row):
            raise file.fault(
                "neither a YOLO row (class index, then four numbers, separated by spaces) nor a KITTI row "
                f"nor a MOT row (7, 9 or 10 numbers, separated by commas). Correct it: {line[:60]!r}",
                number,
            )
    return rows


def names_files(labels: Path) -> list[Path]:
    """The lists of class names that lie nearest to these labels."""
    return next(filter(None, (_files_in(place, CLASS_LIST) for place in _places(labels))), [])


def declared_key_points(labels: Path) -> list[tuple[int, int]]:
    """Each `kpt_shape` of the data set's YAML files: how many points, and how many numbers a point."""
    places = _places(labels if labels.is_dir() else labels.parent)
    texts = (read_text(path, _MAX_YAML_MEGABYTES) for place in places for path in _files_in(place, _YAML))
    return [(int(found[1]), int(found[2])) for found in map(_KEY_POINT_SHAPE.search, texts) if found]


def _places(labels: Path) -> list[Path]:
    """The folder of the labels, and those above it up to the top of a data set in the usual layout."""
    folder = labels.absolute()
    if folder.name == "labels" or folder.name.startswith("obj_"):
        return [
            folder,
            *folder.parents[: 2 if folder.parent.name in ("train", "val", "valid", "test") else 1],
        ]
    return [folder, *folder.parents[: 2 if folder.parent.name == "labels" else 0]]


def _files_in(folder: Path, pattern: re.Pattern[str]) -> list[Path]:
    _, _, names = next(os.walk(folder), ("", [], []))
    return [folder / name for name in sorted(filter(pattern.fullmatch, names))]


def photographs(folder: Path) -> dict[str, Path]:
    """By stem, the images beside the labels, or in the `images` folder that mirrors `labels`."""
    parts = list(folder.absolute().parts)
    if "labels" in parts[-2:]:
        parts[-1 if parts[-1] == "labels" else -2] = "images"
    places = [place for place in {folder.absolute(), Path(*parts)} if place.is_dir()]
    return {
        stem(name): place / name
        for place in sorted(places)
        for name in walk(place)[0]
        if name.lower().endswith(PHOTO_SUFFIXES)
    }
