# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: divide a clump into two pots
subcategory: propagating
difficulty: hard

entities:
  gardener:    {role: actor, icon: standing, place: left}
  bench:       {role: anchor, icon: table_furniture, place: center}
  clump:       {role: target, icon: leafy_clump}
  left_pot:    {role: container, icon: small_pot, draw: size 22, place: on bench}
  right_pot:   {role: container, icon: small_pot, draw: size 22, place: on bench and right of left_pot}
  first_half:  {role: target, icon: leafy_clump, from: clump, draw: "narrow, smaller"}
  second_half: {role: target, icon: leafy_clump, from: clump, draw: "narrow, smaller"}
  trowel:      {role: bystander, icon: hand_trowel, place: on bench and far right, draw: turned -45}

states:
  clump.place:       [on bench and left of left_pot, gone, gone, gone]
  first_half.place:  [gone, held by gardener, in left_pot, in left_pot]
  first_half.draw:   [any, none, at 50 100, at 50 100]
  second_half.place: [gone, held by gardener, held by gardener, in right_pot]
  second_half.draw:  [any, none, none, at 50 100]

result: [first_half.place, second_half.place]

causes:
  - {effect: {first_half.place: in left_pot}, needs: {first_half.place: held by gardener, clump.place: gone}}
  - {effect: {second_half.place: in right_pot}, needs: {second_half.place: held by gardener}}

stages:
  t1: One leafy clump with a bare root ball sits on a bench in front of the gardener. To its right stand two unplanted pots of compost, side by side, and then a trowel.
  t2: The gardener has pulled the clump apart and holds a half in each hand, each with its own leaves and roots. Both pots are still unplanted.
  t3: The first half is planted in the left pot. The gardener holds the second half, and the right pot is still unplanted.
  t4: The second half is planted in the right pot, and the first stands in the left one. Each is half as wide as the clump was, and the gardener's hands are empty.

action_only:
  result: Each of the two pots holds a leafy part of the clump, and no whole clump is left on the bench.

variants:
  - scene: a potting shed in early spring
    camera: close front view
    style: realistic photo
    cast:
      gardener: a man with glasses in a mustard jumper
      bench: a wooden potting bench
      clump: {text: a clump of hosta, colour: green}
      first_half: {text: one half of the hosta, colour: green}
      second_half: {text: the other half of the hosta, colour: green}
      left_pot: a terracotta pot
      right_pot: a blue glazed pot
      trowel: one trowel with a red handle
  - scene: the back yard of a herb grower
    camera: close high three-quarter view
    style: realistic photo
    cast:
      gardener: an elderly Black woman in a white shirt
      bench: a steel potting bench
      clump: {text: a clump of mint, colour: dark green}
      first_half: {text: one half of the mint, colour: dark green}
      second_half: {text: the other half of the mint, colour: dark green}
      left_pot: a black plastic pot
      right_pot: a yellow plastic pot
      trowel: one trowel with a wooden handle
