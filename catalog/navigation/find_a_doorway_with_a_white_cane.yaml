# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: find a doorway with a white cane
subcategory: wayfinding
difficulty: medium

entities:
  corridor: {role: anchor, icon: hall_wall, place: center, draw: "opening, flipped"}
  walker:   {role: actor, icon: walking}
  cane:     {role: tool, icon: long_white_cane, place: held by walker}
  bin:      {role: bystander, icon: bin, place: in corridor, draw: at 91 20}

states:
  walker.place:    [in corridor, in corridor, in corridor, any]
  walker.position: [well short of the doorway, nearer the doorway, at the edge of the doorway, through the doorway]
  walker.icon:     [walking, walking, standing, walking]
  walker.draw:     [at 8 4 and facing right, at 18 12 and facing right, at 42 12 and facing right, at 62 18 and facing away and scale 0.85]
  cane.tip:        [on the open floor, against the foot of the wall, inside the doorway, any]
  cane.draw:       [none, none, none, narrow and smaller]

result: [walker.position]

causes:
  - {effect: {walker.position: through the doorway}, needs: {cane.tip: inside the doorway}}

stages:
  t1: A blind walker comes along a corridor from the left, holding a white cane with its tip on the open floor ahead. Well further on is a doorway in the wall, with a bin past it.
  t2: Nearer the doorway, the walker taps the cane's tip against the foot of the corridor wall.
  t3: The wall has ended and the cane's tip has swung inside the doorway. The walker stops in the corridor at its edge.
  t4: The walker has turned and gone through the doorway, with the cane's tip sweeping the floor beyond.

action_only:
  action: find a doorway with a white cane and go through it
  result: The walker is stepping through the doorway, or is beyond it.

variants:
  - scene: a corridor in a music college
    camera: wide slanting view from ahead of the walker, showing the doorway and the cane's tip
    style: realistic photo
    cast:
      corridor: a corridor with sage walls and one open doorway
      walker: a young woman in a red jumper
      cane: a long white cane with a red band
      bin: one grey bin
  - scene: the ground floor of a public library
    camera: high three-quarter view from beyond the doorway, with the whole cane in sight
    style: realistic photo
    cast:
      corridor: {text: a wood-panelled corridor with one open doorway, colour: tan}
      walker: a grey-haired South Asian man in a navy jacket
      cane: a long white cane with a ball tip
      bin: one green bin
