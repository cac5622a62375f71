"""Chooses the release that judges some labels, where the user names none.

To the default release a red and a green light are one kind, so it would take either for the other.
"""

from collections.abc import Callable, Iterable
from pathlib import Path

from roadlex.core.shipped import DEFAULT_RELEASE
from roadlex.labels.finer import finer_release
from roadlex.labels.labelset import LabelSet
from roadlex.taxonomy.load import load_taxonomy
from roadlex.taxonomy.model import Taxonomy


def fitting_taxonomy(
    ontology: Taxonomy | str | Path | None, read: Callable[[Taxonomy], Iterable[LabelSet]]
) -> Taxonomy:
    """The ontology that was named, or else the release that knows all that the labels name.

    `read` gives the label sets in use, as a taxonomy reads them.
    """
    if ontology is not None:
        return load_taxonomy(ontology)
    default = load_taxonomy(DEFAULT_RELEASE)
    if any(label.coarsened for labelset in read(default) for label in labelset.labels):
        return finer_release()
    return default
