"""A user's query: its graphs, its mistakes and its limits."""

import signal
import subprocess
import sys
import time

import psutil
import pytest

from roadlex.errors import InputError
from roadlex.owl import query as engine

PREFIXES = "PREFIX owl: <http://www.w3.org/2002/07/owl#> PREFIX : <http://example.org/>\n"
ENDLESS = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"


@pytest.fixture
def ask(tmp_path):
    (tmp_path / "top.ttl").write_text(f"{PREFIXES} :top a owl:Ontology ; owl:imports <part.ttl> . :a :is 1 .")
    (tmp_path / "part.ttl").write_text(f"{PREFIXES} :part a owl:Ontology ; owl:versionIRI :v1 . [] :is 2 .")

    def rows(text, ontology=tmp_path / "top.ttl", **options):
        (tmp_path / "q.rq").write_text(PREFIXES + text)
        return sorted(row[0] for row in engine.query(tmp_path / "q.rq", ontology=ontology, **options).rows)

    return rows


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("SELECT ?n { [] :is ?n }", "12"),
        ("SELECT ?n FROM :top { [] :is ?n }", "1"),
        ("select ?n from<http://example.org/v1>{ [] :is ?n }", "2"),
        ("BASE <http://example.org/> SELECT ?n FROM <top> FROM <part> { [] :is ?n }", "12"),
        ("SELECT ?n { GRAPH ?g { [] :is ?n } }", "12"),
        ("SELECT ?n FROM NAMED :part { GRAPH ?g { [] :is ?n } }", "2"),
        ("SELECT ?n { ?it :is ?n GRAPH :v1 { ?it :is ?n } }", "2"),
        ('SELECT ?from { BIND("1" AS ?from) FILTER(?from != "FROM :x") } # GRAPH :y', "1"),
    ],
)
def test_each_file_is_a_graph(ask, text, values):
    assert ask(text) == list(values)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("ASK FROM :other {}", "q.rq:2: no graph <http://example.org/other>.*example.org/top"),
        ("ASK FROM NAMED :other {}", "no graph"),
        ("ASK { GRAPH :other {} }", "no graph"),
        ("ASK FROM x:other {}", "prefix x: is not declared"),
        ('ASK { ?a rdfs:label "a:b" ;\n rl:fine ?b }', "PREFIX rdfs: <http://www.w3.*\n.*:3: the prefix rl:"),
        ("ASK { ?service skos:note ?b }", "prefix skos:"),
        ("ASK {\n FILTER(1 \n}", r"q.rq:3: a \( is not closed"),
        ("ASK { } }", "closes nothing"),
        ("ASK { ?a ?b 'c }", "text is not closed"),
        ("ASK { <a> ?b ?c }", "not a whole IRI"),
        ("@prefix a: <urn:a> . ASK {}", "is Turtle"),
        ("DELETE WHERE { ?a ?b ?c }", "updates are not run"),
        ("SELECT ?a (COUNT(?b) AS ?n) { ?a ?b ?c }", "Add it to GROUP BY"),
        ("SELECT ?a { ?a ?b ?c\n ?d ?e ?f }", r"q.rq:3: .*`\?d \?e"),
        ("SELCT ?a {}", "q.rq:2: .*`SELCT"),
        ("ASK { FILTER(:f(1)) }", "function <http://example.org/f>"),
    ],
)
def test_mistakes_are_in_plain_words(ask, text, words):
    with pytest.raises(InputError, match=words):
        ask(text)


def test_time_is_limited(ask):
    with pytest.raises(InputError, match=r"limit of 0\.2 seconds"):
        ask(ENDLESS, "de-stvo", max_seconds=0.2)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits memory")
def test_memory_is_limited(ask, monkeypatch):
    monkeypatch.setattr(engine, "MAX_MEMORY_MEGABYTES", 50)
    with pytest.raises(InputError, match="limit of 50 MB"):
        ask("SELECT * { ?a ?b ?c . ?d ?e ?f } ORDER BY ?f", "de-stvo")


def test_the_answer_is_limited(ask):
    with pytest.raises(InputError, match="2,000,000 values"):
        ask("SELECT * { ?a ?b ?c . ?d ?e ?f }", "de-stvo")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ends a child with its parent")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_the_engine_ends_with_the_call(tmp_path, number):
    (tmp_path / "q.rq").write_text(ENDLESS)
    script = "from roadlex.owl.query import query; query('q.rq', max_seconds=600)"
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, stderr=subprocess.PIPE) as caller:
        while not (busy := [c for c in psutil.Process(caller.pid).children() if c.num_threads() > 1]):
            assert caller.poll() is None
            time.sleep(0.05)
        caller.send_signal(number)
        assert caller.wait(60) == -number
    for _ in range(1200):
        if has_ended(busy[0]):
            break
        time.sleep(0.05)
    assert has_ended(busy[0])


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    "arguments",
    ["-p kind=tram", "--ontology de-stvo-full", "--max-seconds 5", "leaves --max-seconds 0"],
)
def test_an_option_that_cannot_be_obeyed_is_refused(cli, arguments):
    assert cli("query", *arguments.split()).status == 2


def test_a_shipped_query_gives_the_same_answer_under_a_limit():
    assert engine.query("leaves", max_seconds=600) == engine.query("leaves")
