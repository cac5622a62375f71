"""Label lists in YAML, JSON and CVAT's XML."""

import io
import json
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, iterparse

from roadlex.core.files import read_bytes, read_text
from roadlex.core.names import key_of
from roadlex.core.yamlfile import YamlFile, parse_yaml
from roadlex.errors import InputError
from roadlex.labels.readers import (
    NAME,
    Listed,
    Reader,
    as_colour,
    as_number,
    listed,
    name_heading,
    numbered_by_position,
    refuse_too_many,
)

MAX_ANNOTATION_MEGABYTES = 1024
"""COCO and CVAT files hold their annotations beside their labels."""

_LISTS = (
    "names",
    "categories",
    "labels",
    "classes",
    "id2label",
    "label2id",
    "class_names",
    "label_map",
    "results",
)
_FORMS = (
    "Give a list of names, a map between names and ids or colours, or a file that holds one of them "
    "under `names`, `categories`, `labels` or `classes`."
)
_CVAT_SHAPES = (
    *("any", "rectangle", "polygon", "polyline", "points", "ellipse", "cuboid", "skeleton", "mask", "tag"),
)

Where = Callable[..., str]


def read_yaml(path: Path) -> list[Listed] | YamlFile:
    file = parse_yaml(path)
    if _is_mapping_file(file.data):
        return file
    if file.problems:
        raise InputError(*file.problems)
    count = file.data.get("nc") if isinstance(file.data, dict) else None
    if count is not None and not any(key.lower() in _LISTS for key in file.data):
        raise InputError(f"{file.where('nc')}: the classes are counted but not named. Add `names`.")
    entries = _document(file.data, file.where)
    if count is not None and as_number(count) != len(entries):
        raise InputError(f"{file.where('nc')}: nc is {count}, but {len(entries)} names follow. Correct one.")
    return entries


def read_json(path: Path) -> list[Listed] | YamlFile:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if twice := [key for key, count in Counter(key for key, _ in pairs).items() if count > 1]:
            raise InputError(f"{path}: the key {twice[0]!r} occurs twice. Rename or remove one.")
        return dict(pairs)

    text = read_text(path, MAX_ANNOTATION_MEGABYTES)
    try:
        try:  # leaves a COCO file's annotations unparsed
            categories = msgspec.json.decode(text, type=dict[str, msgspec.Raw])["categories"]
            data = {"categories": json.loads(bytes(categories), object_pairs_hook=unique)}
        except (msgspec.DecodeError, KeyError):
            data = json.loads(text, object_pairs_hook=unique)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not valid JSON: {error.msg}. Correct it there.") from None
    except (RecursionError, ValueError):
        raise InputError(f"{path}: nested too deeply, or holds an endless number. {_FORMS}") from None
    if _is_mapping_file(data):
        return parse_yaml(path)
    return _document(data, lambda *keys: f"{path}{''.join(f'[{key!r}]' for key in keys)}")


def read_xml(path: Path) -> list[Listed]:
    """The labels at the head of a CVAT export."""
    try:
        for _, element in iterparse(io.BytesIO(read_bytes(path, MAX_ANNOTATION_MEGABYTES))):
            if element.tag in ("image", "track"):  # the labels stand before the annotations
                break
            if element.tag == "labels":
                records = [
                    {child.tag: child.text for child in label if child.tag != "type"}  # which is its shape
                    for label in element.findall("label")
                ]
                entries = _collection(
                    records, lambda *at: "".join([str(path), *(f": label {n + 1}" for n in at)])
                )
                return list(map(_skeleton_point_as_void, entries))
    except (ParseError, DefusedXmlException, LookupError, ValueError) as error:
        raise InputError(f"{path}: not readable XML: {error}. Export it again.") from None
    raise InputError(f"{path}: has no <labels> element, as a CVAT export has. Give a list of the names.")


def _is_mapping_file(data: Any) -> bool:
    labels = data.get("labels") if isinstance(data, dict) else None
    if not isinstance(labels, dict):
        return False
    return "format" in data or any(isinstance(entry, dict) and "kinds" in entry for entry in labels.values())


