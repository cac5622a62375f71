"""Reads RDF/XML, Turtle and JSON-LD from disk. Imports resolve through the catalog, never the network."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pyoxigraph import Quad, RdfFormat, Store, parse, serialize

from roadlex.core.files import decode, read_bytes
from roadlex.core.shipped import ONTOLOGY, locate
from roadlex.errors import InputError
from roadlex.owl.graph import Graph
from roadlex.owl.seal import is_sealed
from roadlex.owl.syntaxes import SAVE_AS, refuse_relatives_of_turtle, syntax_of
from roadlex.owl.terms import is_iri, text_of
from roadlex.owl.vocabulary import OWL, RDF
from roadlex.owl.xml_text import plain_xml

MAX_MEGABYTES = 256
CATALOG = "catalog-v001.xml"

# Ontologies made with Owlready import this. It only declares annotations, and is published as OWL/XML.
_OWLREADY = "<http://www.lesfleursdunormal.fr/static/_downloads/owlready_ontology.owl>"
_MOST_QUOTE_MARKS = 1000


def locate_ontology(name_or_path: str | Path) -> Path:
    return locate(name_or_path, ONTOLOGY, ".owl", "release")


def read_graph(path: Path) -> Graph:
    """One file, without its imports."""
    return Document(path).graph()


class Document:
    """An ontology file, read once, so that it may be a pipe."""

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        self.path = path
        content = read_bytes(path, MAX_MEGABYTES) if content is None else content
        self.untouched = is_sealed(content)
        """It is as `build` or `classify` wrote it: well-formed, and with a current hierarchy."""
        self._content: str | bytes
        if self.untouched:
            self._content, self._form = (
                content,
                RdfFormat.RDF_XML if content[:1] == b"<" else RdfFormat.TURTLE,
            )
        else:
            text = decode(content, path)
            self._form = syntax_of(path, text)
            _refuse_deep_nesting(path, text, self._form)
            self._content = plain_xml(path, text) if self._form == RdfFormat.RDF_XML else text
        self._base = path.resolve().as_uri()

    def load_into(self, store: Store) -> None:
        with self._syntax_errors():
            store.load(self._content, self._form, base_iri=self._base, lenient=self.untouched)
        for name in list(store.named_graphs()):
            store.extend([Quad(*quad.triple) for quad in store.quads_for_pattern(None, None, None, name)])
        if not store.query("ASK { ?s ?p ?o }"):
            raise self._empty()

    def graph(self) -> Graph:
        with self._syntax_errors():
            quads = parse(
                self._content,
                self._form,
                base_iri=self._base,
                rename_blank_nodes=True,
                lenient=self.untouched,
            )
            # Only JSON-LD can name a graph, and OWL API puts the whole ontology in one.
            triples = (quad.triple for quad in quads) if self._form == RdfFormat.JSON_LD else quads
            lines = serialize(triples, format=RdfFormat.N_TRIPLES)
        if not lines:
            raise self._empty()
        if b" <<( " in lines and re.search(rb"(?m)^\S+ \S+ <<\( ", lines):
            raise _quoted_triples(self.path)
        return _indexed(lines.decode(), str(self.path))

    def _empty(self) -> InputError:
        return InputError(f"{self.path}: holds no RDF statements. Check that it is the right file.")

    @contextmanager
    def _syntax_errors(self) -> Iterator[None]:
        try:
            yield
        except (SyntaxError, OSError, ValueError) as error:
            text = str(self._content) if self._form == RdfFormat.JSON_LD else ""
            if remote := re.search(r'"@context"\s*:\s*\[?\s*"([^"]+)"', text):
                raise InputError(f"{self.path}: its context {remote[1]} is not fetched. {SAVE_AS}") from None
            if self._form == RdfFormat.TURTLE:
                refuse_relatives_of_turtle(self.path, self._content)
            reason = " ".join(str(error).split())[:300]
            raise InputError(
                f"{self.path}: not valid {self._form.name}: {reason}. Mend it, or save it again."
            ) from None


def _refuse_deep_nesting(path: Path, text: str, form: RdfFormat) -> None:
    """In these two forms, depth would overflow the parser's stack."""
    if form == RdfFormat.TURTLE and text.count("<<") > _MOST_QUOTE_MARKS:
        raise _quoted_triples(path)
    if form == RdfFormat.JSON_LD:
        try:
            json.loads(text)
        except (RecursionError, ValueError) as error:
            reason = "nested too deep" if isinstance(error, RecursionError) else error
            raise InputError(f"{path}: not valid JSON-LD: {reason}. {SAVE_AS}") from None


def _quoted_triples(path: Path) -> InputError:
    return InputError(f"{path}: quotes statements with << >>, which OWL 2 lacks. Use owl:Axiom annotations.")


def _indexed(ntriples: str, source: str) -> Graph:
    graph = Graph(source)
    subjects = graph.subjects
    shared: dict[str, str] = {}  # one string per term, which halves the memory
    intern = shared.setdefault
    for line in ntriples.split(" .\n")[:-1]:
        subject, predicate, value = line.split(" ", 2)
        if (properties := subjects.get(subject)) is None:
            properties = subjects[intern(subject, subject)] = {}
        if (values := properties.get(predicate)) is None:
            properties[intern(predicate, predicate)] = [intern(value, value)]
        elif len(values) > 8 or value not in values:  # a repeat matters only among few values
            values.append(intern(value, value))
    return graph


def ontology_names(graph: Graph) -> list[str]:
    """The IRIs by which a file can be imported: its ontology's, then its version's."""
    ontologies = graph.having(RDF.type, OWL.Ontology)
    versions = [version for ontology in ontologies for version in graph.values(ontology, OWL.versionIRI)]
    return [name for name in [*ontologies, *versions] if is_iri(name)]


def imported_graphs(graph: Graph, path: Path) -> Iterator[tuple[Path, Graph]]:
    """Every file that the graph imports, directly or not."""
    if not graph.having(OWL.imports):
        return
    from roadlex.owl.catalog import Catalogs

    catalogs, seen = Catalogs(), {*ontology_names(graph), path.resolve(), _OWLREADY}
    unresolved: dict[str, str] = {}
    declared = set[str]()
    pending: list[tuple[Graph, list[Path]]] = [(graph, [path])]
    while pending:
        importer, chain = pending.pop()
        searched = [*(file.parent / CATALOG for file in chain), ONTOLOGY / CATALOG]
        wanted = {
            value
            for subject in importer.having(OWL.imports)
            for value in importer.values(subject, OWL.imports)
        }
        for name in sorted(wanted - seen):
            try:
                file = catalogs.file_of(text_of(name), searched, own=chain[-1].parent / CATALOG)
            except LookupError as error:
                unresolved.setdefault(name, f"{chain[-1]}: imports {text_of(name)}, {error}")
                continue
            seen.add(name)
            if file not in seen:
                seen.add(file)
                pending.append((imported := read_graph(file), [*chain, file]))
                declared.update(ontology_names(imported))
                yield file, imported
    # A file that came in by one of its names also answers to the other.
    if problems := [problem for name, problem in unresolved.items() if name not in seen | declared]:
        raise InputError(*problems)


def imports_of(graph: Graph, path: Path) -> Graph | None:
    """All that the graph imports as one graph, or None if it imports nothing."""
    whole = Graph(graph.source)
    for _, imported in imported_graphs(graph, path):
        whole.merge(imported)
    return whole if whole.subjects else None
