"""The values that a PNG file stores: indices stay indices, and grey is not stretched."""

import io
import struct
import zlib
from pathlib import Path
from typing import Any, NamedTuple

import kornia_rs
import numpy as np
from numpy.typing import NDArray
from PIL import Image, UnidentifiedImageError

from roadlex.errors import InputError

MAX_PIXELS = 80_000_000

_SIGNATURE_BYTES = 8
_CHUNK_HEAD = struct.Struct(">I4s")
_CHECKSUM_BYTES = 4
_HEADER = struct.Struct(">IIBBxxB")
_GREY, _RGB, _PALETTE, _GREY_ALPHA, _RGBA = 0, 2, 3, 4, 6
_KORNIA_MODES = {_GREY: "mono", _PALETTE: "mono", _RGB: "rgb", _RGBA: "rgba"}
# The first column and row of each pass over the image, and its steps across and down.
_ADAM7 = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))
_ONE_PASS = ((0, 0, 1, 1),)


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
    """kornia is the fastest decoder and refuses data that end early, but it lacks the rarest layouts."""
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
