# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: roll a ball down a ramp behind three flaps, then raise them
subcategory: tracking a hidden thing
difficulty: medium
deciding_fact: where the board stands across the ramp

entities:
  table: {role: anchor, icon: deep_top_table, place: center, draw: "width 130, height 86"}
  girl:  {role: actor, icon: standing, place: behind table, draw: "at 1 0, size 155, facing right"}
  ramp:  {role: container, icon: three_flap_ramp, place: on table, draw: "width 120, height 48, nudge -2 -4"}
  board: {role: obstacle, icon: ramp_stop_board, place: on ramp, draw: "width 7, height 58"}
  ball:  {role: target, icon: ball, place: on ramp, draw: "width 14, height 14"}

states:
  girl.grip:      [holding the ball, released, released, released]
  girl.draw:      [touching ball, arms down, arms down, happy]
  ramp.flaps:     [shut, shut, shut, raised]
  ramp.draw:      [none, none, none, flaps up]
  ball.seen:      [in full, partly, hidden, in full]
  board.position: [where the red and yellow flaps meet, any, any, where the red and yellow flaps meet]
  board.draw:     [at 49.4 97, any, any, any]
  ball.position:  [at the top of the ramp, at the left edge of the screen, any, in the opening under the red flap]
  ball.draw:      [at 6.7 74.6, at 22.5 66.7 and moving, any, at 40.7 57.6]

result: [ball.position]

causes:
  - {effect: ball.position, needs: {girl.grip: released}}

stages:
  t1: "A girl holds a ball atop a ramp that descends rightwards behind three shut flaps: red, yellow, then blue. A tall board fixed across the ramp shows above them, where red meets yellow."
  t2: The girl has let go. The ball is rolling out of sight at the left edge of the red flap.
  t3: The flaps are still shut, and the ball is hidden behind them. Nothing has come out at the foot of the ramp.
  t4: All three flaps are raised. The ball rests against the left side of the board, in the opening under the red flap.

action_only:
  action: let the ball go, wait until it is still, then raise all three flaps
  result: The ball rests just left of the board, in the opening of the red flap.

variants:
  - &staging
    scene: a playroom
    camera: front view, square on to the flaps
    style: realistic photo
    cast:
      table: a pine table
      girl: a Latina girl in a purple jumper
      ramp: an oak ramp with an opaque screen of flaps
      board: a black board
      ball: one green ball
  - <<: *staging
    states:
      board.position: [where the yellow and blue flaps meet, any, any, where the yellow and blue flaps meet]
      board.draw:     [at 72.2 85.6, any, any, any]
      ball.position:  [at the top of the ramp, at the left edge of the screen, any, in the opening under the yellow flap]
      ball.draw:      [at 6.7 74.6, at 22.5 66.7 and moving, any, at 63.4 46.2]
    stages:
      t1: "A girl holds a ball atop a ramp that descends rightwards behind three shut flaps: red, yellow, then blue. A tall board fixed across the ramp shows above them, where yellow meets blue."
      t4: All three flaps are raised. The ball rests against the left side of the board, in the opening under the yellow flap.
    action_only:
      result: The ball rests just left of the board, in the opening of the yellow flap.
