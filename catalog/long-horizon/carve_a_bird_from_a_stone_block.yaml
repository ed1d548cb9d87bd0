# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: carve a bird from a stone block
subcategory: craft
difficulty: hard

entities:
  sculptor: {role: actor, icon: standing, size: large, place: left}
  bench:    {role: anchor, icon: workbench, size: large, place: center}
  stone:    {role: target, icon: carved_bird, place: on bench, draw: "size 36, nudge 10 0"}
  chisel:   {role: tool, icon: stone_chisel}
  mallet:   {role: tool, icon: carving_mallet, place: held by sculptor}
  chips:    {role: target, icon: bits, from: stone}
  mug:      {role: bystander, icon: mug, size: small, place: on bench and far right, draw: nudge 8 0}

states:
  chisel.place: [held by sculptor, on stone and held by sculptor, on stone and held by sculptor, held by sculptor]
  chisel.draw:  [nudge -7 4, at 2 72 and turned 25, at 30 76 and turned 25, none]
  stone.form:   [a square block, a rough angular mass, a head and beak on a rough body, a smooth bird]
  stone.draw:   [none, roughed, headed, carved]
  chips.place:  [gone, on bench, on bench, on bench]
  chips.amount: [any, a few, a small pile, a large pile]
  chips.draw:   [any, size 10 and at 66 104, size 20 and at 66 106, size 34 and at 66 108 and in front]

result: [stone.form]

causes:
  - {effect: stone.form, needs: {chisel.place: on stone}}
  - {effect: chips.place, needs: {chisel.place: on stone}}

stages:
  t1: A square block of stone stands on a clean bench, with a mug at the far right end. The sculptor holds a chisel and a mallet clear of it.
  t2: The sculptor drives the chisel into the stone, now a rough, angular mass with its corners gone. A few chips lie on the bench.
  t3: The sculptor's chisel is on the stone, where a bird's head and beak rise from a rough body. The chips make a small pile on the bench.
  t4: A smooth stone bird, smaller than the block, stands on the bench by a large pile of chips. The sculptor holds the tools away.

action_only:
  result: The block has become a bird of the same stone, no larger than the block was.

variants:
  - scene: a dusty sculpture studio with a skylight
    camera: side view from a little above the bench
    style: realistic photo
    cast:
      sculptor: a young woman with goggles in a green apron
      bench: a heavy oak bench
      stone: fine white marble
      chisel: a flat steel chisel
      mallet: a round wooden mallet
      chips: sharp white chips of marble
      mug: one blue mug
  - scene: a shaded carvers' yard in Zimbabwe
    camera: close three-quarter view
    style: realistic photo
    cast:
      sculptor: an elderly Black man with safety glasses in a red shirt
      bench: a low grey timber bench
      stone: {text: soft grey-green soapstone, colour: sage}
      chisel: a toothed iron chisel
      mallet: a worn brown mallet
      chips: {text: flaky chips of grey-green soapstone, colour: sage}
      mug: one yellow enamel mug
