# Class names of public driving data sets that roadlex does not ship, as public training code lists them.
# The names are their makers'. Each round was measured first, and the resolver improved after it.
first:
  A2D2 (Audi): [
    Car 1, Car 2, Car 3, Car 4, Bicycle 1, Bicycle 2, Bicycle 3, Bicycle 4, Pedestrian 1, Pedestrian 2,
    Pedestrian 3, Truck 1, Truck 2, Truck 3, Small vehicles 1, Small vehicles 2, Small vehicles 3,
    Traffic signal 1, Traffic signal 2, Traffic signal 3, Traffic sign 1, Traffic sign 2, Traffic sign 3,
    Utility vehicle 1, Utility vehicle 2, Sidebars, Speed bumper, Curbstone, Solid line, Irrelevant signs,
    Road blocks, Tractor, Non-drivable street, Zebra crossing, Obstacles / trash, Poles, RD restricted area,
    Animals, Grid structure, Signal corpus, Drivable cobblestone, Electronic traffic, Slow drive area,
    Nature object, Parking area, Sidewalk, Ego car, Painted driv. instr., Traffic guide obj., Dashed line,
    RD normal street, Sky, Buildings, Blurred area, Rain dirt,
  ]
  IDD (IIIT Hyderabad): [
    road, parking, drivable fallback, sidewalk, rail track, non-drivable fallback, person, animal, rider,
    motorcycle, bicycle, autorickshaw, car, truck, bus, caravan, trailer, train, vehicle fallback, curb, wall,
    fence, guard rail, billboard, traffic sign, traffic light, pole, polegroup, obs-str-bar-fallback, building,
    bridge, tunnel, vegetation, sky, fallback background, unlabeled, ego vehicle, rectification border,
    out of roi, license plate,
  ]
  PandaSet cuboids (Hesai, Scale AI): [
    Car, Other Vehicle - Uncommon, Towed Object, Cones, Pedestrian, Pickup Truck, Personal Mobility Device,
    Construction Signs, Other Vehicle - Construction Vehicle, Signs, Motorcycle, Semi-truck, Medium-sized Truck,
    Pedestrian with Object, Bicycle, Bus, Temporary Construction Barriers, Rolling Containers, Train,
    Animals - Other, Pylons, Tram / Subway, Motorized Scooter, Other Vehicle - Pedicab, Road Barriers,
    Emergency Vehicle, Animals - Bird,
  ]
  Zenseact Open Dataset: [
    Vehicle_Car, Vehicle_Van, Vehicle_Truck, Vehicle_Bus, Vehicle_Trailer, Vehicle_TramTrain,
    Vehicle_HeavyEquip, Vehicle_Emergency, Vehicle_Other, VulnerableVehicle_Bicycle,
    VulnerableVehicle_Motorcycle, VulnerableVehicle_Stroller, VulnerableVehicle_Wheelchair,
    VulnerableVehicle_PersonalTransporter, VulnerableVehicle_NoRider, VulnerableVehicle_Other, Pedestrian,
    Animal, PoleObject, TrafficBeacon, TrafficGuide, DynamicBarrier, TrafficSign_Front, TrafficSign_Back,
    TrafficSignal_Front, TrafficSignal_Back,
  ]
  KITTI-360 boxes (Liao, Xie and Geiger): [
    bicycle, box, bridge, building, bus, car, caravan, garage, lamp, motorcycle, person, pole, rider, smallpole,
    stop, traffic light, traffic sign, trailer, train, trash bin, truck, tunnel, unknown construction,
    unknown object, unknown vehicle, vending machine,
  ]
  RELLIS-3D (Texas A&M): [
    void, dirt, grass, tree, pole, water, sky, vehicle, object, asphalt, building, log, person, fence, bush,
    concrete, barrier, puddle, mud, rubble,
  ]
  VisDrone (Tianjin University): [
    ignored regions, pedestrian, people, bicycle, car, van, truck, tricycle, awning-tricycle, bus, motor, others,
  ]
