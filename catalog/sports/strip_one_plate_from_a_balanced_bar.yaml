# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: strip one plate from a bar that is balanced on a bench
subcategory: balance
difficulty: medium
deciding_fact: which end of the bar carries the red plate

entities:
  lifter:     {role: actor, icon: standing, place: behind bench}
  bench:      {role: anchor, icon: end_on_gym_bench, place: center, draw: "width 36, height 56"}
  bar:        {role: target, icon: light_lifting_bar, place: on bench, draw: "width 170, height 9"}
  red_plate:  {role: target, icon: edge_on_bumper_plate, draw: "width 20, height 44"}
  blue_plate: {role: target, icon: edge_on_bumper_plate, place: on bench, draw: "width 20, height 44"}

states:
  lifter.hands:    [empty, gripping the red plate, gripping the red plate, gripping the red plate]
  lifter.draw:     [at 50 0 and facing front and arms down, at -288.9 0 and facing right and both hands, at -322.2 0 and facing right and both hands, at -322.2 0 and facing right and both hands]
  red_plate.place: [on bar, on bar and held by lifter, held by lifter, held by lifter]
  red_plate.side:  [at the left, at the left, at the left, at the left]
  red_plate.draw:  [at 8.2 50, at 1.2 50, none, none]
  blue_plate.draw: [at 247.2 104.5, at 247.2 104.5, at 243.3 76.6 and turned 15, at 221.1 42.2 and turned 35]
  bar.slope:       [level, level, a little down at the right, far down at the right]
  bar.draw:        [at 50 104.5, at 50 104.5, at 52.8 109.4 and turned 15, at 59.5 114.9 and turned 35]

result: [bar.slope, red_plate.place]

causes:
  - {effect: {red_plate.place: held by lifter}, needs: {lifter.hands: gripping the red plate}}
  - {effect: bar.slope, needs: {red_plate.place: held by lifter}}

stages:
  t1: A light bar lies level across a narrow bench, supported only at its middle, with an equally heavy plate on each end. The red plate is on the left end and the blue plate on the right. A lifter stands behind.
  t2: The lifter has gone to the left end and slides the red plate to the tip of the bar, which is still level.
  t3: The lifter holds the red plate clear of the bar. The bar is a little down at the right, where the blue plate is.
  t4: The bar leans on the bench, far down at the right, with the blue plate on the floor and the bare left end in the air. The lifter holds the red plate.

action_only:
  action: slide the red plate off a bar and step away with it
  result: The red plate is off, and the bar has tipped down towards the right of the picture.

variants:
  - &staging
    scene: a gym
    camera: front view, square on to the bar
    style: realistic photo
    cast:
      lifter: a grey-haired East Asian woman in a green vest and khaki trousers
      bench: a black bench, seen end on
      bar: a thin aluminium bar
      red_plate: one red weight plate
      blue_plate: one blue weight plate
  - <<: *staging
    states:
      lifter.draw:     [at 50 0 and facing front and arms down, at 388.9 0 and facing left and both hands, at 422.2 0 and facing left and both hands, at 422.2 0 and facing left and both hands]
      red_plate.side:  [at the right, at the right, at the right, at the right]
      red_plate.draw:  [at 91.8 50, at 98.8 50, none, none]
      blue_plate.draw: [at -147.2 104.5, at -147.2 104.5, at -143.3 76.6 and turned -15, at -121.1 42.2 and turned -35]
      bar.slope:       [level, level, a little down at the left, far down at the left]
      bar.draw:        [at 50 104.5, at 50 104.5, at 47.2 109.4 and turned -15, at 40.5 114.9 and turned -35]
    stages:
      t1: A light bar lies level across a narrow bench, supported only at its middle, with an equally heavy plate on each end. The red plate is on the right end and the blue plate on the left. A lifter stands behind.
      t2: The lifter has gone to the right end and slides the red plate to the tip of the bar, which is still level.
      t3: The lifter holds the red plate clear of the bar. The bar is a little down at the left, where the blue plate is.
      t4: The bar leans on the bench, far down at the left, with the blue plate on the floor and the bare right end in the air. The lifter holds the red plate.
    action_only:
      result: The red plate is off, and the bar has tipped down towards the left of the picture.
