"""The cases of a suite as OpenSCENARIO XML 1.3. The ego car gets a start, a speed and a route, no script."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from random import Random
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from scenariogeneration import xosc

from roadlex.owl.write import NOT_XML
from roadlex.scenarios.suite import Case, Suite
from roadlex.scenarios.suite.encounters import (
    DURATION,
    EGO_KIND,
    ENCOUNTERS,
    JUNCTION,
    MEETING_TIME,
    REACH,
    Cast,
    Encounter,
    Motion,
    Pose,
    sampled,
)
from roadlex.scenarios.suite.opendrive import EGO_ROAD, EXIT_ROADS, NO_DATE, driving_side, road_network
from roadlex.scenarios.suite.stagings import Body, Country, Light, Traffic

EGO = "Ego"
OBJECT = "Object"

_AXLE_SHARE = 0.3
"""A vehicle's axles lie this share of its length before and behind its centre."""


@dataclass(frozen=True)
class _Actor:
    name: str
    kind: str
    body: Body
    motion: Motion


def scenario(
    encounter: Encounter,
    kind: str,
    bodies: Mapping[str, Body],
    lights: Iterable[Light],
    country: Country,
    road_file: str,
    description: str,
    properties: Iterable[tuple[str, str]],
) -> Element:
    """`bodies` has the object's kind and those of the ego car and the extras."""
    actors = [_Actor(OBJECT, kind, bodies[kind], encounter.motion)]
    actors += [_Actor(extra.name, extra.kind, bodies[extra.kind], extra.motion) for extra in encounter.extras]
    entities, init, act = xosc.Entities(), xosc.Init(), xosc.Act("act", _after("act_start", 0))
    entities.add_scenario_object(EGO, _entity(EGO_KIND, bodies[EGO_KIND]))
    for action in _ego_actions(encounter, bodies[EGO_KIND], country):
        init.add_init_action(EGO, action)
    for actor in actors:
        entities.add_scenario_object(actor.name, _entity(actor.kind, actor.body))
        points = [
            (time, _reference(pose, actor.body, country)) for time, pose in sampled(actor.motion, DURATION)
        ]
        init.add_init_action(actor.name, xosc.TeleportAction(_position(points[0][1])))
        if len({pose for _, pose in points}) > 1:
            act.add_maneuver_group(_following(actor.name, points))
    for light in dict.fromkeys([*lights, *_signal(encounter, country)]) if bodies[kind].has_lights else ():
        init.add_init_action(OBJECT, _flashing(light))
    board = xosc.StoryBoard(init, _after("end", DURATION, "stop"))
    if act.maneuvergroup:
        board.add_story(xosc.Story("story", xosc.ParameterDeclarations()).add_act(act))
    header = xosc.Properties()
    for name, value in properties:
        header.add_property(name, value)
    element: Element = xosc.Scenario(
        description,
        "roadlex",
        xosc.ParameterDeclarations(),
        entities,
        board,
        xosc.RoadNetwork(road_file),
        xosc.Catalog(),
        osc_minor_version=3,
        creation_date=datetime.fromisoformat(NO_DATE),
        header_properties=header,
    ).get_element()
    for action in element.iter(
        "LightStateAction"
    ):  # the library writes these in an order that the schema forbids
        action[:] = sorted(action, key=lambda child: child.tag != "LightType")
    return element


def _after(name: str, time: float, point: str = "start") -> xosc.ValueTrigger:
    condition = xosc.SimulationTimeCondition(time, xosc.Rule.greaterOrEqual)
    return xosc.ValueTrigger(name, 0, xosc.ConditionEdge.none, condition, point)


def _to_rear_axle(body: Body) -> float:
    """OpenSCENARIO places a vehicle by its rear axle, and anything else by its centre."""
    return round(_AXLE_SHARE * body.length, 3) if body.type.startswith("Vehicle.") else 0.0


def _entity(kind: str, body: Body) -> object:
    sort, _, category = body.type.partition(".")
    length, width, height = body.size
    box = xosc.BoundingBox(width, length, height, _to_rear_axle(body), 0, height / 2)
    role = getattr(xosc.Role, body.role) if body.role else None
    if sort == "MiscObject":
        return xosc.MiscObject(kind, body.mass, getattr(xosc.MiscObjectCategory, category), box)
    if sort == "Pedestrian":
        return xosc.Pedestrian(kind, body.mass, getattr(xosc.PedestrianCategory, category), box, role=role)
    track = 0 if category in ("bicycle", "motorbike") else round(0.85 * width, 3)
    front, rear = xosc.Axle(0.5, 0.7, track, 2 * _to_rear_axle(body), 0.35), xosc.Axle(0, 0.7, track, 0, 0.35)
    limits = max(3 * body.speed, 1), 3, 9
    return xosc.Vehicle(
        kind, getattr(xosc.VehicleCategory, category), box, front, rear, *limits, body.mass, role=role
    )


def _reference(pose: Pose, body: Body, country: Country) -> Pose:
    pose = pose.ahead(-_to_rear_axle(body))
    x, y, heading = pose.mirrored() if country.traffic is Traffic.LEFT else pose
    return Pose(round(x, 3) + 0.0, round(y, 3) + 0.0, round(heading, 4) + 0.0)  # the sum turns -0.0 into 0.0


def _position(pose: Pose) -> xosc.WorldPosition:
    return xosc.WorldPosition(pose.x, pose.y, 0, pose.heading)


