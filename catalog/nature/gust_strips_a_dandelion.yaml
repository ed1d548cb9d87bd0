# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a gust strips a dandelion
subcategory: wind
difficulty: easy

entities:
  dandelion: {role: target, icon: dandelion_clock, place: center}
  seeds:     {role: target, icon: drifting_seeds, from: dandelion}
  stone:     {role: bystander, icon: rock, size: small, place: left of dandelion}

states:
  dandelion.stem: [upright, bent to the right, bent to the right, upright]
  dandelion.head: [a full globe, a full globe, half stripped, bald]
  dandelion.draw: [none, bowed, bowed and thinned, none]
  seeds.place:    [gone, gone, right of dandelion, right of dandelion]
  seeds.draw:     [any, any, nudge 2 30, nudge 12 42 and smaller]

result: [dandelion.head]

causes:
  - {effect: dandelion.head, needs: {dandelion.stem: bent to the right}}

stages:
  t1: A dandelion stands upright in still air, its head a full globe of down. A stone lies to its left.
  t2: A gust from the left bends the dandelion's stem to the right. Its head is still a full globe.
  t3: The stem is still bent to the right, and the head is half stripped. Seeds stream away to the right.
  t4: The dandelion stands upright again with a bald head. The last seeds drift far off to the right.

action_only:
  action: a strong gust blows through a dandelion clock
  result: The dandelion's head has lost all or most of its seeds, and its stem is still rooted.

variants:
  - scene: a grazed meadow in May sunshine
    camera: close side view at ground level
    style: realistic photo
    cast:
      dandelion: one tall white dandelion clock
      seeds: tiny white seeds on feathery parachutes
      stone: one smooth grey stone
  - scene: the edge of a clifftop path on a clear afternoon
    camera: backlit view at ground level, with the stone in frame
    style: realistic photo
    cast:
      dandelion: one dense white dandelion clock on a short stalk
      seeds: white tufted seeds that catch the light
      stone: one lump of white chalk
