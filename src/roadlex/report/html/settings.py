"""How a result was made, for a reader who must be able to repeat it."""

from dataclasses import asdict

from roadlex.datasets.profile.result import Profile
from roadlex.datasets.result import CountScores, Evaluation
from roadlex.render.blocks import Table


def settings_table(result: Evaluation | CountScores | Profile) -> Table:
    rows = [
        (name, ", ".join(map(str, value)) if isinstance(value, tuple) else str(value))
        for name, value in (asdict(result.settings) | result.versions).items()
        if value is not None and value is not False and value != ()
    ]
    return Table(("Name", "Value"), rows, "Settings and versions")