def _ego_actions(encounter: Encounter, body: Body, country: Country) -> list[object]:
    lane = str(driving_side(country) * encounter.ego_lane)
    start = xosc.LanePosition(round(REACH + encounter.ego_x - _to_rear_axle(body), 3), 0, lane, str(EGO_ROAD))
    road, length = (
        (EXIT_ROADS[encounter.exit], REACH - JUNCTION)
        if encounter.layout.is_junction
        else (EGO_ROAD, 2 * REACH)
    )
    route = xosc.Route("route")
    for waypoint in (start, xosc.LanePosition(length - 10, 0, lane, str(road))):
        route.add_waypoint(waypoint, xosc.RouteStrategy.shortest)
    at_once = xosc.TransitionDynamics(xosc.DynamicsShapes.step, xosc.DynamicsDimension.time, 0)
    speed = xosc.AbsoluteSpeedAction(round(encounter.ego_speed, 3), at_once)
    return [xosc.TeleportAction(start), speed, xosc.AssignRouteAction(route)]


def _following(name: str, points: list[tuple[float, Pose]]) -> xosc.ManeuverGroup:
    trajectory = xosc.Trajectory(f"{name}_trajectory", False)
    trajectory.add_shape(xosc.Polyline([time for time, _ in points], [_position(pose) for _, pose in points]))
    action = xosc.FollowTrajectoryAction(
        trajectory, xosc.FollowingMode.position, xosc.ReferenceContext.absolute, 1, 0
    )
    event = xosc.Event(f"{name}_event", xosc.Priority.override)
    event.add_action(f"{name}_moves", action).add_trigger(_after(f"{name}_start", 0))
    maneuver = xosc.Maneuver(f"{name}_maneuver").add_event(event)
    return xosc.ManeuverGroup(f"{name}_group").add_actor(name).add_maneuver(maneuver)


def _signal(encounter: Encounter, country: Country) -> list[Light]:
    offside = "indicatorLeft" if country.traffic is Traffic.RIGHT else "indicatorRight"
    return (
        [Light(light="warningLights" if encounter.light == "hazard" else offside)] if encounter.light else []
    )


def _flashing(light: Light) -> xosc.LightStateAction:
    colour = (
        light.colour
        and light.rgb
        and xosc.Color(getattr(xosc.ColorType, light.colour), xosc.ColorRGB(*light.rgb))
    )
    sort = getattr(xosc.VehicleLightType, light.light)
    return xosc.LightStateAction(sort, xosc.LightMode.flashing, 0, 0.4, 0.4, color=colour)


def simulation_files(suite: Suite) -> dict[str, str]:
    """By their paths in the suite's folder. Cases on the same road share its file."""
    repertoire, files = suite.repertoire, {}
    for case in suite.cases:
        if case.staging is None or case.file is None:
            continue
        staging, country = repertoire.stagings[case.staging], repertoire.country(case.country)
        # Both cases of a swap draw the same speed, and go at the pace of the slower object.
        kinds = [case.kind, *(case.looks_like if case.swap else ())]
        bodies = {kind: body for kind in kinds if (body := repertoire.body(kind))}
        low, high = staging.speed
        speed = (
            round(low + (high - low) * Random(f"{suite.seed}:{case.swap or case.id}:speed").random()) / 3.6
        )
        pace = min(body.speed for body in bodies.values())
        encounter = ENCOUNTERS[case.staging](
            Cast(bodies[case.kind], pace, round(speed, 3), repertoire.bodies)
        )
        road = f"roads/{encounter.layout.name}_{(country.code or country.traffic).lower()}.xodr"
        if road not in files:
            files[road] = _text(road_network(encounter.layout, country))
        description = f"Object: {suite.taxonomy.kinds[case.kind].name}. {staging.text}"
        element = scenario(
            encounter,
            case.kind,
            repertoire.bodies | bodies,
            [repertoire.lights[state] for state in sorted(suite.taxonomy.kinds[case.kind].states)],
            country,
            f"../{road}",
            description,
            _properties(case, suite),
        )
        files[case.file] = _text(element)
    return files


def _properties(case: Case, suite: Suite) -> Iterator[tuple[str, str]]:
    taxonomy = suite.taxonomy
    yield "roadlex.case", case.id
    yield "roadlex.ontology", f"{taxonomy.iri} {taxonomy.version}"
    yield "roadlex.seed", str(suite.seed)
    yield "roadlex.kind", taxonomy.kinds[case.kind].iri
    yield "roadlex.category", taxonomy.categories[case.category].iri
    yield "roadlex.encounter_time", str(MEETING_TIME)
    if case.looks_like:
        yield "roadlex.looks_like", " ".join(case.looks_like)
        yield "roadlex.not_expected", " ".join(case.not_expected)
    for duty in taxonomy.duties([case.kind], case.tests):
        name = duty.requirement.id
        yield f"roadlex.requirement.{name}", duty.requirement.text
        if duty.provisions:
            yield f"roadlex.provisions.{name}", "; ".join(provision.citation for provision in duty.provisions)


def _text(element: ElementTree.Element) -> str:
    for node in element.iter():
        for attribute, value in node.items():
            if value.startswith("$"):  # a player would take it for a parameter or an expression
                node.set(attribute, f" {value}")
    ElementTree.indent(element)
    text = NOT_XML.sub(" ", ElementTree.tostring(element, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'
