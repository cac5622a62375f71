"""The weights that turn lost and wrongly applied duties into one number."""

import math
from collections import Counter
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from roadlex.core.severity import Grade
from roadlex.core.shipped import ONTOLOGY
from roadlex.core.yamlfile import Record, parse_yaml, read_yaml
from roadlex.rulebook.format import Texts
from roadlex.taxonomy.model import Rule

DEFAULT_WEIGHTS: Path = ONTOLOGY / "weights.yaml"

Amount = Annotated[float, Field(ge=0, le=1e12, allow_inf_nan=False)]
Share = Annotated[float, Field(ge=0, le=1, allow_inf_nan=False)]


class Band(Record):
    least: Amount
    most: Amount
    halfway: Annotated[float, Field(gt=0, allow_inf_nan=False)]

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if self.most < self.least:
            raise ValueError("`most` should be at least `least`")
        return self

    def at(self, amount: float) -> float:
        share = 1 if math.isinf(amount) else amount / (amount + self.halfway)
        return self.least + (self.most - self.least) * share


class LostDuty(Record):
    advice: Amount
    unlisted: Amount
    fine: Band
    points: Band
    ban_months: Band
    prison_months: Band

    def under(self, rule: Rule) -> float:
        """What the penalty adds to the cost of breaking this rule."""
        if not rule.penalties:
            return self.advice if rule.strength == "should" else self.unlisted
        rank = max(penalty.rank for penalty in rule.penalties)
        bands = (self.prison_months, self.ban_months, self.points, self.fine)
        return next((band.at(n) for band, n in zip(bands, rank, strict=True) if n), self.fine.least)


class Collision(Record):
    property_damage: Amount
    injury: Amount
    vulnerable_road_user: Amount

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if not self.property_damage <= self.injury <= self.vulnerable_road_user:
            raise ValueError("should rise from property_damage over injury to vulnerable_road_user")
        return self


class Harms(Record):
    nuisance: Amount
    property_damage: Amount
    injury: Amount
    death: Amount

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if not self.nuisance <= self.property_damage <= self.injury <= self.death:
            raise ValueError("should rise from nuisance over property_damage and injury to death")
        return self

    def of(self, grade: Grade) -> float:
        return 0 if grade == "none" else float(getattr(self, grade))


class Chances(Record):
    low: Share
    medium: Share
    high: Share

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if not self.low <= self.medium <= self.high:
            raise ValueError("should rise from low over medium to high")
        return self


class Needless(Record):
    chance: Share
    least_share: Share
    slight_doubt: Share


class WronglyApplied(Record):
    duty: Amount
    harmful_duty: Amount
    safety_share: Share


class FrequencyLevel(Record):
    rate: Annotated[float, Field(ge=1e-9, le=1e9, allow_inf_nan=False)]
    kinds: Texts


class _InEveryFormat(Record):
    lost_duty: LostDuty
    collision: Collision
    erratic: Amount
    wrongly_applied: WronglyApplied
    misread_share: Share
    frequency: list[FrequencyLevel] = Field(default_factory=list)

    @model_validator(mode="after")
    def _one_rate_each(self) -> Self:
        counts = Counter(kind for level in self.frequency for kind in set(level.kinds))
        if twice := sorted(kind for kind, count in counts.items() if count > 1):
            raise ValueError(f"`frequency` should list {twice[0]} in one level only")
        return self


class Weights(_InEveryFormat):
    """Field for field, `ontology/weights.yaml`, which says what each means."""

    format: Literal["2"]
    harm: Harms
    chance: Chances
    implying_share: Share
    needless: Needless


class _FirstFormat(_InEveryFormat):
    """It priced a duty by its penalty alone."""

    format: Literal["1"]
    collision_duties: Texts = Field(default_factory=list)
    """Needed no more: a collision now bounds every duty toward an object."""

    def upgraded(self) -> Weights:
        """Harms are priced on the file's own scale, that of its collisions."""
        shipped, collision = read_yaml(DEFAULT_WEIGHTS, Weights), self.collision
        harm = Harms(
            nuisance=collision.property_damage * shipped.harm.nuisance / shipped.harm.property_damage,
            property_damage=collision.property_damage,
            injury=collision.injury,
            death=collision.vulnerable_road_user,
        )
        kept = {name: getattr(self, name) for name in _InEveryFormat.model_fields}
        return shipped.model_copy(update=kept | {"harm": harm})


def read_weights(path: Path) -> Weights:
    file = parse_yaml(path)
    if isinstance(file.data, dict) and file.data.get("format") == "1":
        return file.checked(_FirstFormat).upgraded()
    return file.checked(Weights)
