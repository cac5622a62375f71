"""Reads the annotations that both placement and the read-only view need."""

import math
from typing import Any, get_args

from roadlex.core.harm import Chance, Grade, Harm
from roadlex.core.severity import Penalty, Safety, Severity
from roadlex.errors import InputError
from roadlex.owl.graph import Graph
from roadlex.owl.terms import local_name
from roadlex.owl.vocabulary import RDF, RL, SEVERITIES, SKOS


def read_penalties(graph: Graph) -> dict[str, Penalty]:
    """Every penalty that a rule names, by its term."""
    terms = {term for rule in graph.having(RDF.type, RL.Rule) for term in graph.values(rule, RL.penalty)}
    return {
        term: Penalty(
            number=graph.identifier(term),
            offence=graph.text(term, SKOS.definition) or "",
            fine=math.inf if graph.flag(term, RL.unlimitedFine) else _number(graph, term, RL.fine),
            currency=graph.text(term, RL.currency) or "",
            points=int(_number(graph, term, RL.points)),
            ban_months=int(_number(graph, term, RL.banMonths)),
            prison_months=math.inf
            if graph.flag(term, RL.lifeImprisonment)
            else int(_number(graph, term, RL.prisonMonths)),
            note=graph.text(term, SKOS.note),
        )
        for term in terms
    }


def read_severity(graph: Graph, term: str) -> Severity | None:
    values = set(graph.values(term, RL.severity))
    if len(values) > 1 or not values <= SEVERITIES.keys():
        raise InputError(
            f"{graph.source}: the severity of {graph.name(term)!r} should be one IRI out of "
            f"{', '.join('rl:' + local_name(value) for value in SEVERITIES)}. Set it so."
        )
    return SEVERITIES[values.pop()] if values else None


def read_safety(graph: Graph, term: str) -> Safety:
    return Safety(read_severity(graph, term) or Severity.NONE, graph.flag(term, RL.erratic))


def read_harm(graph: Graph, term: str) -> Harm | None:
    parts = {RL.breachHarm: Grade, RL.breachChance: Chance, RL.needlessHarm: Grade}
    if not any(graph.values(term, predicate) for predicate in parts):
        return None
    breach, chance, needless = (_word(graph, term, part, get_args(words)) for part, words in parts.items())
    return Harm(breach, chance, needless, graph.flag(term, RL.protectsOthers))


def _word(graph: Graph, term: str, predicate: str, allowed: tuple[str, ...]) -> Any:
    words = graph.texts(term, predicate)
    if len(words) != 1 or words[0] not in allowed:
        raise InputError(
            f"{graph.source}: rl:{local_name(predicate)} of {graph.name(term)!r} should be one word out of "
            f"{', '.join(allowed)}. Set it so."
        )
    return words[0]


def _number(graph: Graph, term: str, predicate: str) -> float:
    text = graph.text(term, predicate) or "0"
    if not text.replace(".", "", 1).isdecimal():
        raise InputError(
            f"{graph.source}: {local_name(predicate)} of {graph.name(term)!r} is {text!r}. Write a number."
        )
    return float(text)
