# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: winch up two kettlebells on drums of different thickness
subcategory: "gears, belts and pulleys"
difficulty: medium
deciding_fact: which of the two drums is the thicker

entities:
  coach:       {role: actor, icon: standing, place: left of winch, draw: "reaching winch, nudge -24 0"}
  winch:       {role: tool, icon: two_drum_winch, place: center, draw: "width 174, height 160"}
  red_weight:  {role: target, icon: winch_kettlebell, place: under winch, draw: "width 26, height 30.8"}
  blue_weight: {role: target, icon: winch_kettlebell, place: under winch, draw: "width 26, height 30.8"}
  bottle:      {role: bystander, icon: squeeze_bottle, place: right of winch, draw: "size 60, width 9.1, height 24, nudge -6 0"}

states:
  coach.hand:         [gripping the crank, turning the crank, turning the crank, gripping the crank]
  winch.drums:        ["thick on the left, thin on the right", "thick on the left, thin on the right", "thick on the left, thin on the right", "thick on the left, thin on the right"]
  winch.draw:         [thick left and crank start and left crank start, thick left and crank quarter and left crank quarter, thick left and crank half and left crank half, thick left and crank three quarters and left crank three quarters]
  red_weight.height:  [on the floor, at knee height, at hip height, at chest height]
  red_weight.draw:    [at 31.6 12.1, at 31.6 31.8, at 31.6 51.4, at 31.6 71]
  blue_weight.height: [on the floor, at ankle height, at shin height, at knee height]
  blue_weight.draw:   [at 71.8 12.1, at 71.8 18.5, at 71.8 24.9, at 71.8 31.3]

result: [red_weight.height, blue_weight.height]

causes:
  - {effect: red_weight.height, needs: {coach.hand: turning the crank}}
  - {effect: blue_weight.height, needs: {coach.hand: turning the crank}}

stages:
  t1: A coach grips the crank of an overhead axle with two drums fixed on it. Taut cords, wound the same way, run down to two kettlebells on the floor, red from the left drum and blue from the right. The left drum has three times the other's diameter.
  t2: The coach turns the crank. The red kettlebell, under the thick drum, is at knee height, and the blue one at ankle height.
  t3: The coach keeps turning. The red kettlebell is at hip height and the blue one at shin height.
  t4: The coach holds the crank still. The red kettlebell hangs at chest height under the thick drum, and the blue one at knee height under the thin drum.

action_only:
  action: crank an axle to wind in some cord
  result: The red kettlebell hangs higher than the blue kettlebell.

variants:
  - &staging
    scene: a gym
    camera: front view, square on
    style: realistic photo
    cast:
      coach: a bald white man in an orange t-shirt
      winch: a steel frame with wooden drums
      red_weight: one red kettlebell
      blue_weight: one blue kettlebell
      bottle: a green bottle
  - <<: *staging
    states:
      winch.drums:        ["thick on the right, thin on the left", "thick on the right, thin on the left", "thick on the right, thin on the left", "thick on the right, thin on the left"]
      winch.draw:         [thick right and crank start and right crank start, thick right and crank quarter and right crank quarter, thick right and crank half and right crank half, thick right and crank three quarters and right crank three quarters]
      red_weight.height:  [on the floor, at ankle height, at shin height, at knee height]
      red_weight.draw:    [at 31.6 12.1, at 31.6 18.5, at 31.6 24.9, at 31.6 31.3]
      blue_weight.height: [on the floor, at knee height, at hip height, at chest height]
      blue_weight.draw:   [at 71.8 12.1, at 71.8 31.8, at 71.8 51.4, at 71.8 71]
    stages:
      t1: A coach grips the crank of an overhead axle with two drums fixed on it. Taut cords, wound the same way, run down to two kettlebells on the floor, red from the left drum and blue from the right. The right drum has three times the other's diameter.
      t2: The coach turns the crank. The blue kettlebell, under the thick drum, is at knee height, and the red one at ankle height.
      t3: The coach keeps turning. The blue kettlebell is at hip height and the red one at shin height.
      t4: The coach holds the crank still. The blue kettlebell hangs at chest height under the thick drum, and the red one at knee height under the thin drum.
    action_only:
      result: The blue kettlebell hangs higher than the red kettlebell.
