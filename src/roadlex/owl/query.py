"""Runs SPARQL on an ontology with Oxigraph: the shipped questions and users' own."""

import faulthandler
import os
import pickle
import re
import signal
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import pyoxigraph
from pyoxigraph import NamedNode, QueryBoolean, QuerySolutions, RdfFormat, Store

from roadlex.core.files import MEGABYTE, read_bytes, read_text
from roadlex.core.processes import follow_parent
from roadlex.core.shipped import DEFAULT_RELEASE, QUERIES, locate, shipped_names
from roadlex.errors import InputError, suggest
from roadlex.owl import read
from roadlex.owl.graph import DCTERMS, OWL, RL, text_of
from roadlex.owl.query_text import named_graphs, syntax_error
from roadlex.owl.read import Document, imported_graphs, locate_ontology, ontology_names

MAX_MEGABYTES = 1
MAX_NESTING = 100
MAX_OPERATORS = 500
MAX_SECONDS = 30
MAX_MEMORY_MEGABYTES = 1024
MAX_VALUES = 2_000_000
_SECONDS_IN_A_DAY = 86_400

# A parameter is a line such as `VALUES ?kind { "tram" }  # a kind`, so the query stays plain SPARQL.
_PARAMETER = re.compile(
    r'^([ \t]*VALUES\s+[?$](\w+)\s*\{)(?:\s*"[^"\n]*"\s*|\s*UNDEF\s*)(\}(?:[ \t]*# an? (\w+))?)', re.M | re.I
)
_NOT_SYNTAX = re.compile(r"""<(?:\w+://|urn:)[^<>\s]*>|"(?:[^"\\\n]|\\.)*"(?:\^\^)?|'[^'\n]*'|#.*""")
_OPERATOR = re.compile(r"[!+*/|&^<{;,]|-(?![^\W\d])|\.(?!\w)|(?i:\b(?:bind|filter)\b)")
_SORTS = {
    "kind": f'{RL.role} "kind"',
    "requirement": f'{RL.role} "requirement"',
    "category": f'{RL.level} "legal"',
    "provision": f"a {RL.Provision}",
    "node": f"{RL.treeParent}|{RL.level} []",
}


@dataclass(frozen=True)
class Question:
    name: str
    question: str
    parameters: tuple[str, ...]


@dataclass(frozen=True)
class Answer:
    """A SELECT gives rows, an ASK one row under `boolean`, and a CONSTRUCT one row per triple."""

    columns: list[str]
    terms: list[list[Any]]
    """The rows as pyoxigraph terms, None where unbound."""
    boolean: bool | None = None

    @property
    def rows(self) -> list[list[str | None]]:
        return [
            [None if term is None else getattr(term, "value", str(term)) for term in row]
            for row in self.terms
        ]

    def as_json(self) -> dict[str, Any]:
        """The W3C SPARQL 1.1 results form."""
        if self.boolean is not None:
            return {"head": {}, "boolean": self.boolean}
        bindings = [
            {name: _json_term(term) for name, term in zip(self.columns, row, strict=True) if term is not None}
            for row in self.terms
        ]
        return {"head": {"vars": self.columns}, "results": {"bindings": bindings}}


def questions() -> list[Question]:
    """The shipped queries. Each file's first line is its question."""
    texts = {name: path.read_text("utf-8") for name, path in shipped_names(QUERIES, ".rq").items()}
    return [
        Question(name, text.partition("\n")[0].lstrip("# "), _parameters(text))
        for name, text in texts.items()
    ]


def query(
    name_or_path: str | Path,
    parameters: Mapping[str, str] | None = None,
    *,
    ontology: str | Path = DEFAULT_RELEASE,
    max_seconds: float | None = None,
) -> Answer:
    """Answer a shipped question or a `.rq` file. Parameter values are bound as text, never spliced in.

    A file's query runs within limits on time, memory and size. `max_seconds` sets the first for any query.
    """
    if max_seconds is not None and not 0 < max_seconds <= _SECONDS_IN_A_DAY:
        raise InputError(f"--max-seconds {max_seconds:g}: give a number above 0, up to {_SECONDS_IN_A_DAY}.")
    path = locate(name_or_path, QUERIES, ".rq", "query")
    shipped = path != Path(name_or_path)
    template = path.read_text("utf-8") if shipped else read_text(path, MAX_MEGABYTES)
    _refuse_deep_nesting(template, path)
    values = dict(parameters or {})
    text = _bind(template, values, str(name_or_path), shipped)
    source = locate_ontology(ontology)
    content = read_bytes(source, read.MAX_MEGABYTES)  # here, because a pipe is open only in this process
    prepare = partial(_prepare, text, path, source, content, template if shipped else None, values)
    if shipped and max_seconds is None:  # these are known to end soon
        return prepare()()
    return run_apart(prepare, path, max_seconds or MAX_SECONDS, MAX_MEMORY_MEGABYTES)


