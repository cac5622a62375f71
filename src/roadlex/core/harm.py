"""What is risked by breaking a duty, and by obeying it where it does not hold."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from roadlex.core.severity import Severity

Grade = Literal["none", "nuisance", "property_damage", "injury", "death"]
Chance = Literal["low", "medium", "high"]

_OF_COLLISION: dict[Severity, Grade] = {
    Severity.PROPERTY_DAMAGE: "property_damage",
    Severity.INJURY: "injury",
}


@dataclass(frozen=True)
class Harm:
    breach: Grade
    """The worst that a breach plausibly leads to."""
    chance: Chance
    """That it comes to this when the vehicle meets the object and does not know of the duty."""
    needless: Grade
    """The worst that obeying it plausibly leads to where it does not hold."""
    protects_others: bool = False
    """The harm falls on others than the object, so a collision with the object is no bound for it."""

    def toward(self, severity: Severity) -> "Harm":
        """With no grade above what a collision with such an object does, where that bounds it."""
        if self.protects_others or severity not in _OF_COLLISION:
            return self
        breach, needless = (
            min(grade, _OF_COLLISION[severity], key=get_args(Grade).index)
            for grade in (self.breach, self.needless)
        )
        return replace(self, breach=breach, needless=needless)

    @property
    def breach_words(self) -> str:
        return "none" if self.breach == "none" else f"{self.breach.replace('_', ' ')}, {self.chance} chance"

    @property
    def needless_words(self) -> str:
        return self.needless.replace("_", " ")

    @property
    def words(self) -> str:
        whom = ", to others" if self.protects_others else ""
        return f"{self.breach_words}{whom} (if needless: {self.needless_words})"
