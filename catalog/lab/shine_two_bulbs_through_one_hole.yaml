# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: shine two bulbs through one small hole
subcategory: light and shadow
difficulty: hard
deciding_fact: which colour of bulb is the upper one

entities:
  teacher: {role: actor, icon: standing, place: on board, draw: "size 160, at -16.3 0, facing right"}
  board:   {role: anchor, icon: pierced_upright_board, place: center, draw: "size 250, width 196, height 172, in the dark"}
  screen:  {role: target, icon: spot_catching_screen, place: on board, draw: "size 150, width 38, height 164, at 90.3 52.3"}
  bulbs:   {role: tool, icon: two_bulb_post, place: on board, draw: "size 120, width 18, height 134, at 2.6 43.6"}

states:
  bulbs.order:  [red above green, red above green, red above green, red above green]
  teacher.grip: [off the switch, on the switch, on the switch, off the switch]
  bulbs.glow:   [dark, dark, faint, bright]
  screen.spots: [none, none, faint green above faint red, bright green above bright red]
  teacher.draw: [none, reaching bulbs, reaching bulbs, none]
  bulbs.draw:   [red on top, red on top, "red on top, shining", "red on top, shining, bright"]
  screen.draw:  [none, none, "green on top, dim", green on top]

result: [screen.spots]

causes:
  - {effect: screen.spots, needs: {bulbs.glow: faint}}
  - {effect: bulbs.glow, needs: {teacher.grip: on the switch}}

stages:
  t1: From left to right stand a post with two unlit bulbs, a wide board with one small hole, and a blank screen. The red bulb is higher than the hole, and the green bulb is as far below it. A teacher waits by the post.
  t2: The teacher touches the switch on the post. Both bulbs are still dark.
  t3: The bulbs begin to glow, and two faint spots appear on the screen, green above red.
  t4: The teacher has let go. Light from the bright bulbs crosses at the hole, and makes a green spot high on the screen and a red spot low on it.

action_only:
  action: switch on two bulbs that face a pierced board
  result: The screen shows a green spot of light above a red spot of light.

variants:
  - &staging
    scene: a darkened classroom
    camera: side view, angled to show the screen's face
    style: realistic photo
    cast:
      teacher: a middle-aged blonde woman in a mustard jumper
      board: one opaque black board, as large as the screen
      screen: one tall white screen
      bulbs: two small coloured bulbs
  - <<: *staging
    states:
      bulbs.order:  [green above red, green above red, green above red, green above red]
      screen.spots: [none, none, faint red above faint green, bright red above bright green]
      bulbs.draw:   [green on top, green on top, "green on top, shining", "green on top, shining, bright"]
      screen.draw:  [none, none, "red on top, dim", red on top]
    stages:
      t1: From left to right stand a post with two unlit bulbs, a wide board with one small hole, and a blank screen. The green bulb is higher than the hole, and the red bulb is as far below it. A teacher waits by the post.
      t3: The bulbs begin to glow, and two faint spots appear on the screen, red above green.
      t4: The teacher has let go. Light from the bright bulbs crosses at the hole, and makes a red spot high on the screen and a green spot low on it.
    action_only:
      result: The screen shows a red spot of light above a green spot of light.
