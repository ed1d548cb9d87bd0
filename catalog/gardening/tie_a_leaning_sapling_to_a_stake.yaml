# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: tie a leaning sapling to a stake
subcategory: supporting
difficulty: medium

entities:
  gardener: {role: actor, icon: standing, place: left of stake, draw: facing right}
  stake:    {role: anchor, icon: post, place: center}
  sapling:  {role: target, icon: young_sapling, place: right of stake, draw: nudge -26 0}
  helper:   {role: actor, icon: standing, place: right, draw: facing left}
  strap:    {role: tool, icon: tree_strap}
  can:      {role: bystander, icon: watering_can, place: far left}

states:
  sapling.trunk: [slanting, upright, upright, upright]
  sapling.draw:  [listing, none, none, none]
  helper.hands:  [empty, on the trunk, on the trunk, empty]
  helper.draw:   [arms down and nudge 60 0, reaching sapling and both hands, reaching sapling and both hands, arms down and nudge 30 0]
  strap.place:   [held by gardener, held by gardener, on stake and held by gardener, on stake]
  strap.state:   [loose, loose, round trunk and stake, round trunk and stake]
  strap.draw:    [none, none, at 130 66 and buckled and size 44, any]

result: [sapling.trunk, strap.state]

causes:
  - {effect: sapling.trunk, needs: {helper.hands: on the trunk}}
  - {effect: strap.state, needs: {sapling.trunk: upright, strap.place: held by gardener}}

stages:
  t1: A sapling slants away to the right from an upright stake. The gardener stands on the left with a loose strap, and the helper on the right with empty hands. A watering can sits at the far left.
  t2: The helper has both hands on the trunk and has pushed it upright beside the stake. The gardener still holds the loose strap.
  t3: While the helper holds the trunk upright, the gardener buckles the strap round both trunk and stake.
  t4: Both have let go. The sapling stays upright, held by the strap round trunk and stake.

action_only:
  result: The sapling stands upright or nearly so, with the strap round both its trunk and the stake.

variants:
  - scene: a public park the morning after a gale
    camera: full-length front view
    style: realistic photo
    cast:
      gardener: a woman in an orange work jacket
      stake: a stout wooden stake
      sapling: {text: a slender rowan sapling, colour: green}
      helper: a young man in a navy jumper
      strap: a green rubber strap
      can: one green watering can
  - scene: an exposed hillside smallholding
    camera: low three-quarter view
    style: realistic photo
    cast:
      gardener: an elderly man in a brown jacket
      stake: {text: a weathered chestnut stake, colour: grey}
      sapling: {text: a young plum tree, colour: green}
      helper: a teenage girl in a red anorak
      strap: a blue webbing strap
      can: one steel watering can
