# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: fold a card cross into a colour die around a pebble
subcategory: folding and cutting
difficulty: hard
deciding_fact: which square the pebble holds down

entities:
  table:    {role: anchor, icon: overhead_worktop, place: center, draw: "width 100, height 100"}
  teenager: {role: actor, icon: overhead_hand, place: above table, draw: "width 13.9, height 24.2, in front"}
  card:     {role: target, icon: colour_die_net, place: on table, draw: "width 91.6, height 39, at 49.8 48.5"}
  pebble:   {role: tool, icon: ball, place: on table, draw: "width 9, height 7.5"}

states:
  card.form:       [a flat cross, partly bent up, nearly closed, a closed cube]
  pebble.seen:     [in full, in full, hidden, hidden]
  teenager.draw:   [at 66 16, at 72 29 and turned -15, at 54 29 and turned -15, at 66 16]
  pebble.position: [on the yellow square, on the yellow square, any, any]
  pebble.draw:     [at 39.3 49.6, any, any, any]
  card.top:        [none, none, any, green]
  card.draw:       [none, rising up, closing, cubed]

result: [card.top]

causes:
  - {effect: card.top, needs: {card.form: nearly closed}}

stages:
  t1: "A flat card cross has four squares in a row: red, yellow, blue, green. A white square joins each free side of the yellow one. A pebble sits on the yellow square. A teenager reaches for the card."
  t2: The yellow square stays flat under the pebble, while the teenager bends the other squares up around it.
  t3: The sides are upright and hide the pebble, and the green square is swinging over them as a lid.
  t4: The card is a closed cube with the pebble hidden inside. Its top face is green.

action_only:
  action: keep the square under the pebble flat on the table, and fold the rest up around it into a closed cube
  result: The card is a closed cube whose top face is green.

variants:
  - &staging
    scene: a board game club
    camera: close view from high in front
    style: realistic photo
    cast:
      table: a walnut table
      teenager: {text: the hands of an Arab teenage boy in orange sleeves, colour: "#c99568"}
      card: stiff card, each square coloured alike on both sides
      pebble: one black pebble
  - <<: *staging
    states:
      pebble.position: [on the blue square, on the blue square, any, any]
      pebble.draw:     [at 60.3 49.6, any, any, any]
      card.top:        [none, none, any, red]
      card.draw:       [none, rising up and blue base, closing and blue base, cubed and blue base]
    stages:
      t1: "A flat card cross has four squares in a row: red, yellow, blue, green. A white square joins each free side of the yellow one. A pebble sits on the blue square. A teenager reaches for the card."
      t2: The blue square stays flat under the pebble, while the teenager bends the other squares up around it.
      t3: The sides are upright and hide the pebble, and the red square is swinging over them as a lid.
      t4: The card is a closed cube with the pebble hidden inside. Its top face is red.
    action_only:
      result: The card is a closed cube whose top face is red.
