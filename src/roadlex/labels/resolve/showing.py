"""What a name says that a thing shows: the message of a sign or a marking, a state, a value.

Such a word decides the duty, so one that is passed over marks the label as coarsened.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, cached_property

from roadlex.core.names import key_of, words_of
from roadlex.labels.resolve.vocabulary import Meaning, ShowingEntry, Vocabulary, naming_rules

_LONGEST_STATE = 4
_SHORTEST_PART = 3
_SPEEDS = range(5, 131, 5)
_VARIANT = re.compile(r"(?<![a-z])[gv]\d+$", re.IGNORECASE)
_NUMBER = re.compile(r"\d{1,9}(?:[.,]\d{1,3})?", re.ASCII)
_CATALOGUE = re.compile(
    r"(?<![a-z])(?:verkehrszeichen|zeichen|vz|z|stvo|de|sign)[\W_]*(?:nr[\W_]*)?(\d{3}(?:[._]\d(?!\d))?)(?!\d)",
    re.IGNORECASE | re.ASCII,
)


class Showing:
    """Reads what things of one kind show, by one entry of `showing` in names.yaml."""

    def __init__(self, entry: ShowingEntry, vocabulary: Vocabulary) -> None:
        self.entry = entry
        self.vocabulary = vocabulary
        self.kinds = vocabulary.taxonomy.kinds
        self.hierarchy = vocabulary.taxonomy.kind_hierarchy
        self.below = self.hierarchy.below(entry.kind)
        self._plain = _stems(" ".join([*entry.plain, *naming_rules().plain]))
        self._states: dict[str, set[str]] = defaultdict(set)
        for state, phrases in entry.states.items():
            for phrase in phrases:
                self._states[key_of(phrase)].add(state)

    def holds(self, meaning: Meaning | None) -> bool:
        return bool(meaning and meaning.kinds and self.below.issuperset(meaning.kinds))

    def states_in(self, words: list[str]) -> tuple[set[str], list[str]]:
        """The states that the words name, and the other words."""
        states: set[str] = set()
        rest: list[str] = []
        while words:
            size = next((n for n in range(_LONGEST_STATE, 0, -1) if "".join(words[:n]) in self._states), 0)
            if size:
                states |= self._states["".join(words[:size])]
                rest = rest[:-1] if rest[-1:] in (["with"], ["mit"]) else rest
            else:
                rest.append(words[0])
            words = words[size or 1 :]
        return states, rest

    def is_named_by(self, rest: list[str], states: set[str]) -> bool:
        """Whether what is left beside a state names the thing: the `light` of `red light`."""
        is_sure = not states.issubset(self.entry.weak)
        return is_sure and "".join(word for word in rest if word != "arrow") in map(key_of, self.entry.also)

    def with_message(self, words: list[str]) -> Meaning | None:
        """The kind that has just these words in one of its names, in any order."""
        message = self._message(" ".join(words))
        options = (message, message - _stems(" ".join(self.entry.optional)))
        found = next((self._by_message[option] for option in options if option in self._by_message), None)
        return Meaning(tuple(self.hierarchy.most_general(found))) if found else None

    def warning_of(self, words: list[str]) -> Meaning | None:
        """The sign that warns of this."""
        return self.with_message([*words, "warning"]) if self._message(" ".join(words)) else None

    def read(self, name: str, meaning: Meaning) -> Meaning:
        """Narrows a meaning by the rest of its name."""
        name = _VARIANT.sub("", name)
        states, rest = self.states_in(words_of(name))
        if self.entry.plain and (found := self.with_message(rest)):
            meaning = found if self.hierarchy.below(*meaning.kinds).issuperset(found.kinds) else meaning
        if states:
            meaning = self._in_states(meaning, states)
        meaning = with_value(name, meaning, self.vocabulary)
        is_unmet = any(not states <= self.kinds[kind].states for kind in meaning.kinds)
        is_unread = bool(self.entry.plain) and not self._accounts_for(rest, meaning)
        return replace(meaning, coarsened=is_unmet or is_unread)

    def _in_states(self, meaning: Meaning, states: set[str]) -> Meaning:
        """The widest sub-kinds that have the most of these states, and no others."""
        below = self.hierarchy.below(*meaning.kinds)
        fitting = {kind: own for kind in below if (own := self.kinds[kind].states) and own <= states}
        usual = self.hierarchy.below(*self.entry.usual) & fitting.keys() or fitting.keys()
        most = max((len(fitting[kind]) for kind in usual), default=0)
        found = self.hierarchy.most_general(kind for kind in usual if len(fitting[kind]) == most)
        return Meaning(tuple(found)) if found else meaning

    def _accounts_for(self, words: list[str], meaning: Meaning) -> bool:
        names = [name for kind in self.hierarchy.above(*meaning.kinds) for name in self._names(kind)]
        known = self._plain | _stems(" ".join([*names, *self.entry.optional]))
        if meaning.values:
            words = [word for word in words if not word.isdigit() and word not in _unit_words()]
        return all(_stem(word) in known or _is_glued_from(word, known) for word in words)

    def _names(self, kind: str) -> list[str]:
        found = self.kinds[kind]
        return [kind, found.name, *found.synonyms, *found.terms, *self.entry.messages.get(kind, ())]

    def _message(self, text: str) -> frozenset[str]:
        stems = _stems(text) - self._plain - _unit_words()
        return frozenset(stem for stem in stems if not stem.isdigit())

    @cached_property
    def _by_message(self) -> dict[frozenset[str], set[str]]:
        found = defaultdict(set)
        for kind in self.below - {self.entry.kind}:
            for name in self._names(kind):
                if message := self._message(name):
                    glued = "".join(word for word in words_of(name) if _stem(word) in message)
                    found[message].add(kind)
                    found[_stems(glued)].add(kind)
        return dict(found)


def catalogue_number(name: str) -> str | None:
    """`VZ 274.1` gives 274.1."""
    return found[1] if (found := _CATALOGUE.search(name)) else None


def units_in(words: Iterable[str]) -> set[str]:
    """Of two units in `km h`, the longer counts."""
    text, found = f" {' '.join(words)} ", set()
    for unit, spellings in naming_rules().units.items():
        for spelt in (f" {' '.join(words_of(spelling))} " for spelling in spellings):
            if spelt in text:
                found.add(unit)
                text = text.replace(spelt, " ")
    return found


def with_value(name: str, meaning: Meaning, vocabulary: Vocabulary) -> Meaning:
    """`speed limit 30` gives a value. `speed limit 2` is a numbered variant, and `30 mph` another unit."""
    taxonomy = vocabulary.taxonomy
    attributes = {attribute for kind in meaning.kinds for attribute in taxonomy.kinds[kind].attributes}
    numbers = _NUMBER.findall(name)
    if (number := catalogue_number(name)) and vocabulary.own(key_of(f"Zeichen {number}")):
        numbers = _NUMBER.findall(_CATALOGUE.sub(" ", name))
    if len(attributes) != 1 or len(numbers) != 1:
        return meaning
    attribute, value = taxonomy.attributes[min(attributes)], float(numbers[0].replace(",", "."))
    units = units_in(words_of(name))
    is_plausible = value in _SPEEDS or (attribute.unit != "km/h" and not value.is_integer())
    is_value = units == {attribute.unit} if units else is_plausible
    return replace(meaning, values=((attribute.id, value),)) if is_value else meaning


@cache
def _unit_words() -> frozenset[str]:
    return _stems(" ".join(spelling for unit in naming_rules().units.values() for spelling in unit))


@cache
def _alike() -> dict[str, str]:
    return {key_of(word): words[0] for words in naming_rules().alike for word in words}


def _stems(text: str) -> frozenset[str]:
    return frozenset(map(_stem, words_of(text)))


def _stem(word: str) -> str:
    is_plural = len(word) > _SHORTEST_PART and word.endswith("s") and not word.endswith("ss")
    singular = word[:-1] if is_plural else word
    return _alike().get(word) or _alike().get(singular, singular)


def _is_glued_from(word: str, known: frozenset[str]) -> bool:
    """`speedlimit`, `stopsign`."""
    ends = [0]
    for end in range(_SHORTEST_PART, len(word) + 1):
        if any(end - start >= _SHORTEST_PART and _stem(word[start:end]) in known for start in ends):
            ends.append(end)
    return ends[-1] == len(word)
