# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: siphon water between two beakers
subcategory: physics
difficulty: hard

entities:
  bench:       {role: anchor, icon: workbench, place: center}
  block:       {role: anchor, icon: block, place: on bench, draw: "width 36, height 32"}
  high_beaker: {role: container, icon: beaker, place: on block, draw: "width 28, height 32"}
  low_beaker:  {role: container, icon: beaker, place: on bench and right of block, draw: "width 28, height 32"}
  tube:        {role: tool, icon: short_siphon, place: in high_beaker and in low_beaker, draw: "width 44, height 64, at 116 33, in front"}

states:
  tube.flow:         [a first drip, a stream, a stream, stopped]
  high_beaker.level: [full, three quarters, quarter, empty]
  low_beaker.level:  [empty, quarter, three quarters, full]
  tube.draw:         [drip, running, running, none]

result: [low_beaker.level]

causes:
  - {effect: high_beaker.level, needs: {tube.flow: a stream}}
  - {effect: low_beaker.level, needs: {tube.flow: a stream}}

stages:
  t1: A high beaker, full of water, stands on a block, with an equal, empty low beaker on the bench to the right of the block. A water-filled tube arches from the bottom of the high beaker to just inside the rim of the low one, where a first drip hangs from it.
  t2: A stream falls from the end of the tube. The high beaker is three quarters full and the low beaker is a quarter full.
  t3: The stream still falls from the tube. The high beaker is a quarter full and the low beaker is three quarters full.
  t4: The flow has stopped, and the tube holds only air. The high beaker is empty and the low beaker is full.

action_only:
  action: let a siphon run until it stops
  result: The high beaker is empty or nearly so, and the low beaker holds the water.

variants:
  - scene: the fluids lab of an engineering college
    camera: front view at bench height
    style: realistic photo
    cast:
      bench: a grey laboratory bench
      block: a wooden block as tall as the beakers
      high_beaker: a glass beaker
      low_beaker: a matching glass beaker
      tube: a see-through turquoise tube
  - scene: a school science prep room with shelves of glassware
    camera: slightly raised three-quarter view
    style: realistic photo
    cast:
      bench: an oak bench
      block: a red plastic block as tall as the beakers
      high_beaker: a clear plastic beaker
      low_beaker: a second clear plastic beaker of the same size
      tube: a see-through amber hose
