format: 1
name: opendrive_1_9
title: ASAM OpenDRIVE 1.9.0, object types
credit: ASAM e.V.
note: >-
  Each label is an enumeration and one of its values. Signals and lanes are elements of their own, and are
  not in this set. A deprecated value counts as dropped. The mapping follows the subtypes in section 13.14
  of the standard; a value that it does not describe is unchecked.
labels:
  e_objectType.none:
    kinds: [obstacle]
    except: [kerb]
    scoring: void
    why: Whatever fits no other label, which may be an obstacle.
    unchecked: true
  e_objectType.obstacle:
    kinds: [obstacle]
    why: Its subtypes include street furniture, art, rocks and road blocks.
  e_objectType.car: {kinds: [car], scoring: dropped, unchecked: true}
  e_objectType.pole:
    kinds: [pole, bollard, delineator_post, street_light, emergency_telephone]
    why: Its subtypes name each of these.
  e_objectType.tree: {kinds: [tree]}
  e_objectType.vegetation:
    kinds: [vegetation]
    except: [tree]
    why: Plants without a trunk.
  e_objectType.barrier:
    kinds: [crash_barrier, fence, wall, pedestrian_railing, vegetation]
    except: [tree]
    why: A continuous thing, from a guard rail to a noise wall or a hedge.
  e_objectType.building:
    kinds: [building]
    why: Bus shelters and toll booths are among its subtypes.
  e_objectType.parkingSpace: {kinds: [parking_space]}
  e_objectType.patch:
    kinds: []
    why: A mended piece of the surface, which no rule concerns.
  e_objectType.railing: {kinds: [guard_rail, pedestrian_railing], unchecked: true}
  e_objectType.trafficIsland: {kinds: [traffic_island]}
  e_objectType.crosswalk:
    kinds: [pedestrian_crossing, signalled_crossing, cycle_crossing]
    why: With or without stripes, and for walkers or cyclists.
  e_objectType.streetLamp: {kinds: [street_light], unchecked: true}
  e_objectType.gantry: {kinds: [gantry]}
  e_objectType.soundBarrier: {kinds: [wall], unchecked: true}
  e_objectType.van: {kinds: [delivery_van], unchecked: true}
  e_objectType.bus: {kinds: [bus, coach], scoring: dropped, unchecked: true}
  e_objectType.trailer: {kinds: [trailer], scoring: dropped, unchecked: true}
  e_objectType.bike:
    kinds: [cyclist, bicycle]
    scoring: dropped
    why: With or without its rider.
    unchecked: true
  e_objectType.motorbike:
    kinds: [motorcyclist, motorcycle]
    scoring: dropped
    why: With or without its rider.
    unchecked: true
  e_objectType.tram: {kinds: [tram], scoring: dropped, unchecked: true}
  e_objectType.train: {kinds: [train], scoring: dropped, unchecked: true}
  e_objectType.pedestrian: {kinds: [pedestrian], scoring: dropped, unchecked: true}
  e_objectType.wind:
    kinds: []
    scoring: dropped
    why: No object.
  e_objectType.roadMark: {kinds: [road_marking]}
  e_objectType.roadSurface:
    kinds: [manhole_cover, pothole, speed_bump]
    why: Its subtypes name each of these.
