"""Progress of long jobs, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from roadlex.render.blocks import printable

_SECONDS_ON_A_TERMINAL = 0.25
_SECONDS_IN_A_LOG = 10.0
_CLEAR_LINE = "\r\x1b[K"


@contextmanager
def progress_line() -> Iterator[Callable[[str, int, int], None]]:
    """One line that a terminal rewrites, or a line now and then in a log. A quick job shows nothing."""
    on_terminal = sys.stderr.isatty()
    pause = _SECONDS_ON_A_TERMINAL if on_terminal else _SECONDS_IN_A_LOG
    due = time.monotonic() + pause

    def show(what: str, done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + pause
            line = f"{printable(what)}: {done / total:.0%}"
            print(
                _CLEAR_LINE + line[-70:] if on_terminal else f"{line}\n", end="", file=sys.stderr, flush=True
            )

    try:
        yield show
    finally:
        if on_terminal:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
