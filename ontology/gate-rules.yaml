# What every gate assumes, whatever its own file says.
format: 1

# Duties to do as a sign, a light or a marking shows. Two signs both have them, yet taking one for the other
# breaks them, unless the other is known to ask for all of the first and more.
reading_duties: [obey_sign, obey_marking, obey_installation, obey_light]

# One of these seen where none of them is, be it in a pole or on a wall, is a ghost.
moving_kinds: [road_user, person, vehicle, animal]

# Two labels of the same kinds that differ in one of these pairs name a state that the ontology lacks.
opposite_states: [[on, off], [wet, dry], [open, closed]]

# A model that sees things everywhere misses nothing. A gate with no `ghosts` limit cannot pass one whose ghosts
# are shown to be more than this share.
ghosts_without_a_limit: 33%
