# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: drop a bag down a laundry chute
subcategory: routing by switches
difficulty: medium
deciding_fact: how the flap in the chute is set

entities:
  house:       {role: anchor, icon: three_floor_chute, place: center, draw: "size 900, width 1500, height 1500"}
  tenant:      {role: actor, icon: standing, place: in house, draw: "scale 2.5, at 31 69, facing right"}
  flap:        {role: obstacle, icon: chute_hatch_flap, place: in house, draw: "size 800, width 294, height 346, at 46 54.8"}
  bag:         {role: target, icon: tied_laundry_bag, place: in house, draw: "size 500, width 165, height 165, in front"}
  red_basket:  {role: container, icon: cutaway_catch_tub, place: in house, draw: "size 900, width 405, height 195, at 69 37.5"}
  blue_basket: {role: container, icon: cutaway_catch_tub, place: in house, draw: "size 900, width 405, height 195, at 45 9.5"}

states:
  tenant.grip:  [holding the bag, just off the bag, away from the bag, away from the bag]
  tenant.draw:  [reaching bag, arms forward, arms down, any]
  flap.pose:    [leaning across the chute, leaning across the chute, leaning across the chute, leaning across the chute]
  flap.draw:    [swung across, any, any, any]
  bag.position: [over the top of the chute, just inside the chute, sliding out through the hatch, in the red basket]
  bag.draw:     [at 44 81, at 45 67, "at 56 52, turned -35", at 69 38]

result: [bag.position]

causes:
  - {effect: bag.position, needs: {tenant.grip: just off the bag}}

stages:
  t1: A tenant holds a bag over a vertical chute, which ends above a blue basket in the cellar. Halfway down, a red basket stands outside a hatch in the chute's right wall. A smooth flap, hinged at the hatch's bottom edge, leans up across to the chute's left wall.
  t2: The tenant has let go, and the bag has dropped just inside the top of the chute.
  t3: The bag has struck the sloping flap, and is sliding out through the hatch.
  t4: The bag lies in the red basket on the middle floor. The blue basket is empty.

action_only:
  action: let go of a bag over a laundry chute
  result: The bag lies in the red basket, beside the hatch.

variants:
  - &staging
    scene: an apartment house
    camera: cut-away front view of three floors
    style: realistic photo
    cast:
      house: a house with a steel chute
      tenant: an elderly East Asian man in purple
      flap: a stiff yellow flap
      bag: one small green laundry bag
      red_basket: a wide red basket
      blue_basket: a wide blue basket
  - <<: *staging
    states:
      flap.pose:    [upright in the hatch, upright in the hatch, upright in the hatch, upright in the hatch]
      flap.draw:    [standing shut, any, any, any]
      bag.position: [over the top of the chute, just inside the chute, in the chute below the hatch, in the blue basket]
      bag.draw:     [at 44 81, at 45 67, at 45 35, at 45 10]
    stages:
      t1: A tenant holds a bag over a vertical chute, which ends above a blue basket in the cellar. Halfway down, a red basket stands outside a hatch in the chute's right wall. A smooth flap, hinged at the hatch's bottom edge, stands upright along the chute's right wall.
      t3: The bag has fallen past the shut hatch, and is lower in the chute.
      t4: The bag lies in the blue basket in the cellar. The red basket is empty.
    action_only:
      result: The bag lies in the blue basket, in the cellar.
