# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: haul on the lower strand of a pulley clothesline
subcategory: "gears, belts and pulleys"
difficulty: medium
deciding_fact: which strand of the loop the towel is pegged to

entities:
  resident: {role: actor, icon: standing, place: left of line, draw: "reaching line, nudge 14 0"}
  line:     {role: tool, icon: pulley_clothesline, place: center, draw: "width 250, height 169.2"}
  towel:    {role: target, icon: pegged_hand_towel, place: on line, draw: "width 32, height 38"}
  basket:   {role: bystander, icon: basket, place: under line, draw: "size 60, width 46.7, height 26, at 50 7.7"}

states:
  resident.hand:  [gripping the lower strand, hauling the lower strand leftwards, hauling the lower strand leftwards, gripping the lower strand]
  line.draw:      [none, hand drawn back, none, hand drawn back]
  towel.strand:   [pegged to the lower strand, pegged to the lower strand, pegged to the lower strand, pegged to the lower strand]
  towel.progress: [midway between the wheels, a little left of midway, halfway to the left wheel, close to the left wheel]
  towel.draw:     [at 50 63.2, at 43.2 63.2, at 36 63.2, at 28.4 63.2]

result: [towel.progress]

causes:
  - {effect: towel.progress, needs: {resident.hand: hauling the lower strand leftwards}}

stages:
  t1: A clothesline forms one taut, uncrossed loop round two wheels, with an upper and a lower strand. A resident at the left wheel grips the lower strand. Midway along, a small towel is pegged to the lower strand only.
  t2: The resident hauls the lower strand leftwards. The towel, on the lower strand, is a little left of midway.
  t3: The resident keeps hauling, and the line runs round both wheels. The towel is halfway to the left wheel.
  t4: The resident grips the line, which has stopped. The towel hangs from the lower strand close to the left wheel, near the resident.

action_only:
  action: haul a clothesline's lower strand an arm's length towards the picture's left
  result: The towel has moved to the left, towards the resident.

variants:
  - &staging
    scene: a back garden
    camera: front view, square on
    style: realistic photo
    cast:
      resident: an elderly Filipino man in a blue shirt
      line: big green wheels with a white line
      towel: one red towel
      basket: a wicker basket on the ground
  - <<: *staging
    states:
      towel.strand:   [pegged to the upper strand, pegged to the upper strand, pegged to the upper strand, pegged to the upper strand]
      towel.progress: [midway between the wheels, a little right of midway, halfway to the right wheel, close to the right wheel]
      towel.draw:     [at 50 91.6, at 56.8 91.6, at 64 91.6, at 71.6 91.6]
    stages:
      t1: A clothesline forms one taut, uncrossed loop round two wheels, with an upper and a lower strand. A resident at the left wheel grips the lower strand. Midway along, a small towel is pegged to the upper strand only.
      t2: The resident hauls the lower strand leftwards. The towel, on the upper strand, is a little right of midway.
      t3: The resident keeps hauling, and the line runs round both wheels. The towel is halfway to the right wheel.
      t4: The resident grips the line, which has stopped. The towel hangs from the upper strand close to the right wheel, far from the resident.
    action_only:
      result: The towel has moved to the right, away from the resident.
