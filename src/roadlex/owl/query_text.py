"""What the text of a SPARQL query shows: the graphs that it names, and its mistakes in plain words."""

import re
from collections.abc import Iterator
from pathlib import Path

from pyoxigraph import NamedNode, Store

from roadlex.errors import InputError
from roadlex.owl.graph import PREFIXES

_TOKEN = r"""(?x)
    (?P<comment>\#.*)
    | (?P<string>"{3}(?:[^\\]|\\.)*?"{3} | '{3}(?:[^\\]|\\.)*?'{3}
        | "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*')
    | (?P<iri><[^<>"{}|^`\s]*>)
    | (?P<variable>[?$]\w+ | _:[\w-]+)
    | (?P<name>(?P<prefix>(?:[^\W\d_][\w.-]*+)?):(?:\.*(?:[\w:%-]|\\.))*)
    | (?P<word>@?\w+)
    | (?P<mark>\S)"""
_FORMS = ("SELECT", "ASK", "CONSTRUCT", "DESCRIBE")
_UPDATES = ("INSERT", "DELETE", "LOAD", "CLEAR", "CREATE", "DROP", "COPY", "MOVE", "ADD", "WITH")
_CLOSING = {"{": "}", "(": ")", "[": "]"}
_SHOWN_CHARACTERS = 40
# Oxigraph lists these among the characters that it expected.
_ENGINE_REASONS = {
    "variable that is unbound": "selects a variable that is not grouped or summed up. Add it to GROUP BY.",
    "SELECT * is not authorized": "has SELECT * with GROUP BY or an aggregate. List the variables.",
    "Duplicated variable": "selects a variable twice. Remove one.",
}


def _tokens(text: str) -> list[re.Match[str]]:
    return [token for token in re.finditer(_TOKEN, text) if not token["comment"]]


def _place(path: Path, text: str, offset: int) -> str:
    line = text.count("\n", 0, offset) + 1
    return f"{path}:{line}"


def named_graphs(text: str, path: Path) -> dict[NamedNode, str] | None:
    """What FROM, FROM NAMED and GRAPH name, each with its place. None if the query has none of the three."""
    tokens = _tokens(text)
    words = [token[0].upper() for token in tokens]
    if "FROM" not in words and "GRAPH" not in words:
        return None
    prologue = next((text[: t.start()] for t in tokens if t[0].upper() in _FORMS), "")
    graphs: dict[NamedNode, str] = {}
    for before, token in zip(words, tokens[1:], strict=False):
        if before in ("FROM", "NAMED", "GRAPH") and (token["iri"] or token["name"]):
            try:  # the engine applies BASE and PREFIX
                [[name]] = Store().query(f"{prologue} SELECT ({token[0]} AS ?graph) {{}}")  # type: ignore[misc]
            except SyntaxError:  # running the query reports it
                continue
            graphs.setdefault(name, _place(path, text, token.start()))
    return graphs


def syntax_error(text: str, path: Path, error: SyntaxError) -> InputError:
    tokens = _tokens(text)
    if not tokens:
        return InputError(f"{path}: holds no query. Write one that starts with {', '.join(_FORMS)}.")
    for check in (_updates, _unpaired_marks, _unknown_names):
        if found := [f"{_place(path, text, token.start())}: {problem}" for token, problem in check(tokens)]:
            return InputError(*found)
    for words, reason in _ENGINE_REASONS.items():
        if words in " ".join(str(error).split()):
            return InputError(f"{path}: {reason}")
    offset = _offset_of(text, str(error))
    token = next((token for token in tokens if token.end() > offset), tokens[-1])
    near = text[token.start() :].splitlines()[0][:_SHOWN_CHARACTERS]
    return InputError(
        f"{_place(path, text, token.start())}: not SPARQL 1.1 at or shortly before `{near}`. "
        "Look there for a misspelt word, or a term, dot or bracket that is missing or too many."
    )


def _offset_of(text: str, message: str) -> int:
    """Where Oxigraph stopped. It reports a keyword that it tried in vain at the keyword's end."""
    if not (
        found := re.match(r"error at (\d+):(\d+): expected (?:one of )?(?:([A-Z_]+)[A-Z_, ]*$)?", message)
    ):
        return 0
    lines_before = text.split("\n")[: int(found[1]) - 1]
    return sum(len(line) + 1 for line in lines_before) + int(found[2]) - 1 - len(found[3] or "")


def _updates(tokens: list[re.Match[str]]) -> Iterator[tuple[re.Match[str], str]]:
    first = next((token for token in tokens if token[0].upper() in (*_FORMS, *_UPDATES)), None)
    if first and first[0].upper() in _UPDATES:
        yield first, f"{first[0]} is an update, and updates are not run. Use one of {', '.join(_FORMS)}."


def _unpaired_marks(tokens: list[re.Match[str]]) -> Iterator[tuple[re.Match[str], str]]:
    """Only the first, since the rest follow from it."""
    opened: list[re.Match[str]] = []
    for token in tokens:
        if token[0] in ("'", '"'):
            yield token, f"a text is not closed. Add a {token[0]} on the same line."
            return
        if token[0] in _CLOSING:
            opened.append(token)
        elif token[0] in _CLOSING.values():
            if not opened:
                yield token, f"a {token[0]} closes nothing. Remove it."
                return
            if _CLOSING[opened[-1][0]] != token[0]:
                break
            opened.pop()
    for token in opened[-1:]:
        yield token, f"a {token[0]} is not closed. Add its {_CLOSING[token[0]]}."


def _unknown_names(tokens: list[re.Match[str]]) -> Iterator[tuple[re.Match[str], str]]:
    words = [token[0].upper() for token in tokens]
    known = set()
    for before, token in zip(["", *words], tokens, strict=False):
        prefix = token["prefix"]
        if before == "@PREFIX":
            yield token, f"@prefix is Turtle. Write PREFIX {token[0]} <...> with no dot after it."
        elif token["name"] and before != "PREFIX" and prefix not in known:
            line = f"PREFIX {prefix}: <{PREFIXES.get(prefix, 'ITS-NAMESPACE')}>"
            yield token, f"the prefix {prefix}: is not declared. Add the line `{line}` at the top."
        elif token["iri"] and not re.search("[:&]", token[0]) and "BASE" not in words:
            yield token, f"{token[0]} is not a whole IRI. Write it in full, or declare a BASE."
        known.add(prefix)
