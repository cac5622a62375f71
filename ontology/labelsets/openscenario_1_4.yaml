format: 1
name: openscenario_1_4
title: ASAM OpenSCENARIO XML 1.4.0, object types
credit: ASAM e.V.
note: >-
  Each label is an enumeration and one of its values. Signs, lights and lanes belong to the road file, and
  are not in this set. A deprecated value counts as dropped. The miscellaneous objects follow the
  descriptions in the class model of an earlier 1.x version. The vehicle categories follow the definitions
  that OSI 3.8 takes from ASAM's specification of traffic participants, whose names they share. The roles
  rest on their names.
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
  PedestrianCategory.wheelchair: {kinds: [wheelchair_user], scoring: dropped, unchecked: true}
  Role.none: {scoring: void}
  Role.agriculture: {kinds: [tractor], unchecked: true}
  Role.ambulance: {kinds: [ambulance], unchecked: true}
  Role.civil:
    kinds: []
    why: A role that says nothing of the kind.
  Role.construction:
    kinds: [road_maintenance_vehicle, road_worker]
    why: A person can have a role too.
    unchecked: true
  Role.dangerousGoodsTransport: {kinds: [dangerous_goods_vehicle], unchecked: true}
  Role.fire: {kinds: [fire_engine], scoring: dropped, unchecked: true}
  Role.fireBrigade: {kinds: [fire_engine], unchecked: true}
  Role.freightTransport: {kinds: [truck], unchecked: true}
  Role.garbageCollection: {kinds: [refuse_truck], unchecked: true}
  Role.military: {kinds: [military_vehicle], unchecked: true}
  Role.other: {scoring: void}
  Role.police:
    kinds: [police_vehicle, police_officer]
    why: A person can have a role too.
    unchecked: true
  Role.publicTransport: {kinds: [bus, rail_vehicle], unchecked: true}
  Role.roadAssistance: {kinds: [tow_truck], scoring: dropped, unchecked: true}
  Role.roadsideAssistance: {kinds: [tow_truck], unchecked: true}
  Role.specialTransport: {kinds: [oversize_vehicle], unchecked: true}
  Role.trafficControl:
    kinds: [escort_vehicle, transport_escort]
    why: Those who direct traffic without being police.
    unchecked: true
  VehicleCategory.aircraft: {kinds: [aircraft]}
  VehicleCategory.bicycle:
    kinds: [cyclist, bicycle]
    why: With or without its rider.
  VehicleCategory.bus: {kinds: [bus, coach]}
  VehicleCategory.car: {kinds: [car]}
  VehicleCategory.heavyTruck:
    kinds: [truck]
    except: [delivery_van]
    why: A large goods vehicle with a fixed load space. Vans have a value of their own.
  VehicleCategory.landVehicle:
    kinds: [vehicle]
    why: A land vehicle that no other type names.
  VehicleCategory.micromobilityDevice:
    kinds: [skater, skateboard]
    why: Small, light devices such as hoverboards and roller skates.
  VehicleCategory.motorbike:
    kinds: [motorcyclist, motorcycle]
    scoring: dropped
    why: With or without its rider.
  VehicleCategory.motorcycle:
    kinds: [motorcyclist, motorcycle]
    why: With or without its rider.
  VehicleCategory.other:
    kinds: [vehicle]
    scoring: void
    why: A vehicle that fits no other label.
    unchecked: true
  VehicleCategory.semitractor:
    kinds: [truck]
    except: [delivery_van, refuse_truck, tow_truck]
    why: The towing unit of an articulated truck.
  VehicleCategory.semitrailer: {kinds: [trailer], except: [caravan]}
  VehicleCategory.standupScooter:
    kinds: [e_scooter_rider, e_scooter, kick_scooter_rider, kick_scooter]
    why: With or without motor and rider.
  VehicleCategory.trailer: {kinds: [trailer]}
  VehicleCategory.train: {kinds: [train]}
  VehicleCategory.tram: {kinds: [tram]}
  VehicleCategory.truck: {kinds: [truck], scoring: dropped}
  VehicleCategory.van:
    kinds: [delivery_van, coach]
    why: For goods or for people. A minibus counts as a coach here, and a minivan as a car.
  VehicleCategory.watercraft: {kinds: [boat]}
  VehicleCategory.wheelchair: {kinds: [wheelchair_user]}
  VehicleCategory.workMachine: {kinds: [work_machine, tractor]}
