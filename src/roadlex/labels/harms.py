"""The harm of every requirement of an ontology, also where it states none."""

from pathlib import Path

from roadlex.core.severity import Harm
from roadlex.core.shipped import FINER_RELEASE, ONTOLOGY, RULEBOOKS
from roadlex.core.yamlfile import read_yaml
from roadlex.rulebook.format import RulebookFile
from roadlex.taxonomy.model import Requirement, Taxonomy


def harms_of(taxonomy: Taxonomy) -> dict[str, Harm]:
    """An ontology that was built before harms were stated takes those of the shipped requirements."""
    requirements = taxonomy.requirements
    # A joint build puts the country before the id.
    ids = {name: name.removeprefix(f"{entry.country}.") for name, entry in requirements.items()}
    shipped: dict[str, Harm] = {}
    if not any(entry.harm for entry in requirements.values()):
        shipped, finer = _stated_in(ONTOLOGY / "requirements"), _stated_in(RULEBOOKS / FINER_RELEASE)
        own = finer.keys() - shipped.keys()
        # That release restates some shared requirements, which is right only beside all its own.
        shipped = shipped | finer if own <= set(ids.values()) else finer | shipped
    return {
        name: entry.harm or shipped.get(ids[name]) or _safe_reading(entry)
        for name, entry in requirements.items()
    }


def _stated_in(folder: Path) -> dict[str, Harm]:
    return {
        name: Harm(**entry.harm.model_dump())
        for path in sorted(folder.glob("*.yaml"))
        for name, entry in read_yaml(path, RulebookFile).requirements.items()
        if entry.harm
    }


def _safe_reading(requirement: Requirement) -> Harm:
    """The worst that agrees with what the requirement does state."""
    return Harm(
        breach="nuisance" if requirement.permission else "death",
        chance="high",
        needless="death" if requirement.permission or requirement.harmful else "nuisance",
    )
