# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: turn over a matching pair of cards
subcategory: cards
difficulty: medium

entities:
  player:          {role: actor, icon: standing, place: left of table}
  table:           {role: anchor, icon: table_from_above, place: center, draw: "width 130, height 118, shallow"}
  face_down_cards: {role: target, icon: patterned_card, place: on table, draw: "size 40, width 18, height 22, in a row"}
  turned_cards:    {role: target, icon: patterned_card, from: face_down_cards, draw: "size 40, width 18, height 22, in a row, shown"}
  first_star:      {role: target, icon: star, draw: "size 40, width 13, height 13"}
  second_star:     {role: target, icon: star, draw: "size 40, width 13, height 13, at 76 50"}
  timer:           {role: bystander, icon: sand_timer_glass, place: on table and far right, draw: nudge 6 0}

states:
  face_down_cards.count: [4, 3, 3, 2]
  face_down_cards.draw:  [at 40 60, at 47.9 60, any, at 55.8 60]
  turned_cards.count:    [0, 1, 1, 2]
  turned_cards.place:    [gone, above table and held by player, on table, on table]
  turned_cards.draw:     [any, "at 16 68, width 10, turned -12", at 16.3 60, at 24.2 60]
  first_star.place:      [any, on turned_cards, on turned_cards, on turned_cards]
  first_star.seen:       [hidden, partly, in full, in full]
  first_star.draw:       [at 50 50, "at 50 50, width 6", at 50 50, at 24 50]
  second_star.place:     [any, any, any, on turned_cards]
  second_star.seen:      [hidden, hidden, hidden, in full]

conserves: [face_down_cards.count, turned_cards.count]
result: [turned_cards.count]

causes:
  - {effect: turned_cards.count, needs: {turned_cards.place: above table and held by player}}
  - {effect: second_star.seen, needs: {turned_cards.count: 2}}

stages:
  t1: Four cards with identical backs lie face down in a row on a table. The player is left of the table, and a sand timer stands right of the cards.
  t2: The player lifts the leftmost card and half turns it, so that part of a star shows on its face. Three cards lie face down.
  t3: The turned card lies face up on the table with its whole star showing. The other three are still face down.
  t4: The player has turned the next card too. The two lie face up side by side, the second star exactly like the first. Two cards remain face down.

action_only:
  result: Two cards are face up and show the same picture. The other two lie face down.

variants:
  - scene: an infant classroom at wet playtime
    camera: close high three-quarter view
    style: realistic photo
    cast:
      player: a girl with black plaits in a red jumper
      table: a green table
      face_down_cards: square-cut cards with blue backs
      turned_cards: white-faced cards
      first_star: one gold star
      second_star: an identical gold star
      timer: one small wooden sand timer, run out
  - scene: the dining cabin of a narrowboat
    camera: close high front view
    style: realistic photo
    cast:
      player: a bearded, grey-haired man in a navy jumper
      table: a pine folding table
      face_down_cards: round-cornered cards with crimson backs
      turned_cards: cream-faced cards
      first_star: one green star
      second_star: an identical green star
      timer: one brass sand timer, run out
