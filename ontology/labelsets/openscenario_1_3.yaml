format: 1
name: openscenario_1_3
title: ASAM OpenSCENARIO XML 1.3.0, object types
credit: ASAM e.V.
note: >-
  Each label is an enumeration and one of its values. Signs, lights and lanes belong to the road file, and
  are not in this set. A deprecated value counts as dropped. The miscellaneous objects follow the
  descriptions in the class model of an earlier 1.x version. The other values rest on their names.
labels:
  MiscObjectCategory.barrier: {kinds: [crash_barrier, fence, road_barrier]}
  MiscObjectCategory.building: {kinds: [building]}
  MiscObjectCategory.crosswalk: {kinds: [pedestrian_crossing, signalled_crossing]}
  MiscObjectCategory.gantry: {kinds: [gantry]}
  MiscObjectCategory.none:
    kinds: [obstacle]
    except: [kerb]
    scoring: void
    why: Whatever fits no other label, which may be an obstacle.
    unchecked: true
  MiscObjectCategory.obstacle: {kinds: [obstacle]}
  MiscObjectCategory.parkingSpace: {kinds: [parking_space]}
  MiscObjectCategory.patch:
    kinds: []
    why: A mended piece of the surface, which no rule concerns.
  MiscObjectCategory.pole: {kinds: [pole, bollard]}
  MiscObjectCategory.railing: {kinds: [guard_rail, pedestrian_railing]}
  MiscObjectCategory.roadMark: {kinds: [road_marking]}
  MiscObjectCategory.soundBarrier: {kinds: [wall]}
  MiscObjectCategory.streetLamp: {kinds: [street_light]}
  MiscObjectCategory.trafficIsland: {kinds: [traffic_island]}
  MiscObjectCategory.tree: {kinds: [tree]}
  MiscObjectCategory.vegetation: {kinds: [vegetation]}
  MiscObjectCategory.wind:
    kinds: []
    scoring: dropped
    why: No object.
  ObjectType.miscellaneous: {kinds: [obstacle], unchecked: true}
  ObjectType.pedestrian:
    kinds: [pedestrian, wheelchair_user, animal]
    why: An entity of any pedestrian category.
    unchecked: true
  ObjectType.vehicle: {kinds: [vehicle, riderless_vehicle], unchecked: true}
  ObjectType.external:
    kinds: [obstacle]
    except: [kerb]
    scoring: void
    why: Whatever fits no other label, which may be an obstacle.
    unchecked: true
  PedestrianCategory.animal: {kinds: [animal], unchecked: true}
  PedestrianCategory.pedestrian: {kinds: [pedestrian], unchecked: true}
  PedestrianCategory.wheelchair: {kinds: [wheelchair_user], unchecked: true}
  Role.none: {scoring: void}
  Role.ambulance: {kinds: [ambulance], unchecked: true}
  Role.civil:
    kinds: []
    why: A role that says nothing of the kind.
  Role.fire: {kinds: [fire_engine], unchecked: true}
  Role.military: {kinds: [military_vehicle], unchecked: true}
  Role.police:
    kinds: [police_vehicle, police_officer]
    why: A person can have a role too.
    unchecked: true
  Role.publicTransport: {kinds: [bus, rail_vehicle], unchecked: true}
  Role.roadAssistance: {kinds: [tow_truck], unchecked: true}
  VehicleCategory.bicycle:
    kinds: [cyclist, bicycle]
    why: With or without its rider.
    unchecked: true
  VehicleCategory.bus: {kinds: [bus, coach], unchecked: true}
  VehicleCategory.car: {kinds: [car], unchecked: true}
  VehicleCategory.motorbike:
    kinds: [motorcyclist, motorcycle]
    why: With or without its rider.
    unchecked: true
  VehicleCategory.semitrailer: {kinds: [trailer], except: [caravan], unchecked: true}
  VehicleCategory.trailer: {kinds: [trailer], unchecked: true}
  VehicleCategory.train: {kinds: [train], unchecked: true}
  VehicleCategory.tram: {kinds: [tram], unchecked: true}
  VehicleCategory.truck: {kinds: [truck], unchecked: true}
  VehicleCategory.van: {kinds: [delivery_van], unchecked: true}