def _document(data: Any, where: Where) -> list[Listed]:
    if isinstance(data, dict):
        keys = {key.lower(): key for key in data}
        for key in (keys[name] for name in _LISTS if name in keys):
            if isinstance(data[key], list | dict):
                return _collection(data[key], lambda *inner, key=key: where(key, *inner))
            if as_number(data[key]) is None and as_colour(data[key]) is None:
                raise InputError(f"{where(key)}: `{key}` is not a list or a map. {_FORMS}")
    return _collection(data, where)


def _collection(data: Any, where: Where) -> list[Listed]:
    if isinstance(data, list | dict):
        refuse_too_many(len(data), str(where()))
    if isinstance(data, list):
        records = [_fields(item) for item in data]
        name_key = name_heading(records)
        entries = [
            listed(record, where(index), name_key if isinstance(item, dict) else None)
            for index, (item, record) in enumerate(zip(data, records, strict=True))
        ]
        if all(map(_is_cvat_label, records)):
            entries = _without_database_keys(entries)
        return numbered_by_position(_without_project_heading(entries))
    if not isinstance(data, dict):
        raise InputError(f"{where()}: holds no labels. {_FORMS}")
    if all(as_number(key) is not None for key in data):
        entries = [listed({**_fields(value), "id": key}, where(key)) for key, value in data.items()]
        return sorted(entries, key=lambda entry: entry.label.id or 0)
    if all(as_colour(key) for key in data):
        return [listed({**_fields(value), "colour": key}, where(key)) for key, value in data.items()]
    return [listed({**_about(value, where(key)), "name": key}, where(key)) for key, value in data.items()]


def _is_cvat_label(record: dict[str, object]) -> bool:
    has_look = "color" in record or record.get("type") in _CVAT_SHAPES
    return isinstance(record.get("attributes"), list) and has_look and "supercategory" not in record


def _without_database_keys(entries: list[Listed]) -> list[Listed]:
    """CVAT's `id` is a database key, from 1 on. Its exports number the labels in the order of these keys."""
    keys = [entry.label.id for entry in entries]
    if 0 in keys or not any(keys):
        return entries
    note = "CVAT's ids are database keys, so the classes are counted from 0, as in its YOLO exports."
    # A label that was not saved yet has no key, and will get the next.
    ordered = sorted(entries, key=lambda entry: (entry.label.id is None, entry.label.id or 0))
    return [replace(entry, label=replace(entry.label, id=None), note=note) for entry in ordered]


def _skeleton_point_as_void(entry: Listed) -> Listed:
    """In CVAT's XML, only the points of a skeleton have a parent."""
    if not entry.group:
        return entry
    why = f"A point of the skeleton {entry.group!r}, not a class."
    return replace(entry, label=replace(entry.label, scoring="void", why=why))


def _without_project_heading(entries: list[Listed]) -> list[Listed]:
    """Roboflow lists the project's name, such as `cars`, as a first category that holds all the others."""
    if len({entry.group for entry in entries[1:]}) != 1:
        return entries
    first = entries[0]
    if first.group == "none" and first.label.name == entries[1].group:
        label = replace(first.label, scoring="void", why="The name of the project, not a class.")
        entries = [replace(first, label=label), *entries[1:]]
    elif first.group != entries[1].group:
        return entries
    return [replace(entry, group=None) for entry in entries]


def _fields(item: Any) -> dict[str, object]:
    if not isinstance(item, dict):
        return {"name": item}
    fields = {key_of(key): value for key, value in item.items()}
    # Some tools keep a database key, not a class number, under `id`.
    return {
        key: value
        for key, value in fields.items()
        if key not in ("id", "value") or as_number(value) is not None
    }


def _about(value: Any, where: str) -> dict[str, object]:
    """What a map gives for a name."""
    if as_number(value) is not None:
        return {"id": value}
    if as_colour(value):
        return {"colour": value}
    if isinstance(value, dict) and not {"id", "trainid", "index", "color", "colour"}.isdisjoint(
        _fields(value)
    ):
        return {key: inner for key, inner in _fields(value).items() if key not in NAME}
    raise InputError(f"{where}: neither an id nor a colour, so this is no list of labels. {_FORMS}")


READERS: dict[str, Reader] = {".yaml": read_yaml, ".yml": read_yaml, ".json": read_json, ".xml": read_xml}
