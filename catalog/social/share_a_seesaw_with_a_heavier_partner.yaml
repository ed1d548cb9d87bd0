# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: share a seesaw with a partner of twice the weight
subcategory: balance
difficulty: medium
deciding_fact: how far from the pivot the man sits

entities:
  man:    {role: actor, icon: sitting, place: on seesaw, draw: "size 175, facing right"}
  girl:   {role: actor, icon: sitting, place: on seesaw, draw: "size 136, facing left"}
  seesaw: {role: tool, icon: long_park_seesaw, place: center, draw: "width 280, height 41"}
  ball:   {role: bystander, icon: ball, place: under seesaw, draw: "size 60, width 16, height 16, at 69.6 -34.1"}

states:
  man.spot:     [at the far left end, at the far left end, at the far left end, at the far left end]
  man.feet:     [on the ground, lifted, lifted, lifted]
  man.icon:     [sitting, sitting_on_floor, sitting_on_floor, sitting_on_floor]
  man.draw:     [at 6.4 2.4, at 12.3 92.5, at 12.4 61.4, at 13.2 23.7]
  girl.feet:    [on the ground, lifted, lifted, lifted]
  girl.icon:    [sitting, sitting_on_floor, sitting_on_floor, sitting_on_floor]
  girl.draw:    [at 93.6 4.9, at 89 94.1, at 88.6 125.1, at 87.5 162.3]
  seesaw.slope: [level, level, a little down at the left, far down at the left]
  seesaw.draw:  [held level, held level, left dipping, left sunk]

result: [seesaw.slope]

causes:
  - {effect: seesaw.slope, needs: {man.feet: lifted, girl.feet: lifted}}

stages:
  t1: A man and a girl sit on a long seesaw, their feet on the ground to keep it level. He weighs twice as much as she does. She sits at the far right end. He sits at the far left end.
  t2: The man and the girl have both lifted their feet off the ground, and the seesaw is still level.
  t3: With both riders' feet lifted, the seesaw is a little down at the left, on the man's side.
  t4: The seesaw's left end is down on the ground with the man on it, and the girl is high in the air. Their feet are still lifted.

action_only:
  action: two people on a seesaw both lift their feet
  result: The seesaw is down at the left, on the man's side.

variants:
  - &staging
    scene: a park
    camera: wide view, square on to the seesaw
    style: realistic photo
    cast:
      man: a Latino man in a green jacket
      girl: a Latina girl in a yellow jumper
      seesaw: a red seesaw with a central pivot
      ball: a white ball on the grass
  - <<: *staging
    states:
      man.spot:     [just left of the pivot, just left of the pivot, just left of the pivot, just left of the pivot]
      man.draw:     [at 38.6 2.4, at 44.5 92.5, at 44.7 100.5, at 45.1 110.2]
      girl.draw:    [at 93.6 4.9, at 89 94.1, at 88.9 63.1, at 88.2 25.4]
      seesaw.slope: [level, level, a little down at the right, far down at the right]
      seesaw.draw:  [held level, held level, right dipping, right sunk]
    stages:
      t1: A man and a girl sit on a long seesaw, their feet on the ground to keep it level. He weighs twice as much as she does. She sits at the far right end. He sits just left of the pivot, almost touching it.
      t3: With both riders' feet lifted, the seesaw is a little down at the right, on the girl's side.
      t4: The seesaw's right end is down on the ground with the girl on it, and the empty left end is high behind the man. Their feet are still lifted.
    action_only:
      result: The seesaw is down at the right, on the girl's side.
