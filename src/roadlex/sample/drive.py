"""Makes up a drive, and what models report of it, from the plan in `ontology/sample/drive.yaml`."""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from roadlex.core.yamlfile import Record

Pair = tuple[float, float]
Colour = tuple[int, int, int]

_SCORE_NOISE = 0.05


class Camera(Record):
    pixels: tuple[int, int]
    focal_length: float
    height: float


class ObjectPlan(Record):
    per_clip: int
    size: Pair
    aside: Pair
    above: float = 0
    colour: Colour


class SceneryPlan(Record):
    corners: list[Pair]
    colour: Colour


class MistakePlan(Record):
    truth: str
    predicted: str | None = None
    weather: str | None = None
    share: float


class GhostPlan(Record):
    label: str
    share: float
    score: Pair


class ModelPlan(Record):
    reach: float
    jitter: float
    ghosts: GhostPlan
    mistakes: list[MistakePlan]


class DrivePlan(Record):
    format: Literal["1"]
    seed: int
    notice: str
    clips: dict[str, int]
    frames_per_clip: int
    step: float
    first_seen: Pair
    camera: Camera
    objects: dict[str, ObjectPlan]
    scenery: dict[str, SceneryPlan]
    models: dict[str, ModelPlan]
    mask_score: float


@dataclass(frozen=True)
class Sighting:
    label: str
    shape: ObjectPlan
    ahead: float
    aside: float
    track: int | None = None
    score: float | None = None

    def corners(self, camera: Camera) -> tuple[float, float, float, float]:
        """The box in the image of a pinhole camera that looks straight ahead."""
        scale = camera.focal_length / self.ahead
        width, height = (scale * length for length in self.shape.size)
        left = camera.pixels[0] / 2 + scale * self.aside - width / 2
        bottom = camera.pixels[1] / 2 + scale * (camera.height - self.shape.above)
        return round(left, 1), round(bottom - height, 1), round(left + width, 1), round(bottom, 1)


@dataclass(frozen=True)
class DriveFrame:
    name: str
    clip: str
    weather: str
    sightings: list[Sighting]


def true_drive(plan: DrivePlan, random: Random) -> list[DriveFrame]:
    labels = [label for label, shape in plan.objects.items() for _ in range(shape.per_clip)]
    weathers = [weather for weather, count in plan.clips.items() for _ in range(count)]
    frames = []
    for number, weather in enumerate(weathers):
        clip = f"synthetic{number + 1:02}"
        tracks = enumerate(labels, start=number * len(labels) + 1)
        first = [replace(_placed(label, plan, random), track=track) for track, label in tracks]
        for index in range(plan.frames_per_clip):
            nearer = [replace(seen, ahead=seen.ahead - index * plan.step) for seen in first]
            frames.append(DriveFrame(f"{clip}_{index + 1}", clip, weather, nearer))
    return frames


def predicted_drive(
    truth: list[DriveFrame], model: ModelPlan, plan: DrivePlan, random: Random
) -> list[DriveFrame]:
    label_of_track: dict[int | None, str | None] = {}
    frames = []
    for frame in truth:
        found = []
        for seen in frame.sightings:
            if seen.track not in label_of_track:
                label_of_track[seen.track] = _taken_for(seen.label, frame.weather, model, random)
            if label := label_of_track[seen.track]:
                score = 1 - seen.ahead / model.reach / 2 + random.uniform(-_SCORE_NOISE, _SCORE_NOISE)
                aside = seen.aside + random.uniform(-model.jitter, model.jitter)
                found.append(Sighting(label, seen.shape, seen.ahead, aside, score=round(score, 3)))
        if random.random() < model.ghosts.share:
            ghost = _placed(model.ghosts.label, plan, random)
            found.append(replace(ghost, score=round(random.uniform(*model.ghosts.score), 3)))
        frames.append(replace(frame, sightings=found))
    return frames


def _placed(label: str, plan: DrivePlan, random: Random) -> Sighting:
    shape = plan.objects[label]
    return Sighting(label, shape, random.uniform(*plan.first_seen), random.uniform(*shape.aside))


def _taken_for(label: str, weather: str, model: ModelPlan, random: Random) -> str | None:
    for mistake in model.mistakes:
        if mistake.truth == label and mistake.weather in (None, weather) and random.random() < mistake.share:
            return mistake.predicted
    return label
