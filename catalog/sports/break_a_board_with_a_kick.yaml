# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: break a board with a kick
subcategory: martial arts
difficulty: medium

entities:
  student: {role: actor, icon: standing, place: on mat, draw: "at 20 80, facing right"}
  partner: {role: actor, icon: standing, place: on mat and right of student, draw: "at 80 80, facing left"}
  mat:     {role: anchor, icon: playing_surface, place: center, draw: "width 240, height 10"}
  board:   {role: target, icon: breaking_board, draw: "nudge -14 -12, both hands"}
  halves:  {role: target, icon: board_half, place: held by partner, from: board}
  bag:     {role: bystander, icon: kit_holdall, place: right of mat, draw: size 36}

states:
  board.place:  [held by partner, held by partner, held by partner, gone]
  board.state:  [whole, whole, cracked but in one piece, any]
  halves.count: [0, 0, 0, 2]
  student.leg:  [on the mat, knee drawn up, heel against the board, on the mat]
  student.icon: [standing, balancing, kicking, standing]
  student.draw: [hands together, "hands together, nudge 8 0", "kicking board, nudge 8 0", none]

result: [halves.count]

causes:
  - {effect: {board.state: cracked but in one piece}, needs: {student.leg: heel against the board}}
  - {effect: halves.count, needs: {board.state: cracked but in one piece}}

stages:
  t1: The student stands with both feet on a mat, facing a partner on the right who holds out one whole board by its edges. A bag lies to the right of the mat.
  t2: The student balances on one leg with the other knee drawn up. The partner holds the whole board steady.
  t3: The student's leg is straight, heel against the board, which is cracked across the middle but still in one piece in the partner's hands.
  t4: The partner holds two separate halves, one in each hand. The student has both feet on the mat again.

action_only:
  result: The board is broken into separate pieces.

variants:
  - scene: a taekwondo studio with plain white walls
    camera: full-length side view, angled to show the face of the board
    style: realistic photo
    cast:
      student: a dark-skinned teenage girl in a white suit with a green belt
      partner: a grey-haired man in a black suit
      mat: a blue foam mat
      board: one thin square pine board
      halves: pine halves with splintered edges
      bag: one red holdall
  - scene: a karate display in a town square
    camera: low three-quarter side view, showing the face of the board
    style: realistic photo
    cast:
      student: a bearded middle-aged man in a white suit with a brown belt
      partner: an East Asian woman in a navy suit
      mat: a red foam mat
      board: one thin tan cedar board
      halves: tan cedar halves with ragged edges
      bag: one black holdall
