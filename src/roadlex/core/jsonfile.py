"""JSON decoded straight into typed records."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from roadlex.errors import InputError

Shape = TypeVar("Shape")

_BATCH_BYTES = 1 << 17
_BATCH_RECORDS = 64
_BETWEEN_RECORDS = re.compile(rb"\}\s*(,)\s*\{")


@dataclass(frozen=True)
class JsonFile:
    path: Path
    content: bytes

    @cached_property
    def is_list(self) -> bool:
        return self.head.startswith("[")

    @cached_property
    def head(self) -> str:
        start = self.content[: 1 << 16]
        return start.decode(json.detect_encoding(start), "replace").lstrip()

    @cached_property
    def members(self) -> dict[str, msgspec.Raw]:
        """The top-level values of a file that holds an object, still undecoded."""
        try:
            return msgspec.json.decode(self.content, type=dict[str, msgspec.Raw])
        except (ValueError, RecursionError):
            whole = self.decode(dict[str, Any], "a JSON file of annotations")
            return {key: msgspec.Raw(msgspec.json.encode(value)) for key, value in whole.items()}

    def decode(self, shape: type[Shape], what: str, member: str | None = None) -> Shape:
        content = bytes(self.members[member]) if member else self.content
        try:
            try:
                return msgspec.json.decode(content, type=shape, strict=False)
            except msgspec.ValidationError:
                raise
            except ValueError:
                # Python's own parser takes the bare NaN that Python writes, and gives an error's line.
                parsed = json.loads(content)
                msgspec.json.encode(parsed)  # refuses half a surrogate pair, which no output could hold
                return msgspec.convert(parsed, shape, strict=False)
        except msgspec.ValidationError as error:
            detail = str(error).replace("`$", f"`$.{member}" if member else "`$")
            raise InputError(f"{self.path}: not {what}: {detail}. Correct that entry.") from None
        except json.JSONDecodeError as error:
            raise InputError(
                f"{self.path}:{error.lineno}: not valid JSON at column {error.colno}: {error.msg}. "
                "Check that the file is complete."
            ) from None
        except (ValueError, RecursionError):
            raise InputError(f"{self.path}: not UTF-8 JSON, or nested too deeply. Export it again.") from None

    def batches(self, record: type[Shape], what: str, member: str | None = None) -> Iterator[list[Shape]]:
        """A long list, a little at a time: that halves the time and needs a fraction of the memory."""
        shape: Any = list[record]  # type: ignore[valid-type]
        content = memoryview(self.members[member] if member else self.content)
        decode = msgspec.json.Decoder(shape, strict=False).decode
        done = 0
        for pieces in (_cut_between_records, _cut_by_parsing):
            try:
                for piece in pieces(content, done):
                    batch = decode(piece)
                    done += len(batch)
                    yield batch
                return
            except (ValueError, RecursionError):
                continue
        yield self.decode(shape, what, member)[done:]


def _cut_between_records(content: memoryview, _: int) -> Iterator[bytes]:
    """A cut inside a string or a nested value leaves a piece that is no JSON, so none goes unnoticed."""
    start, opening = 0, b""
    while cut := _BETWEEN_RECORDS.search(content, start + _BATCH_BYTES):
        yield b"".join((opening, content[start : cut.start(1)], b"]"))
        start, opening = cut.end(1), b"["
    yield b"".join((opening, content[start:]))


def _cut_by_parsing(content: memoryview, done: int) -> Iterator[bytes]:
    """Slower, for records that hold lists of records."""
    records = msgspec.json.decode(content, type=list[msgspec.Raw])
    for start in range(done, len(records), _BATCH_RECORDS):
        yield msgspec.json.encode(records[start : start + _BATCH_RECORDS])
