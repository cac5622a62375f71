"""The cases of a suite as OpenSCENARIO XML 1.3. The ego car gets a start, a speed and a route, no script."""

from collections.abc import Iterator
from datetime import datetime
from random import Random
from xml.etree import ElementTree

from scenariogeneration import xosc

from roadlex.owl.write import NOT_XML
from roadlex.scenarios.suite import encounters
from roadlex.scenarios.suite.encounters import DURATION, EGO_KIND, JUNCTION, REACH, Cast, Encounter, Pose
from roadlex.scenarios.suite.opendrive import EGO_ROAD, EXIT_ROADS, NO_DATE, driving_side, road_network
from roadlex.scenarios.suite.result import Case, Suite
from roadlex.scenarios.suite.stagings import Body, Country, Light, Staging

EGO = "Ego"
OBJECT = "Object"

_AXLE_SHARE = 0.3
"""A vehicle's axles lie this share of its length before and behind its centre."""
_KMH_IN_MS = 3.6
_SECONDS_BETWEEN_POSES = 0.25


def simulation_files(suite: Suite) -> dict[str, str]:
    """By their paths in the suite's folder. Cases on the same road share its file."""
    files = {}
    for case in suite.cases:
        if case.staging is None or case.file is None:
            continue
        staging, country = suite.repertoire.stagings[case.staging], suite.repertoire.country(case.country)
        cast = _cast(case, staging, suite)
        encounter = encounters.ENCOUNTERS[case.staging](cast)
        road = f"roads/{encounter.layout.name}_{(country.code or country.traffic).lower()}.xodr"
        if road not in files:
            files[road] = _text(road_network(encounter.layout, country))
        kind, header = suite.taxonomy.kinds[case.kind], xosc.Properties()
        for name, value in _properties(case, suite):
            header.add_property(name, value)
        lights = [suite.repertoire.lights[state] for state in sorted(kind.states)]
        scenario = xosc.Scenario(
            f"Object: {kind.name}. {staging.text}",
            "roadlex",
            xosc.ParameterDeclarations(),
            *_entities_and_story(kind.id, lights, cast, encounter, country),
            xosc.RoadNetwork(f"../{road}"),
            xosc.Catalog(),
            osc_minor_version=3,
            creation_date=datetime.fromisoformat(NO_DATE),
            header_properties=header,
        )
        files[case.file] = _text(scenario.get_element())
    return files


def _cast(case: Case, staging: Staging, suite: Suite) -> Cast:
    """Both cases of a swap draw the same speed, and go at the pace of the slower object."""
    kinds = [case.kind, *(case.looks_like if case.swap else ())]
    bodies = [body for kind in kinds if (body := suite.repertoire.body(kind))]
    kmh = round(Random(f"{suite.seed}:{case.swap or case.id}:speed").uniform(*staging.speed))
    pace = min(body.speed for body in bodies)
    return Cast(bodies[0], pace, round(kmh / _KMH_IN_MS, 3), suite.repertoire.bodies)


def _entities_and_story(
    kind: str, lights: list[Light], cast: Cast, encounter: Encounter, country: Country
) -> tuple[xosc.Entities, xosc.StoryBoard]:
    bodies = {**cast.bodies, kind: cast.body}
    entities, init, act = xosc.Entities(), xosc.Init(), xosc.Act("act", _after("act_start", 0))
    entities.add_scenario_object(EGO, _entity(EGO_KIND, bodies[EGO_KIND]))
    for action in _ego_actions(encounter, bodies[EGO_KIND], country):
        init.add_init_action(EGO, action)
    for name, sort, motion in [(OBJECT, kind, encounter.motion), *encounter.others]:
        entities.add_scenario_object(name, _entity(sort, bodies[sort]))
        points = [(time, _reference(pose, bodies[sort], country)) for time, pose in _sampled(motion)]
        init.add_init_action(name, xosc.TeleportAction(_position(points[0][1])))
        if len({pose for _, pose in points}) > 1:
            act.add_maneuver_group(_following(name, points))
    if encounter.light:
        offside = "indicatorLeft" if country.traffic == "right" else "indicatorRight"
        lights = [*lights, Light(light="warningLights" if encounter.light == "hazard" else offside)]
    for light in dict.fromkeys(lights) if cast.body.has_lights else ():
        init.add_init_action(OBJECT, _flashing(light))
    board = xosc.StoryBoard(init, _after("end", DURATION, "stop"))
    if act.maneuvergroup:
        board.add_story(xosc.Story("story", xosc.ParameterDeclarations()).add_act(act))
    return entities, board