second:
  GOOSE (Fraunhofer IOSB, University of the Bundeswehr Munich): [
    undefined, traffic_cone, snow, cobble, obstacle, leaves, street_light, bikeway, ego_vehicle,
    pedestrian_crossing, road_block, road_marking, car, bicycle, person, bus, forest, bush, moss, traffic_light,
    motorcycle, sidewalk, curb, asphalt, gravel, boom_barrier, rail_track, tree_crown, tree_trunk, debris, crops,
    soil, rider, animal, truck, on_rails, caravan, trailer, building, wall, rock, fence, guard_rail, bridge,
    tunnel, pole, traffic_sign, misc_sign, barrier_tape, kick_scooter, low_grass, high_grass, scenery_vegetation,
    sky, water, wire, outlier, heavy_machinery, container, hedge, barrel, pipe, tree_root, military_vehicle,
  ]
  CODA (Li et al.): [
    pedestrian, cyclist, car, truck, tricycle, bus, bicycle, moped, motorcycle, stroller, cart,
    construction_vehicle, dog, barrier, bollard, sentry_box, traffic_cone, traffic_island, traffic_light,
    traffic_sign, debris, suitcace, dustbin, concrete_block, machinery, garbage, plastic_bag, stone, misc,
  ]
  CARLA: [
    NONE, Roads, Sidewalks, Buildings, Walls, Fences, Poles, TrafficLight, TrafficSigns, Vegetation, Terrain, Sky,
    Pedestrians, Rider, Car, Truck, Bus, Train, Motorcycle, Bicycle, Static, Dynamic, Other, Water, RoadLines,
    Ground, Bridge, RailTrack, GuardRail,
  ]
  Argoverse 1 (Argo AI): [
    VEHICLE, PEDESTRIAN, ON_ROAD_OBSTACLE, LARGE_VEHICLE, BICYCLE, BICYCLIST, BUS, OTHER_MOVER, TRAILER,
    MOTORCYCLIST, MOPED, MOTORCYCLE, STROLLER, EMERGENCY_VEHICLE, ANIMAL, WHEELCHAIR, SCHOOL_BUS,
  ]
  SemanticPOSS (Peking University): [
    unlabeled, 1 person, 2+ person, rider, car, trunk, plants, traffic sign 1, traffic sign 2, traffic sign 3,
    pole, trashcan, building, cone/stone, fence, bike, ground,
  ]
  DAIR-V2X (Tsinghua University): [
    Car, Truck, Van, Bus, Cyclist, Tricyclist, Motorcyclist, Barrowlist, Pedestrian, Trafficcone,
  ]
  Udacity self-driving car: [
    biker, car, pedestrian, trafficLight, trafficLight-Green, trafficLight-GreenLeft, trafficLight-Red,
    trafficLight-RedLeft, trafficLight-Yellow, trafficLight-YellowLeft, truck,
  ]
third:
  MIO-TCD (Miovision, University of Sherbrooke): [
    articulated_truck, bicycle, bus, car, motorcycle, motorized_vehicle, non-motorized_vehicle, pedestrian,
    pickup_truck, single_unit_truck, work_van,
  ]
  WoodScape (Valeo): [
    road_surface, curb, car, train/tram, truck, other_wheeled_transport, trailer, van, caravan, bus, bicycle,
    motorcycle, person, rider, grouped_botts_dots, cats_eyes_and_botts_dots, parking_marking, lane_marking,
    parking_line, other_ground_marking, zebra_crossing, trafficsign_indistingushable, sky, fence,
    traffic_light_yellow, ego_vehicle, pole, structure, traffic_sign, animal, free_space, traffic_light_red,
    unknown_traffic_light, movable_object, traffic_light_green, void, grouped_vehicles,
    grouped_pedestrian_and_animals, grouped_animals, green_strip, nature, construction, Other_NoSight,
  ]
  nuPlan (Motional): [vehicle, bicycle, pedestrian, traffic_cone, barrier, czone_sign, generic_object]
  RailSem19 (AIT): [
    road, sidewalk, construction, tram-track, fence, pole, traffic-light, traffic-sign, vegetation, terrain, sky,
    human, rail-track, car, truck, trackbed, on-rails, rail-raised, rail-embedded,
  ]
  View-of-Delft (TU Delft): [
    Car, Pedestrian, Cyclist, rider, bicycle, bicycle_rack, human_depiction, moped_scooter, motor, ride_other,
    ride_uncertain, truck, vehicle_other,
  ]
  EuroCity Persons (Daimler, TU Delft): [
    pedestrian, rider, person-group-far-away, rider+vehicle-group-far-away, bicycle-group, buggy-group,
    motorbike-group, scooter-group, tricycle-group, wheelchair-group, motorbike, bicycle,
  ]
fourth:
  FLIR ADAS (Teledyne FLIR): [
    person, bike, car, motor, bus, train, truck, light, hydrant, sign, dog, deer, skateboard, stroller, scooter,
    other vehicle,
  ]
  RUGD (Wigness et al.): [
    void, dirt, sand, grass, tree, pole, water, sky, vehicle, container/generic-object, asphalt, gravel, building,
    mulch, rock-bed, log, bicycle, person, fence, bush, sign, rock, bridge, concrete, picnic-table,
  ]
  CADC (University of Waterloo, Scale AI): [
    Car, Pedestrian, Truck, Bus, Garbage_Containers_on_Wheels, Traffic_Guidance_Objects, Bicycle,
    Pedestrian_With_Object, Horse_and_Buggy, Animals,
  ]
  Dhaka-AI: [
    ambulance, army vehicle, auto rickshaw, bicycle, bus, car, garbagevan, human hauler, minibus, minivan,
    motorbike, pickup, policecar, rickshaw, scooter, suv, taxi, three wheelers (CNG), truck, van, wheelbarrow,
  ]
  TUMTraf (TU Munich): [CAR, TRUCK, TRAILER, VAN, MOTORCYCLE, BUS, PEDESTRIAN, BICYCLE, EMERGENCY_VEHICLE, OTHER]
