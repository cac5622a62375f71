"""Swiss federal law in German, as Markdown made from Fedlex."""

import re
from collections.abc import Iterator
from pathlib import Path

from roadlex.law.model import Law, Provision
from roadlex.law.typography import front_matter, plain

_ARTICLE = re.compile(r"#+ \*\*Art\. (\d+)\*\*(?:\*([a-z])\*)?(?:<sup>([a-z]+) ?</sup>)?")
_NUMBER = r"<sup>(\d+[a-z]*)\.?</sup>(?: <sup>([a-z]+)</sup>)?"
_PARAGRAPH = re.compile(rf"{_NUMBER}(?: und {_NUMBER})?")
_LEAKED_FOOTNOTE = re.compile(
    r"(?:Fassung gemäss|Eingefügt durch) [^|\n]{0,300}?\(\[AS [^\]]*\]\([^()]*\)\)\.?"
)
# Footnotes and the final provisions of amending acts follow the last article without a heading.
_PAST_THE_ARTICLE = re.compile(r"#|\[\^\d+\]:|\[AS \*\*|Gilt bis zum Inkrafttreten")


def read_swiss(markdown: str, path: Path) -> Law | None:
    """The law's articles and paragraphs, or None for any other Markdown."""
    fields = front_matter(markdown)
    if fields.get("country") != "ch" or not fields.get("short_title"):
        return None
    provisions: dict[str, Provision] = {}
    texts = []
    for section, heading, blocks in _articles(markdown):
        paragraphs = _paragraphs(section, blocks)
        provisions |= {citation: Provision(citation, section, text) for citation, text in paragraphs.items()}
        texts += [plain(heading), *paragraphs.values()]
    # The dates of the front matter are unreliable; the footnotes say when an amendment took effect.
    years = re.findall(r"in Kraft seit \d+\.\s\w+\.?\s(\d{4})", markdown)
    version = f"last amendment noted: {max(years)}" if years else ""
    return Law(fields["short_title"], version, path, provisions, "\n".join(texts))


def _articles(markdown: str) -> Iterator[tuple[str, str, list[str]]]:
    """Each article's citation, its heading, which may wrap, and its blocks of text."""
    for piece in re.split(r"\n(?=#)", _LEAKED_FOOTNOTE.sub("", markdown)):
        heading, *blocks = (block.strip() for block in re.split(r"\n *\n", piece))
        if article := _ARTICLE.match(heading):
            ends = [place for place, block in enumerate(blocks) if _PAST_THE_ARTICLE.match(block)]
            yield f"Art. {''.join(article.groups(''))}", heading, blocks[: min(ends, default=len(blocks))]


def _paragraphs(section: str, blocks: list[str]) -> dict[str, str]:
    paragraphs: dict[str, list[str]] = {}
    current: list[str] = []
    for block in blocks:
        if start := _PARAGRAPH.match(block):
            numbers = start.groups("")
            current = [] if paragraphs else current
            current.append(block[start.end() :])
            for number in filter(None, ["".join(numbers[:2]), "".join(numbers[2:])]):
                paragraphs[f"{section} Abs. {number}"] = current
        else:
            current.append(block)
    return {citation: plain(" ".join(held)) for citation, held in (paragraphs or {section: current}).items()}
