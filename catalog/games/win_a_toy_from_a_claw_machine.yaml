# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: win a toy from a claw machine
subcategory: arcade
difficulty: medium

entities:
  player:          {role: actor, icon: standing, place: left of machine, draw: reaching machine}
  machine:         {role: container, icon: prize_cabinet, place: center}
  claw:            {role: tool, icon: prize_claw, place: in machine, draw: size 24}
  toys_in_the_row: {role: target, icon: teddy, place: in machine, draw: "size 18, in a row"}
  removed_toy:     {role: target, icon: teddy, from: toys_in_the_row, draw: size 18}
  stool:           {role: bystander, icon: stool, place: right of machine}

states:
  toys_in_the_row.count: [3, 3, 2, 2]
  toys_in_the_row.draw:  [at 66 49, any, at 74 49, any]
  removed_toy.count:     [0, 0, 1, 1]
  removed_toy.place:     [gone, gone, held by claw, in machine]
  removed_toy.spot:      [any, any, over the chute, in the hatch]
  removed_toy.draw:      [any, any, at 50 -20, at 28 18]
  claw.height:           [raised, lowered, raised, raised]
  claw.prongs:           [spread, shut, shut, spread]
  claw.draw:             [at 50 81, at 50 60, at 27 81, any]
  player.gaze:           [toys_in_the_row, claw, removed_toy, removed_toy]

conserves: [toys_in_the_row.count, removed_toy.count]
result: [removed_toy.count]

causes:
  - {effect: removed_toy.count, needs: {claw.height: lowered, claw.prongs: shut}}
  - {effect: {removed_toy.spot: in the hatch}, needs: {claw.prongs: spread}}

stages:
  t1: The player grips the joystick at the left of a machine and looks at three toys in a row behind its glass. A raised claw hangs over them, prongs spread. A stool stands to the right.
  t2: The player watches the lowered claw shut round the leftmost toy. All three still sit in the row.
  t3: The claw, raised and shut, has removed that toy and carries it over the chute, watched by the player. Two toys remain.
  t4: The raised claw has spread, and the removed toy has dropped into view in the open hatch at the foot of the machine. The player looks at it. Two toys remain behind the glass.

action_only:
  action: win one toy from a claw machine
  result: One toy is in the machine's hatch or in the player's hands, and two remain behind the glass.

variants:
  - scene: a brightly lit amusement arcade
    camera: full-height front view, with the player's face in profile
    style: realistic photo
    cast:
      player: a teenage boy with black curls in a yellow hoodie
      machine: a plain pink claw machine
      claw: a steel three-pronged claw
      toys_in_the_row: brown teddy bears
      stool: one black stool
  - scene: the foyer of a suburban cinema
    camera: full-height three-quarter view, showing the hatch and the player's face
    style: realistic photo
    cast:
      player: a middle-aged East Asian woman in a red coat
      machine: a plain teal claw machine
      claw: a gold three-pronged claw
      toys_in_the_row: purple plush bears
      stool: one chrome stool
