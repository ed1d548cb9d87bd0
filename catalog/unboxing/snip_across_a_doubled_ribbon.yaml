# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: cut across a doubled gift ribbon and lay out the pieces
subcategory: folding and cutting
difficulty: hard
deciding_fact: whether the two strands are joined on the right

entities:
  table:    {role: anchor, icon: overhead_worktop, place: center, draw: "width 100, height 100"}
  woman:    {role: actor, icon: overhead_hand, place: above table, draw: "width 13.9, height 24.2, in front"}
  ribbon:   {role: target, icon: doubled_gift_ribbon, place: on table, draw: "width 76, height 28, at 50 58"}
  scissors: {role: tool, icon: scissors, place: above table, draw: "width 22, height 13, in front"}
  present:  {role: bystander, icon: overhead_present, place: on table, draw: "width 20, height 20, at 16 16"}

states:
  scissors.use:      [idle, cutting across the strands, idle, idle]
  ribbon.layout:     [doubled, doubled, parted in the middle, laid out straight]
  scissors.draw:     [at 50 28 and turned -90, at 50 44 and turned -90, at 50 20 and turned -90, any]
  woman.draw:        [at 58 12 and turned -20, at 52 25, at 72 14, at 76 22]
  ribbon.right_side: [joined in a bend, joined in a bend, any, any]
  ribbon.pieces:     [one, any, two, two]
  ribbon.draw:       [none, any, snipped, laid out]

result: [ribbon.pieces]

causes:
  - {effect: ribbon.pieces, needs: {scissors.use: cutting across the strands}}

stages:
  t1: A ribbon slipped off a present lies as two long parallel strands, joined by a bend on the left. On the right they join in a second seamless bend. A woman has scissors ready.
  t2: The woman closes the scissors across the strands, halfway along them.
  t3: Both strands are cut. A bent piece lies on the left, and another bent piece on the right.
  t4: The ribbon lies straightened out as two long pieces of about equal length.

action_only:
  action: make one cut across both strands, halfway along, then lay every piece out straight and apart
  result: There are exactly two pieces of ribbon, both about equally long.

variants:
  - &staging
    scene: a living room
    camera: close view from directly above
    style: realistic photo
    cast:
      table: a pale oak table
      woman: {text: the hands of a middle-aged Korean woman in navy sleeves, colour: "#e8bf98"}
      ribbon: a wide red ribbon
      scissors: black-handled scissors
      present: a small teal box
  - <<: *staging
    states:
      ribbon.right_side: [two loose ends, two loose ends, any, any]
      ribbon.pieces:     [one, any, three, three]
      ribbon.draw:       [loose ends, any, snipped and loose ends, laid out and loose ends]
    stages:
      t1: A ribbon slipped off a present lies as two long parallel strands, joined by a bend on the left. On the right they stop in two loose ends. A woman has scissors ready.
      t3: Both strands are cut. A bent piece lies on the left, and two straight pieces on the right.
      t4: The ribbon lies straightened out as one long piece and two short ones.
    action_only:
      result: There are exactly three pieces of ribbon, one long and two short.
