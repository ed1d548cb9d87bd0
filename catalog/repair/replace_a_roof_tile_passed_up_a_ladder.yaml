# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: replace a roof tile passed up a ladder
subcategory: building
difficulty: hard

entities:
  roof:   {role: target, icon: low_tiled_building, size: large, place: center, draw: "width 320, height 250"}
  ladder: {role: anchor, icon: ladder, size: large, place: left of roof, draw: "nudge 84 0, height 170"}
  roofer: {role: actor, icon: kneeling, size: large, place: on roof, draw: "at 60 62, facing left"}
  helper: {role: actor, icon: standing, size: large}
  tile:   {role: target, icon: roof_tile, draw: "width 30, height 29"}
  barrow: {role: bystander, icon: wheelbarrow, place: right, draw: size 100}

states:
  helper.place: [left of ladder, on ladder, on ladder, on ladder]
  tile.place:   [held by helper, held by helper and held by roofer, on roof and held by roofer, on roof]
  roof.gap:     [open, open, half covered, closed]
  helper.hands: [any, any, on the ladder, on the ladder]
  helper.icon:  [standing, climbing, climbing, climbing]
  helper.draw:  [nudge 60 0, at 70 34 and facing right, at 50 30 and facing right, at 50 30 and facing right]
  roofer.draw:  [none, nudge -30 0, none, happy]
  tile.draw:    [none, nudge 0 40, at 45.3 65, at 45.3 71]

result: [tile.place, roof.gap]

causes:
  - {effect: {tile.place: held by helper and held by roofer}, needs: {helper.place: on ladder}}
  - {effect: roof.gap, needs: {tile.place: on roof and held by roofer}}

stages:
  t1: The roofer kneels on a low tiled roof, beside one open gap. The helper stands on the ground with a new tile, to the left of a ladder set against the eaves. A barrow stands at the right.
  t2: The helper has climbed the ladder and passes the tile up, so that both hold it. The gap is still open.
  t3: The roofer slides the tile up the roof, and it half covers the gap. The helper waits on the ladder, with both hands on it.
  t4: The tile lies in line with its neighbours, closing the gap, and the roofer has let go. The helper still stands on the ladder, with both hands on the rails.

action_only:
  result: The new tile lies in the roof and closes the gap.

variants:
  - scene: a cottage garden on the morning after a gale
    camera: front view from the height of the eaves
    style: realistic photo
    cast:
      roof: {text: the terracotta-tiled roof of a low cream outhouse, colour: cream}
      ladder: an aluminium ladder
      roofer: a woman in her thirties in a yellow work jacket
      helper: a grey-haired man in a blue jumper
      tile: {text: a new terracotta tile, colour: orange}
      barrow: a green wheelbarrow
  - scene: the stable yard of a riding school
    camera: raised three-quarter view
    style: realistic photo
    cast:
      roof: {text: the clay-tiled roof of a low stone stable, colour: stone}
      ladder: a wooden ladder
      roofer: a Black man in a green work shirt
      helper: a young red-haired woman in a purple fleece
      tile: {text: a new clay tile, colour: orange}
      barrow: a steel wheelbarrow
