"""Lets a result show itself when it is printed, and in a notebook."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from roadlex.render.blocks import Block
from roadlex.render.text import as_text


class Shown(ABC):
    @abstractmethod
    def blocks(self) -> Sequence[Block]:
        """What the command prints by default."""

    def __str__(self) -> str:
        return as_text(self.blocks())

    def __repr__(self) -> str:
        """A dataclass needs `repr=False` to keep this. Its fields would fill many screens."""
        return f"<{type(self).__name__}: print it to read it>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """A notebook stores this beside the HTML. It would otherwise store every field."""
        printer.text(str(self))

    def _repr_html_(self) -> str:
        from roadlex.render.html import fragment  # only a notebook needs the templates

        return fragment(self.blocks())
