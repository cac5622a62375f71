"""Label sets by name, from a user's file, or from bare names."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from roadlex.core.shipped import LABELSETS, locate, shipped_names
from roadlex.core.tablefile import TABLE_SUFFIXES
from roadlex.core.yamlfile import YamlFile, parse_yaml
from roadlex.labels.labelset import Label, LabelSet
from roadlex.labels.mapping import read_mapping
from roadlex.labels.readers import Listed
from roadlex.labels.readers.structured import read_json, read_xml, read_yaml
from roadlex.labels.readers.tabular import read_lines, read_tabular
from roadlex.taxonomy.model import Taxonomy


def shipped_labelsets() -> list[str]:
    return list(shipped_names(LABELSETS, ".yaml"))


def load_labelset(name_or_path: str | Path, taxonomy: Taxonomy) -> LabelSet:
    """A shipped label set by its name, or a user's list or mapping file. A `Path` is always the user's."""
    path = locate(name_or_path, LABELSETS, ".yaml", "label set")
    if path.parent == LABELSETS:
        return read_mapping(parse_yaml(path), taxonomy, shipped=True)
    # Shipped sets need neither the readers nor the resolver, which would slow their start.
    from roadlex.labels.resolve import labelset_from_list, with_what_names_say

    content = _read_labels(path)
    if isinstance(content, YamlFile):
        refined = partial(with_what_names_say, taxonomy=taxonomy)
        return replace(read_mapping(content, taxonomy, refined=refined), path=path)
    return replace(labelset_from_list(path.name, content, taxonomy), path=path)


def labelset_from_names(
    names: Iterable[str] | Mapping[int, str], taxonomy: Taxonomy, name: str = "labels"
) -> LabelSet:
    """Resolve names to kinds. A list's ids are its positions; a mapping gives each id's name."""
    from roadlex.labels.resolve import labelset_from_list

    numbered = names.items() if isinstance(names, Mapping) else enumerate(names)
    entries = [Listed(Label(text, id=number), f"{name}: label {number}") for number, text in numbered]
    return labelset_from_list(name, entries, taxonomy)


def _read_labels(path: Path) -> list[Listed] | YamlFile:
    """The labels that a file lists or, if it is a mapping file, its content."""
    suffix = path.suffix.lower()
    if suffix in TABLE_SUFFIXES:
        return read_tabular(path)
    readers = {".yaml": read_yaml, ".yml": read_yaml, ".json": read_json, ".xml": read_xml}
    return readers.get(suffix, read_lines)(path)
