format: 1
name: apolloscape_scene
title: ApolloScape, scene parsing
credit: Huang et al. (Baidu)
note: No label names emergency vehicles, so they are taken to fall under the label of their body shape.
labels:
  others:
    kinds: [obstacle]
    id: 0
    eval_id: 255
    scoring: void
    why: Whatever fits no other label, which may be an obstacle.
    unchecked: true
  rover:
    kinds: [ego_vehicle]
    id: 1
    eval_id: 255
    scoring: void
    why: The recording car.
    unchecked: true
  sky: {kinds: [sky], id: 17, eval_id: 0}
  car: {kinds: [car, police_car, escort_vehicle], id: 33, eval_id: 1}
  car_groups: {kinds: [car, police_car, escort_vehicle], id: 161, eval_id: 1}
  motorbicycle: {kinds: [motorcycle], id: 34, eval_id: 2}
  motorbicycle_group: {kinds: [motorcycle], id: 162, eval_id: 2}
  bicycle: {kinds: [bicycle], id: 35, eval_id: 3}
  bicycle_group: {kinds: [bicycle], id: 163, eval_id: 3}
  person: {kinds: [pedestrian], id: 36, eval_id: 4}
  person_group: {kinds: [pedestrian], id: 164, eval_id: 4}
  rider:
    kinds: [cyclist, motorcyclist]
    id: 37
    eval_id: 5
    why: What they ride is not recorded.
  rider_group:
    kinds: [cyclist, motorcyclist]
    id: 165
    eval_id: 5
    why: What they ride is not recorded.
  truck:
    kinds: [truck, vehicle_combination, motor_convoy, road_maintenance_vehicle, military_vehicle, ambulance,
      fire_engine, civil_protection_vehicle]
    id: 38
    eval_id: 6
  truck_group:
    kinds: [truck, vehicle_combination, motor_convoy, road_maintenance_vehicle, military_vehicle, ambulance,
      fire_engine, civil_protection_vehicle]
    id: 166
    eval_id: 6
  bus: {kinds: [bus, coach], id: 39, eval_id: 7}
  bus_group: {kinds: [bus, coach], id: 167, eval_id: 7}
  tricycle:
    kinds: [bicycle, motorcycle]
    id: 40
    eval_id: 8
    why: Three-wheelers, pedalled or powered. The person is a rider.
  tricycle_group:
    kinds: [bicycle, motorcycle]
    id: 168
    eval_id: 8
    why: Three-wheelers, pedalled or powered. The person is a rider.
  road: {kinds: [road], id: 49, eval_id: 9}
  siderwalk:
    kinds: [footway]
    id: 50
    eval_id: 10
    aliases: [sidewalk]
    why: The makers' spelling.
  traffic_cone: {kinds: [traffic_cone], id: 65, eval_id: 11}
  road_pile: {kinds: [bollard], id: 66, eval_id: 12}
  fence: {kinds: [fence], id: 67, eval_id: 13}
  traffic_light: {kinds: [traffic_light], id: 81, eval_id: 14}
  pole: {kinds: [pole], id: 82, eval_id: 15}
  traffic_sign: {kinds: [traffic_sign], id: 83, eval_id: 16}
  wall: {kinds: [wall], id: 84, eval_id: 17}
  dustbin: {kinds: [litter_bin], id: 85, eval_id: 18}
  billboard: {kinds: [billboard], id: 86, eval_id: 19}
  building: {kinds: [building], id: 97, eval_id: 20}
  bridge: {kinds: [bridge], id: 98, eval_id: 255, scoring: dropped}
  tunnel: {kinds: [tunnel], id: 99, eval_id: 255, scoring: dropped}
  overpass: {kinds: [bridge], id: 100, eval_id: 255, scoring: dropped}
  vegatation:
    kinds: [vegetation]
    id: 113
    eval_id: 21
    aliases: [vegetation]
    why: The makers' spelling.
  unlabeled: {id: 255, eval_id: 255, scoring: void}
