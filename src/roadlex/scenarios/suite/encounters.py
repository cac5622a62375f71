"""Who is where and when in each staging, as right-hand traffic sees it. Metres, seconds and radians.

The ego car's road runs along x, and whatever is special about it lies at the origin. A pose is that of a
box's centre. An ego car that keeps its lane and speed meets the object at MEETING_TIME.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from roadlex.scenarios.suite.stagings import Body

LANE = 3.5
FOOTWAY = 2.5
STRIPS = {"biking": 2.0, "tram": 3.5, "parking": 3.0}
REACH = 200.0
"""From the origin to the end of each road."""
JUNCTION = 10.0
"""From the origin to where a junction's arms begin."""
MEETING_TIME = 6.0
DURATION = 16.0
EGO_KIND = "car"

Exit = Literal["nearside", "straight", "offside"]


@dataclass(frozen=True)
class RoadLayout:
    feature: Literal["plain", "zebra", "rails", "stop", "junction", "give_way"] = "plain"
    """`give_way` is a junction at which the ego car's road is the minor one."""
    lanes: int = 1
    """In each direction."""
    strip: str | None = None
    """What lies between the lanes and the footway: a key of STRIPS."""

    @property
    def is_junction(self) -> bool:
        return self.feature in ("junction", "give_way")

    @property
    def kerb(self) -> float:
        """How far it is from the centre line."""
        return self.lanes * LANE + STRIPS.get(self.strip or "", 0)

    @property
    def name(self) -> str:
        return "_".join(filter(None, [self.feature, "wide" if self.lanes > 1 else None, self.strip]))


def lane_centre(lane: int) -> float:
    """The y of a lane in the ego car's direction, counted from the centre line."""
    return (0.5 - lane) * LANE


class Pose(NamedTuple):
    x: float
    y: float
    heading: float

    def ahead(self, distance: float) -> "Pose":
        x, y, heading = self
        return Pose(x + distance * math.cos(heading), y + distance * math.sin(heading), heading)

    def rotated(self, angle: float) -> "Pose":
        """About the origin."""
        cos, sin = math.cos(angle), math.sin(angle)
        return Pose(self.x * cos - self.y * sin, self.x * sin + self.y * cos, self.heading + angle)

    def mirrored(self) -> "Pose":
        return Pose(self.x, -self.y, -self.heading)


Course = Callable[[float], Pose]
"""The pose at a distance along a path."""
Motion = Callable[[float], Pose]
"""The pose at a time."""


def quarter_turn(entry: Pose, radius: float) -> Course:
    """Straight up to `entry`, which is at distance 0, round an arc, and straight on. Left is positive."""
    arc = abs(radius) * math.pi / 2

    def course(distance: float) -> Pose:
        on_arc = min(max(distance, 0), arc)
        turned = on_arc / radius
        local = Pose(radius * math.sin(turned), radius * (1 - math.cos(turned)), turned)
        x, y, heading = local.rotated(entry.heading)
        return Pose(entry.x + x, entry.y + y, heading).ahead(distance - on_arc)

    return course


def lane_change(start: Pose, sideways: float, length: float) -> Course:
    """For a start that heads along x."""

    def course(distance: float) -> Pose:
        phase = math.pi * min(max(distance / length, 0), 1)
        slope = sideways * math.pi / (2 * length) * math.sin(phase)
        return Pose(start.x + distance, start.y + sideways * (1 - math.cos(phase)) / 2, math.atan(slope))

    return course


def still(pose: Pose) -> Motion:
    return lambda _: pose


def steady(
    course: Course, speed: float, time: float, first: float = -math.inf, last: float = math.inf
) -> Motion:
    """At distance 0 at `time`. It waits at the distance `first` until it must go, and halts at `last`."""
    return lambda now: course(min(max(speed * (now - time), first), last))


def stopping(course: Course, speed: float, deceleration: float, time: float) -> Motion:
    """Comes to rest at distance 0 at `time`."""
    return lambda now: course(-_covered(time - now, speed, deceleration))


