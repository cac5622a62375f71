"""Runs the shapes with pySHACL, and puts the names of the classes into their messages."""

from dataclasses import dataclass

import pyshacl
import rdflib
from pyshacl.helper.expression_helper import value_nodes_from_path
from pyshacl.shapes_graph import ShapesGraph
from rdflib.namespace import SH
from rdflib.term import Node

from roadlex.core.shipped import SHAPES
from roadlex.owl.graph import Graph
from roadlex.owl.terms import iri, text_of
from roadlex.owl.vocabulary import BASE_IRI, Namespace

VIEW = Namespace(f"{BASE_IRI}view#")


@dataclass(frozen=True, order=True)
class Violation:
    shape: str
    iri: str
    message: str


def run_shapes(view: Graph, names: Graph) -> list[Violation]:
    shapes = rdflib.Graph()
    for path in sorted(SHAPES.glob("*.ttl")):
        shapes.parse(data=path.read_bytes(), format="turtle")
    data = rdflib.Graph()
    nodes = {
        term: rdflib.URIRef(text_of(term)) for term in {term for triple in view.triples() for term in triple}
    }
    for subject, predicate, value in view.triples():
        data.add((nodes[subject], nodes[predicate], nodes[value]))
    _, report, _ = pyshacl.validate(data, shacl_graph=shapes, inference="none", inplace=True)
    wording = _Wording(shapes, data, names)
    return sorted({wording.of(report, result) for result in report.objects(None, SH.result)})


class _Wording:
    """SHACL Core leaves a message as it is, so its placeholders are filled in here.

    `{?value}` is the offending value, or what the shape's `view:culprits` path reaches from the focus node.
    `{?partner}` is what its `view:partner` path reaches from that value.
    """

    def __init__(self, shapes: rdflib.Graph, data: rdflib.Graph, names: Graph) -> None:
        self.shapes = shapes
        self.paths = ShapesGraph(shapes)
        self.data = data
        self.names = names

    def of(self, report: rdflib.Graph, result: Node) -> Violation:
        (focus,), (shape,) = report.objects(result, SH.focusNode), report.objects(result, SH.sourceShape)
        values = self.follow(shape, VIEW.culprits, {focus})
        values = set(report.objects(result, SH.value)) if values is None else values - {focus}
        fillers = {
            "{$this}": {focus},
            "{?value}": values,
            "{?partner}": self.follow(shape, VIEW.partner, values),
        }
        message = str(self.shapes.value(shape, SH.message))
        for placeholder, found in fillers.items():
            message = message.replace(placeholder, ", ".join(sorted(map(self.called, found or ()))) or "none")
        return Violation(str(shape).rpartition("#")[2], str(focus), message)

    def follow(self, shape: Node, predicate: str, starts: set[Node]) -> set[Node] | None:
        if (path := self.shapes.value(shape, rdflib.URIRef(text_of(predicate)))) is None:
            return None
        return {
            node for start in starts for node in value_nodes_from_path(self.paths, start, path, self.data)
        }

    def called(self, node: Node) -> str:
        term = iri(str(node))
        return self.names.source if term == VIEW.ontology else repr(self.names.name(term))
