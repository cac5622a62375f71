"""How a message names an argument: as Python spells it, unless the command line has put in its flags."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Spelling = Callable[[str, object], str]


def _as_in_python(name: str, value: object) -> str:
    return f"`{name}`" if value is None else f"`{name}={value!r}`"


# Not a context variable, which the workers' threads would not inherit.
_spellings: list[Spelling] = [_as_in_python]


def argument(name: str, value: object = None) -> str:
    """Such as `min_score`, or with a value `pred_ids='from_1'`. A switch has the value True."""
    return _spellings[-1](name, value)


@contextmanager
def spelled_by(spelling: Spelling) -> Iterator[None]:
    _spellings.append(spelling)
    try:
        yield
    finally:
        _spellings.pop()
