"""The logical axioms of a graph in OWL functional syntax, with everything outside plain EL set apart.

The embedded reasoner passes over what it cannot read without saying so. It therefore gets only these
axioms, each of which has been looked at.
"""

from dataclasses import dataclass, field

from roadlex.errors import InputError
from roadlex.owl.graph import LAW_RECORDS, OWL, RDF, RDFS, Graph, is_blank, is_iri, is_literal, local_name

MAX_NESTING = 40

_CLASS_AXIOMS = {
    RDFS.subClassOf: "SubClassOf",
    OWL.equivalentClass: "EquivalentClasses",
    OWL.disjointWith: "DisjointClasses",
}
_PROPERTY_AXIOMS = {RDFS.subPropertyOf, RDFS.domain, RDFS.range}
_INERT_TYPES = {
    *(
        OWL[name]
        for name in ("Ontology", "Class", "ObjectProperty", "DatatypeProperty", "AnnotationProperty")
    ),
    *(OWL[name] for name in ("NamedIndividual", "Axiom", "Annotation", "Restriction", "Thing")),
    *(RDFS[name] for name in ("Class", "Datatype")),
    *(RDF[name] for name in ("List", "Property")),
    *LAW_RECORDS,
}
_INERT_OWL_PROPERTIES = {
    OWL[name]
    for name in (
        *("imports", "versionIRI", "versionInfo", "priorVersion", "deprecated", "backwardCompatibleWith"),
        *("incompatibleWith", "annotatedSource", "annotatedProperty", "annotatedTarget"),
    )
}
_FILLERS = [
    OWL[name]
    for name in (
        *("someValuesFrom", "allValuesFrom", "hasValue", "hasSelf", "cardinality", "minCardinality"),
        *("maxCardinality", "qualifiedCardinality", "minQualifiedCardinality", "maxQualifiedCardinality"),
    )
]
_CONNECTIVES = [OWL.intersectionOf, OWL.unionOf, OWL.oneOf, OWL.complementOf]
_EXPRESSION_PARTS = {*_FILLERS, *_CONNECTIVES, OWL.onProperty, OWL.onClass, OWL.onDataRange}


@dataclass
class LogicalAxioms:
    classes: set[str] = field(default_factory=set)
    lines: set[str] = field(default_factory=set)
    beyond_el: list[str] = field(default_factory=list)
    """Each names a class or property and the construct that needs a full OWL reasoner."""


def logical_axioms(graph: Graph) -> LogicalAxioms:
    """Raises an InputError for an axiom that no reasoner could read."""
    reader = _AxiomReader(graph)
    for subject, properties in graph.subjects.items():
        if RDF.first not in properties:
            for predicate, values in properties.items():
                if predicate not in reader.annotations:
                    reader.read(subject, predicate, values)
    if reader.malformed:
        raise InputError(*(f"{graph.source}: {problem}" for problem in sorted(set(reader.malformed))))
    reader.axioms.classes -= {OWL.Thing, OWL.Nothing}
    return reader.axioms


