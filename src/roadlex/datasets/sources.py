"""An input as the user names it: its options, which files it holds, and their hash."""

import hashlib
import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fnmatch import fnmatch
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args

from roadlex.core.arguments import argument, as_path
from roadlex.core.files import decode, read_bytes
from roadlex.core.jsonfile import JsonFile
from roadlex.core.names import counted, some
from roadlex.core.tablefile import TABLE_SUFFIXES
from roadlex.errors import InputError
from roadlex.labels.labelset import LabelSet
from roadlex.labels.load import Labels

Ids = Literal["id", "eval_id", "from_1", "colour"]
Item = TypeVar("Item")
Result = TypeVar("Result")

MAX_LISTED_PROBLEMS = 20
MAX_JSON_MEGABYTES = 4096
PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff")
CLASS_LIST = re.compile(r"classes\.txt|data\.ya?ml|dataset\.yaml|[^.].*\.names", re.IGNORECASE)

_ANNOTATION_SUFFIXES = (".json", ".xml", ".txt", ".png")
_TABLE_SUFFIXES = (*TABLE_SUFFIXES, ".parquet")
_HIDDEN = (".", "__MACOSX")
# Exports put such files beside their annotations. An image may have the same name, so the content decides.
_SIDE_NAME = re.compile(
    r"(classes|labels|label_colou?rs|readme.*|licen[cs]e.*|train|val|valid|trainval|test)\.txt|notes\.json"
)
_NUMBER = rb"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?"
_ROW_OF_NUMBERS = re.compile(rb"\W{0,99}(?:\S+[ \t]+){0,3}?%s(?:[ \t,;]+%s){4}" % (_NUMBER, _NUMBER))
_JSON_ANNOTATIONS = re.compile(rb'"(annotations|category_id|box2d|frames|openlabel|results)"\s*:')


@dataclass(frozen=True)
class Source:
    """A file or folder of truth or predictions, with what its content cannot tell."""

    path: str | Path
    labels: Labels | None = None
    """A shipped or a loaded label set, a file of labels, a list of names, or the names by id."""
    ids: Ids | None = None
    """Which numbering of that label set the files use. `from_1` is its numbering from 0, plus one."""
    files: str | None = None
    """Read only the files of a folder whose names match this pattern, such as `*_labelIds.png`."""
    columns: str | None = None
    """The order of the numbers in text detections, such as `score,x1,y1,x2,y2`."""
    camera: str | None = None
    """The camera to read from an OpenLABEL file."""
    prefix: str = ""
    """For messages, how this input's arguments begin: `pred_` or `versus_`, or a text up to a comma."""

    def __post_init__(self) -> None:
        as_path("path", self.path, "the path of a file or folder")

    @property
    def is_file(self) -> bool:
        return Path(self.path).is_file()

    @property
    def is_truth(self) -> bool:
        return self.prefix not in ("pred_", "versus_")

    def option(self, name: str, value: object = None) -> str:
        """The argument that sets one of its fields."""
        if self.prefix.endswith(","):
            return f"{self.prefix}{name}={value or ''}"
        # A second model shares the first one's way of reading files, and all share the camera.
        is_shared = self.prefix == "versus_" and name in ("files", "columns")
        return argument(name if name == "camera" else f"{'pred_' if is_shared else self.prefix}{name}", value)


