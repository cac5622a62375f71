"""Finds kinds by any of their names, with the duties toward them."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Any

from roadlex.core.severity import Severity
from roadlex.errors import InputError, suggest
from roadlex.render.blocks import Table
from roadlex.taxonomy.model import Category, Duty, Kind, Taxonomy

_GERMAN_SPELLING = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_ENGLISH_PLURALS = (
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("men", "man"),
    ("children", "child"),
    ("people", "person"),
)


@dataclass(frozen=True)
class Explanation:
    kind: Kind
    path: list[Category]
    """The nodes of the tree from the root down to the one that holds the kind."""
    category: Category
    duties: list[Duty]
    sub_kinds: list[Kind]
    """Direct sub-kinds toward which further duties hold."""


def explain(term: str, taxonomy: Taxonomy) -> list[Explanation]:
    """Every kind that goes by this id, English name or legal term, in any letter case."""
    return [_explanation(kind, taxonomy) for kind in find_kinds(term, taxonomy)]


def find_kinds(term: str, taxonomy: Taxonomy) -> list[Kind]:
    """The kind with this very id or name comes first."""
    named, spellings = _index(taxonomy)
    key = _key(term)
    singulars = [
        key.removesuffix(plural) + singular for plural, singular in _ENGLISH_PLURALS if key.endswith(plural)
    ]
    for candidate in (key, *singulars):
        if candidate in named:
            return list(named[candidate].values())
    containing = sorted((name for name in spellings if key and key in _key(name)), key=len)[:5]
    otherwise = (
        f"Names that contain it: {', '.join(containing)}." if containing else "`roadlex tree` lists them."
    )
    raise InputError(f"{taxonomy.name}: no kind is called {term!r}. {suggest(term, spellings, otherwise)}")


@lru_cache(maxsize=4)
def _index(taxonomy: Taxonomy) -> tuple[dict[str, dict[str, Kind]], list[str]]:
    kinds = taxonomy.kinds.values()
    names = [(name, kind) for kind in kinds for name in (kind.id, kind.name)]
    names += [(name, kind) for kind in kinds for name in (*kind.terms, *kind.synonyms)]
    named: dict[str, dict[str, Kind]] = defaultdict(dict)
    for name, kind in names:
        named[_key(name)][kind.id] = kind
    return named, list(dict(names))


def _key(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold().translate(_GERMAN_SPELLING)
    return re.sub(r"[\s_-]+", "", folded)


def _explanation(kind: Kind, taxonomy: Taxonomy) -> Explanation:
    path = [taxonomy.categories[kind.safety_category]]
    while parent := path[0].parent:
        path.insert(0, taxonomy.categories[parent])
    children = [taxonomy.kinds[child] for child in taxonomy.kind_hierarchy.children.get(kind.id, ())]
    stricter = [child for child in children if child.requirements != kind.requirements]
    return Explanation(kind, path, taxonomy.categories[kind.category], taxonomy.duties([kind.id]), stricter)


_MOST_NAMES = 12


def explanation_text(explanation: Explanation, taxonomy: Taxonomy) -> list[Table | str]:
    kind, category = explanation.kind, explanation.category
    object_test = "an object" if kind.wordnet_object else "not an object"
    movement = "may move erratically" if kind.erratic else "predictable"
    facts = {
        "is a": _names([taxonomy.kinds[parent].name for parent in kind.parents]),
        "law's terms": _names(list(kind.terms)),
        "WordNet": kind.wordnet and f"{kind.wordnet}, {object_test} by the paper's test",
        "collision": None
        if kind.abstract
        else f"{kind.severity.words}; {movement}. {kind.safety_reason or ''}",
        "legal category": category.id,
        "path": " > ".join(node.name for node in explanation.path),
        "why this parent": category.parent_reason,
        "same duties": _names([taxonomy.kinds[other].name for other in category.kinds if other != kind.id]),
        "more duties": _names([child.name for child in explanation.sub_kinds]),
        "outranks": _names(list(kind.outranks)),
        "data set labels": _names(list(kind.labels)),
    }
    note = " Shown is what holds for all its sub-kinds." if kind.abstract else ""
    rules = {
        rule.id: rule
        for duty in explanation.duties
        for rule in duty.rules
        if rule.doubt and kind.id in rule.reaches
    }
    doubts = [
        (rule.part or ", ".join(p.citation for p in rule.provisions), rule.doubt) for rule in rules.values()
    ]
    return [
        Table(
            [kind.id, kind.name], [("what", kind.definition + note), *((k, v) for k, v in facts.items() if v)]
        ),
        Table(
            ["duty of the car", "provisions", "severest penalty", "a breach risks", "needlessly obeyed"],
            [(*duty_row(duty), *_harm_cells(duty, kind.severity)) for duty in explanation.duties],
        ),
        *([Table(["doubtful reading", "why"], doubts)] if doubts else []),
    ]


def explanation_table(explanations: list[Explanation]) -> Table:
    return Table(
        ["kind", "category", "requirement", "text", "provisions", "severest_penalty", "breach", "needless"],
        [
            (
                found.kind.id,
                found.category.id,
                duty.requirement.id,
                *duty_row(duty, most=None),
                *_harm_cells(duty, found.kind.severity),
            )
            for found in explanations
            for duty in found.duties
        ],
    )


def explanation_json(explanation: Explanation) -> dict[str, Any]:
    kind = explanation.kind
    return {
        "id": kind.id,
        "iri": kind.iri,
        "name": kind.name,
        "definition": kind.definition,
        "terms": kind.terms,
        "parents": kind.parents,
        "abstract": kind.abstract,
        "wordnet": kind.wordnet,
        "wordnet_object": kind.wordnet_object,
        "severity": kind.severity.id,
        "erratic": kind.erratic,
        "safety_reason": kind.safety_reason,
        "category": kind.category,
        "path": [node.id for node in explanation.path],
        "parent_reason": explanation.category.parent_reason,
        "labels": kind.labels,
        "requirements": [duty_json(duty) for duty in explanation.duties],
    }


def duty_json(duty: Duty) -> dict[str, Any]:
    return {
        "id": duty.requirement.id,
        "text": duty.requirement.text,
        "harmful_if_misapplied": duty.requirement.harmful,
        "harm": duty.requirement.harm and asdict(duty.requirement.harm),
        "provisions": [provision.citation for provision in duty.provisions],
        "penalties": [penalty.as_json() for penalty in duty.penalties],
        "rules": [
            {
                "id": rule.id,
                "text": rule.text,
                "part": rule.part,
                "strength": rule.strength,
                "doubt": rule.doubt,
            }
            for rule in duty.rules
        ],
    }


def duty_row(duty: Duty, most: int | None = 4) -> tuple[str, str, str]:
    worst = duty.worst_penalty
    return (
        duty.requirement.text + (" (should)" if duty.is_advice else ""),
        _names([provision.citation for provision in duty.provisions], most) or "implicit",
        f"{worst.summary} (no. {worst.number})" if worst else "none listed",
    )


def _harm_cells(duty: Duty, severity: Severity) -> tuple[str, str]:
    if duty.requirement.harm is None:
        return "not stated", "not stated"
    harm = duty.requirement.harm.toward(severity)
    return harm.breach_words, harm.needless_words


def _names(names: list[str], most: int | None = _MOST_NAMES) -> str:
    rest = f" and {len(names) - most} more" if most and len(names) > most else ""
    return ", ".join(names[:most]) + rest
