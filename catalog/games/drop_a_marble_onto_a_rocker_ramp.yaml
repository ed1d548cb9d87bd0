# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: drop a marble onto a rocker ramp
subcategory: routing by switches
difficulty: easy
deciding_fact: which end of the ramp is raised

entities:
  board:    {role: anchor, icon: marble_run_pegboard, place: center, draw: "size 900, width 1500, height 1500"}
  hand:     {role: actor, icon: long_reaching_hand, place: above board, draw: "size 400, width 736, height 150, colour #8d5a3b, in front"}
  ramp:     {role: tool, icon: marble_run_rocker, place: on board, draw: "size 900, width 720, height 390, at 50 57"}
  marble:   {role: target, icon: ball, place: on board, draw: "size 500, width 120, height 120"}
  red_cup:  {role: container, icon: cutaway_catch_tub, place: on board, draw: "size 900, width 480, height 330, at 21 17"}
  blue_cup: {role: container, icon: cutaway_catch_tub, place: on board, draw: "size 900, width 480, height 330, at 79 17"}

states:
  hand.grip:       [holding the marble, just off the marble, away from the marble, away from the marble]
  hand.draw:       [at 75.5 74, at 75.5 82, at 75.5 90, any]
  ramp.raised_end: [left, left, left, left]
  ramp.draw:       [left raised, any, any, any]
  marble.position: [just above the ramp, on the middle of the ramp, leaving the right end of the ramp, in the blue cup]
  marble.draw:     [at 50 73, at 51.5 63.5, at 77 48, at 80 13]

result: [marble.position]

causes:
  - {effect: marble.position, needs: {hand.grip: just off the marble}}

stages:
  t1: A hand holds a marble just above the middle of a grooved ramp on an upright board. A red cup stands below the ramp's left end, and a blue cup below its right end. The ramp is locked with its left end raised.
  t2: The fingers have let go, and the marble has landed on the middle of the ramp.
  t3: The hand is away. The marble has rolled down the slope and is leaving the ramp's right end.
  t4: The marble lies in the blue cup, and the other cup is empty. The ramp has not moved.

action_only:
  action: let go of a marble in a marble run
  result: The marble lies in the blue cup, on the right.

variants:
  - &staging
    scene: a playroom
    camera: close front view from a little above, which shows the insides of the cups
    style: realistic photo
    cast:
      board: a cream pegboard
      hand: a dark-skinned boy's hand in an orange sleeve
      ramp: a short yellow ramp
      marble: one large green marble
      red_cup: a wide red cup
      blue_cup: a wide blue cup
  - <<: *staging
    states:
      ramp.raised_end: [right, right, right, right]
      ramp.draw:       [right raised, any, any, any]
      marble.position: [just above the ramp, on the middle of the ramp, leaving the left end of the ramp, in the red cup]
      marble.draw:     [at 50 73, at 48.5 63.5, at 23 48, at 20 13]
    stages:
      t1: A hand holds a marble just above the middle of a grooved ramp on an upright board. A red cup stands below the ramp's left end, and a blue cup below its right end. The ramp is locked with its right end raised.
      t3: The hand is away. The marble has rolled down the slope and is leaving the ramp's left end.
      t4: The marble lies in the red cup, and the other cup is empty. The ramp has not moved.
    action_only:
      result: The marble lies in the red cup, on the left.
