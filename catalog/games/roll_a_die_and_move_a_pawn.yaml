# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: roll a die and move a pawn
subcategory: board game
difficulty: hard

entities:
  player: {role: actor, icon: standing, place: left, draw: in front}
  table:  {role: anchor, icon: table_from_above, place: center, draw: shallow}
  die:    {role: tool, icon: spotted_die}
  track:  {role: anchor, icon: race_squares, place: on table and center, draw: "width 80, height 12"}
  pawn:   {role: target, icon: pawn}
  glass:  {role: bystander, icon: tumbler, place: on table and far right, draw: level 50}

states:
  die.place:   [held by player, on table and left of track, on table and left of track, on table and left of track]
  die.top:     [any, three spots, three spots, three spots]
  die.draw:    [nudge 4 -26 and in front, three, three, three]
  pawn.place:  [on track, on track, above track and held by player, on track]
  pawn.square: [first, first, over the third, fourth]
  pawn.draw:   [at 10 100, any, at 50 220, at 70 100]

result: [pawn.square]

causes:
  - {effect: pawn.square, needs: {die.top: three spots}}

stages:
  t1: A straight track of five blank squares lies on a table, with a glass to its right. One pawn stands on the first square, at the left. The player holds a die.
  t2: The die has settled on the table left of the track, with three spots on top. The pawn is still on the first square.
  t3: The player carries the pawn just above the third square. The die lies where it fell, showing three spots.
  t4: The pawn stands on the fourth square, three on from where it began. The die has not moved and still shows three spots.

action_only:
  action: roll a three with the die, and move the pawn on by that many squares
  result: The pawn stands on the fourth square from the left, and the die shows three spots.

variants:
  - scene: a family dining room after supper
    camera: close high front view
    style: realistic photo
    cast:
      player: a girl with red hair in a blue dress
      table: a pine table
      die: one white die with black spots
      track: a card track of yellow and white squares
      pawn: one red pawn
      glass: one tumbler of water
  - scene: a board-game café with full shelves
    camera: close high three-quarter view
    style: realistic photo
    cast:
      player: a bearded South Asian man in a maroon shirt
      table: {text: a dark grey table, colour: charcoal}
      die: one large cream die with black spots
      track: a felt track of green and white squares
      pawn: one purple pawn
      glass: one glass of orange juice