def _sampled(motion: encounters.Motion) -> list[tuple[float, Pose]]:
    """Timed poses, without those that lie on a steady straight line between their neighbours."""
    times = (step * _SECONDS_BETWEEN_POSES for step in range(round(DURATION / _SECONDS_BETWEEN_POSES) + 1))
    points = [(time, motion(time)) for time in times]
    corners = [
        point
        for (_, before), point, (_, after) in zip(points, points[1:], points[2:], strict=False)
        if any(abs(a + c - 2 * b) > 1e-6 for a, b, c in zip(before, point[1], after, strict=True))
    ]
    return [points[0], *corners, points[-1]]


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
    wheels = {"wheeldia": 0.7, "track_width": track, "zpos": 0.35}
    front, rear = xosc.Axle(0.5, xpos=2 * _to_rear_axle(body), **wheels), xosc.Axle(0, xpos=0, **wheels)
    limits = {"max_speed": max(3 * body.speed, 1), "max_acceleration": 3, "max_deceleration": 9}
    vehicle = getattr(xosc.VehicleCategory, category)
    return xosc.Vehicle(kind, vehicle, box, front, rear, **limits, mass=body.mass, role=role)


def _reference(pose: Pose, body: Body, country: Country) -> Pose:
    pose = pose.ahead(-_to_rear_axle(body))
    x, y, heading = pose.mirrored() if country.traffic == "left" else pose
    return Pose(round(x, 3) + 0.0, round(y, 3) + 0.0, round(heading, 4) + 0.0)  # the sum turns -0.0 into 0.0


def _position(pose: Pose) -> xosc.WorldPosition:
    return xosc.WorldPosition(pose.x, pose.y, 0, pose.heading)


def _ego_actions(encounter: Encounter, body: Body, country: Country) -> list[object]:
    lane = str(driving_side(country) * encounter.ego_lane)
    start = xosc.LanePosition(round(REACH + encounter.ego_x - _to_rear_axle(body), 3), 0, lane, str(EGO_ROAD))
    road, length = EGO_ROAD, 2 * REACH
    if encounter.layout.is_junction:
        road, length = EXIT_ROADS[encounter.exit], REACH - JUNCTION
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


def _flashing(light: Light) -> xosc.LightStateAction:
    colour = None
    if light.colour and light.rgb:
        colour = xosc.Color(getattr(xosc.ColorType, light.colour), xosc.ColorRGB(*light.rgb))
    sort, on_and_off_seconds = getattr(xosc.VehicleLightType, light.light), (0.4, 0.4)
    return xosc.LightStateAction(sort, xosc.LightMode.flashing, 0, *on_and_off_seconds, color=colour)


def _properties(case: Case, suite: Suite) -> Iterator[tuple[str, str]]:
    taxonomy = suite.taxonomy
    yield "roadlex.case", case.id
    yield "roadlex.ontology", f"{taxonomy.iri} {taxonomy.version}"
    yield "roadlex.seed", str(suite.seed)
    yield "roadlex.kind", taxonomy.kinds[case.kind].iri
    yield "roadlex.category", taxonomy.categories[case.category].iri
    yield "roadlex.encounter_time", str(encounters.MEETING_TIME)
    if case.looks_like:
        yield "roadlex.looks_like", " ".join(case.looks_like)
        yield "roadlex.not_expected", " ".join(case.not_expected)
    for duty in taxonomy.duties([case.kind], case.tests):
        name = duty.requirement.id
        yield f"roadlex.requirement.{name}", duty.requirement.text
        if duty.provisions:
            yield f"roadlex.provisions.{name}", "; ".join(provision.citation for provision in duty.provisions)


def _text(element: ElementTree.Element) -> str:
    for action in element.iter("LightStateAction"):  # the library's order is one that the schema forbids
        action[:] = sorted(action, key=lambda child: child.tag != "LightType")
    for node in element.iter():
        for attribute, value in node.items():
            if value.startswith("$"):  # a player would take it for a parameter or an expression
                node.set(attribute, f" {value}")
    ElementTree.indent(element)
    text = NOT_XML.sub(" ", ElementTree.tostring(element, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'
