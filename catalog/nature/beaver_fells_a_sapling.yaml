# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a beaver fells a sapling
subcategory: animal building
difficulty: medium

entities:
  beaver:  {role: actor, icon: beaver, place: left of sapling, draw: facing right}
  sapling: {role: target, icon: gnawed_sapling, place: center}
  reeds:   {role: bystander, icon: bulrushes, place: far left, draw: size 70}

states:
  beaver.teeth:  [clear of the trunk, in the trunk, in the trunk, clear of the trunk]
  beaver.draw:   [none, nudge 38 0 and in front, nudge 38 0 and in front, nudge 16 0]
  sapling.trunk: [unmarked, cut into on one side, gnawed to a thin waist, cut through]
  sapling.pose:  [upright, upright, leaning to the right, lying on the ground]
  sapling.draw:  [none, notched, waisted, felled]

result: [sapling.pose]

causes:
  - {effect: sapling.trunk, needs: {beaver.teeth: in the trunk}}
  - {effect: sapling.pose, needs: {sapling.trunk: gnawed to a thin waist}}

stages:
  t1: The beaver sits a little to the left of an upright sapling with smooth, unmarked bark. Reeds grow at the far left.
  t2: The beaver bites into the left side of the upright sapling, low down, and has cut a pale notch.
  t3: The beaver's teeth are still in the trunk, now gnawed to a thin waist. The sapling leans to the right.
  t4: The sapling is cut through and lies on the ground to the right. The beaver sits back, left of the pointed stump.

variants:
  - scene: a Scottish riverbank at dusk
    camera: low side view
    style: realistic photo
    cast:
      beaver: a brown beaver with a broad, scaly tail
      sapling: a silver birch sapling in leaf
      reeds: one clump of bulrushes
  - scene: the shore of a Canadian lake on a misty morning
    camera: three-quarter view from the water, close to the bank
    style: realistic photo
    cast:
      beaver: a dark brown beaver with wet fur
      sapling: {text: a pale-barked aspen sapling in leaf, colour: "#aab183"}
      reeds: one stand of cattails
