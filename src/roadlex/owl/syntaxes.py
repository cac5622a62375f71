"""Tells an ontology file's syntax from how it starts, since `.owl` is the ending of many."""

import re
from contextlib import suppress
from pathlib import Path

from pyoxigraph import RdfFormat, parse

from roadlex.errors import InputError

SAVE_AS = "Save it as RDF/XML or Turtle."

_COMMENTS = re.compile(r"(?:\s+|#.*|<\?xml[^>]*>|<!--(?s:.*?)-->|<!DOCTYPE[^>\[]*(?:\[(?s:.*?)\]\s*)?>)*+")
_OTHER_SYNTAXES = {
    "OWL/XML": r"<(\w+:)?Ontology(?![^>]*:(about|ID|nodeID)\s*=)[\s>]",
    "OWL functional": r"(Prefix|Ontology)\s*\(",
    "Manchester": r"Prefix:\s*[\w.-]*:|(Ontology|Class|ObjectProperty|Individual):\s",
    "OBO": r"(format-version|data-version|ontology):\s|\[(Term|Typedef)\]",
    "TriX": r"<(TriX|trix)[\s>]",
    "LaTeX": r"\\documentclass",
    "KRSS": r"\(define-",
}
_NO_ONTOLOGIES = {
    r"(?i:<html[\s>])": "is a web page. Download the raw file.",
    r"version https://git-lfs": "is a Git LFS pointer. Run `git lfs pull`.",
    r"(---\s+)?(format|rulebook):\s": "is a rulebook. Give the file that `roadlex build` makes of it.",
}


def syntax_of(path: Path, text: str) -> RdfFormat:
    comments = _COMMENTS.match(text)
    start = comments.end() if comments else 0
    for name, pattern in _OTHER_SYNTAXES.items():
        if re.compile(pattern).match(text, start):
            raise _not_read(path, name)
    for pattern, problem in _NO_ONTOLOGIES.items():
        if re.compile(pattern).match(text, start):
            raise InputError(f"{path}: {problem}")
    if re.match(r"\s*<(\?xml|!DOCTYPE|!--|[\w:]+\s)", text):
        return RdfFormat.RDF_XML
    return RdfFormat.JSON_LD if re.match(r"\s*(\{|\[\s*\{)", text) else RdfFormat.TURTLE


def refuse_relatives_of_turtle(path: Path, text: str | bytes) -> None:
    """For a text that is not Turtle: these start as it does."""
    for form in (RdfFormat.N_QUADS, RdfFormat.TRIG):
        with suppress(SyntaxError, ValueError):
            if sum(1 for _ in parse(text, form, base_iri=path.resolve().as_uri())):
                raise _not_read(path, form.name) from None


def _not_read(path: Path, syntax: str) -> InputError:
    return InputError(f"{path}: is in {syntax} syntax, which is not read. {SAVE_AS}")
