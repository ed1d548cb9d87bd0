# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: bowl down four of six pins
subcategory: bowling
difficulty: hard

entities:
  bowler:        {role: actor, icon: standing, place: on lane}
  lane:          {role: anchor, icon: ten_pin_lane, place: center, draw: "width 360, height 100, nudge 0 -104"}
  ball:          {role: tool, icon: bowling_ball}
  standing_pins: {role: target, icon: bowling_pin, place: on lane, draw: "size 26, scattered"}
  fallen_pins:   {role: target, icon: bowling_pin, place: on lane, from: standing_pins, draw: "size 26, on its side, columns 2, at 78 30"}
  bag:           {role: bystander, icon: kit_holdall, place: left of lane, draw: "size 30, nudge 0 -40"}

states:
  standing_pins.count: [6, 6, 6, 2]
  fallen_pins.count:   [0, 0, 0, 4]
  ball.place:          [held by bowler, on lane, on lane, on lane]
  ball.position:       [any, halfway to the pins, touching the front pin, beyond the pins]
  ball.draw:           [none, "at 40 50, moving", at 54 52, at 95 28]
  standing_pins.draw:  [at 78 58, any, any, at 90 76]
  bowler.icon:         [standing, lunging, lunging, standing]
  bowler.draw:         [at 10 40, "at 16 40, hand out", any, at 14 40]

conserves: [standing_pins.count, fallen_pins.count]
result: [fallen_pins.count]

causes:
  - {effect: fallen_pins.count, needs: {ball.position: touching the front pin}}

stages:
  t1: The bowler holds a ball at the left end of a short lane. Six pins stand well apart at its right end, none hiding another. A bag lies off the lane to the left.
  t2: The bowler has let go, and the ball is rolling along the lane, halfway to the six standing pins.
  t3: The ball has just touched the front pin. All six pins are still upright.
  t4: Four fallen pins lie flat on the lane and two pins still stand. The ball has come to rest on the lane beyond them.

action_only:
  result: Four pins lie knocked down, and two still stand.

variants:
  - scene: the skittle room of a country inn
    camera: high side view of the whole lane, looking down on the pins
    style: realistic photo
    cast:
      bowler: a bearded, white-haired man in a green cardigan
      lane: a short oak lane
      ball: one black bowling ball
      standing_pins: cream wooden pins
      bag: one brown leather bag
  - scene: a community hall set out for a games evening
    camera: high three-quarter side view
    style: realistic photo
    cast:
      bowler: an East Asian teenage girl in an orange T-shirt and jeans
      lane: a blue roll-out carpet lane
      ball: one purple bowling ball
      standing_pins: white pins with red neck bands
      bag: one yellow holdall
