"""One mask at a time: decoding it, and turning its values into labels."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from roadlex.core.files import read_bytes
from roadlex.core.names import some
from roadlex.datasets.columns import NONE, Ints
from roadlex.datasets.readers.png import read_png
from roadlex.datasets.sources import sha256
from roadlex.errors import InputError

MAX_MEGABYTES = 256
CUSTOMARY_VOID = 255

_PIXELS_IN_CACHE = 1 << 19


@dataclass(frozen=True)
class Mask:
    where: str
    values: NDArray[Any]
    """Height by width: indices, or colours as `packed` gives them."""
    is_colour: bool = False
    palette: list[int] | None = None
    sha256: str = ""


class StoredMask(Protocol):
    """Small enough to send to a worker, which loads it."""

    @property
    def name(self) -> str: ...

    def load(self) -> Mask: ...


@dataclass(frozen=True)
class MaskFile:
    path: Path
    name: str

    def load(self) -> Mask:
        content = read_bytes(self.path, MAX_MEGABYTES)
        pixels, palette = read_png(self.path, content)
        is_colour = pixels.ndim == 3 and pixels.shape[2] >= 3
        if pixels.ndim == 3:
            pixels = packed(pixels) if is_colour else pixels[..., 0]
        colours = packed(np.array(palette, np.uint8).reshape(1, -1, 3))[0].tolist() if palette else None
        return Mask(str(self.path), pixels, is_colour, colours, sha256(content))


def packed(pixels: NDArray[np.uint8]) -> NDArray[np.uint32]:
    """Red, green and blue as one number, with red lowest. Alpha is left out."""
    height, width, channels = pixels.shape
    flat = np.ascontiguousarray(pixels).reshape(-1)
    result = np.empty(height * width, np.uint32)
    # Four bytes are read at each pixel, which the last one may not have.
    words = np.ndarray(len(result) - 1, "<u4", flat, strides=(channels,))
    np.bitwise_and(words, 0xFFFFFF, out=result[:-1])
    result[-1] = int.from_bytes(flat[-channels:][:3].tobytes(), "little")
    return result.reshape(height, width)


def runs(*masks: NDArray[Any]) -> tuple[list[NDArray[Any]], Ints]:
    """Each mask's value, and the length, of every stretch of pixels along which none of them changes."""
    flat = [mask.reshape(-1) for mask in masks]
    size, found = len(flat[0]), [np.zeros(1, np.intp)]
    for start in range(1, size, _PIXELS_IN_CACHE):
        blocks = [values[start - 1 : start + _PIXELS_IN_CACHE] for values in flat]
        changes = blocks[0][1:] != blocks[0][:-1]
        for block in blocks[1:]:
            changes |= block[1:] != block[:-1]
        found.append(np.flatnonzero(changes) + start)
    starts = np.concatenate(found)
    return [values.take(starts) for values in flat], np.diff(starts, append=size)


def resized(values: NDArray[Any], shape: tuple[int, ...]) -> Any:
    """By nearest neighbour, since labels cannot be blended."""
    rows, columns = (
        (2 * np.arange(new) + 1) * old // (2 * new) for old, new in zip(values.shape, shape, strict=True)
    )
    return np.take(values.take(rows, axis=0), columns, axis=1)


@dataclass(frozen=True)
class Decoder:
    """Which position in a label set each index or colour of a mask stands for."""

    labelset: str
    by_index: Mapping[int, int]
    by_colour: Mapping[int, int] = field(default_factory=dict)
    ids: str | None = None
    ids_option: str = "--ids"
    unknown: int = NONE
    """The void label that other values get; NONE to refuse them."""

    def labels(self, mask: Mask, values: NDArray[Any]) -> Ints:
        """The labels of some of a mask's values: all of them, or one for each of its `runs`."""
        if mask.is_colour:
            used = np.unique(values)
            places = np.searchsorted(used, values)
        else:
            places = values.view(np.uint8) if values.dtype == bool else values
            used = np.flatnonzero(np.bincount(places.reshape(-1)))
        found = self._meanings(mask, used.tolist())
        if mask.is_colour:
            return np.array(found, np.int32).take(places)
        table = np.zeros(used[-1] + 1, np.int32)
        table[used] = found
        return table.take(places)

    def _meanings(self, mask: Mask, used: list[int]) -> list[int]:
        colours = used if mask.is_colour else None
        if mask.palette and used[-1] < len(mask.palette):
            colours = [mask.palette[index] for index in used]
        is_grey = mask.is_colour and all(value == (value & 0xFF) * 0x010101 for value in used)
        if is_grey and (self.ids in ("id", "eval_id") or not self.by_colour):
            used, by_colour = [value & 0xFF for value in used], False
        else:
            by_colour = mask.is_colour or not self.by_index
        if by_colour:
            if not self.by_colour:
                raise InputError(
                    f"{mask.where}: is in colour, but {self.labelset} has no colours. Give each label one."
                )
            return self._found(
                mask, colours or [value * 0x010101 for value in used], self.by_colour, "colour"
            )
        if colours and not self.ids and len(set(colours)) == len(colours) and any(colours):
            # An optimiser that turns a colour mask into a palette image numbers the colours as it likes.
            shown = {i: self.by_colour.get(colour) for i, colour in zip(used, colours, strict=True)}
            if shown.get(CUSTOMARY_VOID, NONE) is None:
                del shown[CUSTOMARY_VOID]  # the outlines that Pascal VOC draws in a colour of their own
            agreeing = sum(label == self.by_index.get(i) for i, label in shown.items())
            # Mapillary's own palettes differ from its list in a few colours.
            if shown and None not in shown.values() and 2 * agreeing <= len(shown):
                raise InputError(
                    f"{mask.where}: its palette's colours name other labels of {self.labelset} than its "
                    f"indices do. Say which count: {self.ids_option} colour, id or eval_id."
                )
        return self._found(mask, used, self.by_index, "value")

    def _found(self, mask: Mask, used: list[int], known: Mapping[int, int], what: str) -> list[int]:
        missing = [value for value in used if value not in known]
        if missing and self.unknown == NONE:
            shown = [tuple(value.to_bytes(3, "little")) if what == "colour" else value for value in missing]
            raise InputError(
                f"{mask.where}: holds the {what} {some(shown)}, which {self.labelset} lacks. Check the label "
                f"set and {self.ids_option}. List what holds no object as `background`, or count pixels that "
                "were not annotated as void with --unknown-as-void."
            )
        return [known.get(value, self.unknown) for value in used]
