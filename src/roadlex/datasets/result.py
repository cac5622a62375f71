"""The result of an evaluation, and its JSON form. Field for field, the two are the same."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import msgspec

from roadlex.core.files import read_bytes
from roadlex.core.jsonfile import JsonFile, Shape
from roadlex.core.shipped import DEFAULT_RELEASE, ONTOLOGY, shipped_names
from roadlex.core.yamlfile import Record, read_yaml
from roadlex.datasets.interval import Rate
from roadlex.datasets.settings import Settings
from roadlex.errors import InputError
from roadlex.rulebook.format import FormatVersion, Text, Texts
from roadlex.taxonomy.model import Taxonomy

FORMAT = 1
MAX_MEGABYTES = 512

Outcome = Literal["hit", "confusion", "miss", "ghost"]
Level = Literal["label", "safety", "legal"]
Subject = Literal["requirement", "wrongly applied", "label", "ghosts"]
Verdict = Literal["pass", "fail", "too little evidence"]


@dataclass(frozen=True)
class Input:
    path: str
    format: str
    files: int
    sha256: str
    labels: str
    labels_sha256: str | None
    """Of the file of labels; None where the input's own names were resolved."""
    reading: dict[str, str]
    """Whichever of `ids`, `files`, `columns` and `camera` applied."""


@dataclass(frozen=True)
class Totals:
    """truth = hits + confusions + misses + ignored_truth, and likewise with ghosts for the predictions."""

    truth: int
    predicted: int
    hits: int
    confusions: int
    misses: int
    ghosts: int
    ignored_truth: int
    ignored_predicted: int


@dataclass(frozen=True)
class Cell:
    """One entry of the confusion matrix. Duties are requirement ids, the severest penalty first."""

    truth: str | None
    predicted: str | None
    count: int
    outcome: Outcome
    model_error: bool
    """False for a hit, and where the labels that it is declared to have hold no right one."""
    cost: float
    """Of one such case, to the model. A miss costs in full, whatever labels the model has."""
    label_cost: float
    """Of one such case, beyond `cost`, because of the model's label set."""
    lost: list[str]
    lost_to_labels: list[str]
    wrongly_applied: list[str]
    safety: list[str]
    """The safety attributes that the model lost, in words, the gravest first."""
    provisions: list[str]
    """Of the duties lost, in their order."""
    frames: list[str]
    """Those with the most such cases."""
    safety_to_labels: list[str] = field(default_factory=list)
    safety_at_risk: list[str] = field(default_factory=list)
    """Those that only some kinds of the true label have, which the cost counts by their share."""
    label_limit: bool = False
    """No error, yet the model's labels lack the true one, merge it into another or keep less than it does."""


@dataclass(frozen=True)
class IgnoredCell:
    truth: str | None
    predicted: str | None
    count: int
    reason: str


@dataclass(frozen=True)
class LossRates:
    """How often a requirement was lost, or a true label was missed, confused or stripped of a duty."""

    id: str
    model: Rate
    """By the model's errors, among the sightings for which its labels could have kept it."""
    total: Rate
    """By errors or by the label set, among all sightings that it applies to."""


@dataclass(frozen=True)
class DutyText:
    text: str
    provisions: list[str]
    penalty: str | None
    """The severest."""
    toward: list[str] = field(default_factory=list)
    """The true labels that guarantee it."""


@dataclass(frozen=True)
class ClassScore:
    name: str
    labels: list[str]
    tp: int
    fp: int
    fn: int
    precision: float | None
    recall: float | None
    f1: float | None
    iou: float | None


@dataclass(frozen=True)
class Scores:
    classes: list[ClassScore]
    overall: ClassScore
    """From the sums over all classes."""
    mean_f1: float | None
    """Both means are over the classes that occur in the truth."""
    mean_iou: float | None


@dataclass(frozen=True)
class Figures:
    """Everything that is counted, for the whole input or for a slice of it."""

    totals: Totals
    cost: float | None
    """The model's, per scored true object or pixel."""
    label_cost: float | None
    confusion: list[Cell]
    """The costliest first."""
    ignored: list[IgnoredCell]
    requirements: list[LossRates]
    """Each that some true label guarantees, also where it has no sighting; the severest first."""
    labels: list[LossRates]
    scores: dict[Level, Scores]
    ghosts: Rate
    """Among the scored predictions, which count as no more independent than the true objects."""


@dataclass(frozen=True)
class Slice(Figures):
    by: str
    value: str | None


@dataclass(frozen=True)
class Check:
    subject: Subject
    id: str
    slice: str | None
    limit: float
    observed: Rate
    verdict: Verdict
    remark: str
    label: str | None = None
    """The true label whose sightings, or whose ghosts, were counted."""


@dataclass(frozen=True)
class GateResult:
    verdict: Verdict
    path: str
    sha256: str
    checks: list[Check]
    remark: str = ""


