"""Reading users' files, and writing ours whole or not at all."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from roadlex.errors import InputError

MEGABYTE = 1 << 20


def read_bytes(path: Path, max_megabytes: int) -> bytes:
    """The file's content, refused unread if it is past the limit."""
    limit = max_megabytes * MEGABYTE
    try:
        if path.is_file():
            if path.stat().st_size <= limit:
                return path.read_bytes()
        else:
            with path.open("rb") as pipe:  # its size is known only once it is read
                if len(content := pipe.read(limit + 1)) <= limit:
                    return content
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}. Check the path.") from error
    raise InputError(f"{path}: larger than the limit of {max_megabytes} MB for such a file. Split it.")


def read_text(path: Path, max_megabytes: int) -> str:
    """The file's text, as editors and spreadsheets save it."""
    return decode(read_bytes(path, max_megabytes), path)


def decode(content: bytes, path: Path) -> str:
    from charset_normalizer import from_bytes

    # The default threshold rejects valid text that merely looks untidy, such as a table of symbols.
    decoded = from_bytes(
        content,
        cp_isolation=["ascii", "utf_8", "utf_16", "cp1252"],
        threshold=10.0,
        preemptive_behaviour=False,
    ).best()
    if decoded is None:
        raise InputError(f"{path}: not a text file. Save it as UTF-8 text.")
    return str(decoded)


def keep_inputs(output: Path | None, *inputs: str | Path | None) -> None:
    """Refuses an output that is one of the inputs, under whatever name or link."""
    paths = (Path(name) for name in inputs if name)
    if output and output.exists() and any(path.exists() and output.samefile(path) for path in paths):
        raise InputError(f"{output}: is an input, and would be overwritten. Choose another path.")


def write_files(contents: Mapping[Path, str | bytes], remove: Iterable[Path] = ()) -> None:
    """Replace and remove the files only once every one of them is written in full."""
    drafts: dict[Path, Path] = {}
    spares: dict[Path, Path | None] = {}
    new_folders: list[Path] = []
    try:
        for path, content in contents.items():
            data = content.encode() if isinstance(content, str) else content
            if path.exists() and not path.is_file():
                path.write_bytes(data)  # a device or a pipe must not be replaced; a folder fails here
                continue
            target = path.resolve()
            new_folders += takewhile(lambda folder: not folder.exists(), target.parents)
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = drafts[target] = _hidden_beside(target, "tmp")
            draft.write_bytes(data)
            if target.exists():
                draft.chmod(target.stat().st_mode)
        _commit(dict.fromkeys(remove) | drafts, spares)
        _discard(spares.values())
    except BaseException as error:
        _discard([*drafts.values(), *spares.values()])
        for folder in sorted(new_folders, reverse=True):
            with suppress(OSError):
                folder.rmdir()
        if isinstance(error, OSError):
            raise _unwritable(path, error) from error
        raise


def _commit(drafts: Mapping[Path, Path | None], spares: dict[Path, Path | None]) -> None:
    """A path without a draft is removed. If a step fails or is interrupted, those before it are undone."""
    try:
        for path, draft in drafts.items():
            spares[path] = spare = _hidden_beside(path, "old") if path.exists() else None
            if spare:
                try:
                    spare.hardlink_to(path)
                except OSError:  # without hard links, the file is absent for a moment
                    path.replace(spare)
            if draft:
                draft.replace(path)
            else:
                path.unlink(missing_ok=True)
    except BaseException as error:
        for changed, spare in spares.items():
            with suppress(OSError):
                spare.replace(changed) if spare else changed.unlink()
        if isinstance(error, OSError):
            raise _unwritable(path, error) from error
        raise


def _hidden_beside(path: Path, ending: str) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.{ending}")


def _discard(paths: Iterable[Path | None]) -> None:
    for path in filter(None, paths):
        with suppress(OSError):
            path.unlink()


def _unwritable(path: Path, error: OSError) -> InputError:
    return InputError(f"{path}: cannot be written: {error.strerror}. Choose another path.")
