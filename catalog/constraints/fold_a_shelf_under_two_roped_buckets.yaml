# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: fold a shelf down under two roped buckets
subcategory: what holds what up
difficulty: medium
deciding_fact: which bucket's rope is taut

entities:
  porter: {role: actor, icon: standing, place: on wall, draw: "at 115.1 0.2, facing left"}
  wall:   {role: anchor, icon: beamed_back_wall, place: center, draw: "size 250, width 172, height 194.3"}
  shelf:  {role: tool, icon: drop_flap_shelf, place: on wall, draw: "size 150, width 152, height 15"}
  ropes:  {role: obstacle, icon: taut_and_slack_ropes, place: on wall, draw: "size 120, width 116.2, height 89.5"}
  red:    {role: target, icon: roped_pail, place: on wall, draw: "size 90, width 36, height 42.8"}
  blue:   {role: target, icon: roped_pail, place: on wall, draw: "size 90, width 36, height 42.8"}

states:
  porter.grip: [off the catch, on the catch, on the catch, off the catch]
  shelf.pose:  [level, level, swinging down, flat against the wall]
  ropes.knots: [tied at both ends, tied at both ends, tied at both ends, tied at both ends]
  ropes.lie:   [taut to the red bucket and slack to the blue, taut to the red bucket and slack to the blue, holding up the red bucket and running out after the blue, short to the red bucket and long to the blue]
  red.height:  [at shelf height, at shelf height, at shelf height, at shelf height]
  blue.height: [at shelf height, at shelf height, falling, far below shelf height]
  porter.draw: [none, reaching shelf, reaching shelf, none]
  shelf.draw:  [at 52.3 44.2, at 52.3 44.2, "at 52.3 44.2, drooping", "at 52.3 44.2, folded"]
  ropes.draw:  [at 59.7 71.6, at 59.7 71.6, "at 59.7 71.6, paying out", "at 59.7 71.6, run out"]
  red.draw:    [at 26.7 58, at 26.7 58, at 26.7 58, at 26.7 58]
  blue.draw:   [at 73.3 58, at 73.3 58, at 73.3 40.3, at 73.3 11.2]

result: [ropes.lie]

causes:
  - {effect: ropes.lie, needs: {shelf.pose: swinging down}}
  - {effect: shelf.pose, needs: {porter.grip: on the catch}}

rule:
  text: The ropes never stretch or come untied.
  keeps: [ropes.knots]

stages:
  t1: Two buckets stand on a hinged wall shelf, red on the left and blue on the right, each roped to a beam directly overhead. The red bucket's rope is taut, and the blue one's droops in a long slack loop.
  t2: The porter takes hold of the catch at the end of the shelf, which is still level.
  t3: The shelf swings down. The blue bucket falls, drawing out its rope, and the red bucket stays where it was.
  t4: The shelf hangs flat against the wall, and the porter has let go. The red bucket hangs at its old height, with the blue one far below.

action_only:
  action: let a shelf fold down flat against the wall
  result: The red bucket hangs at its old height, and the blue bucket has dropped well below it.

variants:
  - &staging
    scene: a barn
    camera: wide front view
    style: realistic photo
    cast:
      porter: a bearded Arab man in a yellow jumper
      wall: a beamed wall
      shelf: one wooden shelf
      ropes: two ropes
      red: one red bucket
      blue: one blue bucket
  - <<: *staging
    states:
      ropes.lie:   [taut to the blue bucket and slack to the red, taut to the blue bucket and slack to the red, holding up the blue bucket and running out after the red, short to the blue bucket and long to the red]
      blue.height: [at shelf height, at shelf height, at shelf height, at shelf height]
      red.height:  [at shelf height, at shelf height, falling, far below shelf height]
      ropes.draw:  ["at 40.3 71.6, flipped", "at 40.3 71.6, flipped", "at 40.3 71.6, flipped, paying out", "at 40.3 71.6, flipped, run out"]
      blue.draw:   [at 73.3 58, at 73.3 58, at 73.3 58, at 73.3 58]
      red.draw:    [at 26.7 58, at 26.7 58, at 26.7 40.3, at 26.7 11.2]
    stages:
      t1: Two buckets stand on a hinged wall shelf, red on the left and blue on the right, each roped to a beam directly overhead. The blue bucket's rope is taut, and the red one's droops in a long slack loop.
      t3: The shelf swings down. The red bucket falls, drawing out its rope, and the blue bucket stays where it was.
      t4: The shelf hangs flat against the wall, and the porter has let go. The blue bucket hangs at its old height, with the red one far below.
    action_only:
      result: The blue bucket hangs at its old height, and the red bucket has dropped well below it.
