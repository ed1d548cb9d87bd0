# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a tortoise walks past a sorting gate
subcategory: routing by switches
difficulty: medium
deciding_fact: which wall the gate's free end is latched to

entities:
  run:      {role: anchor, icon: forked_pet_run, place: center, draw: "size 900, width 1500, height 1500"}
  gate:     {role: obstacle, icon: fork_swing_gate, place: in run, draw: "size 900, width 381, height 390, at 50 45.3"}
  tortoise: {role: actor, icon: pet_tortoise_plan, place: in run, draw: "size 600, width 195, height 270, in front"}

states:
  gate.free_end:     [latched to the left wall, latched to the left wall, latched to the left wall, latched to the left wall]
  gate.draw:         [latched left, any, any, any]
  tortoise.position: [at the bottom of the lane, at the gate, in the right branch, on the clover]
  tortoise.draw:     [at 50 13, "at 52 35, turned 22", "at 66 56, turned 38", "at 76 80, turned 15"]

result: [tortoise.position]

causes:
  - {effect: {tortoise.position: in the right branch}, needs: {gate.free_end: latched to the left wall}}

stages:
  t1: A tortoise faces up the picture, at the bottom of a walled lane. The lane forks in a Y, to sand at top left and clover at top right. A solid gate is hinged at the inner point of the fork. Its free end is latched to the left wall, just below the fork.
  t2: The tortoise has walked up to the gate, which shuts off the left branch, and is turning along it.
  t3: The tortoise has passed the gate and is walking up the right branch.
  t4: The tortoise stands on the clover at top right. The gate is still latched as it was.

action_only:
  action: a pet tortoise walks on to the far end of its run
  result: The tortoise is on the clover, at the top right.

variants:
  - &staging
    scene: a back garden
    camera: view from directly above
    style: realistic photo
    cast:
      run: a paved run with high wooden walls
      gate: a tall red gate
      tortoise: one brown tortoise
  - <<: *staging
    states:
      gate.free_end:     [latched to the right wall, latched to the right wall, latched to the right wall, latched to the right wall]
      gate.draw:         [latched right, any, any, any]
      tortoise.position: [at the bottom of the lane, at the gate, in the left branch, on the sand]
      tortoise.draw:     [at 50 13, "at 48 35, turned -22", "at 34 56, turned -38", "at 24 80, turned -15"]
    causes:
      - {effect: {tortoise.position: in the left branch}, needs: {gate.free_end: latched to the right wall}}
    stages:
      t1: A tortoise faces up the picture, at the bottom of a walled lane. The lane forks in a Y, to sand at top left and clover at top right. A solid gate is hinged at the inner point of the fork. Its free end is latched to the right wall, just below the fork.
      t2: The tortoise has walked up to the gate, which shuts off the right branch, and is turning along it.
      t3: The tortoise has passed the gate and is walking up the left branch.
      t4: The tortoise stands on the sand at top left. The gate is still latched as it was.
    action_only:
      result: The tortoise is on the sand, at the top left.
