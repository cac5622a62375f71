format: 1
name: fleet
title: The fleet's labels
credit: Made up.
note: Uses every field of a mapping.
labels:
  adult: {kinds: pedestrian, except: guard, id: 1, eval_id: 0, aliases: grown-up, colour: [200, 0, 9]}
  kid: {kinds: child, id: 2, eval_id: 1, why: On foot., unchecked: true}
  vehicle: {kinds: [car], id: 3, eval_id: 2}
  trolley: {kinds: cart, id: 4, eval_id: 2, scored_as: vehicle}
  thirty: {kinds: sign, finer: lit_sign, values: {limit: 30}, id: 5, scoring: dropped}
  blur: {id: 255, scoring: void}
