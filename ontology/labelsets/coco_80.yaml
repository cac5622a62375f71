format: 1
name: coco_80
title: COCO, the 80 object classes
credit: Lin et al. (COCO Consortium)
note: >-
  `id` runs from 1 to 90 with gaps; `eval_id` is the YOLO index. No label names emergency vehicles, so they
  are taken to fall under the label of their body shape.
labels:
  person:
    kinds: [person, cyclist, motorcyclist, horse_rider, skater]
    id: 1
    eval_id: 0
    why: Every human, riders included.
    unchecked: true
  bicycle:
    kinds: [bicycle, cyclist]
    id: 2
    eval_id: 1
    why: Ridden or not. The box holds the machine, and its rider is a person as well.
    unchecked: true
  car: {kinds: [car, police_car, escort_vehicle], id: 3, eval_id: 2}
  motorcycle:
    kinds: [motorcycle, motorcyclist]
    id: 4
    eval_id: 3
    aliases: [motorbike]
    why: Ridden or not. The box holds the machine, and its rider is a person as well.
    unchecked: true
  airplane: {kinds: [aircraft], id: 5, eval_id: 4, aliases: [aeroplane]}
  bus: {kinds: [bus, coach], id: 6, eval_id: 5}
  train:
    kinds: [train, tram]
    id: 7
    eval_id: 6
    why: Trams mostly land here.
    unchecked: true
  truck:
    kinds: [truck, vehicle_combination, motor_convoy, road_maintenance_vehicle, military_vehicle, ambulance,
      fire_engine, civil_protection_vehicle]
    id: 8
    eval_id: 7
    why: Vans and pickups are labelled now car, now truck.
    unchecked: true
  boat: {kinds: [boat], id: 9, eval_id: 8}
  traffic light: {kinds: [traffic_light], id: 10, eval_id: 9}
  fire hydrant: {kinds: [fire_hydrant], id: 11, eval_id: 10}
  stop sign:
    kinds: [regulatory_sign]
    finer: [stop_sign]
    id: 13
    eval_id: 11
    why: The only sign in the set.
    unchecked: true
  parking meter: {kinds: [parking_meter], id: 14, eval_id: 12}
  bench: {kinds: [bench], id: 15, eval_id: 13}
  bird: {kinds: [bird], id: 16, eval_id: 14}
  cat: {kinds: [cat], id: 17, eval_id: 15}
  dog: {kinds: [dog], id: 18, eval_id: 16}
  horse:
    kinds: [horse, horse_rider]
    id: 19
    eval_id: 17
    why: Ridden or not; its rider is a person as well.
    unchecked: true
  sheep: {kinds: [livestock], except: [horse], id: 20, eval_id: 18}
  cow: {kinds: [livestock], except: [horse], id: 21, eval_id: 19}
  elephant: {kinds: [large_wild_animal], id: 22, eval_id: 20}
  bear: {kinds: [large_wild_animal], id: 23, eval_id: 21}
  zebra: {kinds: [large_wild_animal], id: 24, eval_id: 22}
  giraffe: {kinds: [large_wild_animal], id: 25, eval_id: 23}
  backpack: {kinds: [luggage], id: 27, eval_id: 24}
  umbrella: {kinds: [portable_object], id: 28, eval_id: 25}
  handbag: {kinds: [luggage], id: 31, eval_id: 26}
  tie: {kinds: [portable_object], id: 32, eval_id: 27}
  suitcase: {kinds: [luggage], id: 33, eval_id: 28}
  frisbee: {kinds: [portable_object], id: 34, eval_id: 29}
  skis: {kinds: [portable_object], id: 35, eval_id: 30}
  snowboard: {kinds: [portable_object], id: 36, eval_id: 31}
  sports ball: {kinds: [ball], id: 37, eval_id: 32}
  kite: {kinds: [portable_object], id: 38, eval_id: 33}
  baseball bat: {kinds: [portable_object], id: 39, eval_id: 34}
  baseball glove: {kinds: [portable_object], id: 40, eval_id: 35}
  skateboard:
    kinds: [skateboard, skater]
    id: 41
    eval_id: 36
    why: Ridden or not; its rider is a person as well.
    unchecked: true
  surfboard: {kinds: [portable_object], id: 42, eval_id: 37}
  tennis racket: {kinds: [portable_object], id: 43, eval_id: 38}
  bottle: {kinds: [portable_object], id: 44, eval_id: 39}
  wine glass: {kinds: [portable_object], id: 46, eval_id: 40}
  cup: {kinds: [portable_object], id: 47, eval_id: 41}
  fork: {kinds: [portable_object], id: 48, eval_id: 42}
  knife: {kinds: [portable_object], id: 49, eval_id: 43}
  spoon: {kinds: [portable_object], id: 50, eval_id: 44}
  bowl: {kinds: [portable_object], id: 51, eval_id: 45}
  banana: {kinds: [portable_object], id: 52, eval_id: 46}
  apple: {kinds: [portable_object], id: 53, eval_id: 47}
  sandwich: {kinds: [portable_object], id: 54, eval_id: 48}
  orange: {kinds: [portable_object], id: 55, eval_id: 49}
  broccoli: {kinds: [portable_object], id: 56, eval_id: 50}
  carrot: {kinds: [portable_object], id: 57, eval_id: 51}
  hot dog: {kinds: [portable_object], id: 58, eval_id: 52}
  pizza: {kinds: [portable_object], id: 59, eval_id: 53}
  donut: {kinds: [portable_object], id: 60, eval_id: 54}
  cake: {kinds: [portable_object], id: 61, eval_id: 55}
  chair: {kinds: [furniture], id: 62, eval_id: 56}
  couch: {kinds: [furniture], id: 63, eval_id: 57, aliases: [sofa]}
  potted plant: {kinds: [portable_object], id: 64, eval_id: 58}
  bed: {kinds: [furniture], id: 65, eval_id: 59}
  dining table: {kinds: [furniture], id: 67, eval_id: 60}
  toilet: {kinds: [portable_object], id: 70, eval_id: 61}
  tv: {kinds: [portable_object], id: 72, eval_id: 62, aliases: [tvmonitor]}
  laptop: {kinds: [portable_object], id: 73, eval_id: 63}
  mouse: {kinds: [portable_object], id: 74, eval_id: 64}
  remote: {kinds: [portable_object], id: 75, eval_id: 65}
  keyboard: {kinds: [portable_object], id: 76, eval_id: 66}
  cell phone: {kinds: [portable_object], id: 77, eval_id: 67}
  microwave: {kinds: [portable_object], id: 78, eval_id: 68}
  oven: {kinds: [portable_object], id: 79, eval_id: 69}
  toaster: {kinds: [portable_object], id: 80, eval_id: 70}
  sink: {kinds: [portable_object], id: 81, eval_id: 71}
  refrigerator: {kinds: [portable_object], id: 82, eval_id: 72}
  book: {kinds: [portable_object], id: 84, eval_id: 73}
  clock: {kinds: [portable_object], id: 85, eval_id: 74}
  vase: {kinds: [portable_object], id: 86, eval_id: 75}
  scissors: {kinds: [portable_object], id: 87, eval_id: 76}
  teddy bear: {kinds: [portable_object], id: 88, eval_id: 77}
  hair drier: {kinds: [portable_object], id: 89, eval_id: 78}
  toothbrush: {kinds: [portable_object], id: 90, eval_id: 79}
