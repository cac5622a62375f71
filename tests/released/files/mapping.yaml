# Which kinds each label holds. Check the entries, replace each '?', and pass this file to roadlex
# in place of your list. `roadlex labels --kinds` lists the kinds.
#   kinds: [car, truck]   with their sub-kinds, unless another label names those; [] for no kind
#   except: [taxi]        sub-kinds that your annotators leave out
#   scoring: void         not annotated, or no object; `dropped` if annotated but not scored
format: 1
name: names.txt
labels:
  car:
    kinds: [car, police_car, escort_vehicle, delivery_van]
    id: 0
    why: 'No other label fits these, so it is taken to hold them too: police car, escort vehicle, delivery van.'
  child:
    kinds: [child_pedestrian]
    id: 1
    why: Taken to be on foot; a child who rides is usually labelled as a rider.
  Fahrräder:
    kinds: [bicycle, cyclist]
    id: 2
    why: 'No other label fits these, so it is taken to hold them too: cyclist.'
  traffic light:
    kinds: [traffic_light]
    id: 3
  # TO DO: unknown
  zzyzx:
    kinds: ['?']
    id: 4
