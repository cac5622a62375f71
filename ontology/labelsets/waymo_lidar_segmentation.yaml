format: 1
name: waymo_lidar_segmentation
title: Waymo Open Dataset, lidar segmentation
credit: Waymo
note: >-
  No label names emergency vehicles, so they are taken to fall under the label of their body shape. Which
  labels are scored is unchecked.
labels:
  TYPE_UNDEFINED:
    kinds: [obstacle]
    id: 0
    scoring: void
    why: Whatever fits no other label, which may be an obstacle.
    unchecked: true
  TYPE_CAR: {kinds: [car, police_car, escort_vehicle], id: 1}
  TYPE_TRUCK:
    kinds: [truck, vehicle_combination, motor_convoy, road_maintenance_vehicle, military_vehicle, ambulance,
      fire_engine, civil_protection_vehicle]
    id: 2
  TYPE_BUS: {kinds: [bus, coach], id: 3}
  TYPE_OTHER_VEHICLE:
    kinds: [multi_track_vehicle, rail_vehicle, cargo_cyclist]
    except: [powered_wheelchair_user]
    id: 4
    why: The leftovers, among them trams, pedicabs, site machines and motorhomes.
  TYPE_MOTORCYCLIST: {kinds: [motorcyclist], id: 5}
  TYPE_BICYCLIST: {kinds: [cyclist], id: 6}
  TYPE_PEDESTRIAN:
    kinds: [pedestrian, e_scooter_rider, pram, wheelchair_user]
    id: 7
    why: Taken to follow the guide for boxes.
    unchecked: true
  TYPE_SIGN: {kinds: [traffic_sign], id: 8}
  TYPE_TRAFFIC_LIGHT: {kinds: [traffic_light], id: 9}
  TYPE_POLE:
    kinds: [pole, street_light]
    id: 10
    why: Posts of lamps and of signs.
  TYPE_CONSTRUCTION_CONE:
    kinds: [traffic_cone, guide_beacon]
    id: 11
    why: Short posts at roadworks count too.
  TYPE_BICYCLE: {kinds: [bicycle], id: 12}
  TYPE_MOTORCYCLE: {kinds: [motorcycle], id: 13}
  TYPE_BUILDING: {kinds: [building], id: 14}
  TYPE_VEGETATION: {kinds: [vegetation], id: 15}
  TYPE_TREE_TRUNK: {kinds: [tree_trunk], id: 16}
  TYPE_CURB: {kinds: [kerb], id: 17}
  TYPE_ROAD:
    kinds: [road, parking_area, driveway]
    id: 18
    why: Whatever can be driven on.
  TYPE_LANE_MARKER:
    kinds: [road_marking]
    finer: [solid_line, broken_line, one_sided_line]
    id: 19
    why: The lines between lanes.
  TYPE_OTHER_GROUND:
    kinds: [road_marking, pedestrian_crossing, signalled_crossing, speed_bump, tram_track, railway_track]
    id: 20
    why: Every other marking, with bumps and rails.
  TYPE_WALKABLE:
    kinds: [terrain]
    id: 21
    why: Level ground that is not for driving.
  TYPE_SIDEWALK: {kinds: [footway], id: 22}
