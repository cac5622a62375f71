"""Masks: the values that their files store, and the labels that those stand for."""

import io
import struct
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import kornia_rs
import numpy as np
from numpy.typing import NDArray
from PIL import Image, UnidentifiedImageError

from roadlex.core.arguments import argument
from roadlex.core.files import read_bytes
from roadlex.core.jsonfile import JsonFile
from roadlex.core.names import key_of, some, words_of
from roadlex.datasets.columns import MAX_PIXELS, NONE, Flags, Ints, Mask
from roadlex.datasets.naming import Namer, Naming, WrittenLabels, as_written, id_space, numbers
from roadlex.datasets.readers.scalabel import UNLABELLED, read_coded_masks
from roadlex.datasets.sources import MAX_JSON_MEGABYTES, Listing, Source, sha256
from roadlex.errors import InputError
from roadlex.labels.labelset import Label, LabelSet, Scoring

MAX_MEGABYTES = 256
CUSTOMARY_VOID = 255

_PIXELS_IN_CACHE = 512 * 1024
_WHITE = 0xFFFFFF
_GREY_STEP = _WHITE // 255  # a grey level times this is its packed colour
_SIGNATURE_BYTES = 8
_CHUNK_HEAD = struct.Struct(">I4s")
_CHECKSUM_BYTES = 4
_HEADER = struct.Struct(">IIBBxxB")
_GREY, _RGB, _PALETTE, _GREY_ALPHA, _RGBA = 0, 2, 3, 4, 6
_KORNIA_MODES = {_GREY: "mono", _PALETTE: "mono", _RGB: "rgb", _RGBA: "rgba"}
# The first column and row of each pass over the image, and its steps across and down.
_ADAM7 = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))
_ONE_PASS = ((0, 0, 1, 1),)
_UNKNOWN = Label("(unknown value)", scoring="void")
_UNLABELLED = Label("(unlabelled)", scoring="void")
_BACKGROUND = Label("(background)", scoring="void")
_BACKGROUND_WORDS = frozenset(("background", "bg", "hintergrund", "none", "empty", "nothing"))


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
    np.bitwise_and(words, _WHITE, out=result[:-1])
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
    ids_option: str = "`ids`"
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
        is_grey = mask.is_colour and not any(value % _GREY_STEP for value in used)
        if is_grey and (self.ids in ("id", "eval_id") or not self.by_colour):
            used, by_colour = [value // _GREY_STEP for value in used], False
        else:
            by_colour = mask.is_colour or not self.by_index
        if by_colour:
            if not self.by_colour:
                raise InputError(
                    f"{mask.where}: is in colour, but {self.labelset} has no colours. Give each label one."
                )
            return self._found(
                mask, colours or [value * _GREY_STEP for value in used], self.by_colour, "colour"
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
                f"were not annotated as void with {argument('unknown_as_void', True)}."
            )
        return [known.get(value, self.unknown) for value in used]


class _Header(NamedTuple):
    width: int
    height: int
    depth: int
    colour_type: int
    is_interlaced: int


def read_png(path: Path, content: bytes) -> tuple[NDArray[Any], list[int] | None]:
    """The pixels, and the palette if they are indices into one. Colours have 8 bits a channel."""
    start = _SIGNATURE_BYTES + _CHUNK_HEAD.size
    header = _Header(*_HEADER.unpack(content[start : start + _HEADER.size].ljust(_HEADER.size, b"\0")))
    width, height, has_header = header.width, header.height, content[:start].endswith(b"IHDR")
    if has_header and width * height > MAX_PIXELS:
        raise InputError(f"{path}: {width} x {height} is over the limit of {MAX_PIXELS:,} pixels. Tile it.")
    try:
        with Image.open(io.BytesIO(content), formats=["PNG"]) as image:
            if not has_header or image.size != (width, height):
                raise ValueError("its header is out of place")
            if getattr(image, "is_animated", False):
                raise ValueError("it holds several frames")
            palette = list(image.palette.palette) if image.palette else None
            image.verify()  # decoding alone does not read the checksums
        return _pixels(content, header), palette
    except Exception as error:  # kornia raises no narrower kind
        if isinstance(error, MemoryError):
            raise
        cause = "not a PNG image" if isinstance(error, UnidentifiedImageError) else error
        raise InputError(f"{path}: cannot be decoded ({cause}). Write it again, or remove it.") from None


def _pixels(content: bytes, header: _Header) -> NDArray[Any]:
    """kornia takes a third of the time of any other decoder, but it lacks the rarest layouts.

    No other gives the indices of a palette and also refuses data that end early.
    """
    mode, shape = _KORNIA_MODES.get(header.colour_type), (header.height, header.width)
    if header.depth == 16:
        if mode is None:
            raise ValueError("16-bit grey must come without an alpha channel")
        pixels: NDArray[Any] = np.asarray(kornia_rs.io.decode_image_png_u16(content, shape, mode))
        return pixels if mode == "mono" else _narrowed(pixels[..., :3])
    if header.depth == 8 and mode:
        return np.asarray(kornia_rs.io.decode_image_png_u8(content, shape, mode))
    _require_all_rows(content, header)  # Pillow would fill the missing ones with 0
    with Image.open(io.BytesIO(content), formats=["PNG"]) as image:
        pixels = np.asarray(image)
        return pixels // (255 // (2**header.depth - 1)) if image.mode == "L" else pixels


def _narrowed(colours: NDArray[np.uint16]) -> NDArray[Any]:
    """Writers put an 8-bit value in the high byte, in the low byte or in both."""
    high, low = np.divmod(colours, 256)
    if high.any() and low.any() and not np.array_equal(high, low):
        raise ValueError("its colours need 16 bits a channel, and labels have 8")
    return np.maximum(high, low).astype(np.uint8)


def _require_all_rows(content: bytes, header: _Header) -> None:
    bits = header.depth * (2 if header.colour_type == _GREY_ALPHA else 1)
    needed = 0
    for x, y, across, down in _ADAM7 if header.is_interlaced else _ONE_PASS:
        if columns := len(range(x, header.width, across)):
            needed += len(range(y, header.height, down)) * (1 + (columns * bits + 7) // 8)  # 1 for the filter
    data, at, kind = [], _SIGNATURE_BYTES, b""
    while kind != b"IEND":
        length, kind = _CHUNK_HEAD.unpack_from(content, at)
        at += _CHUNK_HEAD.size
        if kind == b"IDAT":
            data.append(content[at : at + length])
        at += length + _CHECKSUM_BYTES
    if len(zlib.decompressobj().decompress(b"".join(data), needed)) < needed:
        raise ValueError("its data end before its last row")


@dataclass(frozen=True)
class MaskInput:
    source: Source
    listing: Listing
    masks: Sequence[StoredMask]
    naming: Naming
    decoder: Decoder
    """Gives positions in `naming.labelset.labels`."""
    sha256: str | None = None
    """Known at once only where one file holds all masks."""

    @property
    def background(self) -> Flags:
        return np.array([is_background(label) for label in self.naming.labelset.labels], bool)

    def with_background_as(self, scoring: Scoring) -> "MaskInput":
        """To a profile the background is a class. To the scores it is the lack of an object."""
        labelset = self.naming.labelset
        labels = tuple(replace(x, scoring=scoring) if is_background(x) else x for x in labelset.labels)
        return replace(self, naming=replace(self.naming, labelset=replace(labelset, labels=labels)))


def is_background(label: Label) -> bool:
    """Background was looked at and holds no object. Other void was not annotated, and may hold anything."""
    names = (label.name, *label.aliases)
    words = map(words_of, names) if label.scoring == "void" else [map(key_of, names)]
    return not label.kinds and not all(map(_BACKGROUND_WORDS.isdisjoint, words))


def open_masks(
    source: Source,
    listing: Listing,
    namer: Namer,
    truth: Naming | None = None,
    *,
    unknown_as_void: bool = False,
) -> MaskInput:
    """Only the first mask is decoded here, to see whether the folder holds indices or colours."""
    if listing.suffix != ".png":
        return _coded(source, listing, namer, truth)
    masks = [MaskFile(path, name) for path, name in listing.files()]
    return numbered_masks(source, listing, masks, namer, truth, unknown_as_void=unknown_as_void)


def numbered_masks(
    source: Source,
    listing: Listing,
    masks: Sequence[StoredMask],
    namer: Namer,
    truth: Naming | None,
    *,
    unknown_as_void: bool,
) -> MaskInput:
    """Masks of indices or colours. There are none yet if they will be given in memory."""
    base = namer.load(source.labels) if source.labels else truth.base if truth else None
    if base is None:
        raise InputError(
            f"{source.path}: masks hold numbers or colours, and nothing says what they stand for. Name a "
            f"label set or a file of labels with {source.option('labels')}."
        )
    by_colour = {int.from_bytes(bytes(colour), "little"): label for colour, label in base.by_colour().items()}
    by_index: dict[int, Label] = {}
    ids = source.ids
    if not ids and by_colour and (not base.id_spaces or (masks and masks[0].load().is_colour)):
        ids = "colour"
    if ids != "colour":
        first = int(ids == "from_1")
        space = id_space(base, replace(source, ids=None), from_zero=True) if first else id_space(base, source)
        ids = ids or space
        by_index = {first + number: label for number, label in numbers(base, space).items() if number >= 0}
        by_index.setdefault(CUSTOMARY_VOID, Label(f"({CUSTOMARY_VOID})", scoring="void"))
    written, notes = by_index or by_colour, [*listing.notes]
    # Unless the user vouches for the numbering, a 0 without a label may show that it is off by one.
    if written and 0 not in written and (source.ids or unknown_as_void):
        written[0] = _BACKGROUND
        notes.append(
            f"{source.path}: {base.name} has no label for {'0' if by_index else 'black'}, so that is "
            "background. If it marks what was not annotated, list it as `unlabeled`."
        )
    labelset = as_written(base, [*written.values(), *([_UNKNOWN] if unknown_as_void else [])])
    position = {
        name: index for index, label in enumerate(labelset.labels) for name in (*label.members, label.name)
    }
    decoder = Decoder(
        base.name,
        {number: position[label.name] for number, label in by_index.items()},
        {colour: position[label.name] for colour, label in by_colour.items() if label.name in position},
        source.ids,
        source.option("ids"),
        position.get(_UNKNOWN.name, NONE),
    )
    numbered = WrittenLabels(source, "masks", (), numbered=True)
    naming = Naming(numbered, namer.taxonomy, labelset, [], base, ids, tuple(notes))
    return MaskInput(source, listing, masks, naming, decoder)


def _coded(source: Source, listing: Listing, namer: Namer, truth: Naming | None) -> MaskInput:
    content = b"" if listing.names else read_bytes(listing.root, MAX_JSON_MEGABYTES)
    if b'"rle"' not in content:
        raise InputError(f"{source.path}: holds no masks, and the other input does. Compare like with like.")
    masks, names, notes = read_coded_masks(JsonFile(listing.root, content))
    naming = namer.name(WrittenLabels(source, "scalabel-masks", names), truth)
    labels = [label for label in naming.labelset.labels if label not in (_UNLABELLED, _BACKGROUND)]
    position = {label.name: index for index, label in enumerate(labels)}
    by_index = {
        value: position[naming.labelset[name].name] for value, name in enumerate(names, UNLABELLED + 1)
    }
    # Only a named set can say that its makers leave pixels without annotation.
    leaves_gaps = (source.labels or truth) and _leaves_gaps(naming.labelset)
    labelset = replace(naming.labelset, labels=(*labels, _UNLABELLED if leaves_gaps else _BACKGROUND))
    naming = replace(naming, labelset=labelset, notes=(*naming.notes, *notes))
    decoder = Decoder(naming.labelset.name, by_index | {UNLABELLED: len(labels)})
    return MaskInput(source, listing, masks, naming, decoder, sha256(content))


def _leaves_gaps(labelset: LabelSet) -> bool:
    """Its makers leave some pixels without annotation, and have no background."""
    labels = labelset.labels
    return any(label.scoring == "void" for label in labels) and not any(map(is_background, labels))
