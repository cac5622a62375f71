"""Defines duty classes and legal categories, for the compiler and for classes that a user added."""

from collections.abc import Iterable, Sequence

from roadlex.core.hierarchy import Hierarchy
from roadlex.owl.graph import Graph
from roadlex.owl.terms import english, literal, local_name, minted
from roadlex.owl.vocabulary import OWL, RDF, RDFS, RL, SKOS
from roadlex.rulebook.implicit import PERCEIVE

_NAMES_SHOWN = 2


def fresh_iri(graph: Graph, namespace: str, group: str, name: str) -> str:
    while (term := minted(namespace, group, name)) in graph.subjects:
        name += ".reclassified"
    return term


def define_duty(graph: Graph, namespace: str, requirement: str) -> str:
    """Names `imposes some R`. Reasoners are much faster on named operands."""
    return graph.describe(
        fresh_iri(graph, namespace, "duty", local_name(requirement)),
        {
            RDF.type: OWL.Class,
            RDFS.subClassOf: RL.DutyBearer,
            OWL.equivalentClass: graph.some(RL.imposes, requirement),
            RDFS.label: english(f"imposes: {graph.name(requirement)}"),
            SKOS.definition: english("Any object toward which the ego car must meet this requirement."),
            RL.role: literal("duty"),
        },
    )


def define_category(
    graph: Graph,
    namespace: str,
    kinds: Iterable[str],
    hierarchy: Hierarchy,
    duties: Sequence[tuple[str, str]],
) -> str:
    """The legal category of kinds with equal requirements, from (requirement, duty class) pairs."""
    general = _most_telling_first(graph, set(kinds), hierarchy)
    identifier, name = local_name(general[0]), ", ".join(map(graph.name, general[:_NAMES_SHOWN]))
    if len(general) > _NAMES_SHOWN:
        name += f" and {len(general) - _NAMES_SHOWN} more"
    demands = [local_name(requirement).rpartition(".") for requirement, _ in duties]
    if all(demand == PERCEIVE for _, _, demand in demands):
        # Nearly every category lies under this one, so a kind's name would mislead.
        countries = sorted(country for country, _, _ in demands if country)
        identifier = "_".join(["anything_to_perceive", *countries])
        name = "anything to perceive" + (f" ({', '.join(countries)})" if countries else "")
    # An intersection needs two operands, and a lone duty class would be shown as a synonym.
    lone = len(duties) == 1
    meaning = (
        graph.some(RL.imposes, duties[0][0]) if lone else graph.intersection([duty for _, duty in duties])
    )
    category = fresh_iri(graph, namespace, "category", identifier)
    definition = (
        f"Any object that imposes all the requirements that the kind '{graph.name(general[0])}' does."
    )
    return graph.describe(category, legal_annotations(name, definition) | {OWL.equivalentClass: meaning})


def _most_telling_first(graph: Graph, members: set[str], hierarchy: Hierarchy) -> list[str]:
    """The most general members. First is one that the law names, with the most members under it.

    It yields to one as large whose id it only adds words to: `red_and_amber_light` to `red_light`.
    """
    size = {kind: len(hierarchy.below(kind) & members) for kind in hierarchy.most_general(members)}
    order = sorted(size, key=lambda kind: (not graph.values(kind, RL.legalTerm), -size[kind], kind))
    words = {kind: set(local_name(kind).split("_")) for kind in order}
    plainer = [kind for kind in order if words[kind] < words[order[0]] and size[kind] >= size[order[0]]]
    return list(dict.fromkeys([*plainer[:1], *order]))


def legal_annotations(name: str, definition: str) -> dict[str, str]:
    return {
        RDF.type: OWL.Class,
        RDFS.label: english(f"{name} [legal]"),
        SKOS.prefLabel: english(name),
        SKOS.definition: english(definition),
    }