class _AxiomReader:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.axioms = LogicalAxioms()
        self.malformed: list[str] = []
        self.annotations = {
            *graph.having(RDF.type, OWL.AnnotationProperty),
            *_INERT_OWL_PROPERTIES,
            RDFS.label,
        }
        self.object_properties = set(graph.having(RDF.type, OWL.ObjectProperty))
        self.data_properties = set(graph.having(RDF.type, OWL.DatatypeProperty))
        self.expressions: dict[str, str] = {}

    def read(self, subject: str, predicate: str, values: list[str]) -> None:
        if predicate == RDF.type:
            for value in values:
                self.read_type(subject, value)
        elif predicate in _CLASS_AXIOMS:
            for value in values:
                owner = value if is_blank(subject) else subject
                operands = [self.expression(subject, owner), self.expression(value, owner)]
                ordered = operands if predicate == RDFS.subClassOf else sorted(operands)
                self.axioms.lines.add(f"{_CLASS_AXIOMS[predicate]}({' '.join(ordered)})")
        elif predicate in _PROPERTY_AXIOMS:
            if subject in self.object_properties or subject in self.data_properties:
                for value in values:
                    self.read_property_axiom(subject, predicate, value)
        elif predicate in self.object_properties:
            for value in values:
                self.read_assertion(subject, predicate, value)
        elif predicate in self.data_properties or (
            predicate in OWL and not (is_blank(subject) and predicate in _EXPRESSION_PARTS)
        ):
            self.beyond(subject, predicate)

    def read_type(self, subject: str, sort: str) -> None:
        if sort in _INERT_TYPES:
            if sort == OWL.Class and is_iri(subject):
                self.axioms.classes.add(subject)
        elif sort in OWL or sort in RDFS or is_blank(subject):
            self.beyond(subject, sort)
        else:
            self.axioms.lines.add(f"ClassAssertion({self.expression(sort, subject)} {subject})")

    def read_property_axiom(self, subject: str, predicate: str, value: str) -> None:
        if value in (OWL.topObjectProperty, OWL.topDataProperty):
            return
        if subject in self.data_properties:
            self.beyond(subject, OWL.DatatypeProperty)
        elif predicate == RDFS.domain:
            self.axioms.lines.add(
                f"SubClassOf(ObjectSomeValuesFrom({subject} {OWL.Thing}) {self.expression(value, subject)})"
            )
        elif predicate == RDFS.subPropertyOf and value in self.object_properties:
            self.axioms.lines.add(f"SubObjectPropertyOf({subject} {value})")
        else:
            self.beyond(subject, predicate)

    def read_assertion(self, subject: str, predicate: str, value: str) -> None:
        if is_literal(value):
            self.malformed.append(
                f"{self.called(subject)} gives {local_name(predicate)} a text. Name an individual."
            )
        elif is_iri(subject) and is_iri(value):
            self.axioms.lines.add(f"ObjectPropertyAssertion({predicate} {subject} {value})")
        else:
            self.beyond(subject, predicate)

    def expression(self, term: str, owner: str, depth: int = 0) -> str:
        if is_iri(term):
            self.axioms.classes.add(term)
            return term
        if term not in self.expressions:
            if depth > MAX_NESTING:
                raise InputError(
                    f"{self.graph.source}: an expression of {self.called(owner)} is circular or nested more "
                    f"than {MAX_NESTING} deep. Name its inner parts."
                )
            self.expressions[term] = self.anonymous(term, owner, depth + 1)
        return self.expressions[term]

    def anonymous(self, term: str, owner: str, depth: int) -> str:
        properties = self.graph.subjects.get(term, {})
        parts = [(key, value) for key in (*_FILLERS, *_CONNECTIVES) for value in properties.get(key, ())]
        if len(parts) != 1:
            return self.broken(owner)
        (construct, value), on = parts[0], properties.get(OWL.onProperty, [])
        if len(on) != (construct in _FILLERS):
            return self.broken(owner)
        if on and is_iri(on[0]) and on[0] not in self.object_properties and on[0] not in self.data_properties:
            self.malformed.append(
                f"a restriction of {self.called(owner)} is on {on[0]}, which is not declared as an object "
                "property. Check its spelling, or declare it."
            )
        if construct == OWL.someValuesFrom and on[0] in self.object_properties:
            return f"ObjectSomeValuesFrom({on[0]} {self.expression(value, owner, depth)})"
        if construct != OWL.intersectionOf:
            self.beyond(owner, construct)
            return OWL.Thing
        if not (members := self.graph.members(value)):
            return self.broken(owner)
        operands = sorted({self.expression(member, owner, depth) for member in members})
        return operands[0] if len(operands) == 1 else f"ObjectIntersectionOf({' '.join(operands)})"

    def broken(self, owner: str) -> str:
        self.malformed.append(
            f"a class expression of {self.called(owner)} is broken. A restriction needs one property and "
            "one filler such as owl:someValuesFrom, and an intersection a whole list. Write the axiom again."
        )
        return OWL.Thing

    def beyond(self, subject: str, construct: str) -> None:
        self.axioms.beyond_el.append(f"{self.called(subject)} uses {local_name(construct)}")

    def called(self, subject: str) -> str:
        return "an unnamed axiom" if is_blank(subject) else repr(self.graph.name(subject))
