# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: leave a gutter on ice and bricks through a hot day
subcategory: what holds what up
difficulty: easy
deciding_fact: which end of the gutter rests on ice

entities:
  sun:    {role: actor, icon: sun, place: on paving, draw: "size 80, width 34, height 34"}
  paving: {role: anchor, icon: sunny_paving, place: center, draw: "size 250, width 184, height 6"}
  ice:    {role: target, icon: thawing_ice_block, place: on paving, draw: "size 120, width 32, height 36"}
  bricks: {role: anchor, icon: brick_pier, place: on paving, draw: "size 120, width 32, height 36"}
  gutter: {role: target, icon: ball_gutter, place: on paving, draw: "size 100, width 140, height 6"}
  ball:   {role: target, icon: ball, place: on paving, draw: "size 110, width 20, height 20"}

states:
  sun.heat:      [shining on the blocks, shining on the blocks, shining on the blocks, shining on the blocks]
  ice.side:      [under the left end, under the left end, under the left end, any]
  ice.form:      [a tall block, a shrunken block, a small lump, a puddle]
  gutter.slope:  [level, slightly down to the left, clearly down to the left, left end on the paving]
  ball.position: [midway along the gutter, near the gutter's left end, on the paving to the left, on the paving to the left]
  ice.draw:      [at 21.7 400, "at 21.7 400, shrunken", "at 21.7 400, low", "at 21.7 400, melted"]
  bricks.draw:   [at 78.3 400, at 78.3 400, at 78.3 400, at 78.3 400]
  gutter.draw:   [at 50 750, "at 50 750, dipping", "at 50 750, sloping", "at 50 750, grounded"]
  ball.draw:     [at 50 950, at 26.1 800, at 5.4 266.7, at 5.4 266.7]
  sun.draw:      [at 28.3 1866.7, at 42.4 2100, at 57.6 2100, at 71.7 1866.7]

result: [gutter.slope, ball.position]

causes:
  - {effect: gutter.slope, needs: {ice.form: a shrunken block}}
  - {effect: ball.position, needs: {ice.form: a shrunken block}}

stages:
  t1: In hot sun, an open-ended gutter lies level across two supports of equal height, with a ball at rest in its middle. The left support is ice, and the right one is brick.
  t2: The ice has shrunk. The gutter dips to the left, and the ball is rolling that way.
  t3: The ice is a small lump. The gutter slopes further, and the ball has dropped off its left end.
  t4: The ice is a puddle. The gutter's left end rests on the paving and its right end on the bricks. The ball lies to the left.

action_only:
  action: leave a gutter and a ball outdoors for a whole hot day
  result: The gutter slopes down to the left, and the ball has rolled out at that end.

variants:
  - &staging
    scene: a summer patio
    camera: low front view
    style: realistic photo
    cast:
      sun: the sun
      paving: level beige paving
      ice: one solid piece of clear ice
      bricks: a stack of bricks
      gutter: one straight green gutter
      ball: one orange ball
  - <<: *staging
    states:
      ice.side:      [under the right end, under the right end, under the right end, any]
      gutter.slope:  [level, slightly down to the right, clearly down to the right, right end on the paving]
      ball.position: [midway along the gutter, near the gutter's right end, on the paving to the right, on the paving to the right]
      ice.draw:      [at 78.3 400, "at 78.3 400, shrunken", "at 78.3 400, low", "at 78.3 400, melted"]
      bricks.draw:   [at 21.7 400, at 21.7 400, at 21.7 400, at 21.7 400]
      gutter.draw:   ["at 50 750, flipped", "at 50 750, flipped, dipping", "at 50 750, flipped, sloping", "at 50 750, flipped, grounded"]
      ball.draw:     [at 50 950, at 73.9 800, at 94.6 266.7, at 94.6 266.7]
    stages:
      t1: In hot sun, an open-ended gutter lies level across two supports of equal height, with a ball at rest in its middle. The right support is ice, and the left one is brick.
      t2: The ice has shrunk. The gutter dips to the right, and the ball is rolling that way.
      t3: The ice is a small lump. The gutter slopes further, and the ball has dropped off its right end.
      t4: The ice is a puddle. The gutter's right end rests on the paving and its left end on the bricks. The ball lies to the right.
    action_only:
      result: The gutter slopes down to the right, and the ball has rolled out at that end.
