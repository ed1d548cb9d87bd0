# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: launch a kite
subcategory: leisure
difficulty: medium

entities:
  flyer:  {role: actor, icon: standing, place: far left, draw: "facing right, hand out"}
  helper: {role: actor, icon: standing, place: right, draw: "facing left, nudge 60 0"}
  kite:   {role: target, icon: diamond_kite}
  tree:   {role: bystander, icon: tree, place: far right, draw: "size 230, nudge 70 0"}

states:
  kite.place:  [held by helper, held by helper, above helper, above tree]
  kite.line:   [slack, taut, taut, taut]
  kite.draw:   [tied to flyer and slack and nudge 0 -22, tied to flyer, tied to flyer and at 0 150 and turned -20, tied to flyer and at 45 150 and turned -25]
  helper.arms: [at chest height, raised, raised, lowered]
  helper.draw: [arms forward, arms up, arms up, looking up]
  helper.gaze: [flyer, any, kite, kite]
  flyer.gaze:  [any, kite, kite, kite]

result: [kite.place]

causes:
  - {effect: kite.place, needs: {kite.line: taut, helper.arms: raised}}

stages:
  t1: The helper holds a kite at chest height and looks across at the flyer, who stands well to the left with the end of its thick, slack line. A low tree grows behind the helper.
  t2: The helper holds the kite up into the wind with raised arms. The flyer, watching it, has drawn the line taut.
  t3: The helper has let go, arms still raised, and the kite lifts just above the helper's hands on its taut line. Both people watch it.
  t4: The kite flies high above the tree on the flyer's taut line. The helper's arms are lowered, and both look up at the kite.

action_only:
  result: The kite flies high in the air, out of the helper's hands, on the line that the flyer holds.

variants:
  - scene: a breezy hilltop common
    camera: wide side view
    style: realistic photo
    cast:
      flyer: a girl in a yellow jumper
      helper: an elderly man in a brown jacket
      kite: a red and white diamond kite
      tree: one low hawthorn
  - scene: a wide beach at low tide
    camera: wide low three-quarter view
    style: realistic photo
    cast:
      flyer: a Black woman in a white shirt and blue shorts
      helper: a teenage boy in a green T-shirt
      kite: a purple and orange diamond kite
      tree: one small tamarisk
