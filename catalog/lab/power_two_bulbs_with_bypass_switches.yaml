# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: power two bulbs with bypass switches
subcategory: routing by switches
difficulty: hard
deciding_fact: which bulb's parallel switch is closed

entities:
  board:    {role: anchor, icon: series_circuit_board, place: center, draw: "size 900, width 1500, height 1500"}
  hand:     {role: actor, icon: long_reaching_hand, place: above board, draw: "size 400, width 736, height 150, colour #c68e62, in front"}
  button:   {role: tool, icon: bridging_push_button, place: on board, draw: "size 800, width 210, height 120, at 50 25"}
  switches: {role: tool, icon: paired_knife_switches, place: on board, draw: "size 900, width 1050, height 112, at 50 75.2"}
  bulbs:    {role: target, icon: paired_series_bulbs, place: on board, draw: "size 900, width 900, height 330, at 50 55"}

states:
  hand.finger:     [above the button, touching the button, pressing the button, pressing the button]
  hand.draw:       [at 75.5 37.5, at 75.5 33, at 75.5 29, any]
  button.draw:     [none, none, pushed in, pushed in]
  switches.blades: [the left one closed and the right one open, the left one closed and the right one open, the left one closed and the right one open, the left one closed and the right one open]
  switches.draw:   [left down, any, any, any]
  bulbs.light:     [both dark, both dark, only the right one glowing faintly, only the right one shining brightly]
  bulbs.draw:      [none, none, right faint, right full]

result: [bulbs.light]

causes:
  - {effect: bulbs.light, needs: {hand.finger: pressing the button}}

stages:
  t1: A battery, a push button and two dark bulbs form one series loop. Each bulb has its own knife switch wired in parallel with it. The left bulb's switch is closed, and the right bulb's is open. A finger hovers over the button.
  t2: The finger touches the button, which is still up. Both bulbs are dark.
  t3: The button is pressed, and the right bulb has begun to glow. The left bulb, bypassed by its closed switch, is dark.
  t4: With the button held down, the right bulb shines brightly and the left bulb is still dark.

action_only:
  action: press and hold the button of a circuit
  result: The right bulb is lit, and the left bulb is dark.

variants:
  - &staging
    scene: a school physics room
    camera: close view, square to the board
    style: realistic photo
    cast:
      board: a cream board with thick black wires
      hand: a South Asian woman's hand in a purple sleeve
      button: a red push button
      switches: two large copper knife switches
      bulbs: two matching clear bulbs, side by side
  - <<: *staging
    states:
      switches.blades: [the right one closed and the left one open, the right one closed and the left one open, the right one closed and the left one open, the right one closed and the left one open]
      switches.draw:   [right down, any, any, any]
      bulbs.light:     [both dark, both dark, only the left one glowing faintly, only the left one shining brightly]
      bulbs.draw:      [none, none, left faint, left full]
    stages:
      t1: A battery, a push button and two dark bulbs form one series loop. Each bulb has its own knife switch wired in parallel with it. The right bulb's switch is closed, and the left bulb's is open. A finger hovers over the button.
      t3: The button is pressed, and the left bulb has begun to glow. The right bulb, bypassed by its closed switch, is dark.
      t4: With the button held down, the left bulb shines brightly and the right bulb is still dark.
    action_only:
      result: The left bulb is lit, and the right bulb is dark.
