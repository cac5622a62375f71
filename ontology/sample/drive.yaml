# The drive that `roadlex sample` makes up, and the mistakes of two made-up models. Lengths are in metres.
format: 1
seed: 1
notice: Synthetic data, made up by `roadlex sample`. It says nothing about any real model or road.

clips: {clear: 4, rain: 4, low_sun: 4} # how many in each weather
frames_per_clip: 5
step: 2 # how much nearer everything comes from one frame to the next
first_seen: [18, 50]
camera: {pixels: [1280, 720], focal_length: 700, height: 1.5}

# `size` is width and height. `aside` is the span of places to the right of the camera, `above` the height of the lower edge.
objects:
  car: {per_clip: 3, size: [1.8, 1.5], aside: [-4, 1], colour: [40, 70, 200]}
  bus: {per_clip: 1, size: [2.5, 3.1], aside: [-7, -5], colour: [20, 40, 110]}
  pedestrian: {per_clip: 2, size: [0.6, 1.75], aside: [4, 8], colour: [220, 90, 160]}
  child: {per_clip: 2, size: [0.45, 1.2], aside: [3.5, 7], colour: [255, 200, 0]}
  cyclist: {per_clip: 2, size: [0.7, 1.8], aside: [2, 3.5], colour: [255, 120, 20]}
  red traffic light: {per_clip: 1, size: [0.5, 1.2], aside: [0, 3], above: 4, colour: [230, 20, 20]}
  green traffic light: {per_clip: 1, size: [0.5, 1.2], aside: [-4, -1], above: 4, colour: [20, 200, 60]}

# What the masks show behind the objects, back to front. Corners are in fractions of the image.
scenery:
  building: {corners: [[0, 0], [1, 0], [1, 1], [0, 1]], colour: [90, 80, 70]}
  sky: {corners: [[0.2, 0], [0.8, 0], [0.5, 0.5]], colour: [150, 200, 240]}
  sidewalk: {corners: [[0.5, 0.5], [1, 0.62], [1, 1], [0, 1], [0, 0.59]], colour: [180, 180, 170]}
  road: {corners: [[0.5, 0.5], [1, 0.88], [1, 1], [0, 1], [0, 0.65]], colour: [110, 110, 120]}

# A score falls with the distance, to 0.5 at `reach`. A mistake holds for an object's whole track; one without
# `predicted` is a miss. `jitter` is the most that a position is off, `ghosts` the share of frames with one.
models:
  model_a:
    reach: 48
    jitter: 0.06
    ghosts: {label: pedestrian, share: 0.3, score: [0.1, 0.65]}
    mistakes:
      - {truth: child, predicted: pedestrian, share: 0.75}
      - {truth: cyclist, weather: rain, share: 0.6}
      - {truth: red traffic light, predicted: green traffic light, weather: low_sun, share: 0.75}
      - {truth: bus, predicted: car, share: 0.15}
  model_b: # knows children and sees farther, but loses more cyclists
    reach: 56
    jitter: 0.06
    ghosts: {label: car, share: 0.3, score: [0.1, 0.65]}
    mistakes:
      - {truth: child, predicted: pedestrian, share: 0.05}
      - {truth: cyclist, share: 0.5}

mask_score: 0.5 # the least score that a predicted mask shows
