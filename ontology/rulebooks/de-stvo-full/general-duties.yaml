# In de-stvo each of these stands for whatever a sign, marking or light may order. Here every order is a duty of
# its own and bears its own harm, so these keep only the harm of overlooking the object.
format: 1
requirements:
  obey_sign:
    text: read it and do as it says
    definition: Covers orders, warnings and the plates that qualify them.
    harm: {breach: injury, chance: low, needless: nuisance, protects_others: true}

  obey_marking:
    text: follow what it marks out
    definition: Covers lines, arrows and hatched areas.
    harm: {breach: injury, chance: low, needless: nuisance, protects_others: true}

  obey_light:
    text: stop, wait or go as its light shows
    definition: It outranks signs and rules on priority.
    implies: obey_installation
    situation: crossing
    harm: {breach: injury, chance: medium, needless: injury, protects_others: true}