# Each name with a kind that it must hold, or `-` for none: model-labelled before the first run.
fifth:
  MCD (Multi-Campus Dataset): {
    barrier: road_barrier, bike: bicycle, building: building, chair: furniture, cliff: mountain,
    container: obstacle, curb: kerb, fence: fence, hydrant: fire_hydrant, infosign: information_sign,
    lanemarking: road_marking, noise: "-", other: obstacle, parkinglot: parking_area, pedestrian: pedestrian,
    pole: pole, road: carriageway, shelter: building, sidewalk: footway, stairs: obstacle,
    structure-other: obstacle, traffic-cone: traffic_cone, traffic-sign: traffic_sign, trashbin: litter_bin,
    treetrunk: tree_trunk, vegetation: vegetation, vehicle-dynamic: car, vehicle-other: truck, vehicle-static: car,
  }
  SYNTHIA-AL: {
    road: carriageway, sky: sky, car: car, vegetation: vegetation, fence: fence, sidewalk: footway,
    building: building, pole: pole, pedestrian: pedestrian, terrain: terrain, traffic sign: traffic_sign,
    traffic light: traffic_light, bicycle: bicycle, void: "-", van: delivery_van, truck: truck,
    wheelchair: manual_wheelchair_user, cyclist: cyclist,
  }
  Virtual KITTI: {
    Terrain: terrain, Sky: sky, Tree: tree, Vegetation: vegetation, Building: building, Road: carriageway,
    GuardRail: guard_rail, TrafficSign: traffic_sign, TrafficLight: traffic_light, Pole: pole, Misc: obstacle,
    Truck: truck, Van: delivery_van,
  }
  Lyft and Udacity's challenge, as Dataset Ninja lists it: {
    sky: sky, road: carriageway, tree: tree, sidewalk: footway, car: car, pole: pole, road markings: road_marking,
    building: building, street infrastructure: street_furniture, fence: fence, wall: wall, traffic: traffic_sign,
    pedestrian: pedestrian,
  }
  WOTR: {
    ashcan: litter_bin, bicycle: bicycle, blind_road: footway, bus: bus, car: car, crosswalk: pedestrian_crossing,
    dog: dog, fire_hydrant: fire_hydrant, green_light: traffic_light, motorcycle: motorcycle, person: pedestrian,
    pole: pole, red_light: traffic_light, reflective_cone: traffic_cone, roadblock: road_barrier,
    sign: traffic_sign, tree: tree, tricycle: cargo_cyclist, truck: truck, warning_column: bollard,
  }
  crosswalk-hq-medium: {
    bicycle: bicycle, bus: bus, car: car, crosswalk: pedestrian_crossing, dog: dog, fire hydrant: fire_hydrant,
    motorcycle: motorcycle, parking meter: parking_meter, person: pedestrian, stop sign: regulatory_sign,
    street sign: information_sign, traffic light: traffic_light, truck: truck,
  }
  Self Driving Night: {
    arrow traffic sign: regulatory_sign, bus: bus, car: car, cone: traffic_cone, pedestrian: pedestrian,
    traffic light: traffic_light, wheel: "-",
  }
  Self Driving Malaysia: {
    car: car, manhole: manhole_cover, pedestrian: pedestrian, person: cyclist, speedbump: speed_bump, wheel: "-",
  }
  Vehicle Dataset for YOLO: {
    car: car, motorbike: motorcycle, threewheel: multi_track_motor_vehicle, van: delivery_van, bus: bus, truck: truck,
  }
  Indian Roads (e-Yantra, IIT Bombay): {road: carriageway, footpath: footway, shallow: pothole, pothole: pothole}
