# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: stack four scattered blocks
subcategory: stacking
difficulty: easy

entities:
  child:          {role: actor, icon: kneeling, place: left}
  stacked_blocks: {role: target, icon: block, size: small, place: right of child, from: loose_blocks, draw: "stacked, nudge 8 0"}
  loose_blocks:   {role: target, icon: block, size: small, place: center, draw: "scattered, nudge 8 0"}
  ball:           {role: bystander, icon: soccer, place: far right, draw: nudge 16 0}

states:
  loose_blocks.count:   [4, 2, 1, 0]
  stacked_blocks.count: [0, 2, 3, 4]
  child.hand:           [empty, on the top block, on the top block, clear of the tower]
  child.draw:           [none, touching stacked_blocks, touching stacked_blocks, arms up and happy]

conserves: [loose_blocks.count, stacked_blocks.count]
result: [stacked_blocks.count]

causes:
  - {effect: stacked_blocks.count, needs: {child.hand: on the top block}}

stages:
  t1: Four blocks lie scattered on the floor, none touching another. The child kneels to their left with empty hands, and a ball lies to their right.
  t2: The child has set one block on another, and has a hand on the top one. Two blocks still lie loose.
  t3: The tower is three blocks high, with the child's hand on the top block. One block still lies loose.
  t4: All four blocks stand in one tower, and none lies loose. The child's hands are clear of it.

action_only:
  action: stack four scattered blocks into one tower

variants:
  - scene: a playroom with a cork floor
    camera: low front view
    style: realistic photo
    cast:
      child: a small Black girl in a yellow dress
      loose_blocks: plain red wooden blocks
      ball: a small white football
  - scene: a level garden patio on a spring morning
    camera: three-quarter view from knee height
    style: realistic photo
    cast:
      child: a red-haired boy in a green jumper
      loose_blocks: plain blue foam blocks
      ball: {text: an orange rubber ball, icon: basketball}
