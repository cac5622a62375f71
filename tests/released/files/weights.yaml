format: 1
lost_duty:
  advice: 0.25
  unlisted: 1.5
  fine: {least: 3, most: 5, halfway: 90}
  points: {least: 21, most: 41, halfway: 3}
  ban_months: {least: 42, most: 81, halfway: 4}
  prison_months: {least: 82, most: 101, halfway: 13}
collision: {property_damage: 6, injury: 2000, vulnerable_road_user: 7000}
collision_duties: [avoid]
erratic: 22
wrongly_applied: {duty: 0.2, harmful_duty: 23, safety_share: 0.02}
misread_share: 0.4
frequency:
  - {rate: 1, kinds: [car, pedestrian]}
  - {rate: 0.05, kinds: [guard, poster]}
