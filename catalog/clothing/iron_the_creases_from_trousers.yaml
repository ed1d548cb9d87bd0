# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: iron the creases from trousers
subcategory: care
difficulty: medium

entities:
  owner:    {role: actor, icon: standing, size: large, place: left}
  board:    {role: anchor, icon: ironing_board, size: large, place: center}
  trousers: {role: target, icon: creased_trousers, place: on board and left}
  iron:     {role: tool, icon: handled_iron}
  basket:   {role: bystander, icon: basket, place: under board}

states:
  iron.place:       [held by owner, on trousers and held by owner, on trousers and held by owner, on board and right]
  trousers.creases: [all over, from the thighs down, below the knees only, none left]
  trousers.draw:    [none, top done, most done, all done]
  iron.draw:        [nudge 0 20, at 24 70 and steaming, at 58 70 and steaming, turned -90]

result: [trousers.creases]

causes:
  - {effect: trousers.creases, needs: {iron.place: on trousers}}

stages:
  t1: Trousers, creased all over, lie along an ironing board with a basket under it. The owner holds an iron clear of them.
  t2: The owner presses the iron on the trousers just below the waistband. They are smooth there, but still creased from the thighs down.
  t3: The owner pushes the iron along the trousers as far as the knees. Creases remain only on the lower legs.
  t4: The trousers are smooth from waistband to hem. The iron stands on its heel at the right end of the board.

action_only:
  result: The trousers are smooth from waistband to hem.

variants:
  - scene: a business hotel bedroom early in the morning
    camera: high side view
    style: realistic photo
    cast:
      owner: a South Asian man in a white shirt
      board: an ironing board with a blue cover
      trousers: beige cotton trousers
      iron: a purple steam iron
      basket: a wicker laundry basket
  - scene: the wardrobe workroom of a theatre
    camera: high three-quarter front view
    style: realistic photo
    cast:
      owner: a grey-haired woman in a black T-shirt
      board: an ironing board with a cream cover
      trousers: pale green linen trousers
      iron: a red steam iron
      basket: a white plastic basket
