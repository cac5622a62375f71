"""A rulebook with its files and the rulebooks that it extends merged into one."""

from dataclasses import dataclass, field
from pathlib import Path

from roadlex.core.yamlfile import YamlFile
from roadlex.rulebook.format import (
    Analogy,
    Attribute,
    Concept,
    Header,
    Kind,
    Omission,
    Penalty,
    Precedence,
    Requirement,
    Rule,
)


@dataclass
class Rulebook:
    path: Path
    """The folder or single file that was named."""
    header: Header
    shared_kinds: dict[str, Kind] = field(default_factory=dict)
    """The kinds that every country shares, before any rulebook replaced one."""
    kinds: dict[str, Kind] = field(default_factory=dict)
    states: dict[str, Concept] = field(default_factory=dict)
    attributes: dict[str, Attribute] = field(default_factory=dict)
    edge_cases: dict[str, Concept] = field(default_factory=dict)
    terms: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    requirements: dict[str, Requirement] = field(default_factory=dict)
    rules: dict[str, Rule] = field(default_factory=dict)
    analogies: dict[str, Analogy] = field(default_factory=dict)
    precedence: dict[str, Precedence] = field(default_factory=dict)
    penalties: dict[str, Penalty] = field(default_factory=dict)
    no_rule: dict[str, Omission] = field(default_factory=dict)
    unused_penalties: dict[str, Omission] = field(default_factory=dict)
    fingerprints: dict[str, str] = field(default_factory=dict)
    sources: dict[tuple[str, str], YamlFile] = field(default_factory=dict)
    """The file of each entry, by section and key. It also lists entries too broken to be read."""

    @property
    def folder(self) -> Path:
        return self.path if self.path.is_dir() else self.path.parent

    def where(self, section: str, key: str, *inner: str | int) -> str:
        """`file:line` of an entry, or of a field inside it."""
        source = self.sources.get((section, key))
        return source.where(section, key, *inner) if source else str(self.path)
