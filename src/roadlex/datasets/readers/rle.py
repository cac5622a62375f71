"""Scalabel's semantic masks: for each frame, a run-length code for each class."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import msgspec
import numpy as np

from roadlex.core.jsonfile import JsonFile
from roadlex.datasets.inputs.masks import Mask
from roadlex.datasets.readers.png import MAX_PIXELS
from roadlex.errors import InputError

UNLABELLED = 0
"""The value of pixels that no code covers. A class has 1 + its position among the file's classes."""

_WHAT = "Scalabel JSON with run-length masks"


class _Code(msgspec.Struct):
    counts: str
    size: tuple[int, int]


class _Label(msgspec.Struct):
    category: str
    rle: _Code | None = None
    score: float | None = None


class _Frame(msgspec.Struct):
    name: str
    labels: list[_Label] | None = None


@dataclass(frozen=True)
class CodedMask:
    where: str
    name: str
    codes: list[tuple[int, str]]
    shape: tuple[int, int]
    scores: list[float]
    """Of each code; NaN where it has none."""

    def without(self, left_out: Sequence[bool]) -> "CodedMask":
        kept = [n for n, is_out in enumerate(left_out) if not is_out]
        return replace(self, codes=[self.codes[n] for n in kept], scores=[self.scores[n] for n in kept])

    def load(self) -> Mask:
        height, width = self.shape
        values = np.full(height * width, UNLABELLED, np.uint16)
        for value, code in self.codes:
            lengths = _lengths(code)
            if sum(lengths) != len(values) or min(lengths) < 0:
                raise InputError(
                    f"{self.where}: a run-length code does not fill {width} x {height}. Export it again."
                )
            values[np.repeat(np.arange(len(lengths)) % 2 == 1, lengths)] = value
        return Mask(self.where, np.ascontiguousarray(values.reshape(width, height).T))


def read_coded_masks(file: JsonFile) -> tuple[list[CodedMask], list[str], list[str]]:
    """The masks, their classes and notes. Where codes overlap, the later one lies on top."""
    frames = file.decode(list[_Frame], _WHAT, None if file.is_list else "frames")
    names = sorted({label.category for frame in frames for label in frame.labels or ()})
    value = {name: number for number, name in enumerate(names, UNLABELLED + 1)}
    masks = []
    for frame in sorted(frames, key=lambda frame: frame.name):
        coded = [(value[label.category], label.rle) for label in frame.labels or () if label.rle]
        where = f"{file.path}: {frame.name}"
        shapes = {code.size for _, code in coded} or {(0, 0)}
        height, width = shapes.pop()
        if shapes or (coded and not (min(height, width) > 0 and height * width <= MAX_PIXELS)):
            raise InputError(
                f"{where}: its masks need one size, of at most {MAX_PIXELS:,} pixels. Export it again."
            )
        scores = [math.nan if x.score is None else x.score for x in frame.labels or () if x.rle]
        codes = [(number, code.counts) for number, code in coded]
        masks.append(CodedMask(where, frame.name, codes, (height, width), scores))
    uncoded = sum(label.rle is None for frame in frames for label in frame.labels or ())
    return masks, names, [f"{file.path}: left out {uncoded:,} labels without `rle`."] if uncoded else []


def _lengths(code: str) -> list[int]:
    """COCO's text form: signed numbers in five-bit groups, from the fourth on as steps from two before."""
    lengths: list[int] = []
    number = shift = 0
    for character in code:
        bits = ord(character) - 48
        number |= (bits & 0x1F) << shift
        shift += 5
        if shift > 60:
            return [-1]
        if not bits & 0x20:
            number -= (bits & 0x10 and 1) << shift
            lengths.append(number + (lengths[-2] if len(lengths) > 2 else 0))
            number = shift = 0
    return lengths