def as_source(given: Source | str | Path, prefix: str, **reading: Any) -> Source:
    """`reading` fills those fields of a `Source` that it leaves open."""
    source = given if isinstance(given, Source) else Source(given)
    reading = {name: value for name, value in reading.items() if value is not None}
    twice = [name for name in reading if getattr(source, name) is not None]
    source = replace(source, prefix=prefix, **reading)
    if twice:
        raise InputError(f"{source.option(twice[0])}: its `Source` says that too. Give it once.")
    for name in ("files", "columns", "camera"):
        if not isinstance(getattr(source, name), str | None):
            raise InputError(f"{source.option(name)}: is no text. Give it as one string.")
    if source.ids not in (None, *get_args(Ids)):
        raise InputError(f"{source.option('ids')}: {source.ids!r} is none of {some(get_args(Ids))}.")
    labels: Any = source.labels
    if isinstance(labels, str | Path | LabelSet | None):
        return source
    # A pandas column may hold its ids in its index, or be a selection of rows.
    if hasattr(labels, "iloc") and list(labels.index) != list(range(len(labels))):
        raise InputError(
            f"{source.option('labels')}: its index differs from its positions. For the index as ids give "
            "its `to_dict()`, and for the positions its `tolist()`."
        )
    # A copy, which can be read twice and asked whether it is empty.
    is_ordered = isinstance(labels, Iterable) and not isinstance(labels, Set)
    if is_ordered and (names := dict(labels if isinstance(labels, Mapping) else enumerate(labels))):
        return replace(source, labels=names)
    raise InputError(
        f"{source.option('labels')}: is no label set. Give a shipped one's name, a path, a list of names in "
        "the order of their ids, or a mapping from id to name."
    )


def ontology_of(sources: Iterable[Source]) -> str | None:
    """That against which a loaded label set was read, if one is given."""
    return next((source.labels.ontology for source in sources if isinstance(source.labels, LabelSet)), None)


def refuse_idle_options(sources: Sequence[Source], formats: Sequence[str] = ()) -> None:
    """An option must have an effect on one of the inputs that it is given for.

    `formats` are those of the objects that were read. Masks, tables and saved results have none.
    """
    read_as = list(zip(sources, formats or ["other"] * len(sources), strict=True))
    uses = {
        "files": ("a folder", [Path(source.path).is_dir() for source in sources]),
        "columns": (
            "YOLO text rows and tables of boxes",
            [form in ("yolo", "boxes", "") for _, form in read_as],
        ),
        "camera": ("OpenLABEL", [form == "openlabel" for _, form in read_as]),
    }
    problems = Problems()
    for name, (what, applies) in uses.items():
        given = [pair for pair in zip(sources, applies, strict=True) if getattr(pair[0], name) is not None]
        obeyed = {source.option(name) for source, is_used in given if is_used}
        for source, _ in given:
            if (option := source.option(name)) not in obeyed:
                paths = dict.fromkeys(str(other.path) for other, _ in given if other.option(name) == option)
                problems.append(
                    f"{option}: is for {what}, and has no effect on {' or '.join(paths)}. Leave it out."
                )
    Problems(dict.fromkeys(problems)).refuse()


@dataclass(frozen=True)
class Listing:
    """The files of an input. They share one suffix."""

    root: Path
    names: list[str]
    """Below `root`, in order. Empty if `root` is the file itself."""
    suffix: str
    notes: tuple[str, ...] = ()
    """Which other files the folder holds."""

    def __len__(self) -> int:
        return len(self.names) or 1

    def files(self) -> list[tuple[Path, str]]:
        """Each file's path and name."""
        return [(self.root / name, name) for name in self.names] or [(self.root, self.root.name)]

    def without(self, names: list[str], why: str) -> "Listing":
        note = f"{self.root}: left out {_counted({why: names})}."
        kept = sorted({*self.names}.difference(names))
        return replace(self, names=kept, notes=(*self.notes, note)) if names else self


@dataclass(frozen=True)
class InputFile:
    """What a reader is given. It is parsed once, however many readers look at it."""

    path: Path
    name: str
    """Below the input's folder."""
    content: bytes
    source: Source
    wanted: Sequence[str]
    """Fields to keep as attributes, beside those that the format itself calls so."""
    listing: Listing
    """It and the files that are read with it."""

    @property
    def part(self) -> str:
        return without_suffix(self.name)

    def fault(self, problem: str, line: object = None) -> InputError:
        return InputError(f"{self.path}:{line}: {problem}" if line else f"{self.path}: {problem}")

    @cached_property
    def json(self) -> JsonFile:
        return JsonFile(self.path, self.content)

    @cached_property
    def lines(self) -> list[str]:
        # Looking for the encoding would take longer than all else, in a folder of small files.
        is_plain = self.content.isascii() and b"\0" not in self.content
        return (self.content.decode() if is_plain else decode(self.content, self.path)).splitlines()

    @property
    def first_line(self) -> str:
        return next(filter(str.strip, self.lines), "")


