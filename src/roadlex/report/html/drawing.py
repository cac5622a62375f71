"""One of our SVG figures inside a page."""

import re
from dataclasses import dataclass

from roadlex.render.blocks import Figure


@dataclass(frozen=True)
class Drawing(Figure):
    template = "drawing.html"

    svg: str
    """As one of our templates wrote it, with users' text already escaped."""

    def own_styles(self) -> list[str]:
        return re.findall(r"<style>(.*?)</style>", self.svg, re.S)
