"""From the files and folders that a user names to the laws in them."""

import io
import zipfile
import zlib
from codecs import BOM_UTF8
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from roadlex.core.files import MEGABYTE, read_bytes, read_text
from roadlex.errors import InputError
from roadlex.law.model import Law
from roadlex.law.readers import FOLDER_READERS, FORMS, MARKDOWN_READERS, XML_READERS

MAX_MEGABYTES = 32
MAX_DEPTH = 3
MAX_FILES = 1000

_SUFFIXES = (".xml", ".zip", ".md")
_WANTED = f"Give {FORMS}: see docs/trace.md."


@dataclass(frozen=True)
class Texts:
    laws: dict[str, Law]
    """By name."""
    passed_over: tuple[Law, ...]
    """Versions in sub-folders, left for one nearer to the folder that was named."""


def read_laws(paths: Iterable[str | Path]) -> Texts:
    """One version of each law in these files and folders."""
    named = [Path(path) for path in paths]
    found: list[Law] = []
    passed_over: list[Law] = []
    for folder in (path for path in named if path.is_dir()):
        nearest: list[Law] = []
        for files in _levels(folder):
            known = {law.name for law in nearest}
            for law in _read(files)[0]:
                (passed_over if law.name in known else nearest).append(law)
        if not nearest:
            raise InputError(f"{folder}: holds no legal text that roadlex reads. {_WANTED}")
        found += nearest
    laws, unread = _read([path for path in named if not path.is_dir()])
    if unread:
        raise InputError(*(f"{path}: not a legal text that roadlex reads. {_WANTED}" for path in unread))
    return Texts(_one_of_each(found + laws), tuple(passed_over))


def _levels(folder: Path) -> Iterator[list[Path]]:
    """The folder's files, then those one level down, and so on."""
    folders = [folder]
    count = 0
    for _ in range(MAX_DEPTH):
        try:
            entries = sorted(path for inner in folders for path in inner.iterdir() if path.name[0] != ".")
        except OSError as error:
            raise InputError(f"{error.filename}: cannot be read: {error.strerror}. Check the path.") from None
        files = [path for path in entries if path.suffix.lower() in _SUFFIXES and path.is_file()]
        if (count := count + len(files)) > MAX_FILES:
            raise InputError(f"{folder}: holds over {MAX_FILES} files to read. Name the ones with the law.")
        yield files
        folders = [path for path in entries if path.is_dir()]


def _read(files: list[Path]) -> tuple[list[Law], list[Path]]:
    """The laws in these files, and the files that hold none."""
    laws: list[Law] = []
    pages: dict[Path, dict[Path, str]] = defaultdict(dict)
    for path in files:
        if path.suffix.lower() == ".md":
            markdown = _markdown_in(path)
            held = [law for reader in MARKDOWN_READERS if (law := reader(markdown, path))]
            if not held:
                pages[path.parent][path] = markdown
        else:
            held = [law for xml in _xml_in(path) for reader in XML_READERS if (law := reader(xml, path))]
        laws += held
    used = {law.path for law in laws}
    for folder, markdowns in pages.items():
        for pick, read in FOLDER_READERS:
            if picked := pick(markdowns):
                laws.append(read(picked, folder))
                used.update(picked)
    return laws, [path for path in files if path not in used]


def _markdown_in(path: Path) -> str:
    lines = read_text(path, MAX_MEGABYTES).replace("\N{NO-BREAK SPACE}", " ").strip().splitlines()
    return "".join(f"{line.rstrip()}\n" for line in lines)


def _xml_in(path: Path) -> list[bytes]:
    content = read_bytes(path, MAX_MEGABYTES)
    if path.suffix.lower() == ".xml" or content.removeprefix(BOM_UTF8).lstrip().startswith(b"<?xml"):
        return [content]
    if path.suffix.lower() != ".zip":
        return []
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = [
                member
                for member in archive.infolist()
                if member.filename.lower().endswith(".xml") and not Path(member.filename).name.startswith(".")
            ]
            if sum(member.file_size for member in members) > MAX_MEGABYTES * MEGABYTE:
                raise InputError(
                    f"{path}: unpacks to over {MAX_MEGABYTES} MB of XML, the limit. Give one law's zip."
                )
            return [archive.open(member).read(member.file_size) for member in members]
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"{path}: not readable as a zip: {error}. Download the file again.") from None


def _one_of_each(found: list[Law]) -> dict[str, Law]:
    laws: dict[str, Law] = {}
    clashes = [
        f"{law.path} ({law.version or 'no date'}) and {first.path} ({first.version or 'no date'}) are two "
        f"versions of the {law.name}. Give one of them."
        for law in found
        if (first := laws.setdefault(law.name, law)) != law
    ]
    if clashes:
        raise InputError(*clashes)
    return laws
