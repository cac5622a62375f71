format: 1
name: osi_3_8
title: ASAM OSI 3.8.0, object types
credit: ASAM e.V.
note: >-
  Each label is an enumeration and one of its values. Names that share a number are aliases. Signs, lights,
  markings and lanes are messages of their own, and are not in this set. The mapping follows the
  descriptions in the message definitions.
labels:
  MovingObject.Type.TYPE_UNKNOWN:
    kinds: [obstacle]
    scoring: void
    why: Whatever fits no other label, which may be an obstacle.
    unchecked: true
  MovingObject.Type.TYPE_OTHER:
    kinds: [obstacle]
    scoring: void
    why: Whatever fits no other label, which may be an obstacle.
    unchecked: true
  MovingObject.Type.TYPE_VEHICLE: {kinds: [vehicle, riderless_vehicle]}
  MovingObject.Type.TYPE_PEDESTRIAN: {kinds: [pedestrian]}
  MovingObject.Type.TYPE_ANIMAL: {kinds: [animal]}
  MovingObject.VehicleClassification.Type.TYPE_UNKNOWN:
    kinds: [vehicle]
    scoring: void
    why: A vehicle that fits no other label.
    unchecked: true
  MovingObject.VehicleClassification.Type.TYPE_OTHER:
    kinds: [vehicle]
    scoring: void
    why: A vehicle that fits no other label.
    unchecked: true
  MovingObject.VehicleClassification.Type.TYPE_SMALL_CAR: {kinds: [car]}
  MovingObject.VehicleClassification.Type.TYPE_COMPACT_CAR: {kinds: [car]}
  MovingObject.VehicleClassification.Type.TYPE_CAR:
    kinds: [car]
    aliases: [MovingObject.VehicleClassification.Type.TYPE_MEDIUM_CAR]
  MovingObject.VehicleClassification.Type.TYPE_LUXURY_CAR: {kinds: [car]}
  MovingObject.VehicleClassification.Type.TYPE_DELIVERY_VAN:
    kinds: [delivery_van, coach]
    aliases: [MovingObject.VehicleClassification.Type.TYPE_VAN]
    why: For goods or for people. A minibus counts as a coach here, and a minivan as a car.
  MovingObject.VehicleClassification.Type.TYPE_HEAVY_TRUCK:
    kinds: [truck]
    except: [delivery_van]
    why: A large goods vehicle with a fixed load space. Vans have a value of their own.
  MovingObject.VehicleClassification.Type.TYPE_SEMITRACTOR:
    kinds: [truck]
    except: [delivery_van, refuse_truck, tow_truck]
    why: The towing unit of an articulated truck.
  MovingObject.VehicleClassification.Type.TYPE_SEMITRAILER: {kinds: [trailer], except: [caravan]}
  MovingObject.VehicleClassification.Type.TYPE_TRAILER: {kinds: [trailer]}
  MovingObject.VehicleClassification.Type.TYPE_MOTORBIKE:
    kinds: [motorcyclist, motorcycle]
    aliases: [MovingObject.VehicleClassification.Type.TYPE_MOTORCYCLE]
    why: With or without its rider.
  MovingObject.VehicleClassification.Type.TYPE_BICYCLE:
    kinds: [cyclist, bicycle]
    why: With or without its rider.
  MovingObject.VehicleClassification.Type.TYPE_BUS: {kinds: [bus, coach]}
  MovingObject.VehicleClassification.Type.TYPE_TRAM: {kinds: [tram]}
  MovingObject.VehicleClassification.Type.TYPE_TRAIN: {kinds: [train]}
  MovingObject.VehicleClassification.Type.TYPE_WHEELCHAIR: {kinds: [wheelchair_user]}
  MovingObject.VehicleClassification.Type.TYPE_STANDUP_SCOOTER:
    kinds: [e_scooter_rider, e_scooter, kick_scooter_rider, kick_scooter]
    why: With or without motor and rider.
  MovingObject.VehicleClassification.Type.TYPE_MICROMOBILITY_DEVICE:
    kinds: [skater, skateboard]
    why: Small, light devices such as hoverboards and roller skates.
  MovingObject.VehicleClassification.Type.TYPE_WORK_MACHINE: {kinds: [work_machine, tractor]}
  MovingObject.VehicleClassification.Type.TYPE_WATERCRAFT: {kinds: [boat]}
  MovingObject.VehicleClassification.Type.TYPE_AIRCRAFT: {kinds: [aircraft]}
  MovingObject.VehicleClassification.Type.TYPE_LAND_VEHICLE:
    kinds: [vehicle]
    why: A land vehicle that no other type names.
  MovingObject.VehicleClassification.Role.ROLE_UNKNOWN: {scoring: void}
  MovingObject.VehicleClassification.Role.ROLE_OTHER: {scoring: void}
  MovingObject.VehicleClassification.Role.ROLE_CIVIL:
    kinds: []
    why: A role that says nothing of the kind.
  MovingObject.VehicleClassification.Role.ROLE_AMBULANCE: {kinds: [ambulance]}
  MovingObject.VehicleClassification.Role.ROLE_FIRE: {kinds: [fire_engine]}
  MovingObject.VehicleClassification.Role.ROLE_POLICE: {kinds: [police_vehicle]}
  MovingObject.VehicleClassification.Role.ROLE_PUBLIC_TRANSPORT: {kinds: [bus, rail_vehicle]}
  MovingObject.VehicleClassification.Role.ROLE_ROAD_ASSISTANCE: {kinds: [tow_truck]}
  MovingObject.VehicleClassification.Role.ROLE_GARBAGE_COLLECTION:
    kinds: [refuse_truck, road_maintenance_vehicle]
    except: [salt_spreader, snow_plough]
    why: Sweepers belong here too.
  MovingObject.VehicleClassification.Role.ROLE_ROAD_CONSTRUCTION:
    kinds: [road_maintenance_vehicle, work_machine]
    except: [forklift]
    why: The examples are an excavator and a tipper.
  MovingObject.VehicleClassification.Role.ROLE_MILITARY: {kinds: [military_vehicle]}
  StationaryObject.Classification.Type.TYPE_UNKNOWN:
    kinds: [obstacle]
    scoring: void
    why: Whatever fits no other label, which may be an obstacle.
    unchecked: true
  StationaryObject.Classification.Type.TYPE_OTHER:
    kinds: [obstacle]
    scoring: void
    why: Whatever fits no other label, which may be an obstacle.
    unchecked: true
  StationaryObject.Classification.Type.TYPE_BRIDGE: {kinds: [bridge]}
  StationaryObject.Classification.Type.TYPE_BUILDING: {kinds: [building]}
  StationaryObject.Classification.Type.TYPE_POLE: {kinds: [pole, bollard]}
  StationaryObject.Classification.Type.TYPE_PYLON: {kinds: [traffic_cone]}
  StationaryObject.Classification.Type.TYPE_DELINEATOR: {kinds: [delineator_post, guide_beacon]}
  StationaryObject.Classification.Type.TYPE_TREE: {kinds: [tree]}
  StationaryObject.Classification.Type.TYPE_BARRIER: {kinds: [crash_barrier, fence, road_barrier]}
  StationaryObject.Classification.Type.TYPE_VEGETATION: {kinds: [vegetation]}
  StationaryObject.Classification.Type.TYPE_CURBSTONE: {kinds: [kerb, lowered_kerb]}
  StationaryObject.Classification.Type.TYPE_WALL: {kinds: [wall]}
  StationaryObject.Classification.Type.TYPE_VERTICAL_STRUCTURE:
    kinds: [obstacle]
    why: Any upright landmark.
  StationaryObject.Classification.Type.TYPE_RECTANGULAR_STRUCTURE:
    kinds: [wall, building, billboard]
    why: A landmark with a flat face. The example is a wall.
  StationaryObject.Classification.Type.TYPE_OVERHEAD_STRUCTURE: {kinds: [gantry]}
  StationaryObject.Classification.Type.TYPE_REFLECTIVE_STRUCTURE:
    kinds: [delineator_post]
    why: The example is a reflector post at the edge of the road.
  StationaryObject.Classification.Type.TYPE_CONSTRUCTION_SITE_ELEMENT: {kinds: [closure_device]}
  StationaryObject.Classification.Type.TYPE_SPEED_BUMP: {kinds: [speed_bump]}
  StationaryObject.Classification.Type.TYPE_EMITTING_STRUCTURE: {kinds: [street_light]}
