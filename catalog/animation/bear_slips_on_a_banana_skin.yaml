# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a bear slips on a banana skin
subcategory: slapstick
difficulty: easy

entities:
  bear: {role: actor, icon: toon_bear, draw: facing right}
  peel: {role: target, icon: slippery_peel, draw: size 28}
  bin:  {role: bystander, icon: bin, place: far right}

states:
  bear.place:    [left of peel, on peel, left of peel, left of peel]
  bear.pose:     [striding, striding, in mid-air with feet up, seated]
  bear.draw:     [none, at -40 340, "turned -70, nudge 30 50", nudge 40 0]
  peel.place:    [center, center, right, right]
  peel.position: [on the ground, under the bear's foot, in the air, on the ground]
  peel.draw:     [none, in front, "nudge 0 70, turned 40, moving", none]
  bear.icon:     [strutting_bear, strutting_bear, toon_bear, toon_bear]

result: [bear.pose]

causes:
  - {effect: bear.pose, needs: {bear.place: on peel}}
  - {effect: {peel.position: in the air}, needs: {bear.place: on peel}}

stages:
  t1: A bear strides along on two legs from the left, nose in the air. A banana peel lies on the ground ahead of it, short of a bin.
  t2: The striding bear's front foot comes down squarely on the peel.
  t3: The bear is in mid-air with its feet up, and the peel flies forwards, off to the right.
  t4: The bear is seated on the ground with stars circling its head. The peel lies on the ground to the right of the bear.

action_only:
  result: The bear has fallen, and is down on the ground.

variants:
  - scene: a picnic path in a pine forest
    camera: side view
    style: classic cel cartoon
    cast:
      bear: a round brown bear in a blue scarf
      peel: one yellow banana skin
      bin: a green litter bin
  - scene: the pavement outside a fruit stall
    camera: low three-quarter view, with the bear coming from the left
    style: plush 3D cartoon
    cast:
      bear: a tall white polar bear in a red bow tie
      peel: one spotted yellow banana skin
      bin: a steel dustbin
