"""Bar charts and heat maps as SVG."""

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Literal

from roadlex.render.templating import render

Paint = Literal["main", "warm", "soft", "rule", "card"]

PAGE_WIDTH = 860
FONT_SIZE = 12
_MARGIN = 16
_TOP = 64
_ROW = 18
_WIDEST_NAME = 390
_GRIDS_ACROSS = 6
_FAINTEST = 0.06

# In ems, for Arial, Helvetica and Liberation Sans, which share their widths.
_WIDTHS = {
    character: width
    for width, characters in {
        0.23: "'ijl|",
        0.28: " !,./:;I[\\]ft",
        0.34: '"()-`r{}',
        0.5: "*Jcksvxyz",
        0.56: "#$0123456789?L_abdeghnopqu§",
        0.62: "+<=>FTZß",
        0.67: "&ABEKPSVXY",
        0.73: "CDHNRUw",
        0.84: "GOQMm",
    }.items()
    for character in characters
}


@dataclass(frozen=True)
class Bar:
    name: str
    value: float
    note: str
    look: Paint = "main"
    at_most: float = 0
    """Drawn pale behind the value."""
    indent: int = 0


@dataclass(frozen=True)
class _Rect:
    x: float
    y: float
    width: float
    height: float
    look: Paint
    opacity: float = 1
    tip: str = ""


@dataclass(frozen=True)
class _Text:
    x: float
    y: float
    text: str
    looks: str = ""
    slanted: bool = False


@dataclass
class Plot:
    title: str
    caption: str
    height: float = _TOP
    boxes: list[_Rect] = field(default_factory=list)
    texts: list[_Text] = field(default_factory=list)


def as_svg(*plots: Plot) -> str:
    """One below the other."""
    tops: list[float] = [0, *accumulate(plot.height + _MARGIN for plot in plots)]
    return render("plot.svg", plots=plots, tops=tops, width=PAGE_WIDTH, margin=_MARGIN, font_size=FONT_SIZE)


def bar_chart(
    title: str, caption: str, bars: Sequence[Bar], *, logarithmic: bool, mark: tuple[float, str] | None = None
) -> Plot:
    """Counts on a logarithmic scale, or shares from 0 to 1. `mark` draws a named line."""
    plot = Plot(title, caption, _TOP + (len(bars) + 1) * _ROW + _MARGIN)
    widest = min(_WIDEST_NAME, max((text_width(bar.name) + 10 * bar.indent for bar in bars), default=0))
    left = _MARGIN + widest + 12
    right = PAGE_WIDTH - _MARGIN - 12 - max((text_width(bar.note) for bar in bars), default=0)
    greatest = max([10, *(max(bar.value, bar.at_most) for bar in bars), mark[0] if mark else 0])

    def length(value: float) -> float:
        # The scale begins at a half, so that a count of one can be seen.
        share = math.log(2 * value, 2 * greatest) if logarithmic and value else value
        return share * (right - left)

    ticks = {n / 4: f"{n / 4:g}" for n in range(5)}
    if logarithmic:
        ticks = {10**n: _power_of_ten(n) for n in range(int(math.log10(greatest)) + 1)}
    for value, text in ticks.items():
        plot.boxes.append(_Rect(left + length(value), _TOP + 6, 1, len(bars) * _ROW + 4, "rule"))
        plot.texts.append(_Text(left + length(value), _TOP + 2, text, "soft middle"))
    for row, bar in enumerate(bars):
        y, tip = _TOP + 10 + row * _ROW, f"{bar.name}: {bar.note}"
        plot.texts.append(_Text(_MARGIN + 10 * bar.indent, y + 11, _cut(bar.name, widest - 10 * bar.indent)))
        if bar.at_most > bar.value:
            plot.boxes.append(_Rect(left, y, length(bar.at_most), _ROW - 5, bar.look, 0.25, tip))
        plot.boxes.append(_Rect(left, y, length(bar.value), _ROW - 5, bar.look, 1, tip))
        plot.texts.append(_Text(PAGE_WIDTH - _MARGIN, y + 11, bar.note, "soft end"))
    if mark:
        x, bottom = left + length(mark[0]), len(bars) * _ROW + 8
        plot.boxes.append(_Rect(x, _TOP + 6, 1.5, bottom, "soft"))
        middle = min(x, PAGE_WIDTH - _MARGIN - text_width(mark[1]) / 2)
        plot.texts.append(_Text(middle, _TOP + bottom + 18, mark[1], "soft middle"))
    return plot


