"""The process that `query_process` starts. It holds itself to the limits that it is sent."""

import faulthandler
import os
import pickle
import sys
from pathlib import Path

from roadlex.core.files import MEGABYTE
from roadlex.core.processes import follow_parent
from roadlex.errors import InputError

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


if __name__ == "__main__":
    _serve()