sixth:
  ADE20K, outdoor classes (Zhou et al.), as MSeg lists them: {
    animal: animal, bridge: bridge, pier: obstacle, tent: obstacle, house: building, building: building,
    skyscraper: building, booth: building, hovel: building, tower: obstacle, grandstand: building,
    road: carriageway, sidewalk: footway, path: footway, runway: "-", land: terrain, earth: terrain,
    field: terrain, grass: terrain, sand: terrain, dirt track: field_track, person: pedestrian,
    streetlight: street_light, traffic light: traffic_light, bench: bench, trade name: private_sign,
    fence: fence, railing: pedestrian_railing, bannister: pedestrian_railing, mountain: mountain,
    hill: mountain, rock: debris, sculpture: sculpture, column: pole, fountain: obstacle, awning: obstacle,
    flag: obstacle, flower: vegetation, tree: tree, palm: tree, bicycle: bicycle, car: car, van: delivery_van,
    minibike: motorcycle, airplane: aircraft, bus: bus, truck: truck, boat: boat, ship: boat, river: water,
    lake: water, sea: water, water: water, swimming pool: water, waterfall: water, wall: wall,
    signboard: traffic_sign, canopy: obstacle, plant: vegetation, step: obstacle,
  }
  COCO panoptic, outdoor stuff (Kirillov et al.), as MSeg lists it: {
    building-other-merged: building, roof: building, gravel: terrain, platform: footway, playingfield: terrain,
    railroad: railway_track, snow: snow, pavement-merged: footway, grass-merged: terrain, dirt-merged: terrain,
    fence-merged: fence, mountain-merged: mountain, rock-merged: debris, net: fence, banner: private_sign,
    tree-merged: tree, water-other: water, wall-brick: wall, wall-stone: wall, wall-tile: wall, wall-wood: wall,
    wall-other-merged: wall,
  }
  PASCAL Context, outdoor classes (Mottaghi et al.), as MSeg lists them: {
    ground: terrain, track: railway_track, road: carriageway, sidewalk: footway, grass: terrain,
    pottedplant: vegetation, light: street_light, sign: traffic_sign, motorbike: motorcycle,
    aeroplane: aircraft, train: train, horse: horse,
  }
  TTTech Auto Turkey's signs: {
    donotturnleft: ahead_or_right_sign, donotturnright: ahead_or_left_sign, giveway: give_way_sign,
    greenlight: green_disc_light, info: information_sign, noentry: no_entry_sign, nostopping: no_stopping_sign,
    nouturn: no_u_turn_sign, nowaiting: no_parking_sign, pedestriancrossing: pedestrian_crossing_sign,
    priorityroad: priority_road_sign, redlight: red_disc_light, restrictionends: all_restrictions_end_sign,
    speedlimit30: speed_limit_sign, speedlimit50: speed_limit_sign, speedlimit70: speed_limit_sign,
    speedlimit82: speed_limit_sign, speedlimit120: speed_limit_sign, stop: stop_sign, nonused: "-",
  }
  Vietnamese traffic signs, the first twenty: {
    one way prohibition: no_entry_sign, speed limit: speed_limit_sign, no parking: no_parking_sign,
    intersection danger: junction_warning_sign, indication: information_sign,
    no stopping and parking: no_stopping_sign, other prohibition: regulatory_sign,
    vehicle permission lane: regulatory_sign, road danger: warning_sign, direction: information_sign,
    slow warning: warning_sign, no turn left: ahead_or_right_sign, pedestrian danger: pedestrian_warning_sign,
    no truck entry/turning: no_trucks_sign, no car entry/turning: no_cars_sign,
    pedestrian crossing: pedestrian_crossing_sign, no motorbike entry/turning: no_motorcycles_sign,
    no turn right: ahead_or_left_sign, vehicle and speed permission lane: regulatory_sign,
    other warning: warning_sign,
  }
  Traffic lights, as cherry17's detector lists them: {
    RedLeft: red_left_arrow_light, Red: red_disc_light, RedRight: red_right_arrow_light,
    GreenLeft: green_left_arrow_light, Green: green_disc_light, GreenRight: green_right_arrow_light,
    Yellow: amber_disc_light, "off": dark_traffic_light, RedStraight: red_straight_arrow_light,
    RedStraightLeft: red_left_arrow_light, RedStraightRight: red_right_arrow_light,
    GreenStraight: green_straight_arrow_light, GreenStraightRight: green_right_arrow_light,
    GreenStraightLeft: green_left_arrow_light,
  }
  DAC System Design Contest 2024: {
    Motor Vehicle: car, Non-motorized Vehicle: cyclist, Pedestrian: pedestrian,
    Traffic Light-Off: dark_traffic_light, Traffic Light-Green Light: green_disc_light,
    Traffic Light-Red Light: red_disc_light, Traffic Light-Yellow Light: amber_disc_light,
  }
  Road users, as woowonjin's detector lists them: {
    car: car, bus: bus, hdv: truck, truck: truck, motorcycle: motorcyclist, bicycle: cyclist,
    personal_mobility: e_scooter_rider, firetruck: fire_engine, police: police_car, ambulance: ambulance,
    pedestrian: pedestrian,
  }
