# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pull a slice from a pizza together
subcategory: serving
difficulty: medium

entities:
  helper: {role: actor, icon: standing, size: large, place: left}
  table:  {role: anchor, icon: table_furniture, size: large, place: center, draw: width 90}
  diner:  {role: actor, icon: standing, size: large, place: right}
  glass:  {role: bystander, icon: cup, place: on table, draw: level 70}
  board:  {role: anchor, icon: pastry_board, place: on table}
  pizza:  {role: target, icon: pizza_cut, place: on board}
  lifted_slice:  {role: target, icon: pizza_wedge, from: pizza}

states:
  helper.hands: [at their sides, on the board, on the board, any]
  diner.hand:   [any, on the pizza's crust, any, any]
  pizza.slices: [six, six, five, five]
  lifted_slice.place:  [gone, any, above pizza and held by diner, held by diner]
  lifted_slice.cheese: [any, any, stretched in strings, snapped]
  pizza.draw:   [none, none, gapped, gapped]
  lifted_slice.draw:   [none, none, stringy and nudge 16 -6, flipped and nudge 0 12]

result: [pizza.slices, lifted_slice.cheese]

causes:
  - {effect: pizza.slices, needs: {diner.hand: on the pizza's crust, helper.hands: on the board}}
  - {effect: lifted_slice.cheese, needs: {lifted_slice.place: held by diner}}

stages:
  t1: A whole pizza, cut into six, lies on a board on the table next to a glass of water. The helper stands to the left, hands at their sides, and the diner to the right.
  t2: The helper holds the board steady while the diner pinches the crust of the nearest piece. All six are still in place.
  t3: The helper still holds the board as the diner lifts one slice above the pizza. Strings of cheese stretch from it to the other five.
  t4: The strings have snapped, and the diner holds the slice well clear. Five slices are left on the board, with one wedge-shaped gap.

action_only:
  action: the diner takes one slice of a pizza while the helper steadies the board
  result: The diner holds one slice. The other five are on the board, with a wedge-shaped gap.

variants:
  - scene: a pizzeria's kitchen with a brick oven
    camera: high front view
    style: realistic photo
    cast:
      helper: a grey-haired woman in a white apron
      table: a marble table
      diner: a young man in a green T-shirt
      glass: a glass of water
      board: a wooden pizza board
      pizza: {text: a cheese and tomato pizza, colour: golden}
      lifted_slice: {text: the one slice that is taken from the pizza, colour: golden}
  - scene: the kitchen island of a new house, among moving boxes
    camera: three-quarter view from above
    style: realistic photo
    cast:
      helper: a bearded Black man in a blue jumper
      table: a white table
      diner: a teenage girl in an orange hoodie
      glass: a tall tumbler of water
      board: a round slate board
      pizza: {text: a pepperoni pizza thick with cheese, colour: amber}
      lifted_slice: {text: the one pepperoni slice that is taken, colour: amber}
