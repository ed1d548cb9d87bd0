# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: cut a half circle from a folded cloth and open it out
subcategory: folding and cutting
difficulty: medium
deciding_fact: which side of the cloth the fold is on

entities:
  table:    {role: anchor, icon: overhead_worktop, place: center, draw: "width 100, height 100"}
  tailor:   {role: actor, icon: overhead_hand, place: above table, draw: "width 13.9, height 24.2, in front"}
  cloth:    {role: target, icon: hemmed_folded_cloth, place: on table, draw: "width 41, height 67, at 52.5 53.5"}
  scissors: {role: tool, icon: scissors, place: above table, draw: "width 22, height 13, in front"}

states:
  scissors.use:    [idle, cutting along the chalk line, idle, idle]
  cloth.layout:    [folded in half, folded in half, folded in half, opened flat]
  scissors.draw:   [at 24 11, at 25 43, at 24 11, any]
  tailor.draw:     [at 84 13, at 12 31 and turned 20, at 82 20 and turned -20, at 72 14]
  cloth.fold_side: [left, left, left, any]
  cloth.gaps:      [none, any, a half-round bite in the left edge, one round hole in the middle]
  cloth.draw:      [none, any, snipped, spread]

result: [cloth.gaps]

causes:
  - {effect: cloth.gaps, needs: {scissors.use: cutting along the chalk line}}

stages:
  t1: A tailor has a cloth folded once in half, with a half circle chalked against the middle of its left edge. The fold is on the left, and both loose hemmed ends are on the right.
  t2: The scissors are biting into the left edge at the chalk line, through both layers.
  t3: The half circle has been cut out and cleared away. The cloth is still folded, with a bite in its left edge.
  t4: The cloth lies opened out. It has one round hole in its middle, and its edges are whole.

action_only:
  action: cut the chalked shape out through both layers, clear the scraps away, then open the cloth flat
  result: The opened cloth has one round hole in its middle, and its edges are whole.

variants:
  - &staging
    scene: a sewing room
    camera: close view from directly above
    style: realistic photo
    cast:
      table: a pale oak table
      tailor: {text: the hands of an elderly Indian man in grey sleeves, colour: "#b9835a"}
      cloth: a purple cloth with white hems
      scissors: orange-handled scissors
  - <<: *staging
    states:
      cloth.fold_side: [right, right, right, any]
      cloth.gaps:      [none, any, a half-round bite in the left edge, a half-round bite in each side edge]
      cloth.draw:      [fold right, any, snipped and fold right, spread and fold right]
    stages:
      t1: A tailor has a cloth folded once in half, with a half circle chalked against the middle of its left edge. The fold is on the right, and both loose hemmed ends are on the left.
      t4: The cloth lies opened out. It has a half-round bite in each hemmed end, and its middle is whole.
    action_only:
      result: The opened cloth has a half-round bite in two opposite edges, and its middle is whole.
