"""How an evaluation matches and counts."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal, Self

import msgspec

from roadlex.core.arguments import argument
from roadlex.errors import InputError, suggest

_FOR_EVERY_INPUT = ("confidence", "annotated", "scored_only", "sightings")


class Options:
    """A dataclass whose fields a call also takes as keywords."""

    @classmethod
    def of(cls, settings: Self | None, options: Mapping[str, Any]) -> Self:
        """`settings`, with a call's keyword options put in. None stands for an option that is not given."""
        if not isinstance(settings, cls | None):
            raise InputError(
                f"{argument('settings')}: is no `{cls.__name__}`. Give the other options by keyword."
            )
        values = dict(vars(settings or cls()))
        for name, value in options.items():
            if name not in values:
                hint = suggest(name, [*values, "labels", "ontology"], "Leave it out.")
                raise InputError(f"{argument(name)}: there is no such option here. {hint}")
            if value is None:
                continue
            value = value.tolist() if hasattr(value, "tolist") else value  # from NumPy
            is_names = getattr(cls, name) == ()
            if is_names and isinstance(value, str):
                value = [value]
            try:
                values[name] = msgspec.convert(value, cls.__annotations__[name])
            except msgspec.ValidationError as error:
                raise InputError(f"{argument(name, value)}: {error}. Correct it.") from None
            if is_names:
                values[name] = tuple(dict.fromkeys(values[name]))
        return cls(**values)


@dataclass(frozen=True)
class Settings(Options):
    """Each is the command-line option of its name."""

    iou: float = 0.5
    """The least overlap of two boxes that are one object."""
    distance: float = 2.0
    """Two 3D objects are one if their centres are less than this many metres apart."""
    min_score: float | None = None
    max_range: float | None = None
    """Ignore 3D objects that are this many metres or more from the ego vehicle."""
    image_size: tuple[int, int] | None = None
    """For boxes given as fractions of an image whose size no file states."""
    common_frames: bool = False
    """Score only the frames that both inputs have."""
    resize: bool = False
    """Bring each predicted mask to the size of its truth."""
    unknown_as_void: bool = False
    annotated: tuple[str, ...] = ()
    """The only labels that the truth annotates, if it lists more."""
    scored_only: bool = False
    """Ignore the true labels that their benchmark does not score."""
    slice: tuple[str, ...] = ()
    """Columns or attributes for each of whose values the figures are given apart."""
    group_by: str | None = None
    """The column or attribute whose values are independent of each other."""
    sightings: float = 1.0
    """So many rows, counts, images or other units are worth one independent observation."""
    confidence: float = 0.95
    truth_column: str | None = None
    pred_column: str | None = None
    rows: Literal["truth", "predicted"] | None = None
    """What the rows of a confusion matrix stand for."""

    def __post_init__(self) -> None:
        checks = [
            ("iou", 0 < self.iou <= 1, "above 0 and at most 1"),
            ("distance", 0 < self.distance < 1e6, "a positive number of metres"),
            ("min_score", self.min_score is None or abs(self.min_score) < 1e300, "a number"),
            ("max_range", self.max_range is None or 0 < self.max_range < 1e9, "a positive number of metres"),
            ("image_size", min(self.image_size or [1]) > 0, "two positive numbers"),
            ("sightings", 1 <= self.sightings < 1e15, "1 or more"),
            ("confidence", 0.5 <= self.confidence < 1, "at least 0.5 and below 1"),
        ]
        if wrong := [
            f"{argument(name)} must be {want}, not {getattr(self, name)}."
            for name, ok, want in checks
            if not ok
        ]:
            raise InputError(*wrong)

    @property
    def attributes(self) -> list[str]:
        """The columns or attributes that the data must have."""
        return [*self.slice, *filter(None, [self.group_by])]

    def only(self, what: str, *names: str) -> None:
        """Refuses the settings that would have no effect on such input."""
        idle = [
            argument(field.name)
            for field in fields(self)
            if field.name not in (*names, *_FOR_EVERY_INPUT)
            and getattr(self, field.name) not in (field.default, [])
        ]
        if idle:
            raise InputError(f"{', '.join(idle)}: has no effect on {what}. Leave it out.")
