"""Ctrl-C, SIGTERM and SIGHUP unwind a command, so that it takes back its drafts and ends its workers."""

import math
import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager

_STOPPING = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP")]
_SECONDS_TO_CLEAN_UP = 5
_STATUS_OF_SIGNAL_ZERO = 128  # shells report a signal as this plus its number


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    stopped_by, stopped_at = 0, -math.inf

    def stop(number: int, _: object) -> None:
        nonlocal stopped_by, stopped_at
        # `timeout` and a closing terminal signal twice, and the second must not cut the clean-up short.
        if time.monotonic() > stopped_at + _SECONDS_TO_CLEAN_UP:
            stopped_by, stopped_at = number, time.monotonic()
            raise SystemExit

    # What the caller ignores stays ignored, as under `nohup`.
    before = {n: signal.signal(n, stop) for n in _STOPPING if signal.getsignal(n) != signal.SIG_IGN}
    try:
        yield
    finally:
        if stopped_by:
            os._exit(_STATUS_OF_SIGNAL_ZERO + stopped_by)  # a normal exit would wait for unfinished shards
        for number, handler in before.items():
            signal.signal(number, handler)
