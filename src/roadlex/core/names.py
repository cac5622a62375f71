"""Long lists of names in a short space."""

from collections.abc import Iterable


def some(names: Iterable[object], shown: int | None = 4) -> str:
    """The first few names, and how many more there are. None shows them all."""
    texts = [str(name) for name in names]
    if shown is None or len(texts) <= shown + 1:
        return ", ".join(texts)
    return f"{', '.join(texts[:shown])} and {len(texts) - shown:,} more"
