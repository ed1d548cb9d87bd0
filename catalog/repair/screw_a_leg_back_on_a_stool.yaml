# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: screw a leg back on a stool
subcategory: furniture
difficulty: medium

entities:
  owner:     {role: actor, icon: kneeling, size: large, place: left of stool}
  stool:     {role: target, icon: three_legged_stool, place: center}
  loose_leg: {role: target, icon: loose_stool_leg}
  basket:    {role: bystander, icon: basket, place: far right}

states:
  stool.legs:      [two, two, three, three]
  stool.pose:      [leaning on its seat, upside down, upside down, standing level]
  loose_leg.count: [1, 1, 0, 0]
  loose_leg.place: [right of stool, above stool and held by owner, any, any]
  owner.hand:      [empty, holding the leg, gripping the fitted leg, clear of the stool]
  stool.draw:      [leg missing and turned 62 and nudge 0 -19, leg missing, half in, none]
  loose_leg.draw:  [none, at 14 96 and turned 82, none, none]
  owner.draw:      [none, none, touching stool, happy]

result: [stool.legs, stool.pose]

causes:
  - {effect: stool.legs, needs: {owner.hand: gripping the fitted leg}}
  - {effect: {stool.pose: standing level}, needs: {stool.legs: three}}

stages:
  t1: A stool with only two legs has toppled, and leans on the edge of its seat. One loose leg lies to its right, near a basket. The owner kneels at the left with empty hands.
  t2: The two-legged stool is upside down. The owner holds the loose leg above it, with its threaded end over the empty socket.
  t3: The owner twists the leg into the upside-down stool, which now has three legs. None lies loose.
  t4: The stool stands level on its three legs, with the owner's hands clear of it.

action_only:
  action: screw a leg back on a stool and stand it up
  result: The stool stands level on three legs, and no leg lies loose.

variants:
  - scene: a cottage scullery with a brick floor
    camera: low front view
    style: realistic photo
    cast:
      owner: an elderly woman in a green jumper
      stool: an oak milking stool
      loose_leg: a matching oak leg with a steel stud
      basket: a wicker basket
  - scene: the living room of a newly rented flat
    camera: three-quarter view from knee height
    style: realistic photo
    cast:
      owner: a young Turkish man in a mustard sweatshirt
      stool: a red painted tripod stool
      loose_leg: a matching red leg with a steel stud
      basket: a grey felt basket