def heat_map(title: str, caption: str, names: Sequence[str], shares: Sequence[Sequence[float]]) -> Plot:
    """A square table of shares, named alike down and across."""
    widest = min(_WIDEST_NAME / 2, max(map(text_width, names), default=0))
    left, top = _MARGIN + widest + 8, _TOP + 0.77 * widest + 8
    side = min(30, (PAGE_WIDTH - left - _MARGIN - 0.65 * widest) / max(len(names), 1))
    plot = Plot(title, caption, top + side * len(names) + _MARGIN)
    plot.boxes.append(_Rect(left, top, side * len(names), side * len(names), "card"))
    for row, name in enumerate(names):
        middle = (row + 0.5) * side
        plot.texts.append(_Text(left - 6, top + middle + 4, _cut(name, widest), "end"))
        plot.texts.append(_Text(left + middle, top - 5, _cut(name, widest), slanted=True))
        for column, share in enumerate(shares[row]):
            if share:
                x, y, tip = left + column * side, top + row * side, f"{name}, {names[column]}: {share:.1%}"
                plot.boxes.append(_Rect(x, y, side, side, "main", _opacity(share), tip))
    for step, share in enumerate((1, 0.5, 0.1)):
        plot.boxes.append(_Rect(_MARGIN, _TOP + 14 * step - 6, 10, 10, "main", _opacity(share)))
        plot.texts.append(_Text(_MARGIN + 14, _TOP + 14 * step + 3, f"{share:.0%}", "soft"))
    return plot


def image_grids(
    title: str, caption: str, grids: Sequence[tuple[str, Paint, Sequence[Sequence[int]]]]
) -> Plot:
    """A small picture of each named grid of counts, scaled to its own fullest cell."""
    pitch = (PAGE_WIDTH - _MARGIN) / _GRIDS_ACROSS
    width, height = pitch - _MARGIN, 0.66 * (pitch - _MARGIN)
    plot = Plot(title, caption, _TOP + math.ceil(len(grids) / _GRIDS_ACROSS) * (height + 30))
    for number, (name, look, counts) in enumerate(grids):
        left, top = (
            _MARGIN + number % _GRIDS_ACROSS * pitch,
            _TOP + number // _GRIDS_ACROSS * (height + 30) + 14,
        )
        across, down = width / len(counts[0]), height / len(counts)
        fullest, total = max(map(max, counts)), sum(map(sum, counts))
        plot.texts.append(_Text(left, top - 5, _cut(name, width)))
        plot.boxes.append(_Rect(left, top, width, height, "card"))
        plot.boxes += [
            _Rect(
                left + x * across,
                top + y * down,
                across,
                down,
                look,
                _opacity(n / fullest),
                f"{n / total:.1%}",
            )
            for y, row in enumerate(counts)
            for x, n in enumerate(row)
            if n
        ]
    return plot


def text_width(text: str) -> float:
    letters = (c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    return FONT_SIZE * sum(_WIDTHS.get(letter, 1.02) for letter in letters)


def _opacity(share: float) -> float:
    """A rare thing must still differ from one that never occurs."""
    return _FAINTEST + (1 - _FAINTEST) * share


def _power_of_ten(exponent: int) -> str:
    return f"{10 ** (exponent % 3)}{'kMGTPE'[exponent // 3 - 1] if exponent >= 3 else ''}"


def _cut(text: str, width: float) -> str:
    """Names such as `object--vehicle--car` differ at their end, so the middle goes."""
    if text_width(text) <= width + 0.01:
        return text
    kept = max(2, int(len(text) * width / text_width(text)) - 2)
    return f"{text[: kept // 2]}…{text[kept // 2 - kept :]}"
