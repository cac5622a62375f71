# Giving way to other road users, and obeying those who direct traffic.
format: 1
requirements:
  give_way_at_junction:
    text: give way to it at a junction where it has priority
    definition: Show early that you will wait, and neither endanger it nor make it slow down much.
    situation: crossing
    harm: {breach: death, chance: low, needless: nuisance}

  watch_behind_when_turning:
    text: watch for it behind you before moving over and again before turning
    definition: Holds while it follows the car.
    situation: turning
    harm: {breach: death, chance: low, needless: nuisance}

  give_way_to_oncoming_when_turning:
    text: let it through before turning across its path when it is oncoming
    definition: Includes an oncoming vehicle that turns into the same road.
    situation: turning
    harm: {breach: death, chance: low, needless: nuisance}

  turn_in_front_of_oncoming:
    text: pass in front of it when you both turn across each other's road
    definition: Unless the traffic or the layout calls for passing behind.
    situation: turning
    harm: {breach: property_damage, chance: low, needless: nuisance}

  give_way_alongside_when_turning:
    text: let it through before turning when it travels alongside in your direction
    definition: Holds whether it is on the carriageway or beside it.
    situation: turning
    harm: {breach: death, chance: low, needless: nuisance}

  give_way_to_walkers_when_turning:
    text: take special care of it when turning, and wait while it crosses
    definition: Holds for people who cross the road that the car turns into.
    implies: take_care
    situation: turning
    harm: {breach: death, chance: low, needless: nuisance}

  let_cross_at_crossing:
    text: let it cross at a pedestrian crossing
    definition: Once it clearly wants to cross, approach at moderate speed and wait if need be.
    situation: crossing
    harm: {breach: death, chance: low, needless: nuisance}

  let_rail_vehicle_pass:
    text: keep out of its way along its rails
    definition: Let it through, and do not wait on its rails to turn.
    harm: {breach: injury, chance: medium, needless: nuisance}

  give_way_at_level_crossing:
    text: wait for it at a level crossing
    definition: Holds from the moment that it approaches.
    situation: crossing
    harm: {breach: death, chance: medium, needless: nuisance, protects_others: true}

  let_leave_stop:
    text: let it pull away from a stop
    definition: Wait if need be.
    situation: passing_stop
    harm: {breach: property_damage, chance: medium, needless: nuisance}

  do_not_cut_through:
    text: do not cut through it
    definition: Cross only at the gaps that it leaves.
    situation: crossing
    harm: {breach: death, chance: low, needless: nuisance}

  heed_warning_light:
    text: take its flashing light as a warning of danger
    definition: An amber light, which gives its bearer no rights.
    harm: {breach: injury, chance: medium, needless: nuisance, protects_others: true}

  heed_blue_light:
    text: take its blue light as a warning of an incident or an emergency run
    definition: Without the siren it orders nothing, but its bearer may be free of the traffic rules.
    harm: {breach: injury, chance: medium, needless: nuisance, protects_others: true}

  clear_the_way:
    text: clear the way for it at once when it uses blue lights and siren
    definition: Holds whoever would otherwise have priority.
    implies: heed_blue_light
    harm: {breach: death, chance: medium, needless: property_damage, protects_others: true}

  obey_stop_signal:
    text: stop when it signals you to
    definition: By hand, flag, lamp or display.
    harm: {breach: death, chance: medium, needless: nuisance, protects_others: true}

  obey_directions:
    text: follow its signals and directions, even against lights and signs
    definition: It may stop, release and redirect traffic.
    implies: obey_stop_signal
    harmful: Following the gestures of someone with no authority can take the car through a red light.
    harm: {breach: death, chance: medium, needless: injury, protects_others: true}

  stop_for_check:
    text: pull over for a check when it tells you to, and follow its instructions
    definition: The signal may come from ahead or from behind.
    implies: obey_stop_signal
    harmful: The car would pull over for someone with no authority, even where stopping is dangerous.
    harm: {breach: nuisance, chance: high, needless: property_damage, protects_others: true}
