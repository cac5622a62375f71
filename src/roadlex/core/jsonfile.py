"""JSON decoded straight into typed records."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from roadlex.errors import InputError

Shape = TypeVar("Shape")

_BATCH_RECORDS = 256  # so few stay in the processor's cache
_TELLING_RECORDS = 20
_Outline = list[msgspec.Raw] | dict[str, msgspec.Raw]


class JsonFile:
    """A list or an object, whose parts are decoded when they are asked for."""

    def __init__(self, path: Path, content: bytes) -> None:
        self.path, self.content = path, content
        if not content or content.isspace():
            raise InputError(f"{path}: is empty. Check that it was saved.")
        with self._explaining("a JSON list or object"):
            try:
                outline = msgspec.json.decode(content, type=_Outline)
            except ValueError:
                # Only Python's own parser takes a byte-order mark, UTF-16 and a bare NaN, which becomes null.
                self.content = msgspec.json.encode(json.loads(content))
                outline = msgspec.json.decode(self.content, type=_Outline)
        self.is_list = isinstance(outline, list)
        self.members: dict[str, msgspec.Raw] = {} if self.is_list else outline
        self._records: dict[str | None, list[msgspec.Raw]] = {None: outline} if self.is_list else {}

    def decode(self, shape: type[Shape], what: str, member: str | None = None) -> Shape:
        with self._explaining(what, member):
            content = self.members[member] if member else self.content
            return msgspec.json.decode(content, type=shape, strict=False)

    def batches(self, record: type[Shape], what: str, member: str | None = None) -> Iterator[list[Shape]]:
        """A long list, a little at a time: that halves the time and the memory."""
        shape: Any = list[record]  # type: ignore[valid-type]
        records, decode = self._listed(what, member), msgspec.json.Decoder(shape, strict=False).decode
        for start in range(0, len(records) or 1, _BATCH_RECORDS):  # an empty list is one batch
            try:
                yield decode(msgspec.json.encode(records[start : start + _BATCH_RECORDS]))
            except (ValueError, RecursionError):
                self.decode(shape, what, member)  # names the place within the whole list
                raise

    def first(self, count: int, member: str | None = None) -> list[dict[str, Any]]:
        """The first records of a list, which show what fields its writer uses."""
        with self._explaining("a list", member):
            records = map(msgspec.json.decode, self._listed("a list", member)[:count])
            return [record for record in records if isinstance(record, dict)]

    @cached_property
    def keys(self) -> set[str]:
        """Of the object, or of the first records of the list."""
        return set(self.members).union(*self.first(_TELLING_RECORDS) if self.is_list else ())

    def _listed(self, what: str, member: str | None) -> list[msgspec.Raw]:
        if member not in self._records:
            self._records[member] = self.decode(list[msgspec.Raw], what, member)
        return self._records[member]

    @contextmanager
    def _explaining(self, what: str, member: str | None = None) -> Iterator[None]:
        try:
            yield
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
