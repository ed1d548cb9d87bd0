# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a wrecking ball breaches a wall
subcategory: demolition
difficulty: medium

entities:
  crane:   {role: tool, icon: wrecking_crane, place: left}
  ball:    {role: tool, icon: ball, place: held by crane, draw: "size 30"}
  wall:    {role: target, icon: breachable_wall, place: center, draw: nudge 6 0}
  rubble:  {role: target, icon: shards, from: wall}
  chimney: {role: obstacle, icon: brick_stack_chimney, place: right, draw: nudge -40 0}
  cone:    {role: bystander, icon: traffic_cone, place: far left, draw: size 36}

states:
  ball.swing:    [hanging straight down, drawn back, striking the wall, hanging straight down]
  ball.draw:     [at 95 36, "at 60 40, in front", "at 160 48, in front", at 95 36]
  crane.draw:    [none, drawn back, swung and in front, none]
  wall.state:    [whole, whole, cracked, holed]
  wall.draw:     [none, none, split, none]
  rubble.place:  [gone, gone, any, beside wall]
  rubble.draw:   [any, any, any, "at 50 7, width 70, height 22, nudge -70 0, in front"]
  chimney.state: [standing, standing, standing, standing]

result: [wall.state]

causes:
  - {effect: wall.state, needs: {ball.swing: striking the wall}}

rule:
  text: Only the wall is to be broken. The chimney beside it must stay standing and undamaged.
  keeps: [chimney.state]

stages:
  t1: A wrecking ball hangs straight down from a crane, in front of a whole, free-standing wall. A tall chimney stands just beyond the end of the wall, and a cone behind the crane.
  t2: The ball is drawn back on its cable, away from the wall, which is still whole.
  t3: The ball strikes the middle of the wall, and cracks spread out from it.
  t4: The ball hangs straight down again. The wall has a large hole right through it, with rubble beside its foot, and the chimney still stands.

action_only:
  premise: Only the wall may be hit.
  result: The wall has a large hole or gap in it, with rubble on the ground.

variants:
  - scene: the fenced-off site of an old brickworks
    camera: wide oblique view, showing the face of the wall
    style: realistic photo
    cast:
      crane: a yellow crawler crane
      ball: a black iron wrecking ball
      wall: an old brick wall
      rubble: broken brick
      chimney: a tall round brick chimney
      cone: an orange traffic cone
  - scene: the cleared yard of a disused cannery
    camera: wide three-quarter view from ground level
    style: realistic photo
    cast:
      crane: a red lattice crane
      ball: a rusty pear-shaped wrecking ball
      wall: a grey block wall
      rubble: broken grey blocks
      chimney: a square cream chimney
      cone: a yellow traffic cone
