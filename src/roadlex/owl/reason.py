"""Runs a reasoner: rustdl, which is embedded, or HermiT, which needs Java."""

import io
import re
import shutil
import tempfile
import warnings
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from roadlex.core.hierarchy import Hierarchy
from roadlex.errors import InputError
from roadlex.owl.axioms import LogicalAxioms, logical_axioms
from roadlex.owl.graph import OWL, RDF, RDFS, Graph, iri, text_of

_MOST_SHOWN = 5
_TERM = re.compile("(<[^>]*>)")
_WITHOUT_DIGITS = str.maketrans("", "", "0123456789")


class Reasoner(StrEnum):
    RUSTDL = "rustdl"
    HERMIT = "hermit"


@dataclass(frozen=True)
class Entailments:
    axioms: LogicalAxioms
    classes: Hierarchy
    """`.above(term)` is every named class that subsumes it, equivalent ones included."""
    unsatisfiable: list[str]


def reason(graph: Graph, reasoner: str = Reasoner.RUSTDL) -> Entailments:
    axioms = logical_axioms(graph)
    run = _hermit if Reasoner(reasoner) is Reasoner.HERMIT else _rustdl
    parents, unsatisfiable = run(graph, axioms)
    return Entailments(axioms, Hierarchy(parents), sorted(unsatisfiable))


def _inconsistent(graph: Graph) -> InputError:
    return InputError(
        f"{graph.source}: the ontology is inconsistent. Look for an individual in two disjoint classes."
    )


def _rustdl(graph: Graph, axioms: LogicalAxioms) -> tuple[dict[str, list[str]], Iterable[str]]:
    import rustdl

    remedy = "Remove it, or pass --reasoner hermit."
    if axioms.beyond_el:
        uses = sorted(set(axioms.beyond_el))[:_MOST_SHOWN]
        raise InputError(
            *(
                f"{graph.source}: {use}, which the embedded reasoner is not trusted with. {remedy}"
                for use in uses
            )
        )
    terms, lines = _with_short_names(axioms)
    # Whether it drops an axiom depends on the form alone, so one of each form spares a second full parse.
    forms = {line.translate(_WITHOUT_DIGITS): line for line in lines}
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        (path := Path(folder) / "forms.ofn").write_bytes(_document(forms.values()))
        try:
            dropped = rustdl.dropped_axioms(str(path))
            result = rustdl.classify_bytes(
                _document(lines), format="ofn", per_pair_timeout_ms=0, global_timeout_ms=0
            )
        except rustdl.RustdlError as error:
            raise InputError(
                f"{graph.source}: rustdl refuses an axiom: {str(error)[:300]}. {remedy}"
            ) from None
    doubts = (result.consistency_undetermined, result.wedge_hierarchy_blind, result.wedge_clauses_refused)
    if dropped or not result.complete or any(doubts):
        raise InputError(f"{graph.source}: rustdl cannot vouch for every inference. Pass --reasoner hermit.")
    if result.inconsistent:
        raise _inconsistent(graph)
    parents = {
        terms[name]: [
            terms[above]
            for above in result.direct_subsumers(name) + result.equivalent_classes(name)
            if above != name
        ]
        for name in result.classes
    }
    return parents, [terms[name] for name in result.unsatisfiable]


def _with_short_names(axioms: LogicalAxioms) -> tuple[dict[str, str], list[str]]:
    """Each class by its short name, and the axioms in those names.

    rustdl parses them faster, and rules an intersection out sooner if its rarest operand sorts first.
    """
    pieces = _TERM.split("\n".join(sorted(axioms.lines)))
    uses = Counter(pieces[1::2])
    rarest_first = sorted(axioms.classes, key=lambda term: (uses[term], term))
    short = {term: f"<c:{number:06}>" for number, term in enumerate(rarest_first)}
    lines = [f"Declaration(Class({name}))" for name in short.values()]
    lines += "".join(map(short.get, pieces, pieces)).split("\n")
    return {text_of(short.get(term, term)): term for term in (*short, OWL.Thing, OWL.Nothing)}, lines


def _document(lines: Iterable[str]) -> bytes:
    return "\n".join(["Ontology(", *lines, ")"]).encode()


def require_java() -> None:
    if not shutil.which("java"):
        raise InputError("HermiT needs Java: install a Java runtime (Debian: default-jre-headless).")


def _hermit(graph: Graph, axioms: LogicalAxioms) -> tuple[dict[str, list[str]], Iterable[str]]:
    require_java()
    import owlready2

    # owlready2 fetches every import and runs the Python module that an annotation of its own names.
    offline = Graph()
    for subject, properties in graph.subjects.items():
        if OWL.Ontology not in properties.get(RDF.type, ()):
            kept = {key: values for key, values in properties.items() if "owlready" not in key}
            offline.subjects[subject] = {key: values for key, values in kept.items() if key != OWL.imports}
    world = owlready2.World()
    try:
        ontology = world.get_ontology("urn:roadlex:reasoning")
        ontology.load(fileobj=io.BytesIO(offline.as_ntriples()), format="ntriples")
        owlready2.sync_reasoner_hermit(world, debug=0, ignore_unsupported_datatypes=True)
        parents: dict[str, list[str]] = {term: [] for term in axioms.classes}
        named = "ISIRI(?a) && ISIRI(?b)"
        for predicate in (RDFS.subClassOf, OWL.equivalentClass):
            query = f"SELECT (STR(?a) AS ?x) (STR(?b) AS ?y) {{ ?a {predicate} ?b FILTER({named}) }}"
            for below, above in (map(iri, row) for row in world.sparql(query)):
                parents.setdefault(below, []).append(above)
                if predicate == OWL.equivalentClass:
                    parents.setdefault(above, []).append(below)
    except owlready2.OwlReadyInconsistentOntologyError:
        raise _inconsistent(graph) from None
    except owlready2.OwlReadyError as error:
        raise InputError(f"{graph.source}: HermiT failed: {' '.join(str(error).split())[:400]}") from None
    finally:
        world.close()
    return parents, Hierarchy(parents).below(OWL.Nothing) - {OWL.Nothing}
