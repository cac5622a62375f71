"""Annotated objects from a file or folder in any format, recognised by content."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

import numpy as np

from roadlex.core.files import MEGABYTE, decode, read_bytes
from roadlex.core.jsonfile import JsonFile
from roadlex.core.names import some
from roadlex.core.tablefile import TABLE_SUFFIXES
from roadlex.core.workers import Workers
from roadlex.datasets.columns import NONE, Flags, Ignored, Objects, concatenate
from roadlex.datasets.pairing import display_names
from roadlex.datasets.readers import kitti, yolo
from roadlex.datasets.readers.geometry import in_own_units
from roadlex.datasets.readers.yolo_layout import read_yolo
from roadlex.datasets.sources import (
    InputHash,
    Listing,
    Problems,
    Source,
    left_out_notes,
    list_files,
    refuse_idle_options,
    sha256,
    without_suffix,
)
from roadlex.errors import InputError

Contents = Literal["objects", "masks", "pairs", "counts"]

MAX_JSON_MEGABYTES = 4096
MAX_TEXT_MEGABYTES = 256
FORMATS = "COCO, YOLO, Pascal VOC, KITTI, Scalabel (BDD100K), nuScenes or OpenLABEL"

_FILES_PER_SHARD = 1000
_JSON_FILES_PER_SHARD = 20
_HEAVY_BYTES = 4 * MEGABYTE
_LIST_OF = {
    "annotations": r'"category_id"\s*:|\A\[\s*(\]|\{\s*"(image_id|segmentation)")',
    "frames": r'"(labels|category|videoName)"\s*:|\A\[\s*\{\s*"name"\s*:\s*"[^"]*\.(jpe?g|png)"',
    "results": r'(?s)\A(?=.*"sample_token"\s*:)(?=.*"translation"\s*:).*"(detection_)?name"\s*:',
    "tasks": r'"(original_width|rectanglelabels|from_name)"\s*:',
}


@dataclass(frozen=True)
class Dataset:
    """The objects of one input, with what was read to get them."""

    source: Source
    objects: Objects
    files: int
    sha256: str


@dataclass(frozen=True)
class _Shard:
    source: Source
    listing: Listing
    wanted: Sequence[str]


@dataclass(frozen=True)
class _Result:
    parts: list[Objects] = field(default_factory=list)
    rows: list[yolo.Rows] = field(default_factory=list)
    digests: list[tuple[str, str]] = field(default_factory=list)
    problems: Problems = field(default_factory=Problems)


def read_objects(source: Source | str | Path, wanted: Sequence[str] = ()) -> Dataset:
    """`wanted` names fields of COCO annotations to keep, beside those under `attributes`."""
    source = source if isinstance(source, Source) else Source(source)
    with Workers() as workers:
        return start_reading_all([source], [list_files(source)], workers, wanted)()[0]


def start_reading_all(
    sources: Sequence[Source], listings: Sequence[Listing], workers: Workers, wanted: Sequence[str] = ()
) -> Callable[[], list[Dataset]]:
    """Sets the workers to a truth and its predictions, and returns the function that waits for them."""
    pending = [_start(*pair, workers, wanted, sources[0]) for pair in zip(sources, listings, strict=True)]

    def finish() -> list[Dataset]:
        datasets = [each() for each in pending]
        refuse_idle_options(sources, [dataset.objects.format for dataset in datasets])
        return _comparable(datasets)

    return finish


def _comparable(datasets: list[Dataset]) -> list[Dataset]:
    sides = kitti.in_one_space([each.objects for each in datasets], [each.source.path for each in datasets])
    for dataset, objects in zip(datasets, sides, strict=True):
        _check(objects, dataset.source)
    return [replace(dataset, objects=objects) for dataset, objects in zip(datasets, sides, strict=True)]


def _start(
    source: Source, listing: Listing, workers: Workers, wanted: Sequence[str], truth: Source
) -> Callable[[], Dataset]:
    size = _JSON_FILES_PER_SHARD if listing.suffix == ".json" else _FILES_PER_SHARD
    if tables := _nuscenes_tables(listing):
        others = {"of no use for scoring": [name for name in listing.names if name not in tables]}
        notes = (*listing.notes, *left_out_notes(Path(source.path), others))
        listing, size = replace(listing, names=tables, notes=notes), len(tables)
    names = [listing.names[start : start + size] for start in range(0, len(listing), size)]
    shards = [
        _Shard(source, replace(listing, root=workers.visible(listing.root), names=n), wanted) for n in names
    ]
    heavy = (
        len(shards) > 1
        or sum(path.stat().st_size for path, _ in listing.files() if path.exists()) > _HEAVY_BYTES
    )
    results = workers.start(_read_shard, shards, f"reading {source.path}", heavy=heavy)

    def finish() -> Dataset:
        parts, rows, digest, problems = [], [], InputHash(listing), Problems()
        for result in results:
            parts += result.parts
            rows += result.rows
            digest.add(result.digests)
            problems += dict.fromkeys(result.problems)
        problems.refuse()
        if rows:
            parts.append(read_yolo(yolo.Rows.joined(rows), source, truth))
        objects = _whole(parts, source)
        objects = replace(objects, notes=(*listing.notes, *objects.notes))
        return Dataset(source, objects, len(listing), str(digest))

    return finish


def _nuscenes_tables(listing: Listing) -> list[str]:
    samples = [name for name in listing.names if name.rpartition("/")[2] == "sample.json"]
    if not samples or not any(
        name.endswith(("instance.json", "sample_annotation.json")) for name in listing.names
    ):
        return []
    from roadlex.datasets.readers.nuscenes import NEEDED_TABLES, TABLES

    folders = [name.removesuffix("sample.json") for name in samples]
    if len(folders) > 1:
        raise InputError(
            f"{listing.root}: holds several nuScenes versions ({some(folders)}). Name one folder."
        )
    if missing := [f"{t}.json" for t in NEEDED_TABLES if f"{folders[0]}{t}.json" not in listing.names]:
        raise InputError(f"{listing.root}: the nuScenes table {some(missing)} is missing. Add it.")
    return sorted({f"{folders[0]}{table}.json" for table in TABLES}.intersection(listing.names))


def _read_shard(shard: _Shard) -> _Result:
    result = _Result()
    problems, parts = result.problems, result.parts
    is_text = shard.listing.suffix in (".txt", ".xml")
    files = []
    for path, name in shard.listing.files():
        with problems.collecting():
            content = read_bytes(path, MAX_TEXT_MEGABYTES if is_text else MAX_JSON_MEGABYTES)
            result.digests.append((name, sha256(content)))
            files.append((path, name, content))
    with problems.collecting():
        if shard.listing.suffix == ".txt":
            _texts(files, result)
        elif shard.listing.suffix == ".xml":
            parts.append(_voc(files, problems, shard.source))
        elif _nuscenes_tables(shard.listing):
            from roadlex.datasets.readers.nuscenes import read_tables

            problems.refuse()
            parts.append(read_tables({path.stem: JsonFile(path, content) for path, _, content in files}))
        else:
            for path, name, content in files:
                with problems.collecting():
                    parts.append(_json(JsonFile(path, content), without_suffix(name), shard))
    return result


def _json(file: JsonFile, part: str, shard: _Shard) -> Objects:
    if not file.head.startswith(("[", "{")):
        cause = f"begins with {file.head[:12]!r}, and JSON with [ or {{" if file.head else "is empty"
        raise InputError(f"{file.path}: {cause}. Give .json, .xml or .txt files of {FORMATS}.")
    if file.is_list:
        keys = {key for key, sign in _LIST_OF.items() if re.search(sign, file.head)}
    else:
        keys = set(file.members)
    if "tasks" in keys and file.is_list:
        raise InputError(f"{file.path}: holds Label Studio's own JSON. Export the project as COCO.")
    if "annotations" in keys:
        from roadlex.datasets.readers.coco import read_coco

        return read_coco(file, part, shard.wanted)
    if "openlabel" in keys:
        from roadlex.datasets.readers.openlabel import read_openlabel

        return read_openlabel(file, part, shard.source)
    if "frames" in keys or ({"name", "labels"} <= keys and "matrix" not in keys):
        from roadlex.datasets.readers.scalabel import read_scalabel

        return read_scalabel(file, part)
    if "results" in keys:
        from roadlex.datasets.readers.nuscenes import read_results

        return read_results(file)
    if {"images", "categories"} <= keys:
        raise InputError(f"{file.path}: lists COCO images without `annotations`. Give an annotated split.")
    raise InputError(
        f"{file.path}: this JSON holds no annotations in a format that roadlex reads: {FORMATS}."
    )


def _voc(files: list[tuple[Path, str, bytes]], problems: Problems, source: Source) -> Objects:
    from roadlex.datasets.readers.voc import VocReader

    reader = VocReader()
    for path, name, content in files:
        with problems.collecting():
            reader.read(path, name, content)
    return reader.objects(source.path)


def _texts(files: list[tuple[Path, str, bytes]], result: _Result) -> None:
    readers = {form: kitti.KittiReader(form) for form in (kitti.OBJECTS, kitti.TRACKING)}
    others = []
    for path, name, content in files:
        with result.problems.collecting():
            is_plain = content.isascii() and b"\0" not in content
            lines = (content.decode() if is_plain else decode(content, path)).splitlines()
            if form := kitti.kitti_format(next((line for line in lines if line.strip()), "")):
                readers[form].read(path, name, lines)
            else:
                others.append((path, name, lines))
    result.parts.extend(filter(len, (reader.objects() for reader in readers.values())))
    result.rows.append(yolo.read_rows(others))


def _whole(parts: list[Objects], source: Source) -> Objects:
    examples = {(part.format, part.numbered, part.boxes is None): part for part in parts if len(part)}
    if len(examples) > 1:
        found = [
            f"{p.format} in {p.frames.parts[p.frame[0]] or p.frames.names[p.frame[0]]}"
            for p in examples.values()
        ]
        raise InputError(
            f"{source.path}: mixes formats ({some(found)}). Keep them in separate folders, or choose with "
            f"{source.option('files')}."
        )
    if any(form == kitti.TRACKING for form, _, _ in examples):
        parts = [part for part in parts if part.format]  # an empty sequence is no frame
    return in_own_units(concatenate([part for part in parts if len(part.frames)] or parts[:1]), source)


def _check(objects: Objects, source: Source) -> None:
    def refuse(bad: Flags, problem: str) -> None:
        if bad.any():
            names = display_names(objects.frames)
            places = [f"frame {names[frame]}" for frame in np.unique(objects.frame[bad]).tolist()]
            raise InputError(f"{source.path}: {problem}, in {some(places)}. Correct or remove it.")

    refuse(objects.label.codes == NONE, "an object has no class")
    placed = objects.ignored != Ignored.NO_BOX
    for places in (objects.boxes, objects.centres):
        # The extremes tell quickly that all is well, and are NaN if any value is.
        if places is not None and len(places) and not -1e12 < places.min() <= places.max() < 1e12:
            refuse(placed & ~(np.abs(places) < 1e12).all(axis=1), "a coordinate is NaN or beyond 1e12")
    if (boxes := objects.boxes) is not None:
        refuse(
            (boxes[:, 2] < boxes[:, 0]) | (boxes[:, 3] < boxes[:, 1]), "a box has a negative width or height"
        )


def holds(source: Source, listing: Listing, *, alone: bool = False) -> Contents:
    """What an input holds. `alone`: it is given to be scored without predictions."""
    if listing.suffix == ".png":
        return "masks"
    if listing.suffix == ".npy" or (alone and listing.suffix in (".json", *TABLE_SUFFIXES)):
        return "pairs"
    return "counts" if listing.suffix in TABLE_SUFFIXES else "objects"
