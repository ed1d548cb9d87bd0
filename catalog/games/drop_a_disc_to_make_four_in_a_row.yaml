# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: drop a disc to make four in a row
subcategory: board game
difficulty: hard

entities:
  player:         {role: actor, icon: standing, place: left of table}
  table:          {role: anchor, icon: table_furniture, place: center}
  frame:          {role: container, icon: drop_frame, place: on table, draw: "width 60, height 54"}
  disc:           {role: target, icon: draughts_counter, draw: "size 40, width 10.5, height 10.5"}
  lined_up_discs: {role: target, icon: draughts_counter, place: in frame, from: disc, draw: "size 40, width 10.5, height 10.5, in a row, in front"}
  yellow_discs:   {role: bystander, icon: draughts_counter, count: 3, place: in frame, draw: "size 40, width 10.5, height 10.5, in a row, at 50 44"}

states:
  disc.place:           [held by player, above frame and held by player, in frame, in frame]
  disc.height:          [any, over the empty column, halfway down the column, level with the red row]
  disc.draw:            [none, at 10 112, at 10 60, at 10 22]
  lined_up_discs.count: [3, 3, 3, 4]
  lined_up_discs.draw:  [at 50 22, any, any, at 40 22]
  player.gaze:          [frame, disc, disc, lined_up_discs]

result: [lined_up_discs.count]

causes:
  - {effect: {disc.place: in frame}, needs: {disc.height: over the empty column}}
  - {effect: lined_up_discs.count, needs: {disc.place: in frame}}

stages:
  t1: An upright frame on a table has a red row of three discs at the bottom, with three yellow discs on top of them. Left of the table, the player holds one red disc and looks at the frame.
  t2: The player holds the disc over the empty column just left of the red row of three, and looks at the disc.
  t3: The player watches the disc fall inside the frame. It is halfway down that column, and the red row still has three.
  t4: The disc has landed at the bottom of the frame, and makes the red row an unbroken line of four. The player looks at the row, empty-handed.

action_only:
  result: Four red discs form an unbroken line along the bottom of the frame, and the player's disc is one of them.

variants:
  - scene: an after-school club room
    camera: waist-up view, square to the frame
    style: realistic photo
    cast:
      player: an East Asian boy in a green jumper
      table: a white table
      frame: a blue plastic frame with round holes
      disc: one red plastic disc
      lined_up_discs: red plastic discs side by side
      yellow_discs: three yellow plastic discs
  - scene: a pub garden on a warm evening
    camera: three-quarter front view at table height
    style: realistic photo
    cast:
      player: a grey-haired woman in a denim jacket
      table: a weathered grey table
      frame: a large wooden frame with round holes
      disc: one red painted disc
      lined_up_discs: red painted discs side by side
      yellow_discs: three yellow painted discs
