"""The part of WordNet 3.0 that resolves names which no kind lists: animals, plants, people, vehicles, ...

It holds whole branches, so it does not depend on which senses the kinds pin.
"""

from bisect import bisect_left
from collections import defaultdict
from functools import cache
from typing import Any

from roadlex.core.names import key_of
from roadlex.core.shipped import ONTOLOGY
from roadlex.rulebook.wordnet import installed_wordnet, notice

LEXICON = ONTOLOGY / "wordnet" / "lexicon.tsv"

_PERSON = "person.n.01"
_LIVING = ("animal.n.01", "plant.n.02", _PERSON)
_MADE = (
    *("vehicle.n.01", "public_transport.n.01", "building.n.01", "housing.n.01", "road.n.01"),
    *("furniture.n.01", "baggage.n.01"),
)
_COLUMNS = "# Sorted rows: a sense and its hypernyms, or a word and its senses. `?`: it has other meanings."


def senses_of(key: str) -> tuple[list[str], bool]:
    """The senses of a word, spelt as by `key_of`, and whether it surely means one of them."""
    senses = _row(key)
    return [sense for sense in senses if sense != "?"], "?" not in senses


def hypernyms_of(sense: str) -> list[str]:
    return _row(sense)


def _row(key: str) -> list[str]:
    rows = _rows()
    at = bisect_left(rows, f"{key}\t")
    found, _, values = rows[min(at, len(rows) - 1)].partition("\t")
    return values.split() if found == key else []


@cache
def _rows() -> list[str]:
    """Searched as they are: parsing them all would take longer than a whole audit."""
    return LEXICON.read_text("utf-8").partition(_COLUMNS)[2].strip().splitlines()


def extract_lexicon() -> str:
    """The text of the lexicon, from the installed WordNet, under its notice."""
    wordnet = installed_wordnet()
    living, made, people = _branches(_LIVING), _branches(_MADE), _branches((_PERSON,))
    artifacts, inside = _branches(("artifact.n.01",)), living | made
    produce = _branches(("produce.n.01",))
    # Spellings that share a key, such as `sea dog` and `seadog`, are judged together.
    meanings: dict[str, list[list[Any]]] = defaultdict(list)
    for word in sorted({word.lower() for synset in inside for word in synset.lemma_names()}):
        senses = [lemma.synset() for lemma in wordnet.lemmas(word, "n")]
        meanings[key_of(word)].append([sense for sense in senses if not sense.instance_hypernyms()])
    rows = [f"{sense.name()}\t{_names(inside.intersection(sense.hypernyms()))}" for sense in inside]
    for key, spellings in meanings.items():
        commonest = {senses[0] for senses in spellings}
        every = {sense for senses in spellings for sense in senses}
        if commonest <= people:
            # To WordNet, a `loader` and an `invalid` are people.
            sure = every <= people and not key.endswith(("er", "or")) and not wordnet.lemmas(key, "a")
        elif commonest <= living:
            sure = every.isdisjoint(artifacts) and every.isdisjoint(produce)
        else:
            sure = commonest <= made
        # A later sense that is a person is mostly a nickname: dog, fox.
        meant = inside & (every if commonest <= people or not sure else every - people)
        rows.append(f"{key}\t{_names(meant)}{'' if sure else ' ?'}")
    return "\n".join([*notice(), _COLUMNS, *sorted(rows)]) + "\n"


def _names(senses: set[Any]) -> str:
    return " ".join(sorted(sense.name() for sense in senses))


def _branches(roots: tuple[str, ...]) -> set[Any]:
    tops = [installed_wordnet().synset(root) for root in roots]
    return {*tops, *(below for top in tops for below in top.closure(lambda synset: synset.hyponyms()))}
