# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: let go of a learner's bicycle
subcategory: teaching
difficulty: hard

entities:
  parent:  {role: actor, icon: standing, size: large, place: far left, draw: facing right}
  bicycle: {role: target, icon: bicycle, draw: "size 125, facing right"}
  handle:  {role: tool, icon: learner_handle, draw: "at 4 84, facing right"}
  learner: {role: actor, icon: riding, place: on bicycle}
  tree:    {role: bystander, icon: tree, size: large, place: far right, draw: "size 190, nudge 30 0"}

states:
  bicycle.place: [left, left, center, right]
  handle.place:  [on bicycle and held by parent, on bicycle and held by parent, on bicycle, on bicycle]
  learner.feet:  [down on the ground, on the pedals, on the pedals, on the pedals]
  bicycle.spot:  [at the left, at the left, in the middle, near the tree]
  parent.pace:   [standing, running, any, standing]
  parent.hand:   [on the handle, on the handle, open in the air, waving]
  parent.gaze:   [any, any, learner, learner]
  parent.icon:   [standing, running, walking, standing]
  parent.draw:   [nudge -10 0, nudge 10 0, hand out and nudge 60 0, hand up and nudge 60 0]
  bicycle.draw:  [none, nudge 40 0, moving and nudge 40 0, moving and nudge 40 0]
  learner.draw:  [nudge 0 -19, none, none, none]

result: [bicycle.spot]

causes:
  - {effect: learner.feet, needs: {parent.hand: on the handle}}
  - {effect: bicycle.spot, needs: {parent.hand: open in the air}}

stages:
  t1: The learner sits on a stationary bicycle at the left, feet on the ground, facing a tree at the far right. The parent stands behind, holding a handle fixed behind the saddle.
  t2: Still at the left, the learner has both feet on the pedals and the bicycle begins to roll. The parent runs behind, holding the handle.
  t3: The learner pedals through the middle of the picture, well ahead of the parent, who slows and watches the learner, one hand open in the air.
  t4: The learner pedals on alone and has almost reached the tree at the right. Far behind, the parent stands watching and waving.

action_only:
  action: run behind a learner's bicycle until the learner has found their balance, then let go
  result: The learner rides on upright, ahead of the parent, who no longer holds the handle.

variants:
  - scene: a level path through a city park
    camera: wide side view
    style: realistic photo
    cast:
      parent: a Black woman in a yellow jacket
      bicycle: a small red bicycle with no stabilisers
      handle: a long black training handle
      learner: a Black boy in a blue helmet and a green top
      tree: a young lime tree
  - scene: an empty school playground at the weekend
    camera: low wide view from the side fence
    style: realistic photo
    cast:
      parent: a grey-haired man in a navy fleece
      bicycle: a small turquoise bicycle with no stabilisers
      handle: a tall red push handle
      learner: a girl in a white helmet and an orange top
      tree: a small maple tree
