# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pull up a carrot
subcategory: harvest
difficulty: easy

entities:
  grower: {role: actor, icon: crouching, place: left of soil, draw: facing right}
  soil:   {role: container, icon: carrot_ridge, place: center}
  leaves: {role: target, icon: carrot_top}
  root:   {role: target, icon: carrot_root}
  basket: {role: bystander, icon: basket, place: right}

states:
  leaves.place: [on soil, on soil and held by grower, above soil and held by grower, above soil and held by grower]
  leaves.draw:  [at 20 146, at 20 146, at 20 196, at 20 272]
  root.place:   [in soil, in soil, in soil, above soil]
  root.seen:    [hidden, hidden, partly, in full]
  root.draw:    [none, none, at 20 102, at 20 178]
  soil.surface: [unbroken, unbroken, cracked, left with a hole]
  soil.draw:    [none, none, none, holed]

result: [root.seen]

causes:
  - {effect: root.seen, needs: {leaves.place: held by grower}}
  - {effect: {soil.surface: left with a hole}, needs: {root.place: above soil}}

stages:
  t1: The grower crouches to the left of a ridge of unbroken soil, on which stands one tuft of feathery leaves. No root shows. An empty basket sits to the right.
  t2: The grower's fist is closed round the base of the leaves. The soil is unbroken, and no root shows.
  t3: The grower has drawn the leaves up above the soil, which has cracked. The top half of a carrot root shows, its tip still buried.
  t4: The grower holds the leaves up with the whole root hanging from them, above a round hole in the soil.

action_only:
  result: One carrot is out of the ground with its root in view, and no tuft stands where it grew.

variants:
  - scene: a walled vegetable garden in September
    camera: close side view from a little above the ridge
    style: realistic photo
    cast:
      grower: a girl in a red jumper
      soil: a ridge of crumbly soil
      leaves: one green tuft of feathery leaves
      root: one long orange carrot
      basket: one wicker basket
  - scene: a market grower's field after rain
    camera: close three-quarter view from above
    style: realistic photo
    cast:
      grower: a bearded man in blue overalls
      soil: a ridge of damp brown loam
      leaves: one green tuft of ferny leaves
      root: one purple carrot
      basket: one yellow plastic basket
