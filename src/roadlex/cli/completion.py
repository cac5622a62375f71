"""What the shell offers where a shipped name may stand. If none fits, it goes on to file names."""

from collections.abc import Callable
from pathlib import Path

from roadlex.core.shipped import shipped_names


def shipped(folder: Path, suffix: str) -> Callable[[str], list[str]]:
    return lambda incomplete: [name for name in shipped_names(folder, suffix) if name.startswith(incomplete)]
