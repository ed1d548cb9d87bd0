# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: grow a seedling between two lamps, one of them screened
subcategory: light and shadow
difficulty: medium
deciding_fact: which lamp the board stands in front of

entities:
  seedling: {role: actor, icon: light_seeking_seedling, place: on lamps, draw: "size 90, width 40, height 68.3, colour green"}
  lamps:    {role: anchor, icon: bench_with_two_grow_lamps, place: center, draw: "size 250, width 200, height 94, in the dark"}
  board:    {role: anchor, icon: light_blocking_board, place: on lamps, draw: "size 150, width 154, height 136"}

states:
  board.side:      [between the seedling and the left lamp, between the seedling and the left lamp, between the seedling and the left lamp, between the seedling and the left lamp]
  lamps.glow:      [both lit, both lit, both lit, both lit]
  seedling.light:  [lit only from the right, lit only from the right, lit only from the right, lit only from the right]
  seedling.height: [short, a little taller, taller still, tall]
  seedling.lean:   [upright, tip nodding to the right, bending to the right, arched far to the right]
  board.draw:      [at 50 83, at 50 83, at 50 83, at 50 83]
  seedling.draw:   [at 50 47, "at 50 47, nodding", "at 50 47, bending", "at 50 47, bowed"]

result: [seedling.lean]

causes:
  - {effect: seedling.lean, needs: {lamps.glow: both lit}}

stages:
  t1: An upright seedling stands midway between two equal lamps, which shine at it from the left and the right. A tall, wide board stands between the seedling and the left lamp, well clear of the leaves.
  t2: The seedling is a little taller, and its tip nods to the right, away from the board.
  t3: The stem has lengthened and bends towards the right lamp.
  t4: The tall stem arches far to the right, with its leaves facing the unscreened lamp. The pot and the board have not moved.

action_only:
  action: leave a seedling to grow for a week with both lamps on
  result: The seedling has grown with its stem bent towards the lamp on the right.

variants:
  - &staging
    scene: a windowless cellar
    camera: level front view
    style: realistic photo
    cast:
      seedling: one potted sunflower seedling
      lamps: two silver lamps on a bench
      board: one opaque black board
  - <<: *staging
    states:
      board.side:     [between the seedling and the right lamp, between the seedling and the right lamp, between the seedling and the right lamp, between the seedling and the right lamp]
      seedling.light: [lit only from the left, lit only from the left, lit only from the left, lit only from the left]
      seedling.lean:  [upright, tip nodding to the left, bending to the left, arched far to the left]
      board.draw:     ["at 50 83, flipped", "at 50 83, flipped", "at 50 83, flipped", "at 50 83, flipped"]
      seedling.draw:  ["at 50 47, flipped", "at 50 47, flipped, nodding", "at 50 47, flipped, bending", "at 50 47, flipped, bowed"]
    stages:
      t1: An upright seedling stands midway between two equal lamps, which shine at it from the left and the right. A tall, wide board stands between the seedling and the right lamp, well clear of the leaves.
      t2: The seedling is a little taller, and its tip nods to the left, away from the board.
      t3: The stem has lengthened and bends towards the left lamp.
      t4: The tall stem arches far to the left, with its leaves facing the unscreened lamp. The pot and the board have not moved.
    action_only:
      result: The seedling has grown with its stem bent towards the lamp on the left.
