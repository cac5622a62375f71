"""The one envelope in which results are saved, loaded and checked: JSON that names its kind and format."""

import json
from collections.abc import Iterator
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar, cast

import msgspec

from roadlex.core.arguments import as_path
from roadlex.core.files import read_bytes, write_files
from roadlex.core.jsonfile import JsonFile
from roadlex.errors import InputError

MAX_MEGABYTES = 512
ROUNDING = 1e-6

_LARGEST = 2**63


class Saved:
    """A dataclass whose JSON holds its fields. Any record in it may say in `faults()` how it is unsound."""

    KIND: ClassVar[str]
    FORMAT: ClassVar[int] = 1
    MADE_BY: ClassVar[str]
    """The command and function that make one."""

    def as_json(self) -> dict[str, Any]:
        return {"format": self.FORMAT, "kind": self.KIND, **msgspec.to_builtins(self)}

    def save(self, path: str | Path) -> None:
        write_files({as_path("path", path): json_text(self.as_json())})

    @classmethod
    def load(cls, path: str | Path) -> Self:
        return load_saved(path, cls)

    @classmethod
    def from_file(cls, file: JsonFile, what: str) -> Self:
        """A result whose JSON is shaped otherwise than its fields overrides this, and `as_json`."""
        return file.decode(cls, what)


Result = TypeVar("Result", bound=Saved)
Other = TypeVar("Other", bound=Saved)


def load_saved(path: str | Path, first: type[Result], *others: type[Other]) -> Result | Other:
    """A result of any of these kinds. One whose figures contradict each other is refused."""
    file, shapes = _opened(as_path("path", path)), (first, *others)
    shape = next((shape for shape in shapes if _kind_of(file) == shape.KIND), None)
    if shape is None or "format" not in file.members:
        makers = " or ".join(dict.fromkeys(f"`roadlex {shape.MADE_BY}`" for shape in shapes))
        kinds = " or ".join(shape.KIND for shape in shapes)
        raise InputError(f"{path}: not a saved {kinds}. Save the result of {makers} as JSON.")
    what, remedy = f"a saved {shape.KIND}", f"run `roadlex {shape.MADE_BY}` again"
    if (found := file.decode(int, what, "format")) != shape.FORMAT:
        raise InputError(
            f"{path}: has format {found}, and this roadlex reads {shape.FORMAT}. Upgrade, or {remedy}."
        )
    try:
        result = shape.from_file(file, what)
    except InputError as error:
        # Settings check themselves, and do not know the file that they came from.
        problems = (p if p.startswith(str(path)) else f"{path}: in `settings`, {p}" for p in error.problems)
        raise InputError(*problems) from None
    except (LookupError, TypeError, ValueError, msgspec.ValidationError) as error:
        raise InputError(f"{path}: not {what}: {error!r}. It was changed: {remedy}.") from None
    for place, fault in _faults(result, "$"):
        raise InputError(f"{path}: at `{place}`, {fault}. It was changed: {remedy}.")
    return cast("Result | Other", result)


def versions_in(path: Path) -> dict[str, str]:
    """What a saved result was made with, before it is loaded. Empty if the file does not say."""
    file = _opened(path)
    has_versions = not file.is_list and "versions" in file.members
    return file.decode(dict[str, str], "a saved result", "versions") if has_versions else {}


def _opened(path: Path) -> JsonFile:
    return JsonFile(path, read_bytes(path, MAX_MEGABYTES))


def _kind_of(file: JsonFile) -> str | None:
    """None if it is no saved result."""
    kind = None if file.is_list else file.members.get("kind")
    return None if kind is None else bytes(kind).decode(errors="replace").strip('"')


def json_text(data: object) -> str:
    # A path that is not UTF-8 brings in characters that cannot be written. With `indent`, json is slow.
    compact = json.dumps(data, ensure_ascii=False, allow_nan=False).encode(errors="replace")
    return msgspec.json.format(compact, indent=2).decode() + "\n"


def _faults(part: object, place: str) -> Iterator[tuple[str, str]]:
    """The innermost first, so that a record is judged only once its numbers are sound."""
    if isinstance(part, int | float):
        # Of the settings, an id or a least score may be negative.
        if not (-_LARGEST if ".settings." in place else -ROUNDING) <= part < _LARGEST:
            yield place, "the number is out of range"
    elif isinstance(part, list):
        for position, item in enumerate(part):
            # Most entries are texts or plain counts, which need no closer look.
            if not (isinstance(item, str) or (isinstance(item, int) and 0 <= item < _LARGEST)):
                yield from _faults(item, f"{place}[{position}]")
    elif isinstance(part, dict) or is_dataclass(part):
        for name, item in (part if isinstance(part, dict) else vars(part)).items():
            yield from _faults(item, f"{place}.{name}")
        if hasattr(part, "faults"):
            yield from ((place, fault) for fault in part.faults())
