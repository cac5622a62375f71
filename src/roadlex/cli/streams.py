"""Standard output and error that write all they are given, and never decide the exit status by accident.

Python's own overlook a short write when unbuffered, and may report a failure only as they exit.
"""

import errno
import io
import os
import select
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

from roadlex.errors import InputError


class _Messages(io.RawIOBase):
    """If these cannot be written, there is nowhere left to say so."""

    def __init__(self, stream: io.TextIOWrapper | None) -> None:
        """Python gives None for a descriptor that was closed when it started."""
        self._file: Any = stream and getattr(stream.buffer, "raw", stream.buffer)

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self._file is not None and bool(self._file.isatty())

    def write(self, data: Any) -> int:
        rest = memoryview(data)
        try:
            while rest:
                if self._file is None:
                    raise OSError(errno.EBADF, os.strerror(errno.EBADF))
                if (written := self._file.write(rest)) is None:  # a non-blocking pipe is full
                    select.select([], [self._file], [])
                rest = rest[written:]
        except OSError as error:
            self.failed(error)
        return len(data)

    def failed(self, error: OSError) -> None:
        pass


class _Results(_Messages):
    def failed(self, error: OSError) -> None:
        # A reader such as `head` has all it wants. The command goes on to the status that it would have had.
        if not isinstance(error, BrokenPipeError):
            raise InputError(f"standard output: cannot be written: {error.strerror}. Send it elsewhere.")


def _through(writer: type[_Messages], stream: TextIO | None) -> TextIO:
    if stream is None or isinstance(stream, io.TextIOWrapper):
        return io.TextIOWrapper(writer(stream), "utf-8", errors="replace", write_through=True)  # type: ignore[type-var]
    return stream


@contextmanager
def checked_streams() -> Iterator[None]:
    with redirect_stdout(_through(_Results, sys.stdout)), redirect_stderr(_through(_Messages, sys.stderr)):
        yield
