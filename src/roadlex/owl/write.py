"""Canonical Turtle and RDF/XML: the same graph gives the same bytes, with expressions nested for reading."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from html import escape
from pathlib import Path

from roadlex.errors import InputError
from roadlex.owl.graph import OWL, PREFIXES, RDF, RELEASE_GROUPS, RL, XSD, Graph, suffix_of, text_of

# A term, the properties of a blank node that is written in place, or the items of a list.
Value = str | tuple[tuple[str, tuple["Value", ...]], ...] | list["Value"]
Description = tuple[tuple[str, tuple[Value, ...]], ...]

_MAX_NESTING = 40
_LOCAL_NAME = re.compile(r"[A-Za-z0-9_](?:[A-Za-z0-9_.%-]*[A-Za-z0-9_-])?\Z")
_XML_NAME = re.compile(r"[^\W\d][\w.-]*\Z")
NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_BARE_IN_TURTLE = {f"^^{XSD.integer}": re.compile(r"\d+"), f"^^{XSD.boolean}": re.compile("true|false")}


class Writer:
    """Lays a graph out once, for either syntax."""

    def __init__(self, graph: Graph, prefixes: Mapping[str, str] | None = None) -> None:
        self.graph = graph
        self.prefixes = PREFIXES | dict(prefixes or {})
        for ontology in graph.having(RL.namespace)[:1]:
            self.prefixes |= {
                group: f"{graph.text(ontology, RL.namespace)}{group}/" for group in RELEASE_GROUPS
            }
        self._uses = Counter(
            value
            for properties in graph.subjects.values()
            for values in properties.values()
            for value in values
            if value[0] == "_"
        )
        self._labels: dict[str, str] = {}
        self._unwritten: list[str] = []
        self._placed: set[str] = set()
        self.statements = self._lay_out()

    def for_path(self, path: Path) -> str:
        """In the syntax that the file's ending names."""
        if path.suffix.lower() not in (".ttl", ".owl", ".rdf", ".xml", ""):
            raise InputError(
                f"{path}: an ontology is written as RDF/XML or Turtle. Name an .owl or .ttl file."
            )
        return self.turtle() if path.suffix.lower() == ".ttl" else self.rdf_xml()

    def _lay_out(self) -> list[tuple[str | None, Description]]:
        ontologies = self.graph.having(RDF.type, OWL.Ontology)
        named = sorted(
            (s for s in self.graph.subjects if s[0] != "_"), key=lambda s: (s not in ontologies, s[:-1])
        )
        statements: list[tuple[str | None, Description]] = [(s, self._describe(s, 0)) for s in named]
        loose = [s for s in self.graph.subjects if s[0] == "_" and s not in self._uses]
        statements += [(None, found) for found in sorted((self._describe(s, 0) for s in loose), key=repr)]
        # What is left hangs from a node with several uses, or lies on a cycle of blank nodes.
        cyclic = (s for s in self.graph.subjects if s[0] == "_" and s not in self._placed and s in self._uses)
        while blank := self._unwritten.pop() if self._unwritten else next(cyclic, None):
            if blank not in self._placed:
                statements.append((self._label(blank), self._describe(blank, 0)))
        return [(subject, description) for subject, description in statements if description]

    def _describe(self, subject: str, depth: int) -> Description:
        self._placed.add(subject)
        properties = self.graph.subjects.get(subject, {})
        description = []
        for predicate in sorted(properties):
            terms = properties[predicate]
            values: list[Value]
            if len(terms) == 1:
                values = [self._value(terms[0], depth) if terms[0][0] == "_" else terms[0]]
            else:
                values = [*sorted({term for term in terms if term[0] != "_"})]
                values += sorted((self._value(term, depth) for term in terms if term[0] == "_"), key=repr)
            description.append((predicate, tuple(values)))
        description.sort(key=lambda entry: entry[0] != RDF.type)
        return tuple(description)

    def _value(self, blank: str, depth: int) -> Value:
        if self._uses[blank] > 1 or depth > _MAX_NESTING or blank in self._labels:
            return self._label(blank)
        if (cells := self._list_cells(blank)) is None:
            return self._describe(blank, depth + 1)
        self._placed.update(cells)
        return [self._value(item, depth + 1) if item[0] == "_" else item for item in cells.values()]

    def _list_cells(self, cell: str) -> dict[str, str] | None:
        """Each cell with its item, if both syntaxes can write this as a plain list."""
        cells: dict[str, str] = {}
        subjects, nil, first, rest = self.graph.subjects, RDF.nil, RDF.first, RDF.rest
        while cell != nil:
            properties = subjects.get(cell, {})
            if len(properties) != 2 or self._uses[cell] != 1 or cell in cells:
                return None
            firsts, rests = properties.get(first, ()), properties.get(rest, ())
            if len(firsts) != 1 or len(rests) != 1 or firsts[0][0] == '"':
                return None
            cells[cell] = firsts[0]
            cell = rests[0]
        return cells

    def _label(self, blank: str) -> str:
        if blank not in self._labels:
            self._labels[blank] = f"_:b{len(self._labels)}"
            self._unwritten.append(blank)
        return self._labels[blank]

    def turtle(self) -> str:
        by_namespace = {address: prefix for prefix, address in self.prefixes.items()}

        @cache
        def short(term: str) -> str:
            if term[0] == '"':
                bare = _BARE_IN_TURTLE.get(suffix_of(term))
                return text_of(term) if bare and bare.fullmatch(text_of(term)) else term
            cut = max(term.rfind("/"), term.rfind("#")) + 1
            prefix = by_namespace.get(term[1:cut])
            return f"{prefix}:{term[cut:-1]}" if prefix and _LOCAL_NAME.match(term[cut:-1]) else term

        def value(item: Value) -> str:
            if isinstance(item, str):
                return short(item)
            return (
                f"( {' '.join(map(value, item))} )"
                if isinstance(item, list)
                else f"[ {body(item, ' ; ', ' , ')} ]"
            )

        def body(description: Description, between_properties: str, between_values: str) -> str:
            return between_properties.join(
                ("a " if predicate == RDF.type else f"{short(predicate)} ")
                + between_values.join(map(value, values))
                for predicate, values in description
            )

        head = "".join(
            f"@prefix {prefix}: <{address}> .\n" for prefix, address in sorted(self.prefixes.items())
        )
        separators = " ;\n    ", " ,\n        "
        return head + "".join(
            f"\n{short(subject) if subject else '[]'} {body(description, *separators)} .\n"
            for subject, description in self.statements
        )

    def rdf_xml(self) -> str:
        by_namespace = {address: prefix for prefix, address in PREFIXES.items()}
        out: list[str] = []

        @cache
        def tag(predicate: str) -> str:
            if not (name := _XML_NAME.search(predicate[:-1])):
                raise InputError(
                    f"{self.graph.source}: RDF/XML cannot name the property {predicate}. Write .ttl."
                )
            prefix = by_namespace.setdefault(predicate[1 : name.start()], f"ns{len(by_namespace)}")
            return f"{prefix}:{name[0]}"

        @cache
        def reference(term: str, attribute: str) -> str:
            return (
                f' rdf:nodeID="{term[2:]}"' if term[0] == "_" else f' rdf:{attribute}="{escape(term[1:-1])}"'
            )

        def node(subject: str | None, description: Description, indent: str) -> None:
            name, about = "rdf:Description", reference(subject, "about") if subject else ""
            if description and description[0][0] == RDF.type:
                types = description[0][1]
                if isinstance(main := types[0], str) and main in OWL:
                    name, description = tag(main), ((RDF.type, types[1:]), *description[1:])
            out.append(f"{indent}<{name}{about}>\n")
            for predicate, values in description:
                edge = tag(predicate) if values else ""
                for item in values:
                    if isinstance(item, str):
                        out.append(simple_edge(edge, item, indent))
                    else:
                        nested_edge(edge, item, f"{indent} ")
            out.append(f"{indent}</{name}>\n")

        @cache
        def simple_edge(name: str, term: str, indent: str) -> str:
            if term[0] == '"':
                return f"{indent} <{name}{self._xml_literal(term)}</{name}>\n"
            return f"{indent} <{name}{reference(term, 'resource')}/>\n"

        @cache
        def list_item(term: str, indent: str) -> str:
            return f"{indent} <rdf:Description{reference(term, 'about')}/>\n"

        def nested_edge(name: str, item: Description | list[Value], indent: str) -> None:
            collection = ' rdf:parseType="Collection"' if isinstance(item, list) else ""
            out.append(f"{indent}<{name}{collection}>\n")
            for member in item if isinstance(item, list) else [item]:
                if isinstance(member, str):
                    out.append(list_item(member, indent))
                else:
                    node(None, _as_description(member), f"{indent} ")
            out.append(f"{indent}</{name}>\n")

        for subject, description in self.statements:
            node(subject, description, "")
        names = "".join(f'\n  xmlns:{prefix}="{escape(address)}"' for address, prefix in by_namespace.items())
        return "".join([f'<?xml version="1.0" encoding="UTF-8"?>\n<rdf:RDF{names}>\n', *out, "</rdf:RDF>\n"])

    def _xml_literal(self, term: str) -> str:
        text, suffix = text_of(term), suffix_of(term)
        if NOT_XML.search(text):
            raise InputError(
                f"{self.graph.source}: XML cannot hold the control character in {term}. Remove it."
            )
        attribute = (
            f' xml:lang="{suffix[1:]}"' if suffix[:1] == "@" else f' rdf:datatype="{escape(suffix[3:-1])}"'
        )
        return f"{attribute if suffix else ''}>{escape(text, quote=False).replace(chr(13), '&#13;')}"


def _as_description(value: Description | list[Value]) -> Description:
    """A list inside a list has no short form in RDF/XML, so its first cell is spelt out."""
    if not isinstance(value, list):
        return value
    return (RDF.first, (value[0],)), (RDF.rest, (value[1:] or RDF.nil,))
