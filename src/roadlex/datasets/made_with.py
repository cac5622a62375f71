"""The ontology under which a saved result was made."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from roadlex.core.files import read_bytes
from roadlex.core.jsonfile import JsonFile
from roadlex.core.shipped import DEFAULT_RELEASE, ONTOLOGY, shipped_names
from roadlex.core.yamlfile import Record, read_yaml
from roadlex.datasets.result import MAX_MEGABYTES
from roadlex.rulebook.format import FormatVersion, Text, Texts
from roadlex.taxonomy.model import Taxonomy


class _EarlierBuilds(Record):
    format: FormatVersion
    builds: dict[Text, Texts]


def shipped_release(versions: Mapping[str, str]) -> str:
    """The release that a result names, or the default if it was made under the user's own ontology."""
    name = versions.get("ontology", "").partition(" ")[0]
    return name if name in shipped_names(ONTOLOGY, ".owl") else DEFAULT_RELEASE


def release_of(results: Iterable[Path]) -> str:
    """That of the first of these files. Whoever loads them says what is wrong with one."""
    for path in results:
        file = JsonFile(path, read_bytes(path, MAX_MEGABYTES))
        if not file.is_list and "versions" in file.members:
            return shipped_release(file.decode(dict[str, str], "a saved result", "versions"))
    return DEFAULT_RELEASE


def is_of_earlier_build(versions: Mapping[str, str], taxonomy: Taxonomy) -> bool:
    """It was made with the shipped file that this one has replaced."""
    builds = read_yaml(ONTOLOGY / "earlier-builds.yaml", _EarlierBuilds).builds
    return taxonomy.path.parent == ONTOLOGY and versions.get("ontology_sha256") in builds.get(
        taxonomy.name, []
    )
