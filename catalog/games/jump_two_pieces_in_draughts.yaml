# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: jump two pieces in draughts
subcategory: board game
difficulty: hard

entities:
  player:               {role: actor, icon: standing, place: left, draw: in front}
  table:                {role: anchor, icon: table_furniture, place: center}
  board:                {role: anchor, icon: chequerboard, place: on table}
  red_piece:            {role: tool, icon: draughts_counter, draw: "size 40, width 9, height 9"}
  first_white_in_play:  {role: target, icon: draughts_counter, place: on board, draw: "size 40, width 9, height 9, at 19 19"}
  second_white_in_play: {role: target, icon: draughts_counter, place: on board, draw: "size 40, width 9, height 9, at 44 44"}
  taken_pieces:         {role: target, icon: draughts_counter, place: on table and right of board, from: first_white_in_play, draw: "size 40, width 9, height 9"}
  mug:                  {role: bystander, icon: mug, place: on table and far right}

states:
  red_piece.place:            [on board, on board and held by player, on board and held by player, on board]
  red_piece.square:           [before the first white piece, between the two white pieces, just past the second white piece's square, just past the second white piece's square]
  red_piece.draw:             [at 6 6, at 31 31, at 56 56, any]
  first_white_in_play.count:  [1, 1, 1, 0]
  second_white_in_play.count: [1, 1, 1, 0]
  taken_pieces.count:         [0, 0, 0, 2]

result: [taken_pieces.count, red_piece.square]

causes:
  - {effect: red_piece.square, needs: {red_piece.place: on board and held by player}}
  - {effect: taken_pieces.count, needs: {red_piece.square: just past the second white piece's square}}

stages:
  t1: The player faces a board on a table, with a mug to its right. Along one diagonal lie a red piece, a first white piece, an empty square and a second white piece. The rest of the board is empty.
  t2: The player has hopped the red piece over the first white piece and holds it on the square between the two white pieces.
  t3: The player has hopped the red piece again and holds it on the square beyond the second white piece. Both white pieces are still in place.
  t4: The red piece is alone on the board, where it landed. The player has removed the two taken pieces, which lie side by side on the table, right of the board.

action_only:
  action: jump and capture both white pieces with the red one, in draughts
  result: The red piece is alone on the board, further along the diagonal than the second white piece stood.

variants:
  - scene: the waiting corner of a barber's shop
    camera: close high side view
    style: realistic photo
    cast:
      player: a bearded, white-haired dark-skinned man in a lilac shirt
      table: a walnut table
      board: a green and cream draughts board
      red_piece: one red wooden draughts piece
      first_white_in_play: one white wooden draughts piece
      second_white_in_play: a matching white wooden piece
      taken_pieces: white wooden draughts pieces
      mug: one green mug
  - scene: the lounge of an overnight ferry
    camera: high three-quarter view
    style: realistic photo
    cast:
      player: a young woman with glasses in a teal jumper
      table: a white laminate table
      board: a teal and cream folding draughts board
      red_piece: one red plastic draughts piece
      first_white_in_play: one white plastic draughts piece
      second_white_in_play: a matching white plastic piece
      taken_pieces: white plastic draughts pieces
      mug: one yellow mug