@dataclass(frozen=True)
class Unknown:
    """A label that could not be mapped to kinds. It is counted, but its duties are not known."""

    name: str
    count: int
    suggestions: list[str]


@dataclass(frozen=True)
class Evaluation(Figures):
    counted: Literal["objects", "pixels"]
    frames: int
    matching: str
    unit: str
    """What the intervals count as one independent observation."""
    duties: dict[str, DutyText]
    """Every requirement that the result names."""
    kinds: dict[str, list[str]]
    """The kinds of each true label."""
    predicted_kinds: dict[str, list[str]]
    slices: list[Slice]
    unknown: list[Unknown]
    notes: list[str]
    truth: Input
    predictions: Input
    settings: Settings
    versions: dict[str, str]
    """Of roadlex, Python, NumPy and the ontology, with the hashes of the ontology and the cost weights."""
    gate: GateResult | None = None
    versus: "Evaluation | None" = field(default=None)
    """A second model on the same truth."""

    def as_json(self) -> dict[str, Any]:
        return {"format": FORMAT, "kind": "evaluation", **msgspec.to_builtins(self)}


def load_evaluation(path: str | Path) -> Evaluation:
    """Reads back what `roadlex evaluate --format json` wrote."""
    return load_saved(path, Evaluation, "evaluate", FORMAT)


def is_saved(file: JsonFile, kind: str) -> bool:
    return not file.is_list and bytes(file.members.get("kind", b"")) == f'"{kind}"'.encode()


def load_saved(path: str | Path, shape: type[Shape], command: str, form: int) -> Shape:
    """A result whose JSON has the lower-case name of its class as its `kind`."""
    kind = shape.__name__.lower()
    file, what = JsonFile(Path(path), read_bytes(Path(path), MAX_MEGABYTES)), f"a saved {kind}"
    if not is_saved(file, kind) or "format" not in file.members:
        raise InputError(f"{path}: not {what}. Write one with `roadlex {command} ... -o FILE.json`.")
    if (found := file.decode(int, what, "format")) != form:
        raise InputError(
            f"{path}: has format {found}, and this roadlex reads {form}. {command.title()} again."
        )
    return file.decode(shape, what)


@dataclass(frozen=True)
class CountScore:
    name: str
    tp: int
    fp: int
    fn: int
    accuracy: float | None
    """TP / (TP + FP + FN): true negatives are not counted."""
    precision: float | None
    recall: float | None
    f1: float | None


@dataclass(frozen=True)
class DutyCount:
    """Counts do not tell whether a miss and a ghost in one image are one object, so there are two bounds."""

    id: str
    at_most: int
    """If no miss and ghost are one object."""
    at_least: int
    """If all that can be are."""


@dataclass(frozen=True)
class CountFigures:
    """Of all images, or of one scenario group."""

    images: int
    overall: CountScore
    classes: list[CountScore]
    confusion: list[Cell]
    """The costliest first. Only a depiction or a disguise is paired with a wrong label."""
    lost: list[DutyCount]
    wrongly_applied: list[DutyCount]


@dataclass(frozen=True)
class Group(CountFigures):
    name: str | None
    edge_case: str | None
    """The ontology's group of that name."""


@dataclass(frozen=True)
class CountScores(CountFigures):
    groups: list[Group]
    ignored: list[IgnoredCell]
    duties: dict[str, DutyText]
    """Every requirement that the result names."""
    unknown: list[Unknown]
    notes: list[str]
    truth: Input
    predictions: Input
    settings: Settings
    versions: dict[str, str]
    versus: "CountScores | None" = None
    """A second model on the same truth."""

    def as_json(self) -> dict[str, Any]:
        return {"format": FORMAT, "kind": "counts", **msgspec.to_builtins(self)}


class _EarlierBuilds(Record):
    format: FormatVersion
    builds: dict[Text, Texts]


def shipped_release(versions: Mapping[str, str]) -> str:
    """The release that a result names, or the default if it was made under the user's own ontology."""
    name = versions.get("ontology", "").partition(" ")[0]
    return name if name in shipped_names(ONTOLOGY, ".owl") else DEFAULT_RELEASE


def release_of(results: Iterable[Path]) -> str:
    """That of the first of these files. Whoever loads them says what is wrong with one."""
    for path in results:
        file = JsonFile(path, read_bytes(path, MAX_MEGABYTES))
        if not file.is_list and "versions" in file.members:
            return shipped_release(file.decode(dict[str, str], "a saved result", "versions"))
    return DEFAULT_RELEASE


def is_of_earlier_build(versions: Mapping[str, str], taxonomy: Taxonomy) -> bool:
    """It was made with the shipped file that this one has replaced."""
    builds = read_yaml(ONTOLOGY / "earlier-builds.yaml", _EarlierBuilds).builds
    return taxonomy.path.parent == ONTOLOGY and versions.get("ontology_sha256") in builds.get(
        taxonomy.name, []
    )
