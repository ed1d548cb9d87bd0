action: divide a clump into two pots
subcategory: propagating
difficulty: hard

entities:
  gardener:   {role: actor, icon: standing, place: left}
  bench:      {role: anchor, icon: table_furniture, place: center}
  clump:      {role: target, icon: leafy_clump}
  halves:     {role: target, icon: leafy_clump, from: clump, draw: "narrow, smaller"}
  left_pot:   {role: container, icon: small_pot, draw: size 22, place: on bench}
  right_pot:  {role: container, icon: small_pot, draw: size 22, place: on bench and right of left_pot}
  left_half:  {role: target, icon: leafy_clump, from: clump, draw: "narrow, smaller, at 50 100"}
  right_half: {role: target, icon: leafy_clump, from: clump, draw: "narrow, smaller, at 50 100"}
  trowel:     {role: bystander, icon: hand_trowel, place: on bench and far right, draw: turned -45}

states:
  clump.place:      [on bench and left of left_pot, gone, gone, gone]
  halves.place:     [gone, held by gardener, held by gardener, gone]
  halves.count:     [0, 2, 1, 0]
  left_half.place:  [gone, gone, in left_pot, in left_pot]
  right_half.place: [gone, gone, gone, in right_pot]

result: [left_half.place, right_half.place]

causes:
  - {effect: left_half.place, needs: {halves.count: 2}}
  - {effect: right_half.place, needs: {halves.place: held by gardener}}

stages:
  t1: One leafy clump with a bare root ball sits on a bench in front of the gardener. To its right stand two empty pots, side by side, and then a trowel.
  t2: The gardener has pulled the clump apart and holds two halves, each with its own leaves and roots. Both pots are empty.
  t3: One half stands in the left pot. The gardener holds the other, and the right pot is still empty.
  t4: Each pot holds one half of the plant, upright and half as wide as the clump was. The gardener's hands are empty.

variants:
  - scene: a potting shed in early spring
    camera: close front view
    style: realistic photo
    cast:
      gardener: a man with glasses in a mustard jumper
      bench: a wooden potting bench
      clump: a clump of green hosta
      halves: half-clumps of green hosta with torn roots
      left_half: one half-clump of green hosta
      right_half: the other half-clump of green hosta
      left_pot: a terracotta pot
      right_pot: a blue glazed pot
      trowel: one trowel with a red handle
  - scene: the back yard of a herb grower
    camera: close high three-quarter view
    style: realistic photo
    cast:
      gardener: an elderly Black woman in a white shirt
      bench: a steel potting bench
      clump: a clump of dark green mint
      halves: half-clumps of dark green mint with torn roots
      left_half: one half-clump of dark green mint
      right_half: the other half-clump of dark green mint
      left_pot: a black plastic pot
      right_pot: a yellow plastic pot
      trowel: one trowel with a wooden handle
