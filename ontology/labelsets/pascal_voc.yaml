format: 1
name: pascal_voc
title: Pascal VOC
credit: Everingham et al.
note: "`id` is the value in the masks; `eval_id` counts from 0. There is no label for trucks or trams."
labels:
  aeroplane: {kinds: [aircraft], id: 1, eval_id: 0}
  bicycle:
    kinds: [bicycle, cyclist]
    id: 2
    eval_id: 1
    why: Ridden or not; its rider is a person as well. Tricycles count.
  bird: {kinds: [bird], id: 3, eval_id: 2}
  boat: {kinds: [boat], id: 4, eval_id: 3}
  bottle: {kinds: [portable_object], id: 5, eval_id: 4}
  bus:
    kinds: [bus, coach]
    id: 6
    eval_id: 5
    why: Minibuses count; trams do not.
  car:
    kinds: [car, delivery_van]
    id: 7
    eval_id: 6
    why: Vans count; trucks, tractors and emergency vehicles do not.
  cat: {kinds: [cat], id: 8, eval_id: 7}
  chair: {kinds: [furniture], id: 9, eval_id: 8}
  cow: {kinds: [livestock], except: [horse], id: 10, eval_id: 9}
  diningtable: {kinds: [furniture], id: 11, eval_id: 10}
  dog: {kinds: [dog], id: 12, eval_id: 11}
  horse: {kinds: [horse, horse_rider], id: 13, eval_id: 12}
  motorbike:
    kinds: [motorcycle, motorcyclist]
    id: 14
    eval_id: 13
    why: Ridden or not; its rider is a person as well. Mopeds and motor scooters count.
  person:
    kinds: [person, cyclist, motorcyclist, horse_rider]
    id: 15
    eval_id: 14
    why: Every human, riders included.
    unchecked: true
  pottedplant: {kinds: [portable_object], id: 16, eval_id: 15}
  sheep: {kinds: [livestock], except: [horse], id: 17, eval_id: 16}
  sofa: {kinds: [furniture], id: 18, eval_id: 17}
  train:
    kinds: [train]
    id: 19
    eval_id: 18
    why: Trams do not count.
  tvmonitor: {kinds: [portable_object], id: 20, eval_id: 19}
