# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: dive from a springboard
subcategory: water sport
difficulty: medium

entities:
  diver:    {role: actor, icon: standing, draw: "size 140, facing right"}
  pool:     {role: container, icon: diving_pool, place: center, draw: "width 360, height 100"}
  board:    {role: tool, icon: diving_board, place: above pool, draw: at 30 122}
  splash:   {role: target, icon: splash, draw: "size 80, at 76 115"}
  lifebuoy: {role: bystander, icon: rescue_ring, place: beside pool, draw: "nudge 0 0"}

states:
  diver.place:  [on board, on board, above pool, in pool]
  diver.seen:   [in full, in full, in full, hidden]
  diver.pose:   [standing, bending at the knees, head down with arms stretched, any]
  diver.icon:   [standing, squatting, handstand, any]
  diver.draw:   [at 88 100, at 90 44, at 76 135, any]
  board.shape:  [level, bent down, any, level]
  board.draw:   [none, flexed, none, none]
  splash.place: [gone, gone, gone, on pool]

result: [diver.place]

causes:
  - {effect: {board.shape: bent down}, needs: {diver.pose: bending at the knees}}
  - {effect: {diver.place: above pool}, needs: {board.shape: bent down}}
  - {effect: splash.place, needs: {diver.place: in pool}}

stages:
  t1: The diver stands at the tip of a level board that juts out over a calm pool. A lifebuoy rests beside the pool.
  t2: The diver's knees are bent, and the tip of the board is bent well down under the weight.
  t3: The diver is in the air above the pool, clear of the board, head down with arms stretched towards the water.
  t4: A white splash rises from the pool and completely hides the diver beneath it. The empty board is level again.

action_only:
  result: The board is empty. The diver has entered the water, and may be hidden under it or by a splash.

variants:
  - scene: the diving hall of a city baths
    camera: wide side view from the poolside
    style: realistic photo
    cast:
      diver: a woman in a black swimming suit and a white cap
      pool: a deep pool of turquoise water
      board: a cream springboard
      splash: a tall white splash
      lifebuoy: one red lifebuoy
  - scene: an open-air lido terrace on a July morning
    camera: low three-quarter side view from the water's edge
    style: realistic photo
    cast:
      diver: a grey-haired man in a red swimming top and navy shorts
      pool: a deep pool of blue water
      board: a mint-green springboard
      splash: a broad white splash
      lifebuoy: one orange lifebuoy
