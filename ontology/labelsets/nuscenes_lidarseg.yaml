format: 1
name: nuscenes_lidarseg
title: nuScenes, lidar segmentation
credit: Caesar et al. (Motional)
note: >-
  There is no label for rail vehicles. Fire engines have none either, and are taken to fall under trucks. Some
  copies of the data number the classes otherwise: join by name.
labels:
  noise:
    id: 0
    eval_id: 0
    scoring: void
    why: Echoes of dust, rain and reflections.
  animal: {kinds: [animal], id: 1, eval_id: 0, scoring: dropped}
  human.pedestrian.adult: {kinds: [pedestrian], id: 2, eval_id: 7, scored_as: pedestrian}
  human.pedestrian.child: {kinds: [child_pedestrian], id: 3, eval_id: 7, scored_as: pedestrian}
  human.pedestrian.construction_worker: {kinds: [road_worker], id: 4, eval_id: 7, scored_as: pedestrian}
  human.pedestrian.personal_mobility:
    kinds: [e_scooter_rider, skater, kick_scooter_rider]
    id: 5
    eval_id: 0
    scoring: dropped
    why: Anyone standing on a scooter, Segway or board.
  human.pedestrian.police_officer:
    kinds: [police_officer]
    id: 6
    eval_id: 7
    scored_as: pedestrian
    why: Whether or not directing traffic.
  human.pedestrian.stroller: {kinds: [pram], id: 7, eval_id: 0, scoring: dropped}
  human.pedestrian.wheelchair: {kinds: [wheelchair_user], id: 8, eval_id: 0, scoring: dropped}
  movable_object.barrier:
    kinds: [road_barrier]
    id: 9
    eval_id: 1
    scored_as: barrier
    why: Fixed barriers get no box.
  movable_object.debris:
    kinds: [debris, warning_triangle]
    id: 10
    eval_id: 0
    scoring: dropped
    why: Loose things that are too large to drive over.
  movable_object.pushable_pullable:
    kinds: [handcart]
    id: 11
    eval_id: 0
    scoring: dropped
    why: Carts and barrows for goods.
  movable_object.trafficcone: {kinds: [traffic_cone], id: 12, eval_id: 8, scored_as: traffic_cone}
  static_object.bicycle_rack:
    kinds: [bicycle_rack]
    id: 13
    eval_id: 0
    scoring: dropped
    why: One box holds the rack and the bicycles in it.
  vehicle.bicycle:
    kinds: [bicycle, cyclist]
    id: 14
    eval_id: 2
    scored_as: bicycle
    why: Ridden or not. A rider is inside the box.
  vehicle.bus.bendy: {kinds: [bus], id: 15, eval_id: 3, scored_as: bus}
  vehicle.bus.rigid: {kinds: [bus, coach], id: 16, eval_id: 3, scored_as: bus}
  vehicle.car: {kinds: [car, escort_vehicle], id: 17, eval_id: 4, scored_as: car}
  vehicle.construction:
    kinds: [work_machine]
    id: 18
    eval_id: 5
    scored_as: construction_vehicle
    why: Trucks that haul to a site stay trucks.
  vehicle.emergency.ambulance: {kinds: [ambulance], id: 19, eval_id: 0, scoring: dropped}
  vehicle.emergency.police:
    kinds: [police_vehicle]
    id: 20
    eval_id: 0
    scoring: dropped
    why: Police two-wheelers count.
  vehicle.motorcycle:
    kinds: [motorcycle, motorcyclist]
    except: [police_motorcyclist]
    id: 21
    eval_id: 6
    scored_as: motorcycle
    why: Ridden or not. A rider is inside the box.
  vehicle.trailer: {kinds: [trailer], id: 22, eval_id: 9, scored_as: trailer}
  vehicle.truck:
    kinds: [truck, vehicle_combination, motor_convoy, road_maintenance_vehicle, military_vehicle, fire_engine,
      civil_protection_vehicle]
    id: 23
    eval_id: 10
    scored_as: truck
    why: Whatever carries goods, pickups included.
  flat.driveable_surface:
    kinds: [road, road_marking, parking_area, driveway, shoulder, motorway_shoulder]
    id: 24
    eval_id: 11
    scored_as: driveable_surface
    why: Wherever a car can drive, whether or not it may.
  flat.other: {kinds: [railway_track, traffic_island, water], id: 25, eval_id: 12, scored_as: other_flat}
  flat.sidewalk:
    kinds: [footway, cycle_path]
    id: 26
    eval_id: 13
    scored_as: sidewalk
    why: Cycle paths count.
  flat.terrain: {kinds: [terrain], id: 27, eval_id: 14, scored_as: terrain}
  static.manmade:
    kinds: [building, wall, fence, crash_barrier, pole, gantry, street_light, street_furniture, postbox,
      billboard, bollard, parking_meter, traffic_sign, traffic_light]
    id: 28
    eval_id: 15
    scored_as: manmade
    why: Everything built, signs and signals included.
  static.other:
    kinds: [obstacle]
    except: [kerb]
    id: 29
    eval_id: 0
    scoring: dropped
    why: Objects that fit no other label, and points that the annotators could not make out. A kerb is no object.
  static.vegetation: {kinds: [vegetation], id: 30, eval_id: 16, scored_as: vegetation}
  vehicle.ego: {kinds: [ego_vehicle], id: 31, eval_id: 0, scoring: dropped}
