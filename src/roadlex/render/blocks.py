"""What a feature shows, in no particular format. `text.py` and `html.py` turn these into output."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, Self

Cell = str | int | float | None
Tone = Literal["good", "fair", "bad", "neutral"]

_FLOAT_ERROR = 1e-15
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Worded(str):
    """A short text, such as an id, with the words for it where a page has room."""

    words: str

    def __new__(cls, short: str, words: str) -> Self:
        text = super().__new__(cls, short)
        text.words = words
        return text


class Badge(str):
    """A cell that states a status, which a page colours by its tone."""

    tone: Tone

    def __new__(cls, status: str, tone: Tone) -> Self:
        text = super().__new__(cls, status)
        text.tone = tone
        return text


@dataclass(frozen=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    title: str = ""


@dataclass(frozen=True)
class Outline:
    """A line, with the lines that belong under it."""

    text: str
    items: Sequence["Outline"] = ()


class Figure:
    """A block that only a page can show. `templates/blocks.html` draws those of this module.

    Any other brings its own files, named by their path within the package. Its template and its styles see
    it as `block`.
    """

    template: ClassVar[str]
    styles: ClassVar[tuple[str, ...]] = ()
    scripts: ClassVar[tuple[str, ...]] = ()


@dataclass(frozen=True)
class Tile:
    value: str | float
    caption: str
    tone: Tone = "neutral"


@dataclass(frozen=True)
class Tiles(Figure):
    tiles: Sequence[Tile]


@dataclass(frozen=True)
class Drawing(Figure):
    svg: str
    """As one of our templates wrote it, with users' text already escaped."""


@dataclass(frozen=True)
class Notice(Figure):
    """A sentence that the reader must not overlook."""

    text: str


@dataclass(frozen=True)
class Glossary(Figure):
    meanings: dict[str, str]


Block = Table | Outline | Figure | str


def printable(text: str) -> str:
    """Users' text without the control characters that would steer a terminal."""
    return _CONTROL.sub(" ", text)


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"


def percent(share: float | None) -> str:
    """Never rounded to all or to nothing, short of the errors of floating point."""
    if share is None:
        return "-"
    if _FLOAT_ERROR < share < 0.001:
        return f"{100 * share:.2g}%"
    return "99.9%" if 0.999 < share < 1 - _FLOAT_ERROR else f"{share:.1%}"
