# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: punch a hanging bag
subcategory: boxing
difficulty: easy

entities:
  boxer:  {role: actor, icon: walking, place: left of bag, draw: facing right}
  gloves: {role: tool, icon: boxing_mitt, place: worn by boxer}
  bag:    {role: target, icon: hanging_punchbag, place: center}
  stool:  {role: bystander, icon: stool, place: far right}

states:
  boxer.fist: [on guard, against the bag, on guard, lowered]
  boxer.draw: [hands together, "hand out, nudge 12 0", hands together, arms down]
  boxer.icon: [walking, walking, walking, standing]
  gloves.icon: [guarding_gloves, boxing_mitt, guarding_gloves, boxing_mitt]
  gloves.draw: ["on front, in front, nudge 33 15", none, "on front, in front, nudge 33 15", none]
  bag.side:   [smooth, dented, any, smooth]
  bag.angle:  [straight down, any, swung away from the boxer, straight down]
  bag.draw:   [none, none, swung, none]

result: [bag.angle]

causes:
  - {effect: bag.side, needs: {boxer.fist: against the bag}}
  - {effect: bag.angle, needs: {boxer.fist: against the bag}}

stages:
  t1: The boxer stands left of a smooth bag that hangs straight down on its chain. Both gloves are up on guard. A stool stands at the far right.
  t2: The boxer's arm is straight, and one gloved fist dents the side of the bag.
  t3: The bag has swung away from the boxer on its slanting chain. The fist is back on guard.
  t4: The bag hangs straight down and is smooth again, and the boxer has lowered both fists.

action_only:
  action: punch a hanging bag once, hard
  result: The bag swings on its slanting chain, or has settled after an earlier panel has shown it knocked away from the boxer.

variants:
  - scene: a boxing gym with bare brick walls
    camera: full-length side view
    style: realistic photo
    cast:
      boxer: a young woman with black braids in a white vest and purple shorts
      gloves: a pair of blue boxing gloves
      bag: a long red punchbag on a chain
      stool: one wooden stool
  - scene: a whitewashed basement fitted out for training
    camera: low three-quarter side view
    style: realistic photo
    cast:
      boxer: a bald middle-aged man in a grey T-shirt and black shorts
      gloves: a pair of red boxing gloves
      bag: a brown leather punchbag on a chain
      stool: one steel stool
