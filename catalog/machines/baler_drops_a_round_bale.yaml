# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a baler drops a round bale
subcategory: farming
difficulty: medium

entities:
  tree:  {role: bystander, icon: tree, place: far left, draw: "size 170, nudge 70 0"}
  baler: {role: tool, icon: round_baler, place: center}
  hay:   {role: target, icon: hay_swath, draw: height 12}
  bale:  {role: target, icon: hay_roll, from: hay}

states:
  baler.tailgate: [closed, closed, open, open]
  baler.draw:     [none, nudge 50 0, nudge 100 0, nudge 100 0]
  hay.place:      [right of baler, under baler, gone, gone]
  hay.length:     [a whole row, half a row, any, any]
  hay.draw:       [width 110, "width 80, at 70 6, in front", any, any]
  bale.place:     [gone, in baler, in baler, left of baler]
  bale.seen:      [any, hidden, partly, in full]
  bale.draw:      [any, any, at 12 50, nudge 90 0]

result: [bale.place]

causes:
  - {effect: hay.length, needs: {hay.place: under baler}}
  - {effect: {bale.place: left of baler}, needs: {baler.tailgate: open}}

stages:
  t1: A baler with a closed tailgate stands behind its tractor, facing right, just short of a whole row of loose hay. A tree stands at the edge of the field.
  t2: The baler drives over the hay and takes it in, leaving half the row. The bale forming inside is hidden by the closed tailgate.
  t3: The row of hay has all gone. The baler has stopped with its tailgate open, and part of a round bale shows inside.
  t4: The whole bale has rolled out and lies on the ground to the left of the baler, whose tailgate is still open.

action_only:
  result: A round bale lies on the ground behind the baler, and some or all of the loose hay has gone.

variants:
  - scene: a mown hay meadow in July
    camera: wide side view
    style: realistic photo
    cast:
      tree: one green oak
      baler: a green round baler with a red tractor
      hay: a thick row of golden hay
      bale: one golden round bale
  - scene: an upland field with dry-stone walls at evening
    camera: raised side view, slightly from the rear
    style: realistic photo
    cast:
      tree: {text: one rowan tree, colour: olive}
      baler: an orange round baler with a blue tractor
      hay: {text: a deep row of sun-bleached hay, colour: khaki}
      bale: {text: one round bale in netting, colour: khaki}
