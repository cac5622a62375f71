"""What a label's name means: paths, lists, modifiers and compounds, down to phrases of the vocabulary.

A name is resolved only if every word of it is accounted for. Anything else is left to the user.
"""

import re
from dataclasses import replace
from functools import lru_cache

from roadlex.core.names import key_of, words_of
from roadlex.labels.resolve.showing import Showing, catalogue_number, units_in, with_value
from roadlex.labels.resolve.vocabulary import (
    Meaning,
    Vocabulary,
    either,
    german_heads,
    is_listed,
    listed_keys,
    naming_rules,
)
from roadlex.taxonomy.model import Taxonomy

MAX_WORDS = 16
MAX_SUGGESTIONS = 5

_PATH = re.compile(r"--|::?|\.|>|\\|\s-\s|\s?\((?=.*\)$)")
_ALTERNATIVES = re.compile(r"[/&+,|]|(?<![^\W_])(?:and|or|und|oder)(?![^\W_])", re.IGNORECASE)
_TOWING = re.compile(r"(.+?) (?:with|mit|towing|pulling) (?:a )?(?:semi ?)?(?:trailer|anhaenger)s?")
_RIDERLESS = re.compile(r"(.+?) (?:no|without|ohne) (?:a )?(?:rider|driver|fahrer)")


