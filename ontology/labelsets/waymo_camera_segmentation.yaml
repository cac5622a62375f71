format: 1
name: waymo_camera_segmentation
title: Waymo Open Dataset, camera segmentation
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
  TYPE_EGO_VEHICLE: {kinds: [ego_vehicle], id: 1}
  TYPE_CAR: {kinds: [car, police_car, escort_vehicle], id: 2}
  TYPE_TRUCK:
    kinds: [truck, vehicle_combination, motor_convoy, road_maintenance_vehicle, military_vehicle, ambulance,
      fire_engine, civil_protection_vehicle]
    id: 3
  TYPE_BUS: {kinds: [bus, coach], id: 4}
  TYPE_OTHER_LARGE_VEHICLE:
    kinds: [multi_track_vehicle, rail_vehicle]
    except: [powered_wheelchair_user]
    id: 5
    why: Large vehicles that are neither truck nor bus, so trams as well.
  TYPE_BICYCLE:
    kinds: [bicycle]
    id: 6
    why: Without a rider.
  TYPE_MOTORCYCLE:
    kinds: [motorcycle]
    id: 7
    why: Without a rider.
  TYPE_TRAILER:
    kinds: [trailer, horse_drawn_vehicle]
    id: 8
    why: Drawn by a vehicle or a horse.
  TYPE_PEDESTRIAN:
    kinds: [pedestrian, e_scooter_rider, wheelchair_user]
    id: 9
    why: Only the person. Scooter riders and wheelchair users are taken to count, as with boxes.
    unchecked: true
  TYPE_CYCLIST: {kinds: [cyclist], id: 10}
  TYPE_MOTORCYCLIST: {kinds: [motorcyclist], id: 11}
  TYPE_BIRD: {kinds: [bird], id: 12}
  TYPE_GROUND_ANIMAL:
    kinds: [animal]
    id: 13
    why: Of any size.
  TYPE_CONSTRUCTION_CONE_POLE: {kinds: [traffic_cone, guide_beacon], id: 14}
  TYPE_POLE: {kinds: [pole, street_light], id: 15}
  TYPE_PEDESTRIAN_OBJECT:
    kinds: [pram, handcart, luggage]
    id: 16
    why: Large things that someone on foot carries or wheels.
  TYPE_SIGN:
    kinds: [traffic_sign, sign_back]
    id: 17
    why: From either side.
  TYPE_TRAFFIC_LIGHT: {kinds: [traffic_light], id: 18}
  TYPE_BUILDING:
    kinds: [building, wall]
    id: 19
    why: Walls and closed fences count.
  TYPE_ROAD:
    kinds: [road, parking_area]
    id: 20
    why: Car parks count.
  TYPE_LANE_MARKER:
    kinds: [road_marking]
    finer: [solid_line, broken_line, one_sided_line]
    id: 21
    why: The lines between lanes.
  TYPE_ROAD_MARKER:
    kinds: [road_marking, pedestrian_crossing, signalled_crossing]
    id: 22
    why: Every other marking, so crossings as well.
  TYPE_SIDEWALK:
    kinds: [footway, kerb, lowered_kerb]
    id: 23
    why: With its kerb.
  TYPE_VEGETATION: {kinds: [vegetation], id: 24}
  TYPE_SKY: {kinds: [sky], id: 25}
  TYPE_GROUND: {kinds: [terrain], id: 26}
  TYPE_DYNAMIC:
    kinds: [debris, warning_triangle, portable_object, riderless_vehicle, closure_device]
    id: 27
    why: Whatever else can be moved.
  TYPE_STATIC:
    kinds: [obstacle]
    id: 28
    why: Whatever else is fixed.