def list_files(source: Source) -> Listing:
    root = Path(source.path)
    if not root.exists():
        raise InputError(f"{root}: no such file or folder. Check the path.")
    if not root.is_dir():
        return Listing(root, [], root.suffix.lower())
    visible, passed_over = walk(root)
    found: dict[str, list[str]] = defaultdict(list)
    left_out = defaultdict(list, passed_over)
    own_labels = os.path.relpath(source.labels, root) if isinstance(source.labels, str | Path) else None
    for name in visible:
        base = name.rpartition("/")[2]
        _, dot, ending = base.rpartition(".")
        suffix = dot + ending.lower()
        if name == own_labels:
            continue
        if suffix not in _ANNOTATION_SUFFIXES and suffix not in _TABLE_SUFFIXES:
            left_out["of other types"].append(name)
        elif source.files and not _matches(name, suffix, source.files):
            left_out[f"not matching {source.files!r}"].append(name)
        elif _SIDE_NAME.fullmatch(base.lower()) and not _holds_annotations(root / name):
            left_out["without annotations"].append(name)
        else:
            found[suffix].append(name)
    if not found.keys().isdisjoint(_ANNOTATION_SUFFIXES):  # beside these, a table is a summary or a list
        left_out["of other types"] += [name for suffix in _TABLE_SUFFIXES for name in found.pop(suffix, ())]
    if ".png" in found:
        annotated = {stem(name) for suffix in (".txt", ".xml") for name in found.get(suffix, ())}
        if not annotated.isdisjoint(map(stem, found[".png"])):
            left_out["of other types"] += found.pop(".png")  # the photographs that the other files annotate
    if not found:
        wanted = f"that matches {source.files!r}" if source.files else "of annotations"
        others = f" Left out: {_counted(left_out)}." if left_out else ""
        raise InputError(
            f"{root}: holds no file {wanted} (.json, .xml, .txt, .png or a table).{others} Check the path."
        )
    if len(found) > 1:
        kinds = ", ".join(f"{len(names):,} {suffix}" for suffix, names in sorted(found.items()))
        raise InputError(
            f"{root}: holds files of several types ({kinds}). Name a folder below it, or choose with "
            f"{source.option('files')} '*{max(found, key=lambda suffix: len(found[suffix]))}'."
        )
    [(suffix, names)] = found.items()
    _refuse_twins(root, names, suffix)
    # The list of classes at the top is no annotation, but it is read. So are the files around MOT's truth.
    sequences = [name.removesuffix("gt/gt.txt") for name in names if name.endswith("gt/gt.txt")]
    read = {folder + name for folder in sequences for name in ("seqinfo.ini", "gt/labels.txt")}
    read.update(name for name in visible if "/" not in name and CLASS_LIST.fullmatch(name))
    unread = {why: [name for name in each if name not in read] for why, each in left_out.items()}
    listed = _counted(unread)
    return Listing(root, sorted(names), suffix, (f"{root}: left out {listed}.",) if listed else ())


def _matches(name: str, suffix: str, pattern: str) -> bool:
    spellings = {name, name[: -len(suffix)] + suffix}
    return any(fnmatch(each, pattern) or fnmatch(each.rpartition("/")[2], pattern) for each in spellings)


def _holds_annotations(path: Path) -> bool:
    content = read_bytes(path, MAX_JSON_MEGABYTES).replace(b"\0", b"")  # of UTF-16
    if path.suffix.lower() == ".json":
        return _JSON_ANNOTATIONS.search(content) is not None
    if not content.strip():  # an image without objects, or a list that nothing was put in
        has_photograph = any(path.with_suffix(suffix).exists() for suffix in PHOTO_SUFFIXES)
        return has_photograph or not path.stem.isalpha()
    return _ROW_OF_NUMBERS.match(content) is not None


