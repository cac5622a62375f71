"""What a feature shows, in no particular format. `text.py` and `html.py` turn these into output."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, Self

Cell = str | int | float | None
Tone = Literal["good", "fair", "bad", "neutral"]

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Worded(str):
    """A short text, such as an id, with the words for it where a page has room."""

    words: str

    def __new__(cls, short: str, words: str) -> Self:
        text = super().__new__(cls, short)
        text.words = words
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
    """A block that only a page can show. Its template sees it as `block`."""

    template: ClassVar[str]
    styles: ClassVar[tuple[str, ...]] = ()
    scripts: ClassVar[tuple[str, ...]] = ()

    def own_styles(self) -> list[str]:
        """The style sheets in its markup, which the policy must allow."""
        return []


Block = Table | Outline | Figure | str


def printable(text: str) -> str:
    """Users' text without the control characters that would steer a terminal."""
    return _CONTROL.sub(" ", text)


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"
