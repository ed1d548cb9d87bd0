# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: hide a ball under one of three cups, swap them twice and uncover it
subcategory: tracking a hidden thing
difficulty: hard
deciding_fact: which cup the ball starts at

entities:
  table:  {role: anchor, icon: deep_top_table, place: center, draw: "width 130, height 86"}
  player: {role: actor, icon: standing, place: behind table, draw: "at 50 0, facing right"}
  cups:   {role: container, icon: three_alike_cups, place: on table, draw: "width 100, height 25, nudge 0 5"}
  ball:   {role: target, icon: ball, place: on table, draw: "width 13, height 13, in front"}

states:
  cups.swap:     [not begun, left and middle passing, middle and right passing, finished]
  ball.seen:     [in full, hidden, hidden, in full]
  ball.position: [in front of the left cup, any, any, beneath the lifted right cup]
  cups.raised:   [none of them, none of them, none of them, the right cup]
  cups.draw:     [none, first swap, second swap, right lifted]
  player.draw:   [arms down, touching cups, touching cups, touching cups]
  ball.draw:     [at 20.8 74.4, any, any, at 79.2 87.2]

result: [ball.position]

causes:
  - {effect: ball.position, needs: {cups.swap: middle and right passing}}

stages:
  t1: A player faces three cups, mouth down in a row. Left and right are the picture's. The ball lies just in front of the left cup.
  t2: The ball is covered. The player slides the left and middle cups past each other.
  t3: With the ball still out of sight, the player slides the cups in the middle and right places past each other.
  t4: The player lifts the right cup, and the ball lies beneath it. The other two cups stay down.

action_only:
  action: cover the ball with the cup behind it, slide the left and middle cups into each other's places, then those now middle and right, then lift the cup hiding the ball
  result: The ball is uncovered at the right end of the row of cups.

variants:
  - &staging
    scene: a games room
    camera: fixed front view
    style: realistic photo
    cast:
      table: a wooden table
      player: an elderly Black woman in a yellow cardigan
      cups: identical opaque blue cups
      ball: one red ball
  - <<: *staging
    states:
      ball.position: [in front of the middle cup, any, any, beneath the lifted left cup]
      cups.raised:   [none of them, none of them, none of them, the left cup]
      cups.draw:     [none, first swap, second swap, left lifted]
      player.draw:   [arms down, touching cups, touching cups, touching cups and facing left]
      ball.draw:     [at 50 74.4, any, any, at 20.8 87.2]
    stages:
      t1: A player faces three cups, mouth down in a row. Left and right are the picture's. The ball lies just in front of the middle cup.
      t4: The player lifts the left cup, and the ball lies beneath it. The other two cups stay down.
    action_only:
      result: The ball is uncovered at the left end of the row of cups.