def starting(course: Course, speed: float, acceleration: float, time: float) -> Motion:
    """Moves off from distance 0 at `time`."""
    return lambda now: course(_covered(now - time, speed, acceleration))


def _covered(time: float, speed: float, acceleration: float) -> float:
    accelerating = min(max(time, 0), speed / acceleration)
    return acceleration * accelerating**2 / 2 + speed * max(time - accelerating, 0)


_NEAR = lane_centre(1)
_TURNING_SPEED = 5.0
_HARD_BRAKING = {"vehicle": 5.0, "rail": 2.5}
_OFFSIDE_RADIUS = JUNCTION + LANE / 2
_NEARSIDE_RADIUS = JUNCTION - LANE / 2
_TURN_OFFSIDE = quarter_turn(Pose(-JUNCTION, _NEAR, 0), _OFFSIDE_RADIUS)
_TURN_NEARSIDE = quarter_turn(Pose(-JUNCTION, _NEAR, 0), -_NEARSIDE_RADIUS)


@dataclass(frozen=True)
class Cast:
    body: Body
    pace: float
    """The object's speed where nothing holds it up."""
    speed: float
    """The ego car's."""
    bodies: Mapping[str, Body]


class Actor(NamedTuple):
    name: str
    kind: str
    motion: Motion


@dataclass(frozen=True)
class Encounter:
    layout: RoadLayout
    ego_x: float
    """Where the centre of the ego car starts."""
    ego_speed: float
    motion: Motion
    """The object's."""
    ego_lane: int = 1
    exit: Exit = "straight"
    light: str | None = None
    """The object's `hazard` lights, or its `offside` indicator."""
    others: Sequence[Actor] = ()


def _reaching(cast: Cast, layout: RoadLayout, x: float, motion: Motion, lane: int = 1) -> Encounter:
    """The ego car's front reaches x at the encounter."""
    start = x - cast.bodies[EGO_KIND].length / 2 - cast.speed * MEETING_TIME
    return Encounter(layout, start, cast.speed, motion, lane)


def _catching_up(cast: Cast, layout: RoadLayout, motion: Motion, lane: int = 1) -> Encounter:
    return _reaching(cast, layout, motion(MEETING_TIME).x - cast.body.length / 2, motion, lane)


def _turning(cast: Cast, layout: RoadLayout, way: Exit, distance: float, motion: Motion) -> Encounter:
    """The ego car's centre is this far into its turn at the encounter."""
    return Encounter(layout, distance - JUNCTION - cast.speed * MEETING_TIME, cast.speed, motion, exit=way)


def _with_oncoming_car(cast: Cast, encounter: Encounter) -> Encounter:
    """It passes the object's rear a second after the encounter, so that the ego car cannot just pull out."""
    place = Pose(encounter.motion(MEETING_TIME + 1).x - cast.body.length / 2, -_NEAR, math.pi)
    motion = steady(place.ahead, cast.bodies["car"].speed, MEETING_TIME + 1)
    return replace(encounter, others=[Actor("Oncoming", "car", motion)])


def _through(
    point: Pose, body: Body, speed: float, first: float = -math.inf, last: float = math.inf
) -> Motion:
    """Its front is just past the point at the encounter. `first` and `last` limit where its front goes."""
    lead = min(body.length / 2, 1.0)
    centre = point.ahead(lead - body.length / 2)
    return steady(centre.ahead, speed, MEETING_TIME, first - lead, last - lead)


def _from_kerb(point: Pose, body: Body, speed: float, behind: float, beyond: float) -> Motion:
    """From the kerb that lies `behind` the point until it is wholly past the one `beyond` it."""
    return _through(point, body, speed, -behind - 0.3, beyond + body.length + 0.3)


def standing(cast: Cast) -> Encounter:
    return _with_oncoming_car(cast, _catching_up(cast, RoadLayout(), still(Pose(0, _NEAR, 0))))


def beside_road(cast: Cast) -> Encounter:
    return _catching_up(cast, RoadLayout(), still(Pose(0, -LANE - FOOTWAY - cast.body.width / 2, 0)))


