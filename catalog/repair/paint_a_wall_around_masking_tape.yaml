# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: paint a wall around masking tape
subcategory: painting
difficulty: hard

entities:
  painter: {role: actor, icon: standing, size: large, place: left}
  wall:    {role: target, icon: masked_wall, size: large, place: center}
  tape:    {role: tool, icon: masking_strip}
  roller:  {role: tool, icon: paint_roller}
  tray:    {role: container, icon: roller_tray, place: right of wall}
  stool:   {role: bystander, icon: stool, place: far right}

states:
  wall.colour:              [white, blue on the left half, blue from end to end, blue from end to end]
  wall.part_under_the_tape: [unpainted, any, any, unpainted]
  tape.place:               [on wall, on wall, on wall, held by painter]
  tape.face:                [clean, half painted, painted, any]
  roller.place:             [held by painter, on wall and held by painter, on wall and held by painter, on tray]
  wall.draw:                [none, half painted, painted, painted and stripped]
  tape.icon:                [masking_strip, masking_strip, masking_strip, peeled_tape]
  tape.draw:                [at 50 58.5, at 50 58.5, at 50 58.5, none]
  roller.draw:              [none, at 42 74 and in front, at 90 74 and in front, turned 80 and scale 0.9]
  painter.draw:             [none, nudge 50 0, nudge 130 0, happy]

result: [wall.colour]

causes:
  - {effect: wall.colour, needs: {roller.place: on wall}}

rule:
  text: No paint may reach the strip of wall under the tape. It must still be white when the tape comes off.
  keeps: [wall.part_under_the_tape]

stages:
  t1: One level strip of clean yellow tape crosses an unpainted white wall. The painter holds a roller at the left. A tray of blue paint and a stool stand to the right.
  t2: The painter works the roller on the wall. The left half is blue, and so is the tape that crosses it.
  t3: The painter's roller reaches the right edge. The whole wall is blue, and the tape, painted over, shows as a ridge.
  t4: The painter holds the peeled-off tape, and the roller rests on the tray. One crisp, unpainted white stripe crosses the blue wall.

action_only:
  action: paint a whole wall over masking tape, then peel the tape off
  premise: Paint cannot pass through the tape.
  result: The wall is blue, with one level white stripe where the tape was.

variants:
  - scene: a spare room being turned into a nursery
    camera: wide front view of the wall
    style: realistic photo
    cast:
      painter: a bearded man in an orange T-shirt
      wall: a smooth plasterboard wall
      tape: wide yellow masking tape
      roller: a short-handled paint roller
      tray: a black plastic tray
      stool: a wooden stool
  - scene: a neighbourhood café closed for a refit
    camera: three-quarter view from the doorway
    style: realistic photo
    cast:
      painter: a young East Asian woman in a grey sweatshirt
      wall: an old plastered wall
      tape: broad yellow decorator's tape
      roller: a wide paint roller
      tray: a grey metal tray
      stool: a red steel stool
