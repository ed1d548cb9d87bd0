# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: fit the last jigsaw piece
subcategory: puzzle
difficulty: easy

entities:
  puzzler: {role: actor, icon: standing, place: left, draw: in front}
  table:   {role: anchor, icon: table_from_above, place: center}
  jigsaw:  {role: container, icon: gapped_jigsaw, place: on table, draw: "width 64, height 48"}
  piece:   {role: target, icon: round_knobbed_piece, draw: "size 40, width 20.5, height 20.5"}
  mug:     {role: bystander, icon: mug, place: on table and right of jigsaw}

states:
  piece.place:  [on table and left of jigsaw, held by puzzler, above jigsaw and held by puzzler, in jigsaw]
  piece.angle:  [askew, askew, lined up with the gap, lined up with the gap]
  piece.draw:   [turned 140, turned 140, at 66 116, at 66 54.7]
  jigsaw.gap:   [empty, empty, any, filled]
  puzzler.gaze: [jigsaw, piece, jigsaw, jigsaw]
  piece.icon:   [round_knobbed_piece, round_knobbed_piece, round_knobbed_piece, jigsaw_piece]

result: [jigsaw.gap]

causes:
  - {effect: jigsaw.gap, needs: {piece.angle: lined up with the gap, piece.place: in jigsaw}}

stages:
  t1: The puzzler looks at a jigsaw on a table, complete but for one empty gap. One loose piece lies askew to its left, and a mug stands to its right.
  t2: The puzzler has picked up the piece, still askew, and examines it. The gap is empty.
  t3: The puzzler looks at the jigsaw and holds the piece just above the empty gap, turned to line up with it.
  t4: The piece lies flush in the gap and the picture is whole. The puzzler looks at the finished jigsaw.

variants:
  - scene: a cottage sitting room by lamplight
    camera: high front view of the table and the puzzler's face
    style: realistic photo
    cast:
      puzzler: a white-haired woman with glasses in a purple cardigan
      table: an oak table
      jigsaw: a twelve-piece jigsaw of a house under a blue sky
      piece: one large piece of blue sky
      mug: one cream mug
  - scene: the play room of a children's ward
    camera: high three-quarter view from across the table
    style: realistic photo
    cast:
      puzzler: a dark-skinned boy in green pyjamas
      table: a white table
      jigsaw: a chunky jigsaw of a cottage under an orange sunset
      piece: one chunky piece of orange sky
      mug: one red plastic mug
