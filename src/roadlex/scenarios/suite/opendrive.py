"""A layout as an OpenDRIVE 1.7 road network."""

import math
from itertools import permutations
from typing import NamedTuple
from xml.etree.ElementTree import Element

from scenariogeneration import xodr

from roadlex.scenarios.suite.encounters import FOOTWAY, JUNCTION, LANE, REACH, STRIPS, Exit, Pose, RoadLayout
from roadlex.scenarios.suite.stagings import Country

EGO_ROAD = 1
EXIT_ROADS: dict[Exit, int] = {"nearside": 2, "straight": 3, "offside": 4}
NO_DATE = "1970-01-01T00:00:00"
"""Both formats want a date, and a real one would make each run's files differ."""

_JUNCTION_ID = 100
_RAIL_ROAD = 2
_SIGN_BEFORE = {"give_way": JUNCTION + 1, "zebra": 2.5, "rails": 4.0, "stop": 0.0}


def driving_side(country: Country) -> int:
    """The sign of the ids of the lanes that run the way of a road's reference line."""
    return -1 if country.traffic == "right" else 1


class _Arm(NamedTuple):
    id: int
    outward: float
    """The direction from the junction along it."""

    @property
    def runs_inward(self) -> bool:
        """Only the ego car's arm does, so that the car drives every road the way of its reference line."""
        return self.id == EGO_ROAD


def road_network(layout: RoadLayout, country: Country) -> Element:
    network = xodr.OpenDrive(layout.name, revMinor="7")
    builder = _Builder(layout, country)
    roads = builder.junction(network) if layout.is_junction else builder.straight()
    builder.furnish(roads[0])
    for road in roads:
        network.add_road(road)
    element: Element = network.get_element()
    element.findall("header")[0].set("date", NO_DATE)
    # The library numbers these through the whole process.
    for number, item in enumerate([*element.iter("object"), *element.iter("signal")], 1):
        item.set("id", str(number))
    return element


class _Builder:
    def __init__(self, layout: RoadLayout, country: Country) -> None:
        self.layout, self.country = layout, country
        self.side = driving_side(country)

    def road(
        self, number: int, start: Pose, geometry: object, section: object, junction: int = -1
    ) -> xodr.Road:
        plan = xodr.PlanView(*(round(value, 12) for value in start))
        plan.add_geometry(geometry)
        plan.adjust_geometries()
        lanes = xodr.Lanes()
        lanes.add_lanesection(section)
        rule = xodr.TrafficRule.RHT if self.side < 0 else xodr.TrafficRule.LHT
        return xodr.Road(number, plan, lanes, road_type=junction, rule=rule)

    def street(self, number: int, start: Pose, length: float, strip: str | None) -> xodr.Road:
        def lane(sort: str, width: float, mark: object = None) -> xodr.Lane:
            made = xodr.Lane(xodr.LaneType[sort], a=width)
            return made.add_roadmark(mark) if mark else made

        broken = xodr.RoadMark(xodr.RoadMarkType.broken, width=0.12)
        solid = xodr.RoadMark(xodr.RoadMarkType.solid, width=0.12)
        section = xodr.LaneSection(0, lane("driving", 0, broken))
        for add in (section.add_left_lane, section.add_right_lane):
            for index in range(1, self.layout.lanes + 1):
                add(lane("driving", LANE, broken if index < self.layout.lanes else solid))
            if strip:
                add(lane(strip, STRIPS[strip]))
            add(lane("sidewalk", FOOTWAY))
        return self.road(number, start, xodr.Line(length), section).add_type(xodr.RoadType.town)

    def straight(self) -> list[xodr.Road]:
        roads = [self.street(EGO_ROAD, Pose(-REACH, 0, 0), 2 * REACH, self.layout.strip)]
        if self.layout.feature == "rails":
            section = xodr.LaneSection(0, xodr.Lane())
            section.add_right_lane(xodr.Lane(xodr.LaneType.rail, a=LANE))
            start = Pose(self.side * LANE / 2, self.side * REACH, -self.side * math.pi / 2)
            roads.append(self.road(_RAIL_ROAD, start, xodr.Line(2 * REACH), section))
        return roads

    def junction(self, network: xodr.OpenDrive) -> list[xodr.Road]:
        nearside = self.side * math.pi / 2
        exits = zip(EXIT_ROADS.values(), (nearside, 0, -nearside), strict=True)
        arms = [_Arm(EGO_ROAD, math.pi), *(_Arm(number, outward) for number, outward in exits)]
        roads = []
        for arm in arms:
            start = Pose(-REACH, 0, 0) if arm.runs_inward else Pose(0, 0, arm.outward).ahead(JUNCTION)
            strip = self.layout.strip if arm.id in (EGO_ROAD, EXIT_ROADS["straight"]) else None
            roads.append(road := self.street(arm.id, start, REACH - JUNCTION, strip))
            link = road.add_successor if arm.runs_inward else road.add_predecessor
            link(xodr.ElementType.junction, _JUNCTION_ID)
        junction = xodr.Junction("junction", _JUNCTION_ID)
        for number, (source, target) in enumerate(permutations(arms, 2), _JUNCTION_ID + 1):
            roads.append(self.connecting_road(number, source, target, junction))
        network.add_junction(junction)
        return roads

    def connecting_road(self, number: int, source: _Arm, target: _Arm, junction: xodr.Junction) -> xodr.Road:
        start = Pose(0, 0, math.remainder(source.outward + math.pi, math.tau)).ahead(-JUNCTION)
        turn = round(math.sin(target.outward - start.heading))
        geometry = xodr.Arc(turn / JUNCTION, JUNCTION * math.pi / 2) if turn else xodr.Line(2 * JUNCTION)
        section = xodr.LaneSection(0, xodr.Lane())
        connection = xodr.Connection(source.id, number, xodr.ContactPoint.start)
        for index in range(1, self.layout.lanes + 1):
            own = self.side * index
            entering, leaving = (own if source.runs_inward else -own), (-own if target.runs_inward else own)
            lane = xodr.Lane(a=LANE)
            lane.add_link("predecessor", entering)
            lane.add_link("successor", leaving)
            (section.add_right_lane if self.side < 0 else section.add_left_lane)(lane)
            connection.add_lanelink(entering, own)
        junction.add_connection(connection)
        road = self.road(number, start, geometry, section, _JUNCTION_ID)
        for link, arm in ((road.add_predecessor, source), (road.add_successor, target)):
            contact = xodr.ContactPoint.end if arm.runs_inward else xodr.ContactPoint.start
            link(xodr.ElementType.road, arm.id, contact)
        return road

    def furnish(self, road: xodr.Road) -> None:
        feature, kerb = self.layout.feature, self.layout.kerb
        if feature == "zebra":
            size = {"length": 4, "width": 2 * kerb, "height": 0}
            road.add_object(xodr.Object(REACH, 0, xodr.ObjectType.crosswalk, subtype="zebra", **size))
        if number := self.country.signs.get(feature):
            place = REACH - _SIGN_BEFORE[feature], self.side * (kerb + FOOTWAY - 0.3)
            board = {"zOffset": 2.0, "width": 0.6, "height": 0.6}
            road.add_signal(xodr.Signal(*place, self.country.code, number, name=feature, **board))
