"""WordNet 3.0 nouns: from the shipped extract, and through NLTK for senses that it lacks."""

import io
import os
import warnings
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from roadlex.core.shipped import ONTOLOGY, RULEBOOKS
from roadlex.core.yamlfile import read_yaml
from roadlex.errors import InputError
from roadlex.rulebook.format import RulebookFile

EXTRACT = ONTOLOGY / "wordnet" / "senses.tsv"
OBJECT = "object.n.01"

_COLUMNS = "# sense\thypernyms\tsome sense of its words is an object (1 or 0)"
_LEXICOGRAPHER_FILES = 45
_INSTALL = (
    "Install WordNet 3.0 with `python -m nltk.downloader wordnet` or Debian's wordnet-base, "
    "or name its folder in WNSEARCHDIR."
)


def hypernyms(sense: str) -> tuple[str, ...]:
    return tuple(_row(sense)[0].split())


def passes_object_test(sense: str) -> bool:
    """The paper's test: at least one sense of the noun has `object` among its inherited hypernyms."""
    return _row(sense)[1] == "1"


def check_sense(sense: str) -> None:
    """Raise an InputError unless this is the standard name of a noun sense."""
    _row(sense)


def extract(pinned: Iterable[str]) -> str:
    """The text of the extract: the pinned senses and all their hypernyms, under WordNet's notice."""
    synsets = {_synset(sense) for sense in pinned}
    synsets |= {above for synset in synsets for path in synset.hypernym_paths() for above in path}
    rows = sorted("\t".join([synset.name(), *_columns(synset)]) for synset in synsets)
    return "\n".join([*notice(), _COLUMNS, *rows]) + "\n"


def notice() -> Iterator[str]:
    """WordNet's licence as comment lines, which must go with every copy."""
    with installed_wordnet().open("data.noun") as data:
        while (line := data.readline()).startswith("  "):
            yield f"# {line.strip().partition(' ')[2]}".rstrip()


@cache
def installed_wordnet() -> Any:
    """NLTK's reader on the WordNet of this machine. Nothing is downloaded."""
    import nltk  # slow to load, and the extract nearly always suffices
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

    class _WordNet(WordNetCorpusReader):  # type: ignore[misc]
        def open(self, file: str) -> Any:
            if file == "lexnames":  # Debian leaves this file out, and we never ask for these names
                return io.StringIO("".join(f"{index} unnamed 0\n" for index in range(_LEXICOGRAPHER_FILES)))
            return super().open(file)

        def map_wn(self, version: str = "wordnet") -> None:
            """Skip the mapping for other languages, which would look for NLTK's own data."""

    folder = Path(os.environ.get("WNSEARCHDIR", "/usr/share/wordnet"))
    if (folder / "data.noun").is_file():
        nltk.data.path.append(str(folder))  # NLTK opens only what lies on its search path
        root = nltk.data.FileSystemPathPointer(str(folder))
    else:
        try:
            root = nltk.data.find("corpora/wordnet.zip/wordnet/")
        except LookupError:
            raise InputError(f"WordNet is not installed. {_INSTALL}") from None
    with warnings.catch_warnings(action="ignore"):
        reader = _WordNet(root, None)
    if reader.get_version() != "3.0":
        raise InputError(
            f"{root}: this is WordNet {reader.get_version()}, which numbers senses otherwise. {_INSTALL}"
        )
    return reader


@cache
def _shipped() -> dict[str, list[str]]:
    rows = (line.split("\t") for line in EXTRACT.read_text("utf-8").splitlines() if not line.startswith("#"))
    return {sense: columns for sense, *columns in rows}


@cache
def _row(sense: str) -> list[str]:
    return _shipped().get(sense) or _columns(_synset(sense))


def _synset(sense: str) -> Any:
    from nltk.corpus.reader.wordnet import WordNetError

    try:
        wordnet = installed_wordnet()
    except InputError as error:
        raise InputError(f"the sense {sense!r} is not in the shipped extract, and {error}") from None
    try:
        synset = wordnet.synset(sense)
    except (WordNetError, ValueError, LookupError):
        synset = None
    if synset is None or synset.pos() != "n":
        options = [f"{s.name()} ({s.definition()[:40]})" for s in wordnet.synsets(sense.split(".")[0], "n")]
        hint = f"Choose from: {'; '.join(options)}." if options else "Write one like `streetcar.n.01`."
        raise InputError(f"{sense!r} is not a noun sense of WordNet 3.0. {hint}")
    if synset.name() != sense:
        raise InputError(f"the sense {sense!r} goes by the name {synset.name()!r}. Write that.")
    return synset


def _columns(synset: Any) -> list[str]:
    above = sorted(parent.name() for parent in synset.hypernyms() + synset.instance_hypernyms())
    senses = [sense for word in synset.lemma_names() for sense in installed_wordnet().synsets(word, "n")]
    is_object = any(
        step.name() == OBJECT for sense in senses for path in sense.hypernym_paths() for step in path
    )
    return [" ".join(above), str(int(is_object))]


def shipped_senses() -> set[str]:
    """The senses that the shipped kinds pin."""
    paths = [path for folder in (ONTOLOGY / "kinds", RULEBOOKS) for path in folder.rglob("*.yaml")]
    return {
        kind.wordnet
        for path in paths
        for kind in read_yaml(path, RulebookFile).kinds.values()
        if kind.wordnet
    }
