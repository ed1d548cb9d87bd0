# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: set up an ironing board
subcategory: unfolding
difficulty: easy

entities:
  tenant:  {role: actor, icon: standing, size: large, place: left}
  board:   {role: target, icon: board_for_ironing, size: large, place: center, draw: nudge 22 0}
  stool:   {role: anchor, icon: stool, place: far right, draw: nudge 44 0}
  iron:    {role: bystander, icon: steam_iron, place: on stool}

states:
  tenant.hands:  [on the board, on the board's legs, on the board, lowered]
  board.legs:    [folded flat, a narrow cross, a wide cross, a wide cross]
  board.top:     [upright, sloping, level, level]
  board.draw:    [none, opening, erect, erect]
  tenant.draw:   [touching board, touching board, touching board, none]

result: [board.legs, board.top]

causes:
  - {effect: board.legs, needs: {tenant.hands: on the board's legs}}
  - {effect: {board.top: level}, needs: {board.legs: a wide cross}}

stages:
  t1: The tenant holds an ironing board upright on its end, with its legs folded flat. An iron sits on a stool at the far right.
  t2: The tenant tips the board to a slope and pulls its legs out into a narrow cross.
  t3: The legs have opened into a wide cross on the floor, and the tenant pushes down on the level board to lock it.
  t4: The board stands level by itself on its widely crossed legs. The tenant's hands are lowered, clear of it.

variants:
  - scene: a bedroom on a workday morning
    camera: wide side view
    style: realistic photo
    cast:
      tenant: a young South Asian man in a white T-shirt
      board: an ironing board with a blue cover
      stool: a wooden stool
      iron: a purple steam iron
  - scene: a sewing room with shelves of fabric
    camera: three-quarter view
    style: realistic photo
    cast:
      tenant: a middle-aged blonde woman in a green blouse
      board: an ironing board with a coral cover
      stool: a black stool
      iron: a white iron
