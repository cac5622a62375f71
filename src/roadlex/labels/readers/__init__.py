"""Readers of users' label lists, before any name is resolved: what they yield, and the fields they share."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from roadlex.core.yamlfile import YamlFile
from roadlex.errors import InputError
from roadlex.labels.labelset import Colour, Label, Scoring

MAX_MEGABYTES = 16
MAX_LABELS = 50_000
MAX_NAME_LENGTH = 200

# Headings as `key_of` spells them, the likeliest first.
_SURE_NAME = ("name", "labelname", "classname", "categoryname", "signname")
NAME = (
    *(*_SURE_NAME, "label", "class", "category"),
    *("displayname", "names", "labels", "classes", "categories", "title", "tag", "type", "objectclass"),
    *("klasse", "klassenname", "bezeichnung", "kategorie"),
)
ID = ("id", "classid", "labelid", "categoryid", "index", "idx", "classindex", "nr", "no", "number", "value")
EVAL_ID = ("evalid", "trainid")
COLOUR = ("colour", "color", "rgb", "colorrgb", "colourrgb", "hex", "hexcolor", "farbe")
GROUP = ("supercategory", "group", "parent", "category")

_YES = {"yes": True, "true": True, "1": True, "ja": True, "wahr": True}
_YES |= {"no": False, "false": False, "0": False, "nein": False, "falsch": False}


@dataclass(frozen=True)
class Listed:
    """A label as a user's file gives it."""

    label: Label
    where: str
    group: str | None = None
    """The heading that the file puts it under, such as COCO's supercategory."""
    may_be_title: bool = False
    note: str | None = None
    """What the user should be told about how its file was read."""


Reader = Callable[[Path], list[Listed] | YamlFile]
"""Gives the labels that a file lists or, if it is a mapping file, its content."""


def refuse_too_many(count: int, where: str) -> None:
    if count > MAX_LABELS:
        raise InputError(f"{where}: more than the limit of {MAX_LABELS:,} labels. Give each class once.")


def name_heading(records: Sequence[Mapping[str, object]]) -> str | None:
    """The field with the names. A label may be named `30`, but in `label,title` the label is a number."""
    given = [key for key in NAME if any(isinstance(record.get(key), str | int) for record in records)]
    texts = [
        key
        for key in given
        if key in _SURE_NAME
        or any(isinstance(text := r.get(key), str) and text and as_number(text) is None for r in records)
    ]
    return next(iter(texts or given), None)


def listed(fields: Mapping[str, object], where: str, name_key: str | None = None) -> Listed:
    """The label that a record or a table row describes. The keys are spelt as headings."""
    given = {key: value for key, value in fields.items() if value not in (None, "")}

    def first(keys: tuple[str, ...]) -> object:
        return next((given[key] for key in keys if key in given), None)

    name_key = name_key or name_heading([given])
    if name_key is None or not isinstance(given.get(name_key), str | int):
        raise InputError(f"{where}: a label without a name. Name it or remove it.")
    numbered = [key for key in NAME if key != name_key and as_number(given.get(key)) is not None]
    channels = [given.get(c) for c in ("rgb" if fields.keys() >= set("rgb") else ("red", "green", "blue"))]
    colour = first(COLOUR) or (channels if any(c is not None for c in channels) else None)
    if colour is not None and as_colour(colour) is None:
        raise InputError(f"{where}: {colour!r} is not a colour. Write `#ff8000` or three numbers up to 255.")
    readable, group = given.get("readable"), first(tuple(key for key in GROUP if key != name_key))
    label = Label(
        " ".join(str(given[name_key]).split()),
        kinds=tuple(re.findall(r"[^\s,;|]+", _as_text(given.get("kinds", "")))),
        id=_number(first((*ID, *numbered)), where),
        eval_id=_number(first(EVAL_ID), where),
        scoring=_scoring(given),
        colour=as_colour(colour),
        aliases=(readable,) if isinstance(readable, str) else (),
    )
    return Listed(label, where, group if isinstance(group, str) else None)


def numbered_by_position(entries: list[Listed]) -> list[Listed]:
    """A list that gives no ids counts from 0, as YOLO and Mapillary do."""
    if any(entry.label.id is not None for entry in entries):
        return entries
    return [replace(entry, label=replace(entry.label, id=index)) for index, entry in enumerate(entries)]


def as_number(value: object) -> int | None:
    whole = re.fullmatch(r"\s*([-+]?[0-9]{1,18})(?:[.,]0+)?\s*", str(value))
    return int(whole[1]) if whole else None


def as_colour(value: object) -> Colour | None:
    """From `#ff8000`, `255 128 0`, `rgb(255, 128, 0)` or a list. An alpha channel is left off."""
    text = _as_text(value)
    if hexadecimal := re.fullmatch(r"(?:#|0x)?([0-9a-f]{6})(?:[0-9a-f]{2})?", text, re.IGNORECASE):
        red, green, blue = bytes.fromhex(hexadecimal[1])
        return red, green, blue
    numbers = [as_number(part) for part in re.split(r"[\s,;]+", text.lower().strip("rgba()[] "))]
    channels = [number for number in numbers if number is not None and 0 <= number <= 255]
    return (channels[0], channels[1], channels[2]) if len(channels) == len(numbers) in (3, 4) else None


def _as_text(value: object) -> str:
    return " ".join(map(str, value)) if isinstance(value, list) else str(value).strip()


def _number(value: object, where: str) -> int | None:
    if value is not None and as_number(value) is None:
        raise InputError(f"{where}: the id {value!r} is not a whole number. Correct it, or remove the ids.")
    return as_number(value)


def _scoring(given: Mapping[str, object]) -> Scoring:
    evaluated = str(given.get("evaluate", given.get("evaluated"))).lower()
    if evaluated == "void":
        return "void"
    ignored = _YES.get(str(given.get("ignoreineval")).lower())
    return "dropped" if ignored or _YES.get(evaluated) is False else "scored"
