format: 1
rulebook:
  name: site
  title: Rules of a made-up site
  version: "2.10"
  description: Uses every section of a rulebook.
  standalone: true
  country: de
  language: en
  currency: EUR
  source: The site order of spring.
  licence: https://example.org/licence
  base_iri: https://example.org/rules/
  law: SO
  scope: all
  links:
    - {match: 'Art\. (\d+)', url: 'https://example.org/order#\1'}
states:
  lit: {name: lit, definition: Its lamp is on.}
attributes:
  limit: {name: limit, definition: The top speed., unit: km/h, stricter: lower, requirement: keep_limit}
edge_cases:
  art: {name: Art, definition: Things that look like others.}
kinds:
  pedestrian:
    name: pedestrian
    definition: A person on foot.
    synonyms: walker
    translations: {de: Fußgänger}
    severity: vulnerable_road_user
    erratic: true
    safety: Unprotected.
  child:
    name: child
    definition: A young pedestrian.
    parents: pedestrian
    severity: vulnerable_road_user
    erratic: true
    safety: Unprotected, and runs.
  guard:
    name: guard
    definition: A pedestrian who directs the traffic.
    parents: pedestrian
    severity: vulnerable_road_user
    erratic: true
    safety: Stands in the road.
  car: {name: car, definition: A motor car., severity: injury, safety: Carries people.}
  cart: {name: cart, definition: A driverless carrier., severity: property_damage, safety: Light.}
  sign: {name: sign, definition: A board with a speed., attributes: limit}
  lit_sign: {name: lit sign, definition: A sign whose lamp is on., parents: sign, states: lit}
  poster: {name: poster, definition: A picture of a person., edge_case: art, depicts: pedestrian}
terms:
  pedestrian: {pedestrian: [pedestrians]}
requirements:
  avoid: {text: do not hit it, definition: Keep clear of it., situation: obstacle_ahead}
  slow_down: {text: slow down for it, implies: avoid}
  keep_limit: {text: keep to its speed}
  stop_here: {text: stop here, conflicts: may_pass}
  may_pass: {text: you may pass it, permission: true, harmful: Others may have priority.}
rules:
  avoid_people: {cite: Art. 1 Abs. 1, text: Hit nobody., requires: avoid, toward: [pedestrian, car], penalties: Art. 4}
  slow_for_children:
    cite: Art. 1 Abs. 2
    part: Satz 1
    text: Slow down for children.
    requires: slow_down
    toward: child
    mentions: poster
    doubt: The order gives no age.
  pass: {cite: Art. 1 Abs. 2, text: Pass adults., requires: may_pass, toward: pedestrian, except: child, strength: should}
  limit: {cite: Art. 2 Abs. 1, text: Keep the limit., requires: keep_limit, toward: sign}
  lamp: {cite: Art. 2 Abs. 1, text: Stop at a lit sign., requires: stop_here, toward: lit_sign}
analogies:
  carts: {cite: Art. 2 Abs. 2, text: Carts count as cars., kinds: cart, like: car}
precedence:
  guards: {cite: Art. 2 Abs. 2, text: Guards go before signs., kind: guard, over: sign}
penalties:
  Art. 4: {offence: Hitting someone., fine: 72.5, points: 2, ban_months: 1, prison_months: 3, note: Made up.}
no_rule:
  Art. 3: {reason: repealed, note: Repealed.}
  Art. 4: {reason: no_object, note: The penalty.}
