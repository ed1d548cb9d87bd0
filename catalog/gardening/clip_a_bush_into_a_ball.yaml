# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: clip a bush into a ball
subcategory: shaping
difficulty: medium

entities:
  gardener:  {role: actor, icon: standing, draw: both hands}
  bush:      {role: target, icon: topiary_bush, place: center}
  shears:    {role: tool, icon: hedge_shears}
  clippings: {role: target, icon: bits, from: bush}
  birdbath:  {role: bystander, icon: stone_birdbath, place: far left}

states:
  gardener.place:   [left of bush, left of bush, right of bush, right of bush]
  shears.place:     [held by gardener, on bush and held by gardener, on bush and held by gardener, held by gardener]
  shears.draw:      [none, at -4 70, at 104 70 and facing left, none]
  bush.outline:     [shaggy all over, round on the left only, round but for a few shoots, a smooth ball]
  bush.draw:        [none, one side, rounded and tufted, rounded]
  clippings.place:  [gone, under bush, under bush, under bush]
  clippings.spread: [any, on the left, on both sides, on both sides]
  clippings.draw:   [any, "at 18 4, width 40, height 10", "at 50 5, width 96, height 12", any]

result: [bush.outline]

causes:
  - {effect: bush.outline, needs: {shears.place: on bush}}

stages:
  t1: The gardener stands to the left of a bush that is shaggy all over, holding a pair of shears. The ground is clean, and a birdbath stands at the far left.
  t2: From the left, the gardener works the shears on the bush. That side is round, with clippings under it; the right is still shaggy.
  t3: The gardener has moved to the right of the bush and sets the shears to the last few shoots. Clippings lie under both sides.
  t4: The bush is a smooth ball above a ring of clippings. The gardener stands on its right, holding the shears clear.

variants:
  - scene: the gravel terrace of a manor house
    camera: full-length front view
    style: realistic photo
    cast:
      gardener: a young woman in a beige shirt and a brown apron
      bush: {text: a box bush on a short stem, colour: green}
      shears: shears with wooden handles
      clippings: small green clippings
      birdbath: one marble birdbath
  - scene: a tiny front garden in a terraced row
    camera: raised three-quarter view
    style: realistic photo
    cast:
      gardener: an elderly South Asian man in a maroon cardigan
      bush: {text: a yew bush on a short stem, colour: dark green}
      shears: shears with orange handles
      clippings: {text: yew clippings, colour: dark green}
      birdbath: one terracotta birdbath
