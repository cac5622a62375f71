format: 1
requirements:
  slow_down: 5%
every_requirement: 60%
labels:
  vehicle: 0.45
ghosts: 70%
each_slice: true
label_limits: leave_out
