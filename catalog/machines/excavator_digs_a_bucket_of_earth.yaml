# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: an excavator digs a bucket of earth
subcategory: earthmoving
difficulty: medium

entities:
  excavator: {role: tool, icon: digger, place: left}
  hole:      {role: target, icon: hole, draw: "width 52, height 14, nudge 22 -5"}
  heap:      {role: target, icon: heap, draw: "width 50, height 28, nudge 32 0"}
  cone:      {role: bystander, icon: traffic_cone, place: far right, draw: nudge 40 0}

states:
  excavator.bucket: [raised and empty, sunk in the ground, raised and full of earth, tipped and empty]
  excavator.draw:   [poised, biting, loaded, dumping]
  hole.place:       [gone, any, beside excavator, beside excavator]
  heap.place:       [gone, any, any, beside hole]

result: [hole.place, heap.place]

causes:
  - {effect: hole.place, needs: {excavator.bucket: sunk in the ground}}
  - {effect: heap.place, needs: {excavator.bucket: tipped and empty}}

stages:
  t1: An excavator holds its empty bucket raised over flat, unbroken ground. A cone stands some way in front of it.
  t2: The excavator has sunk its bucket into the ground, teeth first.
  t3: The bucket is raised and full of earth. Below it, beside the excavator, is a fresh hole.
  t4: The bucket is tipped and empty. One heap of earth, about the size of the hole, lies beside the hole, which is next to the excavator.

action_only:
  action: an excavator digs one bucket of earth and tips it out on the ground
  result: There is a hole in the ground, and a heap of dug earth near it.

variants:
  - scene: a levelled building site on the edge of a town
    camera: wide side view from slightly above
    style: realistic photo
    cast:
      excavator: a yellow tracked excavator
      hole: a bucket-sized hole in brown earth
      heap: a heap of brown earth
      cone: one orange traffic cone
  - scene: a back lawn being cleared for a pond
    camera: raised three-quarter view
    style: realistic photo
    cast:
      excavator: a small red mini digger
      hole: a dark brown hole in the turf
      heap: a heap of dark brown topsoil
      cone: one blue marker cone
