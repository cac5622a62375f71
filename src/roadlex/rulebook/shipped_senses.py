"""The WordNet senses that the shipped kinds pin."""

from roadlex.core.shipped import ONTOLOGY, RULEBOOKS
from roadlex.core.yamlfile import read_yaml
from roadlex.rulebook.format import RulebookFile


def shipped_senses() -> set[str]:
    paths = [path for folder in (ONTOLOGY / "kinds", RULEBOOKS) for path in folder.rglob("*.yaml")]
    return {
        kind.wordnet
        for path in paths
        for kind in read_yaml(path, RulebookFile).kinds.values()
        if kind.wordnet
    }
