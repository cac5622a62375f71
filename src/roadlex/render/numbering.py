"""Keeps a page small: what many entries share is stored once, and referred to by its position."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)


class Numbering(Generic[Key]):
    def __init__(self, record: Callable[[Key], object]) -> None:
        self.records: list[object] = []
        self._record = record
        self._positions: dict[Key, int] = {}

    def __call__(self, key: Key) -> int:
        position = self._positions.setdefault(key, len(self.records))
        if position == len(self.records):
            self.records.append(self._record(key))
        return position

    def each(self, keys: Iterable[Key]) -> list[int]:
        return [self(key) for key in keys]
