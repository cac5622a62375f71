"""Readers of users' label lists, before any name is resolved."""

from pathlib import Path

from roadlex.core.tablefile import TABLE_SUFFIXES
from roadlex.core.yamlfile import YamlFile
from roadlex.labels.readers.listing import Listed
from roadlex.labels.readers.structured import read_json, read_xml, read_yaml
from roadlex.labels.readers.tabular import read_lines, read_tabular


def read_labels(path: Path) -> list[Listed] | YamlFile:
    """The labels that a file lists or, if it is a mapping file, its content."""
    suffix = path.suffix.lower()
    if suffix in TABLE_SUFFIXES:
        return read_tabular(path)
    readers = {".yaml": read_yaml, ".yml": read_yaml, ".json": read_json, ".xml": read_xml}
    return readers.get(suffix, read_lines)(path)
