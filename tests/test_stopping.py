"""A command that is stopped, or cannot write its results, leaves nothing half done, and says so."""

import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import psutil
import pytest
from support import program

from roadlex.core import workers
from roadlex.core.files import write_files
from roadlex.core.shipped import ONTOLOGY
from roadlex.datasets.evaluate import evaluate
from roadlex.errors import InputError

ROADLEX = [sys.executable, "-m", "roadlex"]
LOCAL = {"host": "127.0.0.1", "dashboard_address": None}
SCHEDULER = {"scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}

SIGNALLED_WRITE = """
import os, pathlib, sys
from roadlex.cli.signals import stopping_cleanly
from roadlex.core.files import write_files
step, stop, number = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
real, calls = getattr(pathlib.Path, step), []
def signalling(*arguments, **named):
    real(*arguments, **named)
    calls.append(step)
    if len(calls) > stop:  # and again at each step of the clean-up
        os.kill(os.getpid(), number)
setattr(pathlib.Path, step, signalling)
with stopping_cleanly():
    write_files({pathlib.Path(name): "new" for name in ("a", "b", "more/c")}, [pathlib.Path("stale")])
"""
BUSY_WORKERS = """
import os, time
from roadlex.cli.signals import stopping_cleanly
from roadlex.core import workers
def work(_):
    os.write(1, b"%d\\n" % os.getpid())
    time.sleep(600)
workers.cores = lambda: 2
with stopping_cleanly(), workers.command_executor(None) as executor, workers.Workers(executor) as team:
    list(team.start(work, list(range(9)), "sleeping", heavy=True))
"""


def shell(line, *arguments, **named):
    command = [program("bash"), "-c", line, "-", *ROADLEX, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **named)


def contents(folder):
    return {str(p.relative_to(folder)): p.is_file() and p.read_text() for p in folder.rglob("*")}


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
@pytest.mark.parametrize("step", ["write_bytes", "hardlink_to", "replace", "unlink"])
def test_a_signal_at_any_step_leaves_all_files_old_or_all_new(tmp_path, step, number):
    old = dict.fromkeys(["a", "b", "stale"], "old")
    new = dict.fromkeys(["a", "b", "more/c"], "new") | {"more": False}
    for stop in range(3):
        write_files({tmp_path / str(stop) / name: text for name, text in old.items()})
        command = [sys.executable, "-c", SIGNALLED_WRITE, step, str(stop), str(number.value)]
        run = subprocess.run(command, cwd=tmp_path / str(stop), capture_output=True)
        assert (run.returncode, run.stderr) == (128 + number, b"")
        assert contents(tmp_path / str(stop)) in (old, new)


def test_a_write_is_undone_without_hard_links_too(tmp_path, monkeypatch):
    write_files({tmp_path / "a": "old", tmp_path / "b": "old"})
    replace = Path.replace

    def refuse(*_):
        raise OSError(1, "Operation not permitted")

    monkeypatch.setattr(Path, "hardlink_to", refuse)
    monkeypatch.setattr(Path, "replace", lambda p, to: refuse() if p.match(".b.*.tmp") else replace(p, to))
    with pytest.raises(InputError):
        write_files({tmp_path / "a": "new", tmp_path / "b": "new"})
    assert contents(tmp_path) == {"a": "old", "b": "old"}


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the workers are threads")
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGKILL])
def test_workers_end_with_their_parent(number):
    command = [sys.executable, "-c", BUSY_WORKERS]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as parent:
        busy = {int(parent.stdout.readline()) for _ in range(2)}
        assert busy == {child.pid for child in psutil.Process(parent.pid).children()}
        parent.send_signal(number)
        assert parent.communicate(timeout=60) == (b"", b"")  # the pipes close only with the last worker
    assert parent.returncode == (-number if number == signal.SIGKILL else 128 + number)


def test_an_ignored_hangup_stays_ignored(tmp_path):
    script = "import signal; signal.signal(signal.SIGHUP, signal.SIG_IGN)\n" + SIGNALLED_WRITE
    (tmp_path / "stale").touch()
    command = [sys.executable, "-c", script, "replace", "0", str(signal.SIGHUP.value)]
    assert subprocess.run(command, cwd=tmp_path).returncode == 0
    assert (tmp_path / "a").read_text() == "new"