def _refuse_twins(root: Path, names: list[str], suffix: str) -> None:
    usual = Counter(name[: -len(suffix)] + suffix for name in names if not name.endswith(suffix))
    usual.update(usual.keys() & names)
    if twins := sorted(name for name, count in usual.items() if count > 1):
        raise InputError(f"{root}: holds {some(twins)} twice, with the ending in two spellings. Remove one.")


def _counted(left_out: Mapping[str, list[str]]) -> str:
    """`left_out` holds the names of files under the reason why they are not read."""

    def examples(names: list[str]) -> str:
        # A stray label file must not hide among a thousand photographs.
        ordered = sorted(names)
        one_a_type = {name.rpartition(".")[2]: name for name in reversed(ordered)}
        return some(dict.fromkeys([*sorted(one_a_type.values()), *ordered]), max(3, min(len(one_a_type), 10)))

    return "; ".join(
        f"{counted(len(names), 'file')} {why} ({examples(names)})"
        for why, names in sorted(left_out.items())
        if names
    )


def walk(root: Path) -> tuple[list[str], dict[str, list[str]]]:
    """The names of the visible files at any depth, and by reason what was passed over.

    Links are followed, but to each folder once.
    """

    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename}: cannot be read: {error.strerror}. Check its permissions.")

    seen, visible, passed_over = set(), [], defaultdict(list)
    for folder, folders, names in os.walk(root, onerror=refuse, followlinks=True):
        below = "".join(f"{part}/" for part in Path(folder).relative_to(root).parts)
        if (real := os.path.realpath(folder)) in seen:
            passed_over["linked to a folder that is read"].append(below)
            folders.clear()
            continue
        seen.add(real)
        hidden = [name for name in (*names, *folders) if name.startswith(_HIDDEN)]
        if hidden:
            passed_over["with a hidden name"] += [below + name for name in hidden]
        folders[:] = sorted(name for name in folders if not name.startswith(_HIDDEN))
        visible += [below + name for name in names if not name.startswith(_HIDDEN)]
    return visible, passed_over


_FILE_SUFFIX = re.compile(r"\.(jpe?g|png|bmp|webp|tiff?|ppm|txt|xml|json|bin|pcd)$", re.IGNORECASE)


def without_suffix(name: str) -> str:
    """Other dots belong to the name, as in a time stamp."""
    return _FILE_SUFFIX.sub("", name.replace("\\", "/"))


def stem(name: str) -> str:
    return without_suffix(name).rpartition("/")[2]


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class InputHash:
    """A file's SHA-256; for a folder, that of the lines that `sha256sum` prints for its files in order."""

    def __init__(self, listing: Listing) -> None:
        self._is_folder = bool(listing.names)
        self._lines = hashlib.sha256()
        self._last = ""

    def add(self, digests: Iterable[tuple[str, str]]) -> None:
        for name, self._last in digests:
            self._lines.update(os.fsencode(f"{self._last}  {name}\n"))

    def __str__(self) -> str:
        return self._lines.hexdigest() if self._is_folder else self._last


class Problems(list[str]):
    """Goes on past a bad file, so that one run names them all."""

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.extend(error.problems)

    @classmethod
    def map(cls, work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        """Raises all that was wrong at the end, for the caller to collect."""
        problems, results = cls(), []
        for item in items:
            try:
                results.append(work(item))
            except InputError as error:
                problems.extend(error.problems)
        if problems:
            raise InputError(*problems)
        return results

    def refuse(self) -> None:
        if (more := len(self) - MAX_LISTED_PROBLEMS) > 0:
            raise InputError(*self[:MAX_LISTED_PROBLEMS], f"and {more:,} more.")
        if self:
            raise InputError(*self)
