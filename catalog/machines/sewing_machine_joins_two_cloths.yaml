# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a sewing machine joins two cloths
subcategory: textile
difficulty: medium

entities:
  tailor:       {role: actor, icon: standing, size: large, place: left}
  table:        {role: anchor, icon: table_furniture, size: large, place: center}
  red_cloth:    {role: target, icon: fabric_square, draw: "width 20, height 14"}
  blue_cloth:   {role: target, icon: fabric_square, draw: "width 20, height 14"}
  machine:      {role: tool, icon: stitching_machine, place: on table and right}
  joined_cloth: {role: target, icon: seamed_cloth, from: red_cloth, draw: "width 40, height 14"}
  mug:          {role: bystander, icon: mug, place: on table and far right}

states:
  red_cloth.place:    [on table, on machine, gone, gone]
  red_cloth.draw:     [draped, at 1 16, any, any]
  blue_cloth.place:   [on table, on machine, gone, gone]
  blue_cloth.draw:    [draped, at 33 16, any, any]
  joined_cloth.place: [gone, gone, on machine, held by tailor]
  joined_cloth.seam:  [any, any, half sewn, complete]
  joined_cloth.draw:  [any, any, at 18 16, nudge 0 16]
  tailor.hands:       [any, on the red cloth, on the joined cloth, any]

result: [joined_cloth.seam]

causes:
  - {effect: joined_cloth.place, needs: {red_cloth.place: on machine, blue_cloth.place: on machine}}
  - {effect: joined_cloth.seam, needs: {joined_cloth.place: on machine}}

stages:
  t1: A red cloth and a blue cloth lie apart, draped over the edge of a table, next to a sewing machine and a mug. The tailor is at the table.
  t2: The red cloth and the blue cloth lie on the machine, with their edges just overlapping under its needle. The tailor steadies the red cloth by hand.
  t3: The tailor's hands guide the joined cloth through the machine. Its seam is half sewn, and the red and blue edges are still loose in front of the needle.
  t4: The tailor holds up one joined cloth, half red and half blue, with a complete seam down the middle.

action_only:
  result: The red cloth and the blue cloth are one piece, joined by a stitched seam.

variants:
  - scene: the back room of an alterations shop
    camera: close front view from a little above the table
    style: realistic photo
    cast:
      tailor: an elderly man in a grey waistcoat and glasses
      table: an oak cutting table
      red_cloth: a square of red cotton
      blue_cloth: a square of blue cotton
      machine: a black vintage sewing machine
      joined_cloth: one red and blue cotton panel with white stitches
      mug: a green mug
  - scene: a theatre's costume workroom
    camera: high three-quarter view
    style: realistic photo
    cast:
      tailor: a young Latina woman in a mustard jumper
      table: a grey work table
      red_cloth: a strip of red felt
      blue_cloth: a strip of blue felt
      machine: a white electric sewing machine
      joined_cloth: one red and blue felt panel with zigzag stitches
      mug: a pink mug
