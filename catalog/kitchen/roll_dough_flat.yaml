# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: roll dough flat
subcategory: baking
difficulty: easy

entities:
  baker: {role: actor, icon: standing, size: large, place: left}
  table: {role: anchor, icon: table_furniture, size: large, place: center}
  board: {role: anchor, icon: pastry_board, place: on table}
  dough: {role: target, icon: dough_rolled, place: on board}
  pin:   {role: tool, icon: rolling_pin, draw: size 34}
  flour: {role: bystander, icon: flour_bag, place: right of board}

states:
  pin.place:   [above dough and held by baker, on dough and held by baker, on dough and held by baker, above dough and held by baker]
  dough.shape: [a ball, a squashed ball, a thick oval, a wide thin round]
  dough.draw:  [none, squashed, oblong, thin]
  pin.draw:    [none, at 50 70, at 70 48, none]

result: [dough.shape]

causes:
  - {effect: dough.shape, needs: {pin.place: on dough}}

stages:
  t1: The baker holds a rolling pin above a ball of dough on a board. A bag of flour stands to the right on the table.
  t2: The baker presses the pin on to the ball of dough and squashes its top.
  t3: The baker rolls the pin across the dough, which has spread into a thick oval.
  t4: The baker holds the pin up above the dough, now a wide thin round that covers most of the board.

action_only:
  result: The dough is a flat sheet, much wider and thinner than the ball was.

variants:
  - scene: a pie shop's back room with racks of tins
    camera: high front view
    style: realistic photo
    cast:
      baker: a South Asian woman in a blue apron
      table: a steel table
      board: a walnut pastry board
      dough: {text: pale shortcrust dough, colour: cream}
      pin: a wooden rolling pin with handles
      flour: a plain white bag of flour
  - scene: a tiled family kitchen at supper time
    camera: three-quarter view from above
    style: realistic photo
    cast:
      baker: an elderly man with glasses in an orange shirt
      table: a white table
      board: a round slate board
      dough: beige chapati dough
      pin: a slim oak rolling pin
      flour: a plain brown bag of flour
