"""Reads RDF/XML, Turtle and JSON-LD from disk. Imports resolve through the catalog, never the network."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from pyoxigraph import Quad, RdfFormat, Store, parse, serialize

from roadlex.core.arguments import argument
from roadlex.core.files import decode, read_bytes
from roadlex.core.shipped import ONTOLOGY, locate
from roadlex.errors import InputError
from roadlex.owl.graph import FORMAT_VERSION, OWL, RDF, Graph, is_iri, text_of

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

MAX_MEGABYTES = 256
CATALOG = "catalog-v001.xml"

# Ontologies made with Owlready import this. It only declares annotations, and is published as OWL/XML.
_OWLREADY = "<http://www.lesfleursdunormal.fr/static/_downloads/owlready_ontology.owl>"
_MOST_QUOTE_MARKS = 1000
_FEW_VALUES = 8  # a repeat matters only among few values, and searching many would be slow

_CHECKSUM_WORDS = f"Checksum of the lines above, as roadlex wrote them in format {FORMAT_VERSION}:"
_LONGEST_CHECKSUM_LINE = 200
_UNSAFE = re.compile(b"<[!<]")  # anyone can work out a checksum, so entities and nesting are still checked

_SAVE_AS = "Save it as RDF/XML or Turtle."
_COMMENTS = re.compile(r"(?:\s+|#.*|<\?xml[^>]*>|<!--(?s:.*?)-->|<!DOCTYPE[^>\[]*(?:\[(?s:.*?)\]\s*)?>)*+")
_OTHER_SYNTAXES = {
    "OWL/XML": r"<(\w+:)?Ontology(?![^>]*:(about|ID|nodeID)\s*=)[\s>]",
    "OWL functional": r"(Prefix|Ontology)\s*\(",
    "Manchester": r"Prefix:\s*[\w.-]*:|(Ontology|Class|ObjectProperty|Individual):\s",
    "OBO": r"(format-version|data-version|ontology):\s|\[(Term|Typedef)\]",
    "TriX": r"<(TriX|trix)[\s>]",
    "LaTeX": r"\\documentclass",
    "KRSS": r"\(define-",
}
_NO_ONTOLOGIES = {
    r"(?i:<html[\s>])": "is a web page. Download the raw file.",
    r"version https://git-lfs": "is a Git LFS pointer. Run `git lfs pull`.",
    r"(---\s+)?(format|rulebook):\s": "is a rulebook. Give the file that `roadlex build` makes of it.",
}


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
        self.untouched = has_checksum(content)
        """It is as `build` or `classify` wrote it: well-formed, and with a current hierarchy."""
        self._content: str | bytes
        if self.untouched:
            self._content = content
            self._form = RdfFormat.RDF_XML if content[:1] == b"<" else RdfFormat.TURTLE
        else:
            text = decode(content, path)
            self._form = _syntax_of(path, text)
            _refuse_deep_nesting(path, text, self._form)
            self._content = _plain_xml(path, text) if self._form == RdfFormat.RDF_XML else text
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
                raise InputError(f"{self.path}: its context {remote[1]} is not fetched. {_SAVE_AS}") from None
            if self._form == RdfFormat.TURTLE:
                _refuse_relatives_of_turtle(self.path, self._content)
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
            raise InputError(f"{path}: not valid JSON-LD: {reason}. {_SAVE_AS}") from None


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
        elif len(values) > _FEW_VALUES or value not in values:
            values.append(intern(value, value))
    return graph


def ontology_names(graph: Graph) -> list[str]:
    """The IRIs by which a file can be imported: its ontology's, then its version's."""
    ontologies = graph.having(RDF.type, OWL.Ontology)
    versions = [version for ontology in ontologies for version in graph.values(ontology, OWL.versionIRI)]
    return [name for name in [*ontologies, *versions] if is_iri(name)]


def imported_graphs(
    graph: Graph, path: Path, catalogs: list[Path] | None = None
) -> Iterator[tuple[Path, Graph]]:
    """Every file that the graph imports, directly or not. Any `catalogs` replace the one beside `path`."""
    if not graph.having(OWL.imports):
        return
    from roadlex.owl.catalog import Catalogs  # most files import nothing, and it is slow to load

    lookup, seen = Catalogs(), {*ontology_names(graph), path.resolve(), _OWLREADY}
    unresolved: dict[str, str] = {}
    declared = set[str]()
    pending = [(graph, [path.parent / CATALOG] if catalogs is None else catalogs)]
    while pending:
        importer, chain = pending.pop()
        own = chain[-1] if chain else f"a catalog file, and pass that as {argument('catalog')}"
        wanted = {
            value
            for subject in importer.having(OWL.imports)
            for value in importer.values(subject, OWL.imports)
        }
        for name in sorted(wanted - seen):
            try:
                file = lookup.file_of(text_of(name), [*chain, ONTOLOGY / CATALOG], own)
            except LookupError as error:
                unresolved.setdefault(name, f"{importer.source}: imports {text_of(name)}, {error}")
                continue
            seen.add(name)
            if file not in seen:
                seen.add(file)
                pending.append((imported := read_graph(file), [*chain, file.parent / CATALOG]))
                declared.update(ontology_names(imported))
                yield file, imported
    # A file that came in by one of its names also answers to the other.
    if problems := [problem for name, problem in unresolved.items() if name not in seen | declared]:
        raise InputError(*problems)


def imports_of(graph: Graph, path: Path) -> Graph | None:
    """All that the graph imports as one graph, or None if it imports nothing."""
    found = [imported for _, imported in imported_graphs(graph, path)]
    return Graph(graph.source).joined(*found) if found else None


def with_checksum(document: str) -> bytes:
    """With a closing comment. While that holds, nobody has edited what `build` or `classify` wrote."""
    content = document.encode()
    return content + _checksum_line(content)


def has_checksum(content: bytes) -> bool:
    last_line = content.rfind(b"\n", -_LONGEST_CHECKSUM_LINE, -1) + 1
    return content[last_line:] == _checksum_line(memoryview(content)[:last_line]) and not _UNSAFE.search(
        content, 0, last_line
    )


def _checksum_line(content: bytes | memoryview) -> bytes:
    comment = f"{_CHECKSUM_WORDS} {crc32(content):08x}"
    return (f"<!-- {comment} -->\n" if content[:1] == b"<" else f"# {comment}\n").encode()


def _syntax_of(path: Path, text: str) -> RdfFormat:
    """By how the file starts, since `.owl` is the ending of many."""
    comments = _COMMENTS.match(text)
    start = comments.end() if comments else 0
    for name, pattern in _OTHER_SYNTAXES.items():
        if re.compile(pattern).match(text, start):
            raise _not_read(path, name)
    for pattern, problem in _NO_ONTOLOGIES.items():
        if re.compile(pattern).match(text, start):
            raise InputError(f"{path}: {problem}")
    if re.match(r"\s*<(\?xml|!DOCTYPE|!--|[\w:]+\s)", text):
        return RdfFormat.RDF_XML
    return RdfFormat.JSON_LD if re.match(r"\s*(\{|\[\s*\{)", text) else RdfFormat.TURTLE


def _refuse_relatives_of_turtle(path: Path, text: str | bytes) -> None:
    """For a text that is not Turtle: these start as it does."""
    for form in (RdfFormat.N_QUADS, RdfFormat.TRIG):
        with suppress(SyntaxError, ValueError):
            if sum(1 for _ in parse(text, form, base_iri=path.resolve().as_uri())):
                raise _not_read(path, form.name) from None


def _not_read(path: Path, syntax: str) -> InputError:
    return InputError(f"{path}: is in {syntax} syntax, which is not read. {_SAVE_AS}")


class _NoTree:
    """A parser's target that keeps nothing: a tree would take several times the file's size."""

    def close(self) -> None:
        pass


def xml_tree(path: Path, text: str, target: _NoTree | None = None) -> "Element":
    """Parsed within libxml2's limits on entities and nesting."""
    from lxml import etree  # a file that nobody edited is read without it, a tenth sooner

    parser = etree.XMLParser(resolve_entities="internal", remove_comments=True, target=target)  # type: ignore[arg-type]
    try:
        return etree.fromstring(_without_declaration(text), parser)
    except (etree.XMLSyntaxError, ValueError) as error:
        reason = " ".join(str(error.args[0]).split())
        raise InputError(f"{path}: not valid XML: {reason}. Mend it, or save it again.") from None


def _plain_xml(path: Path, text: str) -> str:
    """The whole document, with no declared encoding and no entities of its own.

    The RDF parser expands entities without limit, and takes a file that was cut short for a whole one.
    """
    from lxml import etree  # as above

    if "<!DOCTYPE" in text:
        return etree.tostring(xml_tree(path, text), encoding="unicode")
    xml_tree(path, text, _NoTree())
    return _without_declaration(text)


def _without_declaration(text: str) -> str:
    return re.sub(r"\A\s*<\?xml[^>]*\?>", "", text[:4096]) + text[4096:]
