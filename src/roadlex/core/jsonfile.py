"""JSON decoded straight into typed records."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from roadlex.errors import InputError

Shape = TypeVar("Shape")

_BATCH_BYTES = 128 * 1024
_BATCH_RECORDS = 64
_LIST = re.compile(rb"\s*\[(?!\0)")  # in UTF-8, not UTF-16
_BETWEEN_RECORDS = re.compile(rb"\}\s*(,)\s*\{")


class JsonFile:
    """A list or an object, whose parts are decoded when they are asked for."""

    def __init__(self, path: Path, content: bytes) -> None:
        self.path, self.content = path, content
        if not content or content.isspace():
            raise InputError(f"{path}: is empty. Check that it was saved.")
        outline: Any = list[msgspec.Raw] | dict[str, msgspec.Raw]
        found = [] if _LIST.match(content) else self.decode(outline, "a JSON list or object")
        self.is_list = isinstance(found, list)
        self.members: dict[str, msgspec.Raw] = found if isinstance(found, dict) else {}

    @cached_property
    def keys(self) -> set[str]:
        """Of the object, or of the first records of the list."""
        return set(self.members).union(*self.first() if self.is_list else ())

    def first(self, member: str | None = None) -> list[dict[str, Any]]:
        """The first records of a list, which show what fields its writer uses."""
        return [each for each in next(self.batches(object, "a list", member)) if isinstance(each, dict)]

    def decode(self, shape: type[Shape], what: str, member: str | None = None) -> Shape:
        content = self.members[member] if member else self.content
        try:
            try:
                return msgspec.json.decode(content, type=shape, strict=False)
            except msgspec.ValidationError:
                raise
            except ValueError:
                # Only Python's own parser takes a byte-order mark, UTF-16 and a bare NaN, which becomes null.
                content = msgspec.json.encode(json.loads(bytes(content)))
                self.content = self.content if member else content
                return msgspec.json.decode(content, type=shape, strict=False)
        except msgspec.ValidationError as error:
            detail = str(error).replace("`$", f"`$.{member}" if member else "`$")
            detail = detail.replace("got `null`", "got `null` or NaN")
            raise InputError(f"{self.path}: not {what}: {detail}. Correct that entry.") from None
        except json.JSONDecodeError as error:
            raise InputError(
                f"{self.path}:{error.lineno}: not valid JSON at column {error.colno}: {error.msg}. "
                "Check that the file is complete."
            ) from None
        except (ValueError, RecursionError):
            raise InputError(f"{self.path}: not UTF-8 JSON, or nested too deeply. Export it again.") from None

    def batches(self, record: type[Shape], what: str, member: str | None = None) -> Iterator[list[Shape]]:
        """A long list, a little at a time: that halves the time and the memory. There is at least one."""
        shape: Any = list[record]  # type: ignore[valid-type]
        decode, done = msgspec.json.Decoder(shape, strict=False).decode, 0
        with suppress(ValueError, RecursionError):
            for piece in _pieces(memoryview(self.members[member] if member else self.content)):
                yield (batch := decode(piece))
                done += len(batch)
            return
        # The records hold lists of records, or something is wrong.
        records = self.decode(list[msgspec.Raw], what, member)
        with suppress(ValueError, RecursionError):
            for start in range(done, len(records) or 1, _BATCH_RECORDS):
                yield decode(msgspec.json.encode(records[start : start + _BATCH_RECORDS]))
            return
        self.decode(shape, what, member)  # names the place of the fault within the whole list
        raise InputError(f"{self.path}: not {what}. Export it again.")


def _pieces(content: memoryview) -> Iterator[bytes]:
    """A cut inside a string or a nested value leaves a piece that is no JSON, so none goes unnoticed.

    Letting msgspec find the records takes a third more time and memory; other libraries take more still.
    """
    start, opening = 0, b""
    while cut := _BETWEEN_RECORDS.search(content, start + _BATCH_BYTES):
        yield b"".join((opening, content[start : cut.start(1)], b"]"))
        start, opening = cut.end(1), b"["
    yield b"".join((opening, content[start:]))