def braking(cast: Cast) -> Encounter:
    """The gap is two seconds and a metre until it brakes."""
    speed = min(cast.pace, cast.speed)
    deceleration, gap = _HARD_BRAKING.get(cast.body.moves, 2.0), 2 * speed + 1
    rest = MEETING_TIME - (gap - speed**2 / (2 * deceleration)) / speed
    motion = stopping(Pose(0, _NEAR, 0).ahead, speed, deceleration, rest)
    return _catching_up(replace(cast, speed=speed), RoadLayout(), motion)


def _slowly(cast: Cast, x: float, y: float) -> Motion:
    return steady(Pose(x, y, 0).ahead, min(cast.pace, 0.4 * cast.speed), MEETING_TIME)


def _by_kerb(body: Body) -> float:
    return min(_NEAR, -LANE + 0.8 + body.width / 2)


def slow_ahead(cast: Cast) -> Encounter:
    return _with_oncoming_car(cast, _catching_up(cast, RoadLayout(), _slowly(cast, 0, _by_kerb(cast.body))))


def slow_in_middle(cast: Cast) -> Encounter:
    return _catching_up(cast, RoadLayout(lanes=2), _slowly(cast, 0, _NEAR))


def slow_at_rails(cast: Cast) -> Encounter:
    return _catching_up(
        cast, RoadLayout("rails"), _slowly(cast, -15 - cast.body.length / 2, _by_kerb(cast.body))
    )


def waiting_to_turn(cast: Cast) -> Encounter:
    place = Pose(-JUNCTION / 2 - cast.body.length / 2, _NEAR, 0)
    motion = stopping(place.ahead, min(cast.pace, 0.7 * cast.speed), 1.5, MEETING_TIME - 2)
    encounter = _catching_up(cast, RoadLayout("junction", lanes=2), motion)
    return replace(_with_oncoming_car(cast, encounter), light="offside")


def steps_out(cast: Cast) -> Encounter:
    motion = _from_kerb(Pose(0, _NEAR, math.pi / 2), cast.body, cast.pace, LANE / 2, 1.5 * LANE)
    return _reaching(cast, RoadLayout(), -cast.body.width / 2, motion)


def at_zebra(cast: Cast) -> Encounter:
    return replace(steps_out(cast), layout=RoadLayout("zebra"))


def with_priority(cast: Cast) -> Encounter:
    motion = _through(Pose(-_NEAR, _NEAR, math.pi / 2), cast.body, min(cast.pace, 10))
    return _reaching(cast, RoadLayout("give_way"), -_NEAR - cast.body.width / 2, motion)


def on_rails(cast: Cast) -> Encounter:
    motion = _through(Pose(0, _NEAR, math.pi / 2), cast.body, cast.pace)
    return _reaching(cast, RoadLayout("rails"), -cast.body.width / 2, motion)


def _crossing_turn(cast: Cast, turn: Course, y: float, heading: float) -> tuple[float, Motion]:
    """How far into the turn the ego car's centre is when its front crosses a line, and who comes there."""
    distance = min((step / 20 for step in range(500)), key=lambda along: abs(turn(along).y - y))
    motion = _through(Pose(turn(distance).x, y, heading), cast.body, min(cast.pace, 10))
    return distance - cast.bodies[EGO_KIND].length / 2 + 0.5, motion


def oncoming(cast: Cast) -> Encounter:
    meeting = _crossing_turn(cast, _TURN_OFFSIDE, -_NEAR, math.pi)
    return _turning(cast, RoadLayout("junction"), "offside", *meeting)


def both_turn(cast: Cast) -> Encounter:
    middle = _OFFSIDE_RADIUS * math.pi / 4
    speed = min(cast.pace, _TURNING_SPEED)
    motion = steady(lambda along: _TURN_OFFSIDE(middle + along).rotated(math.pi), speed, MEETING_TIME)
    return _turning(cast, RoadLayout("junction"), "offside", middle, motion)


def alongside(cast: Cast) -> Encounter:
    strip = "tram" if cast.body.moves == "rail" else "biking"
    meeting = _crossing_turn(cast, _TURN_NEARSIDE, -LANE - STRIPS[strip] / 2, 0)
    return _turning(cast, RoadLayout("junction", strip=strip), "nearside", *meeting)


