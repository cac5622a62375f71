"""The duties toward each object of a user's scene."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from roadlex.owl.graph import OWL, RDFS, RL, iri, text_of
from roadlex.scenarios.duties.embedded import Types, infer_types
from roadlex.scenarios.duties.hermit import hermit_types
from roadlex.scenarios.duties.scene import UNNAMED, SceneGraph, read_scene
from roadlex.taxonomy.model import Duty, Taxonomy


@dataclass(frozen=True)
class Standing:
    """What the law makes of an object."""

    kinds: tuple[str, ...]
    """The most specific ones that follow from the scene."""
    categories: tuple[str, ...]
    """Its most specific legal categories. There are several only if no kind has just its duties."""
    duties: tuple[Duty, ...]
    may_be: dict[str, tuple[str, ...]]
    """Kinds that the scene leaves open, each with the requirements that it would add."""


@dataclass(frozen=True)
class SceneObject(Standing):
    iri: str
    name: str


@dataclass(frozen=True)
class SceneDuties:
    taxonomy: Taxonomy
    objects: list[SceneObject]
    """Every individual of the scene but the states of others, also those of no kind."""


def scene_duties(
    scene: str | Path, ontology: str | Path | None = None, *, hermit: bool = False
) -> SceneDuties:
    """The ontology defaults to the release that the scene imports, or else to the default release."""
    read = read_scene(Path(scene), ontology)
    types = hermit_types(read) if hermit else infer_types(read)
    standing = cache(_Judge(read).standing)
    objects = [
        SceneObject(**vars(standing(types[term])), iri=text_of(term), name=_name(read, term))
        for term in read.individuals
        if RL.State not in types[term]
    ]
    return SceneDuties(
        read.taxonomy, sorted(objects, key=lambda found: (len(found.iri) * (UNNAMED in found.iri), found.iri))
    )


def _name(scene: SceneGraph, term: str) -> str:
    return scene.graph.name(term).replace(UNNAMED, "unnamed ")


class _Judge:
    def __init__(self, scene: SceneGraph) -> None:
        self.taxonomy = taxonomy = scene.taxonomy
        graph = scene.graph
        self.kinds = {iri(kind.iri): kind.id for kind in taxonomy.kinds.values()}
        self.kinds |= {iri(kind.shared_iri): kind.id for kind in taxonomy.kinds.values() if kind.shared_iri}
        self.categories = {iri(c.iri): c for c in taxonomy.categories.values() if c.level == "legal"}
        requirements = {
            iri(requirement.iri): requirement.id for requirement in taxonomy.requirements.values()
        }
        self.requirements = {
            duty: requirements[filler]
            for duty in graph.having(OWL.equivalentClass)
            for meaning in graph.values(duty, OWL.equivalentClass)
            for filler in graph.values(meaning, OWL.someValuesFrom)
            if filler in requirements
        }
        self.choices = [
            (term, members)
            for term, properties in graph.subjects.items()
            for union in (
                term,
                *properties.get(RDFS.subClassOf, ()),
                *properties.get(OWL.equivalentClass, ()),
            )
            for cell in graph.values(union, OWL.unionOf)
            if (members := {self.kinds[m] for m in graph.members(cell) or () if m in self.kinds})
        ]

    def standing(self, types: Types) -> Standing:
        taxonomy = self.taxonomy
        kinds = {self.kinds[term] for term in self.kinds.keys() & types}
        held = {self.requirements[term] for term in self.requirements.keys() & types}
        categories = [self.categories[term] for term in self.categories.keys() & types]
        deepest = [c.id for c in categories if not any(c.requirements < o.requirements for o in categories)]
        specific = taxonomy.kind_hierarchy.most_specific(kinds)
        choices = [members for term, members in self.choices if term in types and kinds.isdisjoint(members)]
        # Of several open choices, a wider one that a narrower one answers says nothing more.
        undecided = {
            kind
            for members in choices
            if not any(
                other != members and other <= taxonomy.kind_hierarchy.below(*members) for other in choices
            )
            for kind in members
        }
        for kind in specific:
            below = taxonomy.kind_hierarchy.children.get(kind, ())
            is_open = taxonomy.kinds[kind].abstract and not choices
            undecided.update(k for k in below if is_open or taxonomy.kinds[k].states)
        added = {kind: tuple(sorted(taxonomy.kinds[kind].requirements - held)) for kind in sorted(undecided)}
        return Standing(
            kinds=tuple(specific),
            categories=tuple(sorted(deepest)),
            duties=tuple(
                taxonomy.duties({*specific, *(kind for members in choices for kind in members)}, held)
            ),
            may_be={kind: more for kind, more in added.items() if more},
        )
