action: set up an ironing board
subcategory: unfolding
difficulty: easy

entities:
  presser: {role: actor, icon: standing, size: large, place: left}
  board:   {role: target, icon: board_for_ironing, size: large, place: center, draw: nudge 22 0}
  stool:   {role: anchor, icon: stool, place: far right, draw: nudge 44 0}
  iron:    {role: bystander, icon: steam_iron, place: on stool}

states:
  presser.hands: [on the board, pulling the legs out, on the board, lowered]
  board.legs:    [folded flat, a narrow cross, a wide cross, a wide cross]
  board.top:     [upright, sloping, level, level]
  board.draw:    [none, opening, erect, erect]
  presser.draw:  [touching board, touching board, touching board, none]

result: [board.legs, board.top]

causes:
  - {effect: board.legs, needs: {presser.hands: pulling the legs out}}
  - {effect: {board.top: level}, needs: {board.legs: a wide cross}}

stages:
  t1: The presser holds an ironing board upright on its end, with its legs folded flat. An iron sits on a stool at the far right.
  t2: The presser tips the board to a slope and pulls its legs out into a narrow cross.
  t3: The legs have opened into a wide cross on the floor, and the presser pushes down on the level board to lock it.
  t4: The board stands level by itself on its widely crossed legs. The presser's hands are lowered, clear of it.

variants:
  - scene: a bedroom on a workday morning
    camera: wide side view
    style: realistic photo
    cast:
      presser: a young South Asian man in a white T-shirt
      board: an ironing board with a blue cover
      stool: a wooden stool
      iron: a purple steam iron
  - scene: a sewing room with shelves of fabric
    camera: three-quarter view
    style: realistic photo
    cast:
      presser: a middle-aged blonde woman in a green blouse
      board: an ironing board with a coral cover
      stool: a black stool
      iron: a white iron
