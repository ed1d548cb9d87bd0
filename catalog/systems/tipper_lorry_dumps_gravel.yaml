# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a tipper lorry dumps gravel
subcategory: haulage
difficulty: easy

entities:
  lorry: {role: container, icon: tipping_lorry, place: center}
  heap:  {role: target, icon: heap}
  cone:  {role: bystander, icon: traffic_cone, place: far right}

states:
  lorry.bed:   [level, tilted a little, tilted steeply, level]
  lorry.level: [full, three quarters full, a quarter full, empty]
  lorry.draw:  [none, tilting, tipped, emptied]
  heap.place:  [gone, left of lorry, left of lorry, left of lorry]
  heap.size:   [any, small, medium, large]
  heap.draw:   [any, "width 60, height 20, nudge 16 0", "width 110, height 46, nudge 16 0", "width 140, height 66"]

result: [lorry.level, heap.size]

causes:
  - {effect: lorry.level, needs: {lorry.bed: tilted a little}}
  - {effect: heap.size, needs: {lorry.bed: tilted steeply}}

stages:
  t1: A tipper lorry stands facing right, its level bed piled full of gravel. The ground behind it is bare, and a cone stands in front.
  t2: A ram has tilted the bed a little. Gravel spills from the tail into a small heap left of the lorry, leaving the bed three quarters full.
  t3: The bed is tilted steeply and only a quarter full. Gravel pours onto the heap, which has grown to a medium size.
  t4: The bed is level again and empty. All the gravel lies in a large heap left of the lorry.

action_only:
  action: a tipper lorry dumps all its gravel
  result: The lorry's bed is empty, and the gravel lies in a heap on the ground behind it.

variants:
  - scene: a building site with half-laid foundations
    camera: high side view that looks into the bed
    style: realistic photo
    cast:
      lorry: a blue tipper lorry
      heap: a heap of grey gravel
      cone: one orange cone
  - scene: a forest track under repair
    camera: high three-quarter side view that looks into the bed
    style: realistic photo
    cast:
      lorry: a mud-splashed yellow tipper
      heap: a heap of coarse grey chippings
      cone: one red cone
