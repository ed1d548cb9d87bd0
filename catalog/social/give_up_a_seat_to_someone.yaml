# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: give up a seat to someone
subcategory: courtesy
difficulty: medium

entities:
  seat:     {role: anchor, icon: waiting_chair, place: center}
  sitter:   {role: actor, icon: sitting, size: large, draw: facing right}
  newcomer: {role: actor, icon: standing, size: large}
  cane:     {role: tool, icon: cane, place: held by newcomer}
  bin:      {role: bystander, icon: bin, place: far left}

states:
  sitter.place:     [on seat, on seat, left of seat, left of seat]
  newcomer.place:   [far right, right of seat, right of seat, on seat]
  sitter.gaze:      [any, newcomer, newcomer, any]
  sitter.hand:      [any, any, gesturing to the seat, any]
  newcomer.gaze:    [any, any, seat, sitter]
  sitter.icon:      [sitting, sitting, standing, standing]
  newcomer.icon:    [walking, standing, standing, sitting]
  sitter.draw:      [none, looking up, pointing at seat, happy and nudge -40 0]
  newcomer.draw:    [facing left, facing left and nudge 36 0, facing left and nudge 36 0, happy and facing left and looking up and nudge 12 0]

result: [newcomer.place]

causes:
  - {effect: sitter.place, needs: {sitter.gaze: newcomer}}
  - {effect: {newcomer.place: on seat}, needs: {sitter.place: left of seat}}

stages:
  t1: The sitter sits on the only seat, near a bin. A newcomer with a cane walks in from the far right.
  t2: The newcomer stands just right of the seat, leaning on the cane. The sitter, still seated, looks up at the newcomer.
  t3: The sitter stands to the left of the seat, looks at the newcomer and gestures to it. The newcomer looks at the empty seat.
  t4: The newcomer sits on the seat, cane in hand, and smiles up at the sitter, who remains standing on the left.

variants:
  - scene: the small waiting room of a chemist's
    camera: full-length front view
    style: realistic photo
    cast:
      seat: a blue plastic chair
      sitter: a teenage boy in a red hoodie
      newcomer: an elderly Black woman in a green coat
      cane: a brown wooden cane
      bin: a grey pedal bin
  - scene: the ticket hall of a ferry terminal
    camera: full-length three-quarter view
    style: realistic photo
    cast:
      seat: an orange moulded chair
      sitter: a middle-aged woman in a navy suit
      newcomer: a young man in a yellow jumper
      cane: a black walking cane
      bin: a green litter bin
