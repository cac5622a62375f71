"""What an object needs from the car: its requirements and its safety attributes, as one set of ids."""

from roadlex.core.severity import Severity
from roadlex.taxonomy.model import Kind, Taxonomy

ERRATIC = "safety:erratic"
SEVERITY_STEPS = {severity: f"safety:{severity.id}" for severity in Severity if severity}
"""A severity includes the steps below it, so that set difference gives what is underrated."""

SAFETY_NEEDS = {
    SEVERITY_STEPS[Severity.VULNERABLE_ROAD_USER]: "treat it as a vulnerable road user",
    SEVERITY_STEPS[Severity.INJURY]: "expect a collision with it to injure someone",
    SEVERITY_STEPS[Severity.PROPERTY_DAMAGE]: "expect a collision with it to cause damage",
    ERRATIC: "expect it to move erratically",
}


def needs_of(kind: Kind) -> frozenset[str]:
    steps = [need for severity, need in SEVERITY_STEPS.items() if severity <= kind.severity]
    return kind.requirements.union(steps, [ERRATIC] * kind.erratic)


def need_text(need: str, taxonomy: Taxonomy) -> str:
    return SAFETY_NEEDS.get(need) or taxonomy.requirements[need].text


def is_harmful(need: str, taxonomy: Taxonomy) -> bool:
    """Assuming it "to be safe" is not safe."""
    return need not in SAFETY_NEEDS and taxonomy.requirements[need].harmful is not None


def safety_word(need: str) -> str:
    """As results name a safety need: `property damage`."""
    return need.partition(":")[2].replace("_", " ")
