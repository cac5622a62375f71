format: 1
name: waymo_detection
title: Waymo Open Dataset, boxes
credit: Waymo
note: Rail vehicles and riderless bicycles get no box. Which labels are scored is unchecked.
labels:
  TYPE_UNKNOWN:
    kinds: [obstacle]
    id: 0
    scoring: void
    why: Whatever fits no other label, which may be an obstacle.
    unchecked: true
  TYPE_VEHICLE:
    kinds: [multi_track_vehicle, motorcyclist, motorcycle]
    except: [powered_wheelchair_user, horse_drawn_vehicle]
    id: 1
    why: Motorcycles count, with their riders, and so do trailers.
  TYPE_PEDESTRIAN:
    kinds: [pedestrian, e_scooter_rider, pram, wheelchair_user]
    id: 2
    why: >-
      People on scooters, Segways and boards count, as does a child in a pram. We read wheelchair users in
      likewise.
  TYPE_SIGN:
    kinds: [traffic_sign]
    id: 3
    scoring: dropped
    why: Only as 3D boxes, and without the sign's type.
  TYPE_CYCLIST:
    kinds: [cyclist, child_on_play_vehicle]
    id: 4
    why: The box holds the cycle as well. A child on a ride-on toy counts.
