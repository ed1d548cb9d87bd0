# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: weigh two stacks of bricks against each other
subcategory: balance
difficulty: easy
deciding_fact: how many bricks are in the right pan

entities:
  trader:        {role: actor, icon: standing, place: left of scale, draw: nudge 6 0}
  scale:         {role: tool, icon: builders_beam_scale, place: center, draw: "width 176, height 140"}
  red_bricks:    {role: target, icon: stacking_brick, place: on scale, draw: "width 30, height 13, stacked"}
  yellow_bricks: {role: target, icon: stacking_brick, place: on scale, draw: "width 30, height 13, stacked"}
  cone:          {role: bystander, icon: traffic_cone, place: right of scale, draw: "size 60, width 24, height 30, nudge -10 0"}

states:
  trader.hand:         [gripping the beam, raised off the beam, lowered, lowered]
  trader.draw:         [reaching scale, hand up, arms down, arms down]
  scale.beam:          [level, level, a little down at the left, far down at the left]
  scale.draw:          [held level, held level, left dipping, left sunk]
  red_bricks.count:    [3, 3, 3, 3]
  red_bricks.draw:     [at 15.9 44.6, at 15.9 44.6, at 16.7 35.6, at 19.6 25.2]
  yellow_bricks.count: [2, 2, 2, 2]
  yellow_bricks.draw:  [at 84.1 40, at 84.1 40, at 83.3 49, at 80.4 59.5]

result: [scale.beam]

causes:
  - {effect: scale.beam, needs: {trader.hand: raised off the beam}}

stages:
  t1: A trader holds the beam of an equal-armed scale level. All the bricks weigh the same. The left pan carries a stack of three red bricks. The right pan carries a stack of two yellow bricks.
  t2: The trader's hand is raised off the beam, which is still level, with three red bricks on the left and two yellow bricks on the right.
  t3: The trader's hand is lowered. The beam is a little down at the left, and both stacks are still in their pans.
  t4: The beam is far down at the left. The left pan hangs low with its three red bricks, and the right pan high with its two yellow bricks.

action_only:
  action: let go of the beam of a loaded scale
  result: The left pan, with the red bricks, hangs lower than the right pan.

variants:
  - &staging
    scene: a builders' yard
    camera: front view, square on
    style: realistic photo
    cast:
      trader: a middle-aged Black woman in a purple fleece
      scale: a tall green scale with two hanging pans
      red_bricks: red bricks
      yellow_bricks: yellow bricks
      cone: an orange traffic cone
  - <<: *staging
    states:
      scale.beam:          [level, level, a little down at the right, far down at the right]
      scale.draw:          [held level, held level, right dipping, right sunk]
      red_bricks.draw:     [at 15.9 44.6, at 15.9 44.6, at 16.7 53.7, at 19.6 64.1]
      yellow_bricks.count: [4, 4, 4, 4]
      yellow_bricks.draw:  [at 84.1 49.3, at 84.1 49.3, at 83.3 40.3, at 80.4 29.8]
    stages:
      t1: A trader holds the beam of an equal-armed scale level. All the bricks weigh the same. The left pan carries a stack of three red bricks. The right pan carries a stack of four yellow bricks.
      t2: The trader's hand is raised off the beam, which is still level, with three red bricks on the left and four yellow bricks on the right.
      t3: The trader's hand is lowered. The beam is a little down at the right, and both stacks are still in their pans.
      t4: The beam is far down at the right. The right pan hangs low with its four yellow bricks, and the left pan high with its three red bricks.
    action_only:
      result: The right pan, with the yellow bricks, hangs lower than the left pan.