def _prepare(
    text: str, path: Path, source: Path, content: bytes, shipped: str | None, values: Mapping[str, str]
) -> Callable[[], Answer]:
    """Loads the ontology. `shipped` is the template of a shipped question."""
    document = Document(source, content)
    if shipped and not document.untouched:
        from roadlex.owl.annotations import require_fresh

        require_fresh(document.graph())
    store = _load(document, None if shipped else named_graphs(text, path))
    if shipped:
        _check_values(store, shipped, values)
    return partial(_run, store, text, path)


def _run(store: Store, text: str, path: Path) -> Answer:
    _refuse_service(text, path)
    try:
        return _answer(store.query(text), path)
    except SyntaxError as error:
        raise syntax_error(text, path, error) from None
    except (OSError, RuntimeError) as error:
        raise InputError(f"{path}: cannot be run: {error}. Keep to SPARQL 1.1.") from None


def _parameters(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(found[2] for found in _PARAMETER.finditer(text)))


def _bind(text: str, values: Mapping[str, str], name: str, all_needed: bool) -> str:
    known = _parameters(text)
    offer = (
        f"It takes: {', '.join(known)}." if known else 'Declare it with a line VALUES ?name { "example" }.'
    )
    problems = [f"{name}: has no parameter {key!r}. {offer}" for key in values if key not in known]
    problems += [f"{name}: needs --param {key}=VALUE." for key in known if all_needed and key not in values]
    undecoded = [key for key, value in values.items() if re.search("[\ud800-\udfff]", value)]
    problems += [f"{name}: the value of {key} is not UTF-8. Set your terminal to it." for key in undecoded]
    if problems:
        raise InputError(*problems)
    return _PARAMETER.sub(
        lambda line: (
            f"{line[1]} {pyoxigraph.Literal(values[line[2]])} {line[3]}" if line[2] in values else line[0]
        ),
        text,
    )


def _check_values(store: Store, template: str, values: Mapping[str, str]) -> None:
    """A mistyped id would otherwise give an empty answer, which looks like 'no duties'."""
    for _, name, _, sort in _PARAMETER.findall(template):
        if sort in _SORTS:
            ids: Any = store.query(f"SELECT ?id {{ [] {_SORTS[sort]} ; {DCTERMS.identifier} ?id }}")
            if values[name] not in (known := {row[0].value for row in ids}):
                hint = suggest(values[name], known, "`roadlex explain` and `roadlex tree` show ids.")
                raise InputError(f"{name}: the ontology has no {sort} {values[name]!r}. {hint}")


def _refuse_deep_nesting(text: str, path: Path) -> None:
    """A chain of operators or patterns nests as brackets do, and would overflow the engine's stack."""
    if len(_OPERATOR.findall(_NOT_SYNTAX.sub(" ", text))) > MAX_OPERATORS:
        raise InputError(
            f"{path}: has over {MAX_OPERATORS} operators and patterns. Put long lists in VALUES."
        )
    depth = 0
    for bracket in re.findall(r"[][(){}]", text):
        depth = depth + 1 if bracket in "[({" else max(depth - 1, 0)
        if depth > MAX_NESTING:
            raise InputError(f"{path}: is nested more than {MAX_NESTING} deep. Flatten it.")


def _refuse_service(text: str, path: Path) -> None:
    # Misspelling the word breaks the query only where it is the keyword, so the real parser decides.
    spelt_out = re.sub(
        r"\\(?:u|U0000)00([4-7][0-9A-Fa-f])",
        lambda code: c if (c := chr(int(code[1], 16))).isalpha() else code[0],
        text,
    )
    if (misspelt := re.sub(r"(?i)(servic)e", r"\1x", spelt_out)) != spelt_out:
        try:
            Store().query(misspelt)
        except SyntaxError as error:
            if re.search(r"(?i)service\s*(silent\s*)?\S+\s*\{", spelt_out):
                raise InputError(
                    f"{path}: uses SERVICE, and roadlex never asks the network. Remove it."
                ) from None
            raise syntax_error(text, path, error) from None


def _load(document: Document, asked: Mapping[NamedNode, str] | None) -> Store:
    """The default graph holds the file and its imports. For a query about graphs, each file is one too."""
    store = Store()
    document.load_into(store)
    imports = store.query(f"ASK {{ [] {OWL.imports} [] }}")
    if asked is None and not imports:
        return store
    own = document.graph()
    offered = [graph.value for graph in store.named_graphs()]
    for file, graph in [(document.path, own), *imported_graphs(own, document.path)]:
        names = [text_of(name) for name in ontology_names(graph)] or [file.resolve().as_uri()]
        offered += names
        # Its other names only if asked for, or `GRAPH ?g` would find everything twice.
        targets = [] if asked is None else [n for n in names if n == names[0] or NamedNode(n) in asked]
        if graph is own:
            store.update(";".join(f"ADD DEFAULT TO <{name}>" for name in targets))
        else:
            _add_import(store, graph.as_ntriples(), targets)
    problems = [
        f"{place}: no graph {name} is loaded, and none is fetched. Load its file with --ontology, or name "
        f"one of: {', '.join(offered)}."
        for name, place in (asked or {}).items()
        if name.value not in offered
    ]
    if problems:
        raise InputError(*problems)
    return store


