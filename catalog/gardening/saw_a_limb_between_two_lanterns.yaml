# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: saw through a limb between two lanterns
subcategory: what holds what up
difficulty: easy
deciding_fact: which end of the limb joins the trunk

entities:
  gardener: {role: actor, icon: standing, place: on tree, draw: "at 38 466.7, facing right, reaching saw"}
  tree:     {role: anchor, icon: one_sided_trunk, place: center, draw: "size 250, width 250, height 3"}
  limb:     {role: target, icon: level_limb, place: on tree, draw: "size 150, width 222, height 35.3"}
  saw:      {role: tool, icon: saw, place: on tree, draw: "size 70, width 46, height 15"}
  red:      {role: target, icon: limb_lantern, place: on tree, draw: "size 90, width 38, height 48"}
  blue:     {role: target, icon: limb_lantern, place: on tree, draw: "size 90, width 38, height 48"}

states:
  gardener.work: [waiting, sawing, sawing, finished]
  tree.side:     [at the left end of the limb, at the left end of the limb, at the left end of the limb, at the left end of the limb]
  limb.cut:      [uncut, half sawn, right part sagging from the cut, right part cut off and on the ground]
  red.height:    [up under the limb, up under the limb, up under the limb, up under the limb]
  blue.height:   [up under the limb, up under the limb, sinking, on the ground]
  tree.draw:     [grown, grown, grown, grown]
  limb.draw:     [at 56 4288.4, "at 56 4288.4, notched", "at 56 4288.4, sagging", "at 56 4288.4, severed"]
  red.draw:      [at 26 3066.7, at 26 3066.7, at 26 3066.7, at 26 3066.7]
  blue.draw:     [at 74 3066.7, at 74 3066.7, at 72 2100, "at 74.8 733.3, turned 75"]
  saw.draw:      ["at 50 4666.7, turned 50", "at 50 4333.3, turned 50", "at 48.8 4866.7, turned 50", "at 44.4 2600, turned 80"]

result: [limb.cut]

causes:
  - {effect: limb.cut, needs: {gardener.work: sawing}}

stages:
  t1: A low, level limb crosses the picture, with a red lantern tied on at the left and a blue one at the right. The limb's left end joins the trunk, and its other end is free. A gardener stands behind it with a saw.
  t2: The gardener has sawn halfway through the limb between the lanterns. Both still hang from it.
  t3: The cut is almost through. The right part of the limb sags with the blue lantern, and the left part stays level.
  t4: The right part of the limb lies on the grass with the blue lantern. The red lantern still hangs from the part on the tree.

action_only:
  action: saw right through a limb, midway between two lanterns
  result: The blue lantern is down on the ground, and the red lantern still hangs from the tree.

variants:
  - &staging
    scene: an orchard
    camera: wide front view
    style: realistic photo
    cast:
      gardener: an elderly Black woman in olive overalls
      tree: one apple tree
      limb: one long brown limb
      saw: one hand saw
      red: one red lantern
      blue: one blue lantern
  - <<: *staging
    states:
      tree.side:   [at the right end of the limb, at the right end of the limb, at the right end of the limb, at the right end of the limb]
      limb.cut:    [uncut, half sawn, left part sagging from the cut, left part cut off and on the ground]
      blue.height: [up under the limb, up under the limb, up under the limb, up under the limb]
      red.height:  [up under the limb, up under the limb, sinking, on the ground]
      tree.draw:   ["grown, flipped", "grown, flipped", "grown, flipped", "grown, flipped"]
      limb.draw:   ["at 44 4288.4, flipped", "at 44 4288.4, flipped, notched", "at 44 4288.4, flipped, sagging", "at 44 4288.4, flipped, severed"]
      blue.draw:   [at 74 3066.7, at 74 3066.7, at 74 3066.7, at 74 3066.7]
      red.draw:    [at 26 3066.7, at 26 3066.7, at 28 2100, "at 25.2 733.3, turned -75"]
    stages:
      t1: A low, level limb crosses the picture, with a red lantern tied on at the left and a blue one at the right. The limb's right end joins the trunk, and its other end is free. A gardener stands behind it with a saw.
      t3: The cut is almost through. The left part of the limb sags with the red lantern, and the right part stays level.
      t4: The left part of the limb lies on the grass with the red lantern. The blue lantern still hangs from the part on the tree.
    action_only:
      result: The red lantern is down on the ground, and the blue lantern still hangs from the tree.