class Resolver:
    def __init__(self, taxonomy: Taxonomy) -> None:
        self.vocabulary = Vocabulary(taxonomy)
        self.hierarchy = taxonomy.kind_hierarchy
        entries = [entry for entry in naming_rules().showing if entry.kind in taxonomy.kinds]
        self.shown = {entry.kind: Showing(entry, self.vocabulary) for entry in entries}

    def meaning(self, name: str, group: str | None = None) -> Meaning | None:
        """None if the name is unknown. `group` is the heading that its list puts it under."""
        words = words_of(name)
        if not 0 < len(words) <= MAX_WORDS:
            return None
        if mixed := self._mixed(name):
            return self._with_possible_riders(mixed, words)
        found = self._reverse_side(words, group) or self._thing(name, group) or self._manned(words)
        if found and found == self.vocabulary.own("".join(words)) and not found.is_fallback:
            found = with_value(name, found, self.vocabulary)
        else:
            found = self._with_what_it_shows(name, group, found)
        return found and self._with_possible_riders(found, words)

    def may_say_more(self, name: str, kinds: tuple[str, ...]) -> bool:
        """Whether it names a sign, a light or a marking in other words than the kind's own."""
        own = self.vocabulary.own(key_of(name))
        is_display = any(
            shown.entry.plain and shown.below.intersection(kinds) for shown in self.shown.values()
        )
        return is_display and (own is None or own.is_fallback)

    def as_sign(self, name: str) -> Meaning | None:
        """The sign that has this name as its message."""
        signs, words = self.shown.get("traffic_sign"), words_of(name)
        found = signs and (signs.with_message(words) or signs.warning_of(words))
        return signs.read(name, found) if signs and found else None

    def _mixed(self, name: str) -> Meaning | None:
        """`car/stop sign` lists one sign, light or marking beside something else. Each is read alone."""
        options = [words for option in name.split("/") if (words := words_of(option))]
        if len(options) < 2 or self._phrase(words_of(name)):
            return None
        first, last = "".join(options[0]), options[-1]
        # `traffic sign/bicycle` is a path, and in `bicycle/pedestrian sign` the last word belongs to both.
        is_heading = is_listed(first, "displays") or is_listed(first, "message_headings")
        start = self._phrase(last[:1]) if len(last) > 1 else None
        if (is_heading and not is_listed(last[-1], "displays")) or (start and not self._display_of(start)):
            return None
        meanings = [found for words in options if (found := self.meaning(" ".join(words))) and found.kinds]
        displays = [self._display_of(meaning) for meaning in meanings]
        if len(meanings) < len(options) or len(set(displays)) < 2:
            return None
        # In `construction/sign`, the first says what the sign shows.
        named = (words for words, display in zip(options, displays, strict=True) if display)
        if all(len(words) == 1 or is_listed("".join(words), "displays") for words in named):
            return None
        says_more = any(meaning.coarsened or meaning.values for meaning in meanings)
        return replace(either(meanings, "It names several things."), coarsened=says_more)

    def _display_of(self, meaning: Meaning) -> str | None:
        return next(
            (kind for kind, shown in self.shown.items() if shown.entry.plain and shown.holds(meaning)), None
        )

    def _with_what_it_shows(self, name: str, group: str | None, thing: Meaning | None) -> Meaning | None:
        if found := self._numbered_sign(name, thing):
            thing = found
        elif thing and self.is_sign(thing) and not self.shown["traffic_sign"].with_message(words_of(name)):
            thing = self._warning_of(name, thing) or thing
        words = words_of(name)
        for shown in self.shown.values():
            states, rest = shown.states_in(words)
            if not states or (thing and thing.kinds and self.is_sign(thing)):
                continue
            if shown.is_named_by(rest, states):
                return shown.read(name, Meaning((shown.entry.kind,)))
            stateless = self._thing(" ".join(rest), group) if rest else None
            if stateless and shown.holds(stateless):
                return shown.read(name, stateless)
        if thing and (holder := next((s for s in self.shown.values() if s.holds(thing)), None)):
            return holder.read(name, thing)
        return thing

    def _numbered_sign(self, name: str, thing: Meaning | None) -> Meaning | None:
        """`VZ 206`, `limit 30`, `50 km/h`."""
        signs, words = self.shown.get("traffic_sign"), words_of(name)
        if not signs or not any(word.isdigit() for word in words) or (thing and not signs.holds(thing)):
            return None
        if number := catalogue_number(name):
            is_speed = "km/h" in units_in(words)
            if not is_speed and (found := self.vocabulary.own(key_of(f"Zeichen {number}"))):
                return found
        is_speed = not units_in(words).isdisjoint(("km/h", "mph"))
        found = signs.with_message([*words, "speed"] if is_speed else words) or signs.with_message(words)
        kinds = self.vocabulary.taxonomy.kinds
        return found if found and any(kinds[kind].attributes for kind in found.kinds) else None

    def _warning_of(self, name: str, sign: Meaning) -> Meaning | None:
        """A `slippery road sign` warns. A `bicycle sign` may as well command or forbid."""
        named = [self._phrase([word]) for word in words_of(name)]
        movers = [self.vocabulary.own(key) for key in ("roaduser", "riderlessvehicle")]
        if any(meaning and self._within(meaning, mover) for meaning in named for mover in movers):
            return None
        found = self.shown["traffic_sign"].warning_of(words_of(name))
        return self._within(found, sign) if found else None

    def _reverse_side(self, words: list[str], group: str | None) -> Meaning | None:
        """The back of a sign or a signal shows nothing."""
        rest = [word for word in words if word not in listed_keys("reverse")]
        if len(rest) == len(words) or self._phrase(words):
            return None
        front = " ".join([*words_of(group or ""), *(word for word in rest if word not in ("of", "a", "the"))])
        thing = self.meaning(front) if set(words_of(front)).isdisjoint(listed_keys("reverse")) else None
        if not thing or thing.coarsened:
            return None
        if self.is_sign(thing):
            return self.vocabulary.own("signback")
        lights = self.shown.get("traffic_light")
        return self.vocabulary.own("backofasignal") if lights and lights.holds(thing) else None

    def _manned(self, words: list[str]) -> Meaning | None:
        """`scooter driver`, `bicycle with rider`, `van with trailer`."""
        text = " ".join(words)
        if towing := _TOWING.fullmatch(text):
            return self._towing(self._trimmed(towing[1].split()))
        riderless = _RIDERLESS.fullmatch(text)
        rest = riderless[1].split() if riderless else [word for word in words if not _is_rider_word(word)]
        if not riderless and listed_keys("rider_words").isdisjoint(words):
            return None
        ridden = self._trimmed(rest, wordnet=False)
        if not ridden:
            return None
        if riderless:
            mounts = Meaning(("riderless_vehicle", *naming_rules().ridden))
            return self._within(ridden, mounts)
        riders = Meaning((*ridden.kinds, *self._with_possible_riders(ridden, rest).riders), why=ridden.why)
        return self._within(riders, Meaning(("rider", "wheelchair_user", *naming_rules().ridden.values())))

    def _towing(self, puller: Meaning | None) -> Meaning | None:
        if puller and self._within(puller, Meaning(("cyclist", "bicycle"))):
            return self.vocabulary.own("bicyclewithtrailer")
        if puller and self._within(puller, Meaning(("multi_track_motor_vehicle",))):
            return self.vocabulary.own("vehiclecombination")
        return None

    def _with_possible_riders(self, meaning: Meaning, words: list[str]) -> Meaning:
        ridden, kinds = naming_rules().ridden, self.vocabulary.taxonomy.kinds
        if not listed_keys("unridden").isdisjoint(words) or _RIDERLESS.fullmatch(" ".join(words)):
            return replace(meaning, riders=())
        usual = [ridden[kind] for kind in meaning.kinds if ridden.get(kind) in kinds]
        riders = [rider for rider in usual if self.hierarchy.below(rider).isdisjoint(meaning.riders)]
        return replace(meaning, riders=(*meaning.riders, *riders))

    def _thing(self, name: str, group: str | None) -> Meaning | None:
        """What is named, whatever it shows."""
        words = words_of(name)
        steps = [step for step in _PATH.split(name) if words_of(step)]
        if any(listed_keys("negations").issuperset(words_of(step)) for step in steps):
            return self._phrase(words)
        if group and (found := self._under(words_of(group), name, self._step(name))):
            return found
        return self._phrase(words) or (self._path(steps) if len(steps) > 1 else self._step(name))

    def suggestions(self, name: str) -> tuple[str, ...]:
        """Kinds that an unknown name may mean."""
        words = words_of(name)[:MAX_WORDS]
        vocabulary = self.vocabulary
        parts = [vocabulary.from_wordnet("".join(words), also_doubtful=True), self.meaning(name)]
        spans = [words[start : start + size] for size in (2, 1) for start in reversed(range(len(words)))]
        parts += [vocabulary.own("".join(span)) for span in spans]
        kinds = vocabulary.resembling("".join(words)) + [k for part in parts if part for k in part.kinds]
        return tuple(dict.fromkeys(kinds))[:MAX_SUGGESTIONS]

    def is_sign(self, meaning: Meaning) -> bool:
        sign = self.vocabulary.own("trafficsign")
        return bool(sign and meaning.kinds) and self._within(meaning, sign) == meaning

    def _path(self, steps: list[str]) -> Meaning | None:
        """`vehicle.bus.bendy`: each step narrows what the steps before it mean."""
        *before, last = steps
        if not before:
            return self._step(last)
        above, words = words_of(before[-1]), words_of(last)
        for step in before:
            if found := self._displayed(words_of(step), words):
                return found
        if _is_neutral(words):
            return self._phrase(words + above) or self._path(before)
        own = self._step(last)
        is_heading = is_listed("".join(above), "headings")
        joined = self._phrase(above + words) or self._phrase(words + above)
        if joined and not (own and is_heading):
            return joined
        if found := self._under(above, last, own):
            return found
        # Makers file things beside their like (`pedestrian.stroller`), but `driver (car)` is no car.
        outer = self._step(before[-1])
        is_beside = outer and own and self._alike([outer, own]) and self._trimmed(words, wordnet=False)
        return own if is_heading or _is_neutral(above) or is_beside else None

    def _under(self, heading: list[str], name: str, own: Meaning | None) -> Meaning | None:
        """What a name means under a heading, if the heading settles it."""
        if found := self._displayed(heading, words_of(name)):
            return found
        outer, person = self._phrase(heading), self.vocabulary.own("person")
        if outer and self._within(outer, person) == outer:
            outer = person  # makers file scooter riders under pedestrians
        elif outer:
            own = own or self.vocabulary.from_wordnet(key_of(name), also_doubtful=True)
        if not (outer and own):
            return None
        return self._within(own, outer)

    def _displayed(self, heading: list[str], words: list[str]) -> Meaning | None:
        """`traffic sign` + `bicycle` is a sign."""
        key = "".join(heading)
        if is_listed(key, "message_headings"):
            heading, key = [*heading, "sign"], "sign"
        if not is_listed(key, "displays"):
            return None
        if any(is_listed(word, "parts") for word in words):
            return self._phrase([heading[-1], words[-1]]) or self._trimmed(words)
        return self._showing(heading, words) or self._phrase([key])

    def _showing(self, display: list[str], words: list[str]) -> Meaning | None:
        """The sign, marking or light that has this message, or else any."""
        message = [word for word in words if not word.isdigit() and word not in listed_keys("after")]
        options = ([*words, *display], [*message, *display], [*message, display[-1]], display)
        return next(filter(None, map(self._phrase, options)), None)

    def _step(self, text: str) -> Meaning | None:
        """A name with no path in it, or a list of such: `car/van`."""
        if found := self._trimmed(words_of(text)):
            return found
        options = [words for option in _ALTERNATIVES.split(text) if (words := words_of(option))]
        if len(options) < 2:
            return self._compound(words_of(text))
        if "/" in text and " /" not in text and (found := self._path_by_slashes(text)):
            return found
        meanings = [self._trimmed(words) or self._compound(words) for words in options]
        known = [meaning for meaning in meanings if meaning]
        # In `bicycle and pedestrian lane`, the last word belongs to both.
        if len(known) < len(options) or (len(options[-1]) > 1 and not self._alike(known)):
            return None
        return either(known, "It names several things.")

    def _path_by_slashes(self, text: str) -> Meaning | None:
        """`vehicle/car` is a path, and `car/van` a list."""
        heading, _, name = text.rpartition("/")
        above, own = words_of(heading), self._step(name)
        outer = self._phrase(above)
        if is_listed("".join(above), "headings"):
            return own
        if outer and own and set(outer.kinds) & set(own.kinds):
            return None
        return self._under(above, name, own) or (own if outer and own and self._within(own, outer) else None)

    def _alike(self, meanings: list[Meaning]) -> bool:
        """Whether they have a kind above them in common."""
        return bool(frozenset.intersection(*(self.hierarchy.above(*meaning.kinds) for meaning in meanings)))

    def _trimmed(self, words: list[str], wordnet: bool = True) -> Meaning | None:
        """The longest known phrase that has only harmless words around it: `parked red car 2`."""
        first = next((i for i, word in enumerate(words) if not _may_stand(word, "before")), len(words))
        last = next(
            (i for i, word in enumerate(reversed(words)) if not _may_stand(word, "after")), len(words)
        )
        cuts = sorted(((a, b) for a in range(first + 1) for b in range(last + 1)), key=sum)
        spans = [(words[a : len(words) - b], words[len(words) - b :]) for a, b in cuts if a + b < len(words)]
        for span, tail in spans:
            # `traffic light red` may be known as `red traffic light`.
            found = (self._phrase(tail + span) if tail else None) or self._phrase(span)
            # A `towed object` is more than the catch-all `object`.
            if found and (found.kinds or _is_neutral([word for word in words if word not in span])):
                return found
        found_in_wordnet = (self.vocabulary.from_wordnet("".join(span)) for span, _ in spans if wordnet)
        return next(filter(None, found_in_wordnet), None) if not _is_neutral(words) else None

    def _compound(self, words: list[str]) -> Meaning | None:
        if len(words) == 1:
            return self._glued(words[0])
        splits = [(words[:at], words[at:]) for at in range(1, len(words))]
        for left, right in splits:
            head = [word for word in right if not word.isdigit()]
            is_display, is_support = (is_listed("".join(head), field) for field in ("displays", "supports"))
            if (is_display or is_support) and (_is_negated(left[-1:]) or left[0] in ("non", "not")):
                return None  # but a `no parking sign` is a sign
            if is_display or is_support:
                return self._showing(head, left) if is_display else self._phrase(head)
        for left, right in reversed(splits):
            if found := self._displayed(left, right):
                return found
        if _is_negated(words):
            return None
        for left, right in splits:
            outer, inner = self._trimmed(left, wordnet=False), self._trimmed(right)
            if outer and outer.heading_for:
                inner = inner or self._several_vehicles(right)
            if inner and inner.kinds and is_listed("".join(left), "headings"):
                return inner
            if (
                outer
                and right in (["object"], ["objects"])
                and self._within(outer, self.vocabulary.own("obstacle"))
            ):
                return outer
            # `rail-raised` is a raised rail, but a `crossing pedestrian` is no pedestrian crossing.
            # Nor is a `pedestrian crossing road`.
            may_be_verb = left[-1].endswith("ing")
            if not may_be_verb and (found := self._phrase(right + left)):
                return found
            if outer and inner:
                found = self._within(inner, outer) or (None if may_be_verb else self._within(outer, inner))
                if found:
                    return found
            if inner and is_listed("".join(right), "heads"):
                # `Truck_Bus` lists two things, and is no sort of bus.
                others = filter(None, (self._phrase([word]) for word in left))
                if not any(self._alike([inner, other]) for other in others):
                    return replace(inner, otherwise=(), why=f"A sort of {' '.join(right)}.")
        return self._several_vehicles(words)

    def _several_vehicles(self, words: list[str]) -> Meaning | None:
        """`TramTrain`, `Truck_Bus`. But a `bicycle trailer` is one thing."""
        vehicle = self.vocabulary.own("vehicle")
        found = [self._phrase([word]) for word in words if not is_listed(word, "couplings")]
        vehicles = [meaning for meaning in found if meaning and self._within(meaning, vehicle) == meaning]
        return either(vehicles, "It names several things.") if len(vehicles) == len(words) > 1 else None

    def _glued(self, word: str) -> Meaning | None:
        """`polegroup`, `Betonmauer`: two words that are written as one."""
        for at in range(3, len(word) - 2):
            left, right = word[:at], word[at:]
            if _is_negated([left]):
                return None
            is_head = any(right in listed_keys(field) for field in ("supports", "displays", "heads"))
            # `design` is no sign: what precedes an English head must be a word that we know.
            is_compound = is_head and (right in german_heads() or self._phrase([left]))
            is_modified = is_listed(right, "glued") or is_listed(left, "glued")
            if is_modified and (found := self._trimmed([left, right], wordnet=False)):
                return found
            if is_compound:
                return self._compound([left, right])
        return None

    def _phrase(self, words: list[str]) -> Meaning | None:
        key = "".join(words)
        if is_listed(key, "messages"):
            return self.vocabulary.own(f"{key}sign") or self.vocabulary.own("trafficsign")
        return self.vocabulary.own(key)

    def _within(self, inner: Meaning, outer: Meaning | None) -> Meaning | None:
        """The part of one meaning that lies inside another."""
        below = self.hierarchy.below(*outer.kinds, *outer.heading_for) if outer else frozenset()
        kinds = tuple(kind for kind in inner.kinds if kind in below)
        return (inner if kinds == inner.kinds else Meaning(kinds, inner.excluded)) if kinds else None


@lru_cache(maxsize=4)
def resolver_of(taxonomy: Taxonomy) -> Resolver:
    return Resolver(taxonomy)


def _may_stand(word: str, side: str) -> bool:
    return word.isdigit() or is_listed(word, "around") or word in listed_keys(side)


def _is_rider_word(word: str) -> bool:
    return word in listed_keys("rider_words") or word in ("person", "with", "on", "mit", "a")


def _is_neutral(words: list[str]) -> bool:
    return all(_may_stand(word, "after") for word in words)


def _is_negated(words: list[str]) -> bool:
    return not listed_keys("negations").isdisjoint(words)
