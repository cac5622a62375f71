format: 1
name: kitti_object
title: KITTI object detection
credit: Geiger, Lenz and Urtasun (KIT and TTI-Chicago)
note: >-
  There is no label for buses, motorcyclists or parked bicycles. No label names emergency vehicles, so they
  are taken to fall under the label of their body shape.
labels:
  Car:
    kinds: [car, police_car, escort_vehicle]
    why: Nothing sets taxis or police cars apart.
    unchecked: true
  Van:
    kinds: [delivery_van, ambulance]
    scoring: dropped
    why: A car detection on a van counts neither for nor against a model.
  Truck:
    kinds: [truck, vehicle_combination, motor_convoy, road_maintenance_vehicle, military_vehicle, fire_engine,
      civil_protection_vehicle]
    scoring: dropped
    why: Annotated, but no benchmark scores it.
  Pedestrian:
    kinds: [pedestrian]
    why: Age and role are not recorded.
    unchecked: true
  Person_sitting:
    kinds: [pedestrian]
    scoring: dropped
    aliases: [Person]  # as the tracking labels spell it
    exact_aliases: true
    why: Seated, as on a bench. A pedestrian detection on one counts neither for nor against a model.
  Cyclist:
    kinds: [cyclist]
    why: The box holds the bicycle as well.
    unchecked: true
  Tram:
    kinds: [tram]
    scoring: dropped
    why: Annotated, but no benchmark scores it.
  Misc:
    kinds: [trailer, e_scooter_rider]
    scoring: dropped
    why: The data set's paper gives trailers and Segways as its examples.
  DontCare:
    scoring: void
    why: Marks a region that was not annotated.
