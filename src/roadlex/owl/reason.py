"""Runs a reasoner: rustdl, which is embedded, or HermiT, which needs Java."""

import os
import re
import shutil
import subprocess
import tempfile
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from importlib.resources import files
from pathlib import Path

import rustdl

from roadlex.core.arguments import argument
from roadlex.core.hierarchy import Hierarchy
from roadlex.errors import InputError
from roadlex.owl.axioms import LogicalAxioms, logical_axioms
from roadlex.owl.graph import LAW_RECORDS, OWL, RDF, Graph, text_of

_MOST_SHOWN = 5
_TERM = re.compile("(<[^>]*>)")
_JAVA_OPTIONS = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8")  # for short runs
_HERMIT = ("org.semanticweb.HermiT.cli.CommandLine", "-c", "-I", "--ignoreUnsupportedDatatypes")
_FINDING = re.compile(r"^(SubClassOf|EquivalentClasses|Type)\((.*)\)\s*$", re.MULTILINE)
_WITHOUT_DIGITS = str.maketrans("", "", "0123456789")


class Reasoner(StrEnum):
    RUSTDL = "rustdl"
    HERMIT = "hermit"


@dataclass(frozen=True)
class Inferred:
    classes: Hierarchy
    """`.above(term)` is every named class that subsumes a class or equals it, or holds an individual."""
    unsatisfiable: list[str]


@dataclass(frozen=True)
class Entailments(Inferred):
    axioms: LogicalAxioms


def reason(graph: Graph, reasoner: str = Reasoner.RUSTDL) -> Entailments:
    axioms = logical_axioms(graph)
    found = realise(graph) if Reasoner(reasoner) is Reasoner.HERMIT else _rustdl(graph, axioms)
    return Entailments(found.classes, found.unsatisfiable, axioms)


def inconsistent(graph: Graph, what: str = "ontology") -> InputError:
    return InputError(
        f"{graph.source}: the {what} is inconsistent. Look for an individual in two disjoint classes."
    )


def _rustdl(graph: Graph, axioms: LogicalAxioms) -> Inferred:
    hermit = argument("reasoner", "hermit")
    remedy = f"Remove it, or pass {hermit}."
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
        raise InputError(f"{graph.source}: rustdl cannot vouch for every inference. Pass {hermit}.")
    if result.inconsistent:
        raise inconsistent(graph)
    parents = {
        terms[name]: [
            terms[above]
            for above in result.direct_subsumers(name) + result.equivalent_classes(name)
            if above != name
        ]
        for name in result.classes
    }
    return Inferred(Hierarchy(parents), sorted(terms[name] for name in result.unsatisfiable))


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


def realise(graph: Graph, what: str = "ontology") -> Inferred:
    """HermiT's classes of every class and individual.

    Owlready2 only supplies the program: its own driver fails when it reads back the results for A.U.T.O.
    """
    if not shutil.which("java"):
        raise InputError("HermiT needs Java: install a Java runtime (Debian: default-jre-headless).")
    home = Path(str(files("owlready2"))) / "hermit"
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder) / "logic.nt", Path(folder) / "result.txt"
        source.write_bytes(logic_of(graph).as_ntriples())
        java = ["java", *_JAVA_OPTIONS, "-cp", f"{home}{os.pathsep}{home / 'HermiT.jar'}"]
        command = [*java, *_HERMIT, "-o", str(result), source.as_uri()]
        run = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
        if "InconsistentOntologyException" in run.stderr:
            raise inconsistent(graph, what)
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
    return Inferred(classes, sorted(classes.below(OWL.Nothing) - {OWL.Nothing}))


def logic_of(graph: Graph) -> Graph:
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
