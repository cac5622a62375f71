"""The mistakes that a rulebook can hold although each entry has the right form."""

import re
from collections.abc import Iterator

from roadlex.core.hierarchy import Hierarchy
from roadlex.core.shipped import LABELSETS, shipped_names
from roadlex.errors import InputError, suggest
from roadlex.rulebook import GENERAL_RULES, PERCEIVE, wordnet
from roadlex.rulebook.format import CITING_SECTIONS, Rulebook
from roadlex.rulebook.release import kind_hierarchy, stated_parents

MAX_ANCESTORS = 200
_MOST_HINTS = 30  # each is a search through all ids

# Per section: each field that names other entries, and the section that those are in.
_REFERENCES = {
    "kinds": {
        "parents": "kinds",
        "states": "states",
        "attributes": "attributes",
        "edge_case": "edge_cases",
        "depicts": "kinds",
        "disguised_as": "kinds",
    },
    "attributes": {"requirement": "requirements"},
    "requirements": {"implies": "requirements", "conflicts": "requirements"},
    "rules": {
        "requires": "requirements",
        "toward": "kinds",
        "excepted": "kinds",
        "mentions": "kinds",
        "penalties": "penalties",
    },
    "analogies": {"kinds": "kinds", "like": "kinds"},
    "precedence": {"kind": "kinds", "over": "kinds"},
}
_SINGULAR = {
    "kinds": "kind",
    "states": "state",
    "attributes": "attribute",
    "edge_cases": "edge-case group",
    "requirements": "requirement",
    "penalties": "penalty",
}


def find_mistakes(book: Rulebook) -> list[str]:
    return [*_header(book), *_references(book), *_rules(book), *_kinds(book), *_implications(book)]


def _unknown(book: Rulebook, section: str, name: str, place: str, hinting: bool = True) -> Iterator[str]:
    if (section, name) not in book.sources:
        hint = suggest(name, getattr(book, section) if hinting else (), f"Define it under `{section}:`.")
        yield f"{place}: unknown {_SINGULAR[section]} {name!r}. {hint}"


def _header(book: Rulebook) -> Iterator[str]:
    header = book.header
    for index, kind in enumerate(header.unexpanded or ()):
        yield from _unknown(book, "kinds", kind, book.where("rulebook", "unexpanded", index))
    shipped = shipped_names(LABELSETS, ".yaml")
    for index, name in enumerate(header.labelsets or ()):
        if name not in shipped:
            hint = suggest(name, shipped, f"Choose from: {', '.join(shipped)}.")
            yield f"{book.where('rulebook', 'labelsets', index)}: unknown label set {name!r}. {hint}"
    for index, link in enumerate(header.links or ()):
        try:
            re.compile(link.match).sub(link.url, "")
        except (re.error, IndexError) as error:
            yield f"{book.where('rulebook', 'links', index)}: the link's pattern fails: {error}. Mend it."
        if not link.url.startswith(("https://", "http://")):
            yield f"{book.where('rulebook', 'links', index)}: the url should start with https://."
    if header.base_iri and not re.fullmatch(r"[a-z][a-z0-9+.-]*:[\w./:~-]*[/:]", header.base_iri):
        yield f"{book.where('rulebook', 'base_iri')}: base_iri should look like https://example.org/law/."
    if not header.currency and any(penalty.fine for penalty in book.penalties.values()):
        yield f"{book.where('rulebook', 'name')}: fines need a currency. Add one, such as `currency: EUR`."


def _references(book: Rulebook) -> Iterator[str]:
    unknown = (use for use in _uses(book) if use[:2] not in book.sources)
    for count, (section, name, place) in enumerate(unknown):
        yield from _unknown(book, section, name, place, hinting=count < _MOST_HINTS)


def _uses(book: Rulebook) -> Iterator[tuple[str, str, str]]:
    """The section, id and place of each entry that another names."""
    for section, fields in _REFERENCES.items():
        for key, entry in getattr(book, section).items():
            for field, target in fields.items():
                value = getattr(entry, field) or []
                written = "except" if field == "excepted" else field
                for index, name in enumerate([value] if isinstance(value, str) else value):
                    if (field, name) != ("over", GENERAL_RULES):
                        yield target, name, book.where(section, key, written, index)
    for kind in book.terms:
        yield "kinds", kind, book.where("terms", kind)


