"""From YAML to a checked model. The ids below are known by name, so no rulebook need define them."""

PERCEIVE = "perceive"
AVOID_COLLISION = "avoid_collision"
GENERAL_RULES = "general_rules"
