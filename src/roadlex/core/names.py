"""Names: when two spellings are the same name, and how a long list of them is shortened."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_CAMEL_CASE = re.compile(r"(?<=[a-zäöüß])(?=[A-ZÄÖÜ])|(?<=[A-Z])(?=[A-Z](?!s\b)[a-z])")
_ENGLISH = (
    *(("s", ""), ("es", ""), ("sses", "s"), ("ies", "y"), ("ves", "f"), ("men", "man")),
    *(("children", "child"), ("people", "person"), ("geese", "goose"), ("mice", "mouse"), ("oxen", "ox")),
)
_GERMAN = ("innen", "nen", "en", "er", "se", "in", "e", "n", "s")
_MARKS = re.compile(r"['’\u0300-\u036f]")  # apostrophes, and accents once they are split off
_SEPARATORS = re.compile(r"[\s_-]+")
_NO_LETTER_OR_DIGIT = re.compile(r"[\W_]+")


def spelling(name: str) -> str:
    """What is left without letter case and separators. It keeps the labels `<3.5t` and `>3.5t` apart."""
    return _SEPARATORS.sub("", name.casefold())


def key_of(name: str) -> str:
    """Only letters and digits, without case and accents: what a name or a heading is looked up by."""
    return _NO_LETTER_OR_DIGIT.sub("", _plain(name))


def words_of(name: str) -> list[str]:
    """The key in pieces: `SUVPickup_2` gives suv, pickup, 2."""
    spaced = _CAMEL_CASE.sub(" ", unicodedata.normalize("NFKC", name))
    return re.findall(r"\d+|[^\W\d_]+", _plain(spaced))


def _plain(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold().translate(_UMLAUTS)
    return _MARKS.sub("", unicodedata.normalize("NFKD", folded))


def known_form(key: str, known: Container[str], capitalised: Container[str]) -> str | None:
    """The key, or else its singular, if it is known.

    Only a name with a capital may have a German ending, which must not turn a `trainer` into a train.
    """
    found = next((form for form in english_singulars(key) if form in known), None)
    return found or next((form for form in german_singulars(key) if form in capitalised), None)


def english_singulars(key: str) -> Iterator[str]:
    """The key itself, then what it may be the plural of."""
    yield key
    for ending, singular in _ENGLISH:
        if key.endswith(ending) and not key.endswith("ss"):
            stem = key.removesuffix(ending)
            if ending != "es" or stem.endswith(("s", "x", "z", "ch", "sh", "o")):
                yield stem + singular


def german_singulars(key: str) -> Iterator[str]:
    """What the key may be the plural or the feminine of: `fahrraeder` gives `fahrrad` among others."""
    for ending in _GERMAN:
        if key.endswith(ending) and len(stem := key.removesuffix(ending)) > 2:
            yield stem
            yield re.sub(r"([aou])e(?=u?[^aeiou]*$)", r"\1", stem)


def some(names: Iterable[object], shown: int | None = 4) -> str:
    """The first few names, and how many more there are. None shows them all."""
    texts = [str(name) for name in names]
    if shown is None or len(texts) <= shown + 1:
        return ", ".join(texts)
    return f"{', '.join(texts[:shown])} and {len(texts) - shown:,} more"


def counted(count: int, noun: str) -> str:
    """Such as `1 point` or `2 points`."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
