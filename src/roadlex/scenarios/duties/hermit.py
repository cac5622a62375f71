"""Runs HermiT on a scene. Owlready2 ships it, but fails when it reads back the results for A.U.T.O."""

import os
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from roadlex.core.hierarchy import Hierarchy
from roadlex.errors import InputError
from roadlex.owl.graph import OWL, RDF, RDFS, Graph
from roadlex.owl.reason import require_java
from roadlex.scenarios.duties.embedded import certain_types
from roadlex.scenarios.duties.scene import LAW_RECORDS, SceneGraph

_FINDING = re.compile(r"^(SubClassOf|EquivalentClasses|Type)\((.*)\)\s*$", re.MULTILINE)


@dataclass(frozen=True)
class Realisation:
    classes: Hierarchy
    """`.above(term)` is every named class that subsumes a class, or that holds an individual."""
    unsatisfiable: frozenset[str]


def realise(graph: Graph) -> Realisation:
    """Classifies the graph and its individuals. An inconsistent one is an InputError."""
    require_java()
    home = Path(str(files("owlready2"))) / "hermit"
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder) / "scene.nt", Path(folder) / "result.txt"
        source.write_bytes(_logic_of(graph).as_ntriples())
        command = [
            *(
                "java",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dfile.encoding=UTF-8",
                "-cp",
                f"{home}{os.pathsep}{home / 'HermiT.jar'}",
            ),
            *("org.semanticweb.HermiT.cli.CommandLine", "-c", "-I", "--ignoreUnsupportedDatatypes"),
            *("-o", str(result), source.as_uri()),
        ]
        run = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
        if "InconsistentOntologyException" in run.stderr:
            raise _inconsistent(graph)
        findings = _FINDING.findall(result.read_text("utf-8") + run.stdout) if result.exists() else []
    if run.returncode or not findings:
        raise InputError(
            f"{graph.source}: HermiT failed: {' '.join((run.stderr + run.stdout).split())[:400]}"
        )
    if any("owlapi/error#" in operands for _, operands in findings):
        raise InputError(
            f"{graph.source}: HermiT cannot read a class expression. Give each restriction "
            "rdf:type owl:Restriction, a property and a filler, and each union rdf:type owl:Class."
        )
    parents: dict[str, list[str]] = defaultdict(list)
    for relation, operands in findings:
        terms = [OWL[term[4:]] if term[0] != "<" else term for term in operands.split()]
        for term in terms if relation == "EquivalentClasses" else terms[:1]:
            parents[term] += terms
    classes = Hierarchy(parents)
    return Realisation(classes, classes.above(OWL.Nothing) & classes.below(OWL.Nothing) - {OWL.Nothing})


def hermit_types(scene: SceneGraph) -> dict[str, frozenset[str]]:
    """Every named class of each individual, and the expressions stated of it."""
    graph = _logic_of(scene.graph)
    rolled_up = roll_up(graph, scene.individuals)
    found = realise(graph)
    if not found.unsatisfiable.isdisjoint(rolled_up):
        raise _inconsistent(graph)
    known: Mapping[str, Iterable[str]] = {
        term: scene.graph.values(term, RDF.type) for term in scene.individuals
    }
    if len(rolled_up) < len(scene.individuals):
        # HermiT's search for instances, unlike its classification, can miss what follows from a union.
        with suppress(InputError):
            known = certain_types(scene)
    return {term: (found.classes.above(term) - {term}).union(known[term]) for term in scene.individuals}


def _inconsistent(graph: Graph) -> InputError:
    return InputError(
        f"{graph.source}: the scene is inconsistent. Look for an individual in two disjoint classes."
    )


def _logic_of(graph: Graph) -> Graph:
    """Without imports, which HermiT would fetch, and without the law's records, which only slow it."""
    # A.U.T.O. declares owl:minQualifiedCardinality as an annotation property, and uses it in restrictions.
    declared = graph.having(RDF.type, OWL.AnnotationProperty)
    annotations = {OWL.imports, *(term for term in declared if term not in OWL)}
    inert = {OWL.Ontology, OWL.Axiom, *LAW_RECORDS}
    logic = Graph(graph.source)
    for subject, properties in graph.subjects.items():
        if subject not in OWL and inert.isdisjoint(properties.get(RDF.type, ())):
            logic.describe(
                subject, {key: dict.fromkeys(v) for key, v in properties.items() if key not in annotations}
            )
    return logic


LARGEST_GROUP = 8


def roll_up(graph: Graph, individuals: Sequence[str]) -> list[str]:
    """Changes the graph, and returns the individuals that are classes now."""
    known = set(individuals)
    relations = set(graph.having(RDF.type, OWL.ObjectProperty))
    edges: dict[str, list[tuple[str, bool, str]]] = defaultdict(list)
    pinned = known.intersection(graph.having(RDF.type, OWL.Class))
    for subject, predicate, value in graph.triples():
        if predicate in relations and subject in known and value in known:
            edges[subject].append((predicate, False, value))
            edges[value].append((predicate, True, subject))
        elif predicate not in (RDF.type, RDFS.label, RDFS.comment):
            pinned |= known & {subject, value}
    neighbours = Hierarchy({term: [other for *_, other in edges[term]] for term in individuals})
    members: list[str] = []
    while known:
        group = neighbours.above(known.pop())
        known -= group
        is_tree = sum(len(edges[term]) for term in group) == 2 * (len(group) - 1)
        if is_tree and len(group) <= LARGEST_GROUP and pinned.isdisjoint(group):
            members += group
    sorts = {
        term: sorted({OWL.Thing, *graph.subjects.pop(term, {}).get(RDF.type, ())} - {OWL.NamedIndividual})
        for term in members
    }

    def seen_from(term: str, origin: str | None) -> list[str]:
        parts = list(sorts[term])
        for relation, backward, other in edges[term]:
            if other != origin:
                filler = seen_from(other, term)
                role = graph.blank({OWL.inverseOf: relation}) if backward else relation
                parts.append(graph.some(role, graph.intersection(filler) if filler[1:] else filler[0]))
        return parts

    for term in sorted(members):
        graph.describe(term, {RDF.type: OWL.Class, RDFS.subClassOf: seen_from(term, None)})
    return members
