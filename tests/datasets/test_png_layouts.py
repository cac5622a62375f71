"""Every layout of PNG is read as it was written, and refused if its data end early."""

import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from roadlex.datasets.readers.masks import read_png
from roadlex.errors import InputError

CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
DEPTHS = {0: (1, 2, 4, 8, 16), 2: (8, 16), 3: (1, 2, 4, 8), 4: (8,), 6: (8, 16)}
LAYOUTS = [(kind, depth, laced) for kind in DEPTHS for depth in DEPTHS[kind] for laced in (0, 1)]
PASSES = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]


def scanlines(values, depth, laced):
    parts = [values[y::down, x::across] for x, y, across, down in PASSES] if laced else [values]
    rows = [row.reshape(-1, 1) for part in parts if part.size for row in part]
    return [b"\0" + np.packbits((row >> np.arange(depth)[::-1]) & 1).tobytes() for row in rows]


def png(shape, kind, depth, laced, data):
    chunks = [
        (b"IHDR", struct.pack(">IIBBBBB", shape[1], shape[0], depth, kind, 0, 0, laced)),
        *([(b"PLTE", bytes(3 * 2**depth))] if kind == 3 else []),
        (b"IDAT", zlib.compress(data)),
        (b"IEND", b""),
    ]
    framed = (
        len(body).to_bytes(4) + name + body + zlib.crc32(name + body).to_bytes(4) for name, body in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def read(content):
    return np.atleast_3d(read_png(Path("a.png"), content)[0])


@pytest.mark.parametrize(("kind", "depth", "laced"), LAYOUTS)
@pytest.mark.parametrize("shape", [(9, 13), (3, 1)])
def test_whole_data_are_read_and_short_data_refused(kind, depth, laced, shape):
    most = 2**depth if kind == 0 else min(2**depth, 256)
    values = np.random.default_rng(0).integers(0, most, (*shape, CHANNELS[kind]))
    lines = scanlines(values, depth, laced)
    assert np.array_equal(read(png(shape, kind, depth, laced, b"".join(lines)))[..., :3], values[..., :3])
    for short in (b"".join(lines[:-1]), b"".join(lines)[:-1], lines[0], b""):
        with pytest.raises(InputError, match=r"a\.png: cannot be decoded"):
            read(png(shape, kind, depth, laced, short))


@pytest.mark.parametrize("factor", [1, 256, 257])
def test_colours_of_16_bits_keep_their_value(factor):
    colours = np.array([[[220, 20, 60], [0, 0, 142]]])
    assert np.array_equal(read(png((1, 2), 2, 16, 0, scanlines(colours * factor, 16, 0)[0])), colours)


@pytest.mark.parametrize(("kind", "values"), [(2, [300, 300, 300]), (4, [1, 65535])])
def test_what_would_lose_its_low_byte_is_refused(kind, values):
    with pytest.raises(InputError, match="16"):
        read(png((1, 1), kind, 16, 0, scanlines(np.array([[values]]), 16, 0)[0]))


@pytest.mark.parametrize("mode", ["L", "P", "RGB", "RGBA"])
def test_what_pillow_writes_is_read(mode):
    noise = np.random.default_rng(0).integers(0, 4, (9, 13, len(mode)), np.uint8)
    image, buffer = Image.frombytes(mode, (13, 9), noise.tobytes()), io.BytesIO()
    if mode == "P":
        image.putpalette(bytes(range(256)) * 3)
    image.save(buffer, "PNG", **({"transparency": 1} if len(mode) == 1 else {}))
    assert np.array_equal(read(buffer.getvalue()), noise)


def test_further_frames_are_not_dropped():
    buffer = io.BytesIO()
    Image.new("L", (2, 2)).save(buffer, "PNG", save_all=True, append_images=[Image.new("L", (2, 2), 1)])
    with pytest.raises(InputError, match="several frames"):
        read(buffer.getvalue())


@settings(max_examples=300, deadline=None)
@given(st.sampled_from(LAYOUTS), st.lists(st.integers(0, 4), max_size=30))
def test_any_data_are_read_just_if_they_fill_the_image(layout, data):
    kind, depth, laced = layout
    lines = scanlines(np.zeros((2, 2, CHANNELS[kind]), int), depth, laced)
    content = png((2, 2), *layout, bytes(data))
    if len(data) < sum(map(len, lines)):
        with pytest.raises(InputError):
            read(content)
    elif depth < 16:
        assert read(content).shape[:2] == (2, 2)