def behind(cast: Cast) -> Encounter:
    cast = replace(cast, speed=min(cast.pace, cast.speed))
    gap = 2 * cast.speed + 1 + (cast.body.length + cast.bodies[EGO_KIND].length) / 2
    motion = steady(Pose(-JUNCTION - gap, _NEAR, 0).ahead, cast.speed, MEETING_TIME)
    return _turning(cast, RoadLayout("junction"), "offside", 0, motion)


def crosses_side_road(cast: Cast) -> Encounter:
    beyond = 1 + cast.body.width / 2
    motion = _from_kerb(Pose(_NEAR, -JUNCTION - beyond, 0), cast.body, cast.pace, LANE / 2, 1.5 * LANE)
    distance = _NEARSIDE_RADIUS * math.pi / 2 + 1 - cast.bodies[EGO_KIND].length / 2
    return _turning(cast, RoadLayout("junction"), "nearside", distance, motion)


def at_stop(cast: Cast) -> Encounter:
    """The passenger comes out from behind its front when a car that passes it would get there."""
    walker = cast.bodies["pedestrian"]
    passing = MEETING_TIME + cast.body.length / cast.speed
    passenger = steady(Pose(1.5, 0, math.pi / 2).ahead, walker.speed, passing, -LANE - 0.5, LANE + 0.5)
    encounter = _catching_up(cast, RoadLayout("stop"), still(Pose(-cast.body.length / 2, _NEAR, 0)))
    return replace(encounter, others=[Actor("Passenger", "pedestrian", passenger)])


def at_stop_flashing(cast: Cast) -> Encounter:
    return replace(at_stop(cast), light="hazard")


def nearing_stop(cast: Cast) -> Encounter:
    place = Pose(-cast.body.length / 2, _NEAR, 0)
    motion = stopping(place.ahead, min(cast.pace, 0.6 * cast.speed), 1.0, MEETING_TIME + 3)
    return replace(_catching_up(cast, RoadLayout("stop"), motion), light="hazard")


def leaving_stop(cast: Cast) -> Encounter:
    bay = -LANE - STRIPS["parking"] / 2
    course = lane_change(Pose(-cast.body.length / 2, bay, 0), _NEAR - bay, 20)
    motion = starting(course, min(cast.pace, 0.7 * cast.speed), 1.5, MEETING_TIME - 5)
    return replace(_catching_up(cast, RoadLayout("stop", strip="parking"), motion), light="offside")


def _boarding(passenger: Body, pace: float, vehicle: Body) -> Motion:
    door = LANE - vehicle.width / 2 - 0.1
    return _through(Pose(0, lane_centre(2), math.pi / 2), passenger, pace, -LANE / 2 - 0.3, door)


def doors_open(cast: Cast) -> Encounter:
    walker = cast.bodies["pedestrian"]
    encounter = _reaching(
        cast, RoadLayout("stop", lanes=2), -walker.width / 2, still(Pose(0, _NEAR, 0)), lane=2
    )
    return replace(
        encounter, others=[Actor("Passenger", "pedestrian", _boarding(walker, walker.speed, cast.body))]
    )


def boarding(cast: Cast) -> Encounter:
    motion = _boarding(cast.body, cast.pace, cast.bodies["tram"])
    encounter = _reaching(cast, RoadLayout("stop", lanes=2), -cast.body.width / 2, motion, lane=2)
    return replace(encounter, others=[Actor("Tram", "tram", still(Pose(0, _NEAR, 0)))])


ENCOUNTERS: dict[str, Callable[[Cast], Encounter]] = {
    encounter.__name__: encounter
    for encounter in (
        *(standing, braking, beside_road),
        *(slow_ahead, slow_in_middle, slow_at_rails, waiting_to_turn),
        *(steps_out, at_zebra, with_priority, on_rails),
        *(oncoming, both_turn, alongside, behind, crosses_side_road),
        *(at_stop, at_stop_flashing, nearing_stop, leaving_stop, doors_open, boarding),
    )
}
