"""Runs a query in a process of its own, since Oxigraph can be neither interrupted nor given a limit.

It is a new interpreter, because a fork is not safe in the caller's program.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from roadlex.errors import InputError

Result = TypeVar("Result")

NARROW_IT = "Check that its patterns share variables, or narrow it."


def run_apart(
    prepare: Callable[[], Callable[[], Result]], path: Path, seconds: float, megabytes: int
) -> Result:
    """The limits hold for the function that `prepare` returns, so loading an ontology does not count."""
    run = subprocess.run(
        [sys.executable, "-P", "-m", "roadlex.owl.query_worker", str(os.getpid())],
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
