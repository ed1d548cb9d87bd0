# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: erase one of three chalk shapes
subcategory: classroom
difficulty: medium

entities:
  teacher:  {role: actor, icon: standing, size: large, place: left of board}
  board:    {role: anchor, icon: standing_blackboard, place: center}
  triangle: {role: target, icon: chalk_triangle, place: on board, draw: "size 24, at 19 72"}
  circle:   {role: obstacle, icon: chalk_circle, place: on board, draw: "size 24, at 50 72"}
  square:   {role: obstacle, icon: chalk_square, place: on board, draw: "size 24, at 81 72"}
  duster:   {role: tool, icon: board_duster}
  bag:      {role: bystander, icon: backpack, place: right of board}

states:
  duster.place:     [held by teacher, on triangle and held by teacher, on triangle and held by teacher, held by teacher]
  duster.draw:      [none, at 40 105, at 30 55, none]
  triangle.count:   [1, 1, 1, 0]
  triangle.outline: [whole, whole, half erased, any]
  circle.outline:   [whole, whole, whole, whole]
  square.outline:   [whole, whole, whole, whole]

result: [triangle.count]

causes:
  - {effect: triangle.outline, needs: {duster.place: on triangle}}
  - {effect: triangle.count, needs: {duster.place: on triangle}}

rule:
  text: Only the triangle is to be rubbed out. The circle and the square must stay whole.
  keeps: [circle.outline, square.outline]

stages:
  t1: One triangle, one circle and one square are chalked from left to right on a board, beside which stands a bag. The teacher stands left of the board and holds a duster.
  t2: The teacher holds the duster against the tip of the triangle. All three shapes are still whole.
  t3: The teacher wipes the duster down across the triangle, whose top half is erased. The circle and the square are whole.
  t4: The triangle has gone, and only the circle and the square are on the board. The teacher holds the duster away from it.

action_only:
  premise: Only the triangle is to be rubbed out.
  result: The triangle has gone from the board.

variants:
  - scene: a village infant classroom
    camera: eye-level view square on to the board
    style: realistic photo
    cast:
      teacher: a young man in a mustard jumper
      board: a dark green chalkboard on a wooden stand
      triangle: a white chalk triangle
      circle: a white chalk circle
      square: a white chalk square
      duster: a wooden felt duster
      bag: a red school bag
  - scene: an open-air school under a courtyard awning
    camera: three-quarter view from the pupils' benches
    style: realistic photo
    cast:
      teacher: an elderly Black woman in a purple dress
      board: a black slate board on an easel
      triangle: a yellow chalk triangle
      circle: a pink chalk circle
      square: a light blue chalk square
      duster: a red block duster
      bag: a green school bag
