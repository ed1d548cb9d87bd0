# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: wheel a pumpkin to the shed
subcategory: hauling
difficulty: medium

entities:
  grower:      {role: actor, icon: standing, draw: facing right}
  wheelbarrow: {role: tool, icon: wheelbarrow, draw: facing right}
  pumpkin:     {role: target, icon: field_pumpkin}
  shed:        {role: bystander, icon: garden_shed, place: far right}

states:
  pumpkin.place:     [right of grower, above wheelbarrow and held by grower, in wheelbarrow, in wheelbarrow]
  wheelbarrow.place: [left, left, center, left of shed]
  wheelbarrow.legs:  [on the ground, on the ground, lifted, on the ground]
  wheelbarrow.draw:  [none, none, turned 8, none]
  grower.place:      [far left, left of wheelbarrow, left of wheelbarrow, left of wheelbarrow]
  grower.hands:      [empty, round the pumpkin, on the handles, empty]
  grower.icon:       [standing, standing, walking, standing]
  grower.draw:       [arms down, both hands, reaching wheelbarrow and both hands, arms down]

result: [pumpkin.place, wheelbarrow.place]

causes:
  - {effect: pumpkin.place, needs: {grower.hands: round the pumpkin}}
  - {effect: wheelbarrow.place, needs: {grower.hands: on the handles, wheelbarrow.legs: lifted}}

stages:
  t1: A big pumpkin lies on the ground just right of the grower, whose hands are empty. An empty wheelbarrow rests on its legs next to it, and a shed stands far off to the right.
  t2: Left of the resting wheelbarrow, the grower has both hands round the pumpkin and heaves it above the tray.
  t3: The pumpkin is in the wheelbarrow. The grower has lifted the legs by the handles and pushes from the left, halfway to the shed.
  t4: The wheelbarrow rests on its legs just left of the shed, with the pumpkin in it. The grower stands behind, on the left, and has let go.

action_only:
  result: The wheelbarrow has reached the shed, and the pumpkin is in it or unloaded there.

variants:
  - scene: an allotment at the end of October
    camera: wide side view
    style: realistic photo
    cast:
      grower: a middle-aged woman in a blue fleece
      wheelbarrow: a green wheelbarrow
      pumpkin: one big orange pumpkin
      shed: a wooden shed with a red door
  - scene: a frosty field behind a farmhouse
    camera: wide three-quarter view
    style: realistic photo
    cast:
      grower: a young East Asian man in a red shirt
      wheelbarrow: a dented steel wheelbarrow
      pumpkin: one big yellow pumpkin
      shed: a blue shed with a white door
