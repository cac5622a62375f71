"""One HTML file that holds all it needs. Its content security policy forbids every request."""

import base64
import hashlib
import re
import tomllib
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar

from markupsafe import Markup

from roadlex import __version__
from roadlex.core.shipped import GLOSSARY
from roadlex.render.blocks import Block, Drawing, Figure, Glossary
from roadlex.render.templating import render, source

Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True)
class Section:
    """A page with several shows one at a time, as tabs."""

    id: str
    title: str
    blocks: Sequence[Block]


class Numbering(Generic[Key]):
    """Keeps a page small: what many entries share is stored once, and its script finds it by number."""

    def __init__(self, record: Callable[[Key], object]) -> None:
        self.records: list[object] = []
        self._record = record
        self._positions: dict[Key, int] = {}

    def __call__(self, key: Key) -> int:
        position = self._positions.setdefault(key, len(self.records))
        if position == len(self.records):
            self.records.append(self._record(key))
        return position

    def each(self, keys: Iterable[Key]) -> list[int]:
        return [self(key) for key in keys]


def page(title: str, subtitle: str, sections: Sequence[Section]) -> str:
    figures = [block for section in sections for block in section.blocks if isinstance(block, Figure)]
    styled = {name: figure for figure in figures for name in figure.styles}
    style = "\n".join([source("page.css"), *(render(name, block=figure) for name, figure in styled.items())])
    scripts = dict.fromkeys(name for figure in figures for name in figure.scripts)
    script = "\n".join(map(source, ["page.js", *scripts]))
    drawn = "".join(figure.svg for figure in figures if isinstance(figure, Drawing))
    sheets = dict.fromkeys([style, *re.findall(r"<style>(.*?)</style>", drawn, re.S)])
    policy = (
        f"default-src 'none'; style-src {' '.join(map(_digest, sheets))}; script-src {_digest(script)}; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    return render(
        "page.html",
        title=title,
        subtitle=subtitle,
        sections=sections,
        version=__version__,
        style=Markup(style),
        script=Markup(script),
        policy=policy,
    )


def plain_page(title: str, blocks: Sequence[Block]) -> str:
    return page(title, f"Written by roadlex {__version__}", [Section("result", title, blocks)])


def fragment(blocks: Sequence[Block]) -> str:
    """For a notebook: what the terminal shows, without scripts, and with styles that reach nothing else."""
    plain = [block for block in blocks if not isinstance(block, Figure)]
    return render("notebook.html", blocks=plain)


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def glossary(*words: str) -> Glossary:
    return Glossary({word: _meanings()[word] for word in words})


@cache
def _meanings() -> dict[str, str]:
    return tomllib.loads(GLOSSARY.read_text("utf-8"))
