"""YAML files checked against a model, with every mistake listed by file and line."""

import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, get_args, get_origin

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from roadlex.core.files import read_text
from roadlex.errors import InputError, suggest

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

MAX_MEGABYTES = 32
MAX_DEPTH = 32
MAX_VALUES = 500_000
MAX_ALIASED_VALUES = 100_000

Keys = tuple[str | int, ...]


class Record(BaseModel):
    """Base of every record that users write: an unknown field is a mistake."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


Model = TypeVar("Model", bound=BaseModel)


@dataclass
class YamlFile:
    """Parsed YAML. Every scalar stays text, so `no` and `1.10` survive; an empty value is None."""

    path: Path
    data: Any = None
    lines: dict[Keys, int] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)

    def where(self, *keys: str | int) -> str:
        """`file:line` of a value, or of the nearest one around it. Data from memory have no lines."""
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return f"{self.path}:{self.lines.get(keys, 1)}" if self.lines else str(self.path)

    def checked(self, model: type[Model]) -> Model:
        try:
            result = model.model_validate(self.data)
        except ValidationError as error:
            raise InputError(*self.problems, *self.mistakes(model, error)) from None
        if self.problems:
            raise InputError(*self.problems)
        return result

    def mistakes(self, model: type[BaseModel], error: ValidationError) -> list[str]:
        return [f"{self.where(*detail['loc'])}: {_describe(model, detail)}" for detail in error.errors()]


def read_yaml(path: Path, model: type[Model]) -> Model:
    return parse_yaml(path).checked(model)


def parse_yaml(path: Path, *, as_prose: bool = False) -> YamlFile:
    """`as_prose` composes accents and makes no-break spaces plain, as text pasted from a law needs."""
    file = YamlFile(path)
    text = read_text(path, MAX_MEGABYTES)
    if as_prose:
        text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    # Events, unlike the composer, let us stop at the depth limit before the C stack overflows.
    loader = yaml.CBaseLoader(text)
    try:
        _Composer(file, loader).read_document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(
            f"{path}:{line}: not valid YAML: {error.problem}. Check the indentation, and put text "
            "that holds ': ' or starts with a symbol in quotes."
        ) from None
    except yaml.YAMLError:
        raise InputError(f"{path}: holds control characters, so it is not YAML. Save it as text.") from None
    return file


class _Composer:
    def __init__(self, file: YamlFile, loader: yaml.CBaseLoader) -> None:
        self.file = file
        self.next_event: Any = loader.get_event
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.aliased = 0

    def read_document(self) -> None:
        self.next_event()
        if isinstance(self.next_event(), yaml.StreamEndEvent):
            raise InputError(f"{self.file.path}: the file is empty. Check that it was saved.")
        self.file.data = self.value(self.next_event(), ())
        self.next_event()
        if not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            raise self.refusal(event, "a second YAML document starts here. Give it a file of its own.")

    def value(self, event: Any, keys: Keys) -> Any:
        if len(keys) > MAX_DEPTH:
            raise self.refusal(event, f"nested more than {MAX_DEPTH} deep. Flatten it.")
        if len(self.file.lines) > MAX_VALUES:
            raise self.refusal(event, f"the file holds over {MAX_VALUES:,} values, the limit. Split it.")
        self.file.lines.setdefault(keys, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        before = len(self.file.lines) + self.aliased
        result: Any
        if isinstance(event, yaml.ScalarEvent):
            result = event.value if event.value or event.style else None
        elif isinstance(event, yaml.SequenceStartEvent):
            result = []
            while not isinstance(item := self.next_event(), yaml.SequenceEndEvent):
                result.append(self.value(item, (*keys, len(result))))
        else:
            result = self.mapping(keys)
        if event.anchor:
            self.anchors[event.anchor] = result, len(self.file.lines) + self.aliased - before + 1
        return result

    def mapping(self, keys: Keys) -> dict[str, Any]:
        result: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while not isinstance(key := self.next_event(), yaml.MappingEndEvent):
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarEvent):
                raise self.refusal(key, "a key must be plain text. Put it in quotes.")
            inner = (*keys, key.value)
            if key.value in result:
                self.file.problems.append(
                    f"{self.file.path}:{line}: duplicate key {key.value!r}, "
                    f"first on line {self.file.lines[inner]}. Rename or remove one."
                )
            self.file.lines[inner] = line
            value = self.value(self.next_event(), inner)
            if key.value == "<<" and isinstance(value, dict):
                merged |= value
            else:
                result[key.value] = value
        return merged | result

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self.refusal(event, f"the alias *{event.anchor} has no finished anchor above it. Add one.")
        result, size = self.anchors[event.anchor]
        self.aliased += size
        if self.aliased > MAX_ALIASED_VALUES:
            raise self.refusal(event, f"aliases repeat over {MAX_ALIASED_VALUES:,} values. Use fewer.")
        return result

    def refusal(self, event: Any, message: str) -> InputError:
        return InputError(f"{self.file.path}:{event.start_mark.line + 1}: {message}")


def _describe(model: type[BaseModel], detail: "ErrorDetails") -> str:
    *outer, last = detail["loc"] or ("the file",)
    place = f" in {'.'.join(map(str, outer))}" if outer else ""
    if detail["type"] == "extra_forbidden":
        known = _fields_at(model, outer)
        return (
            f"unknown field {last!r}{place}. {suggest(str(last), known, 'Known: ' + ', '.join(known) + '.')}"
        )
    if detail["type"] == "missing":
        return f"the field {last!r} is missing{place}. Add it."
    wanted = detail["msg"].removeprefix("Value error, ").split(" or instance of ")[0]
    wanted = wanted.replace("Input should", "should").replace("valid dictionary", "mapping of `key: value`")
    found = f", not {detail['input'][:60]!r}" if isinstance(detail["input"], str) else ""
    return f"{last}{place}: {wanted}{found}."


def _fields_at(annotation: Any, keys: list[str | int]) -> list[str]:
    """The fields of the record that the keys lead to."""
    if get_origin(annotation) in (dict, list):
        return _fields_at(get_args(annotation)[-1], keys[1:])
    if get_origin(annotation):
        return [name for option in get_args(annotation) for name in _fields_at(option, keys)]
    if not (isinstance(annotation, type) and issubclass(annotation, BaseModel)):
        return []
    fields = {info.alias or name: info.annotation for name, info in annotation.model_fields.items()}
    return _fields_at(fields.get(str(keys[0])), keys[1:]) if keys else list(fields)