@pytest.fixture
def boxes(tmp_path):
    """Enough files for several shards."""
    (tmp_path / "boxes").mkdir()
    box = {"category": "car", "box2d": {"x1": 0, "y1": 0, "x2": 9, "y2": 9}}
    for n in range(50):
        (tmp_path / f"boxes/{n}.json").write_text(json.dumps([{"name": f"{n}.jpg", "labels": [box]}]))
    return tmp_path / "boxes"


def test_a_library_call_neither_forks_nor_handles_signals(boxes, stvo, monkeypatch):
    monkeypatch.setattr(os, "fork", lambda: pytest.fail("forked"))
    monkeypatch.setattr(signal, "signal", lambda *_: pytest.fail("set a handler"))
    before = threading.enumerate()
    assert evaluate(boxes, boxes, ontology=stvo).totals.truth == 50
    assert set(threading.enumerate()) <= set(before)


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("redirection", ["> /dev/full", ">&-", "> short.txt"])
@pytest.mark.parametrize("arguments", ["--version", "--help", "query --help", "query leaves"])
def test_results_that_cannot_be_written_are_an_error(tmp_path, arguments, redirection, unbuffered):
    line = f'exec {program("prlimit")} --fsize=5 "$@" {redirection}'
    variables = os.environ | {"PYTHONUNBUFFERED": unbuffered, "PYTHONDONTWRITEBYTECODE": "1"}
    run = shell(line, *arguments.split(), cwd=tmp_path, env=variables)
    assert run.returncode == 2
    assert run.stderr.startswith("error: standard output: cannot be written") and run.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("arguments", "status"), [("--help", 0), ("query leaves", 0), ("query nothing", 2), ("validate", 1)]
)
def test_a_closed_pipe_changes_no_status(tmp_path, arguments, status):
    if arguments == "validate":
        release = ONTOLOGY / "de-stvo.ttl"
        loop = "<https://w3id.org/roadlex/de-stvo/category/no_regulation>"
        (tmp_path / "a.ttl").write_text(
            f"{release.read_text('utf-8')}\n{loop} rl:treeParent {loop} .", "utf-8"
        )
        arguments += " a.ttl"
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        run = subprocess.run([*ROADLEX, *arguments.split()], cwd=tmp_path, stdout=pipe, stderr=pipe)
    assert run.returncode == status


def test_a_closed_stream_that_is_not_needed_does_no_harm(tmp_path):
    assert shell('"$@" >&-', "query", "leaves", "-o", tmp_path / "leaves.csv").returncode == 0
    run = shell('"$@" 2>&-', "query", "nothing")
    assert (run.returncode, run.stdout) == (2, "")


def test_a_pipe_that_does_not_block_gets_everything(cli):
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    arguments = ["query", "leaves", "--format", "json"]
    with subprocess.Popen([*ROADLEX, *arguments], stdout=writer), os.fdopen(reader, "rb", 0) as pipe:
        os.close(writer)
        assert b"".join(iter(lambda: pipe.read(64), b"")).decode() == cli(*arguments).out


def test_a_scheduler_without_workers_says_so(cli, boxes, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr(workers, "_SECONDS_WITHOUT_WORKERS", 1)
    with distributed.LocalCluster(n_workers=0, **LOCAL, **SCHEDULER) as cluster:
        for command in (["evaluate", boxes, boxes], ["profile", boxes]):
            run = cli(*command, "--scheduler", cluster.scheduler_address)
            assert run.status == 2 and "has had no workers" in run.err


def test_a_scheduler_whose_workers_leave_says_so(monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr(workers, "_SECONDS_WITHOUT_WORKERS", 1)
    with (
        distributed.LocalCluster(n_workers=1, **LOCAL, **SCHEDULER) as cluster,
        workers.dask_executor(cluster.scheduler_address) as executor,
        workers.Workers(executor) as team,
    ):
        assert list(team.start(abs, [-1], "first", heavy=True)) == [1]
        cluster.scale(0)
        cluster.sync(cluster._correct_state)
        with pytest.raises(InputError, match="has had no workers"):
            list(team.start(abs, [-2], "second", heavy=True))
