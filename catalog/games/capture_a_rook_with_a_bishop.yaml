# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: capture a rook with a bishop
subcategory: chess
difficulty: hard

entities:
  player:       {role: actor, icon: standing, place: left, draw: in front}
  table:        {role: anchor, icon: table_furniture, place: center}
  board:        {role: anchor, icon: chequerboard, place: on table}
  bishop:       {role: tool, icon: bishop_piece, draw: "size 40, width 8, height 13, in front"}
  rook_in_play: {role: target, icon: rook_piece, place: on board, draw: "size 40, width 8, height 11, at 56 45"}
  taken_rook:   {role: target, icon: rook_piece, from: rook_in_play, draw: "size 40, width 8, height 11, in front"}
  king:         {role: bystander, icon: king_piece, place: on board, draw: "size 40, width 8, height 13, at 81 95"}

states:
  bishop.place:       [on board, on board and held by player, on board, on board]
  bishop.square:      [three squares from the rook, diagonally next to the rook, where the rook stood, where the rook stood]
  bishop.draw:        [at 19 9, at 44 34, at 56 46, any]
  rook_in_play.count: [1, 1, 0, 0]
  taken_rook.count:   [0, 0, 1, 1]
  taken_rook.place:   [gone, gone, held by player, on table and right of board]
  taken_rook.draw:    [any, any, nudge 6 -4, none]
  player.draw:        [none, none, hand to mouth, none]
  player.gaze:        [rook_in_play, bishop, taken_rook, board]

conserves: [rook_in_play.count, taken_rook.count]
result: [rook_in_play.count, bishop.square]

causes:
  - {effect: bishop.square, needs: {bishop.place: on board and held by player}}
  - {effect: rook_in_play.count, needs: {bishop.square: where the rook stood}}

stages:
  t1: A board on a table holds three chess pieces, set out for practice. A white bishop is three squares from a black rook along a clear diagonal, and a black king stands at the far edge. The player looks at the rook.
  t2: Eyes on the bishop, the player has slid it along that diagonal and still holds it, one square short of the rook.
  t3: The bishop stands alone on the square where the rook stood. The player holds the taken rook off the board and looks at it.
  t4: The taken rook stands on the table to the right of the board. The player studies the board, where the bishop has the rook's old square.

action_only:
  result: The white bishop stands on the square where the rook stood, and the rook is off the board.

variants:
  - scene: the reading room of a public library
    camera: high side view of the board and the player's face
    style: realistic photo
    cast:
      player: a dark-skinned girl in a yellow cardigan
      table: an oak table
      board: a green and cream chessboard without markings
      bishop: one white plastic bishop
      rook_in_play: one black plastic rook
      king: one black plastic king
  - scene: a shaded corner of a city park
    camera: high three-quarter view across the table
    style: realistic photo
    cast:
      player: an elderly man in a navy jacket and a grey cap
      table: a concrete table
      board: a brown inlaid chessboard
      bishop: one white carved bishop
      rook_in_play: one black carved rook
      king: one black carved king
