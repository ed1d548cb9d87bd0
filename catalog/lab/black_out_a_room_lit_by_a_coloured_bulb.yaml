# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: black out a room lit by a coloured bulb
subcategory: light and shadow
difficulty: medium
deciding_fact: the colour of the bulb's light

entities:
  student:    {role: actor, icon: standing, place: on room, draw: "size 150, at 93.9 0, facing left"}
  room:       {role: container, icon: tintable_classroom, place: center, draw: "size 250, width 230, height 200, colour cream"}
  blind:      {role: tool, icon: blackout_window, place: on room, draw: "size 200, width 70, height 88, at 72.2 74"}
  bulb:       {role: anchor, icon: coloured_pendant_bulb, place: on room, draw: "size 120, width 54, height 87.8, at 34.8 78.4"}
  left_ball:  {role: target, icon: ball, place: on room, draw: "size 90, width 46, height 46, at 19.1 38.5"}
  right_ball: {role: target, icon: ball, place: on room, draw: "size 90, width 46, height 46, at 50.4 38.5"}

states:
  bulb.colour:     [pure red, pure red, pure red, pure red]
  student.grip:    [off the cord, on the cord, on the cord, off the cord]
  blind.cover:     [up, half down, nearly down, fully down]
  room.light:      [daylight, dim daylight, tinted red, only red]
  left_ball.look:  [own colour, own colour, own colour, bright red]
  right_ball.look: [own colour, own colour, dull, almost black]
  student.draw:    [none, reaching blind, reaching blind, none]
  room.draw:       [none, dusky, reddish, "red lit, in the dark"]
  blind.draw:      [none, part down, nearly down, drawn]
  bulb.draw:       [colour red, colour red, colour red, colour red]
  left_ball.draw:  [none, none, none, "colour #f5362c"]
  right_ball.draw: [none, none, "colour #39507f", "colour #121216"]

result: [left_ball.look, right_ball.look]

causes:
  - {effect: left_ball.look, needs: {blind.cover: nearly down}}
  - {effect: right_ball.look, needs: {blind.cover: nearly down}}
  - {effect: blind.cover, needs: {student.grip: on the cord}}

stages:
  t1: Daylight from the only window shows a red ball on the left and a blue ball on the right. One lit bulb hangs above their table. The bulb gives pure red light. A student stands by the window.
  t2: The student has drawn the blind halfway down, and the room is dimmer.
  t3: The blind is nearly down. The room takes on a red tint, and the ball on the right looks dull.
  t4: The blind is down, and the student has let go. The table and the ball on the left are bright red, and the ball on the right looks almost black.

action_only:
  action: pull a blackout blind all the way down
  result: The ball on the left looks red, and the ball on the right looks almost black.

variants:
  - &staging
    scene: a small classroom
    camera: level front view
    style: realistic photo
    cast:
      student: a young Nigerian man in a grey shirt
      room: pale walls and table
      blind: one blackout blind
      bulb: one LED bulb
      left_ball: one matte ball, red by daylight
      right_ball: one matte ball, blue by daylight
  - <<: *staging
    states:
      bulb.colour:     [pure blue, pure blue, pure blue, pure blue]
      room.light:      [daylight, dim daylight, tinted blue, only blue]
      right_ball.look: [own colour, own colour, own colour, bright blue]
      left_ball.look:  [own colour, own colour, dull, almost black]
      room.draw:       [none, dusky, bluish, "blue lit, in the dark"]
      bulb.draw:       [colour blue, colour blue, colour blue, colour blue]
      right_ball.draw: [none, none, none, "colour #3f74ff"]
      left_ball.draw:  [none, none, "colour #8f3a38", "colour #121216"]
    stages:
      t1: Daylight from the only window shows a red ball on the left and a blue ball on the right. One lit bulb hangs above their table. The bulb gives pure blue light. A student stands by the window.
      t3: The blind is nearly down. The room takes on a blue tint, and the ball on the left looks dull.
      t4: The blind is down, and the student has let go. The table and the ball on the right are bright blue, and the ball on the left looks almost black.
    action_only:
      result: The ball on the right looks blue, and the ball on the left looks almost black.
