"""What `duties` shows about a scene."""

from dataclasses import asdict
from typing import Any

from roadlex.core.names import some
from roadlex.render.blocks import Table
from roadlex.scenarios.duties import SceneDuties, SceneObject
from roadlex.taxonomy.explain import DutyRecord


def duties_text(result: SceneDuties) -> list[Table | str]:
    """An overview, and then the duties once for all objects that have the same."""
    known = [found for found in result.objects if found.duties or found.kinds]
    overview = [
        (found.name, ", ".join(found.kinds), ", ".join(found.categories), len(found.duties))
        for found in known
    ]
    blocks: list[Table | str] = [
        Table(["object", "kind", "legal category", "duties"], overview, f"Under {result.taxonomy.name}")
    ]
    if unknown := [found.name for found in result.objects if not found.duties and not found.kinds]:
        blocks.append(f"Of no known kind, so that nothing is said of their duties: {some(unknown, 20)}.")
    alike: dict[object, list[SceneObject]] = {}
    for found in known:
        alike.setdefault((found.kinds, found.categories, tuple(found.may_be)), []).append(found)
    for group in alike.values():
        first, names = group[0], some([found.name for found in group])
        rows = [DutyRecord.of(duty).row() for duty in first.duties]
        blocks.append(Table(["duty of the car", "provisions", "severest penalty"], rows, f"Toward {names}"))
        if first.may_be:
            kinds = some([f"{kind} (+{len(more)})" for kind, more in first.may_be.items()], 8)
            blocks.append(f"The scene leaves the kind of {names} open. More duties hold toward: {kinds}.")
    return blocks


def duties_table(result: SceneDuties) -> Table:
    rows = []
    for found in result.objects:
        about = (found.iri, found.name, *map(" ".join, (found.kinds, found.categories, found.may_be)))
        duties = [(duty.requirement.id, *DutyRecord.of(duty).row(most=None)) for duty in found.duties]
        rows += [(*about, *duty) for duty in duties or [("",) * 4]]
    columns = ["iri", "name", "kinds", "categories", "may_be"]
    return Table([*columns, "requirement", "text", "provisions", "severest_penalty"], rows)


def duties_json(result: SceneDuties) -> dict[str, Any]:
    """Each duty's rules and penalties stand once for all objects of one kind, under `duty_lists`."""
    lists: dict[int, int] = {}
    duties: list[object] = []
    for found in result.objects:
        if lists.setdefault(id(found.duties), len(duties)) == len(duties):
            duties.append([asdict(DutyRecord.of(duty)) for duty in found.duties])
    objects = [
        {
            "iri": found.iri,
            "name": found.name,
            "kinds": found.kinds,
            "categories": found.categories,
            "may_be": found.may_be,
            "requirements": [duty.requirement.id for duty in found.duties],
            "duty_list": lists[id(found.duties)],
        }
        for found in result.objects
    ]
    return {"ontology": result.taxonomy.name, "objects": objects, "duty_lists": duties}
