# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a pond dries in a drought
subcategory: climate
difficulty: medium

entities:
  pond:    {role: target, icon: drying_pond, place: center, draw: nudge 0 -24}
  sun:     {role: anchor, icon: sun, place: above pond, draw: "size 18, at 60 260"}
  boulder: {role: bystander, icon: rock, place: right of pond, draw: size 18}

states:
  sun.light:  [blazing, blazing, blazing, blazing]
  pond.level: [full, half full, a small puddle, empty]
  pond.bed:   [under water, a ring of wet mud, cracked at the edges, cracked all over]
  pond.draw:  [none, halved, dregs and crazed, parched and crazed]

result: [pond.level]

causes:
  - {effect: pond.level, needs: {sun.light: blazing}}
  - {effect: {pond.bed: cracked all over}, needs: {pond.level: empty}}

stages:
  t1: A pond lies full to its banks under a blazing sun. One boulder stands on the bank to its right.
  t2: Under the blazing sun, the pond is half full, with a ring of wet mud around the water.
  t3: The sun still blazes. Only a small puddle is left in the middle, and the bed has cracked at the edges.
  t4: The pond is empty under the blazing sun. Its dry bed is cracked all over.

action_only:
  result: The pond's bed lies bare and dry, with at most a puddle left.

variants:
  - scene: the Australian desert, on an outback sheep farm
    camera: fixed wide view from the bank, with the sun in frame
    style: realistic photo
    cast:
      pond: a round farm pond with a clay bed
      sun: a fierce yellow sun
      boulder: {text: one reddish boulder, colour: rust}
  - scene: the Kalahari desert, at a waterhole used by antelope
    camera: fixed high view with the horizon and the sun in frame
    style: realistic photo
    cast:
      pond: a shallow oval pool with a silty bed
      sun: a glaring amber sun
      boulder: one pale grey boulder
