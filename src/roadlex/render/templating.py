"""The Jinja environment of all figures and pages. Whatever a template prints is escaped."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from roadlex.render.blocks import (
    Badge,
    Cell,
    Drawing,
    Glossary,
    Notice,
    Outline,
    Table,
    Tiles,
    Worded,
    number,
    percent,
    printable,
)

# A feature names a template of its own by the path within the package.
_LOADER = FileSystemLoader([Path(__file__).parent / "templates", Path(__file__).parent.parent])


@cache
def templates() -> Environment:
    environment = Environment(
        loader=_LOADER,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_tidy,
        auto_reload=False,
        optimized=False,  # each template runs about once, so optimising it costs more than it saves
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    environment.tests["a"] = isinstance
    environment.globals |= {
        shape.__name__: shape for shape in (Badge, Drawing, Glossary, Notice, Outline, Table, Tiles, Worded)
    }
    environment.filters |= {
        "number": number,
        "percent": percent,
        "brief": brief,
        "figure_columns": _figure_columns,
        "code_spans": _code_spans,
        "web_address": web_address,
        "anchor": lambda name: quote(name, safe=":"),
    }
    return environment


def render(template: str, **values: object) -> str:
    return templates().get_template(template).render(values)


def source(name: str) -> str:
    """A style sheet or script, as it is."""
    return _LOADER.get_source(templates(), name)[0]


def brief(value: float) -> str:
    """At most four characters wide, as far as that can be."""
    units = ["", "k", "M", "G", "T"]
    while value >= 999.5 and len(units) > 1:
        value, units = value / 1000, units[1:]
    return (f"{value:.2g}" if value < 10 else f"{value:.0f}") + units[0]


def _code_spans(text: str) -> Markup:
    """Sets as code what a text for the terminal puts between backticks."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(printable(text)))))


def web_address(url: str | None) -> str | None:
    """An ontology may come from anyone, and a `javascript:` or `file:` link must not become live."""
    return url if url and url.startswith(("https://", "http://")) else None


def _figure_columns(rows: Sequence[Sequence[Cell]]) -> list[bool]:
    """Which columns hold only numbers and percentages."""
    return [
        all(not isinstance(cell, str) or re.fullmatch(r"[\d.e-]+%|-", cell) for cell in column)
        for column in zip(*rows, strict=True)
    ]


def _tidy(value: object) -> object:
    if isinstance(value, float):
        return f"{round(value, 2):.10g}"
    # XML has no way to write a control character.
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value