def _add_import(store: Store, ntriples: bytes, names: list[str]) -> None:
    """Loads once and copies, so that a blank node is the same in every graph."""
    if not names:
        store.load(ntriples, RdfFormat.N_TRIPLES)
        return
    store.load(ntriples, RdfFormat.N_TRIPLES, to_graph=NamedNode(names[0]))
    for target in ["DEFAULT", *(f"<{name}>" for name in names[1:])]:
        store.update(f"ADD <{names[0]}> TO {target}")


def _answer(result: Any, path: Path) -> Answer:
    if isinstance(result, QueryBoolean):
        return Answer(["boolean"], [[pyoxigraph.Literal(bool(result))]], bool(result))
    if isinstance(result, QuerySolutions):
        columns = [variable.value for variable in result.variables]
        return Answer(columns, _rows(result, len(columns), path))
    return Answer(["subject", "predicate", "object"], sorted(_rows(result, 3, path), key=str))


def _rows(result: Iterable[Any], width: int, path: Path) -> list[list[Any]]:
    most = MAX_VALUES // max(width, 1)
    shared: dict[Any, Any] = {}  # one object per term, so that little is held and sent
    rows = [[shared.setdefault(term, term) for term in row] for row in islice(result, most + 1)]
    if len(rows) > most:
        raise InputError(
            f"{path}: gives over {most:,} rows, past the limit of {MAX_VALUES:,} values. {NARROW_IT} "
            "Or add a LIMIT."
        )
    return rows


def _json_term(term: Any) -> dict[str, str]:
    if not isinstance(term, pyoxigraph.Literal):
        return {
            "type": "bnode" if isinstance(term, pyoxigraph.BlankNode) else "uri",
            "value": getattr(term, "value", str(term)),
        }
    plain = term.datatype.value.endswith("#string")
    detail = (
        {"xml:lang": term.language} if term.language else {} if plain else {"datatype": term.datatype.value}
    )
    return {"type": "literal", "value": term.value, **detail}


Result = TypeVar("Result")

NARROW_IT = "Check that its patterns share variables, or narrow it."


def run_apart(
    prepare: Callable[[], Callable[[], Result]], path: Path, seconds: float, megabytes: int
) -> Result:
    """The limits hold for the function that `prepare` returns, so loading an ontology does not count."""
    run = subprocess.run(
        [sys.executable, "-P", "-c", "from roadlex.owl.query import _serve; _serve()", str(os.getpid())],
        input=pickle.dumps((prepare, seconds, megabytes)),
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        capture_output=True,
        check=False,
    )
    if run.returncode == 0:
        outcome: Result | InputError = pickle.loads(run.stdout)
        if isinstance(outcome, InputError):
            raise outcome
        return outcome
    report = run.stderr.decode(errors="replace").strip()
    if "Timeout (" in report:
        raise InputError(
            f"{path}: ran past the limit of {seconds:g} seconds. {NARROW_IT} Or raise --max-seconds."
        )
    if "memory allocation of" in report or "MemoryError" in report:
        raise InputError(f"{path}: needs more than the limit of {megabytes:,} MB of memory. {NARROW_IT}")
    cause = signal.strsignal(-run.returncode) if run.returncode < 0 else report.rpartition("\n")[2]
    raise InputError(f"{path}: the query engine stopped ({cause}). {NARROW_IT}")


if sys.platform == "linux":
    import resource


def _limit_further_memory(megabytes: int) -> None:
    if sys.platform == "linux":
        in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        given, ceiling = resource.getrlimit(resource.RLIMIT_AS)
        wanted = in_use + megabytes * MEGABYTE
        if given == resource.RLIM_INFINITY or wanted < given:
            resource.setrlimit(resource.RLIMIT_AS, (wanted, ceiling))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # Oxigraph aborts when memory is refused


def _serve() -> None:
    follow_parent(int(sys.argv[1]))
    prepare, seconds, megabytes = pickle.load(sys.stdin.buffer)
    try:
        work = prepare()
        faulthandler.dump_traceback_later(seconds, exit=True)  # its timer needs no interpreter lock
        _limit_further_memory(megabytes)
        outcome = work()
    except InputError as error:
        outcome = error
    faulthandler.cancel_dump_traceback_later()
    with os.fdopen(sys.stdout.fileno(), "wb") as parent:
        pickle.dump(outcome, parent)
    os._exit(0)  # freeing the store would only take time