def _rules(book: Rulebook) -> Iterator[str]:
    for section in CITING_SECTIONS:
        for key, entry in getattr(book, section).items():
            if not entry.cite:
                yield f"{book.where(section, key)}: {key!r} cites nothing. Name its provision in `cite`."
    for key, rule in book.rules.items():
        place = book.where("rules", key)
        if rule.requires and not rule.toward:
            yield f"{place}: the rule {key!r} requires something toward no kind. Add `toward`."
        elif rule.toward and not rule.requires:
            yield f"{place}: the rule {key!r} has `toward` but no `requires`. Add it, or use `mentions`."
        elif not rule.toward and not rule.mentions:
            yield f"{place}: the rule {key!r} concerns no kind. Name some, or move it to `no_rule`."


def _kinds(book: Rulebook) -> Iterator[str]:
    pinned: dict[str, str] = {}
    senses_sound = True
    for key, kind in book.kinds.items():
        place = book.where("kinds", key)
        if (kind.severity not in (None, "none") or kind.erratic) and not kind.safety:
            yield f"{place}: {key!r} has safety attributes with no reason. Add `safety`."
        if kind.states and not kind.parents:
            yield f"{place}: {key!r} has `states`, but not what is in them. Add `parents`."
        if not kind.wordnet:
            continue
        if kind.parents is not None and not kind.why:
            yield f"{place}: {key!r} overrides WordNet's parents with no reason. Add `why`."
        place = book.where("kinds", key, "wordnet")
        if pinned.setdefault(kind.wordnet, key) != key:
            yield f"{place}: {pinned[kind.wordnet]!r} pins {kind.wordnet} already. Use `parents` instead."
        try:
            wordnet.check_sense(kind.wordnet)
        except InputError as error:
            senses_sound = False
            yield f"{place}: {error}"
    if senses_sound:
        yield from _kind_hierarchy(book)


def _kind_hierarchy(book: Rulebook) -> Iterator[str]:
    stated = stated_parents(book.kinds)
    known = {name: [parent for parent in above if parent in book.kinds] for name, above in stated.items()}
    _refuse_depth(book, "kinds", Hierarchy(known))
    hierarchy = kind_hierarchy(book.kinds, known)
    yield from _cycles(
        book, "kinds", hierarchy, "are each other's parents. Change `parents` or `states` of one"
    )
    if known != stated:  # an unknown parent is reported already, and would mislead the checks below
        return
    for key, kind in book.kinds.items():
        if kind.abstract and not hierarchy.children.get(key):
            yield f"{book.where('kinds', key)}: {key!r} is abstract but has no sub-kind. Drop `abstract`."
        for shown in hierarchy.above(key).intersection(kind.depicts):
            yield f"{book.where('kinds', key)}: {key!r} depicts {shown!r}, so is not one. Change `parents`."
    likened = [analogy.kinds for analogy in book.analogies.values()]
    for key, rule in book.rules.items():
        if not book.kinds.keys() >= {*rule.toward, *rule.excepted}:
            continue
        reached = hierarchy.below(*rule.toward, *(kind for kinds in likened for kind in kinds))
        for index, kind_id in enumerate(rule.excepted):
            place = book.where("rules", key, "except", index)
            if reached.isdisjoint(hierarchy.below(kind_id)):
                yield f"{place}: no {kind_id!r} falls under `toward`, so it needs no exception. Remove it."
            for target in hierarchy.below(kind_id).intersection(rule.toward):
                yield f"{place}: excepting {kind_id!r} cancels {target!r} in `toward`. Write two rules."


def _implications(book: Rulebook) -> Iterator[str]:
    implied = {key: [*entry.implies, PERCEIVE] for key, entry in book.requirements.items()}
    implied[PERCEIVE] = book.requirements[PERCEIVE].implies
    _refuse_depth(book, "requirements", hierarchy := Hierarchy(implied))
    yield from _cycles(book, "requirements", hierarchy, "imply each other. Merge them into one")


def _refuse_depth(book: Rulebook, section: str, hierarchy: Hierarchy) -> None:
    for key in hierarchy.parents:
        if len(hierarchy.above(key) - {key}) > MAX_ANCESTORS:
            raise InputError(
                f"{book.where(section, key)}: {key!r} has over {MAX_ANCESTORS} {section} above it, "
                "the limit. Flatten them."
            )


def _cycles(book: Rulebook, section: str, hierarchy: Hierarchy, complaint: str) -> Iterator[str]:
    cycles = {tuple(sorted(hierarchy.above(name) & hierarchy.below(name))) for name in hierarchy.in_cycles()}
    for cycle in sorted(cycles):
        yield f"{book.where(section, cycle[0])}: cycle: {', '.join(map(repr, cycle))} {complaint}."
