# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: free a toy car from its ties
subcategory: retail pack
difficulty: hard

entities:
  parent:     {role: actor, icon: standing, size: large, place: left}
  table:      {role: anchor, icon: table_furniture, size: large, place: center}
  card:       {role: container, icon: display_card, place: on table and left, draw: size 40}
  car:        {role: target, icon: car, size: small, draw: size 26}
  uncut_ties: {role: obstacle, icon: plastic_tie, size: small, place: on card, draw: "in front, in a row, size 12"}
  cut_ties:   {role: obstacle, icon: plastic_tie, size: small, place: on table and center, from: uncut_ties, draw: "on its side, size 8, in a row"}
  scissors:   {role: tool, icon: scissors, size: small, draw: size 14}
  die:        {role: bystander, icon: die, size: small, place: on table and far right}

states:
  uncut_ties.count: [2, 1, 0, 0]
  cut_ties.count:   [0, 1, 2, 2]
  scissors.place:   [held by parent, on card and held by parent, on card and held by parent, on table and right]
  car.place:        [on card, on card, on card, held by parent]
  card.state:       [whole, whole, whole, whole]
  car.draw:         [at 50 36, at 50 36, at 50 36, nudge 0 8]
  uncut_ties.draw:  [at 56 36, at 42 36, any, any]
  scissors.draw:    [none, at 44 68 and in front, at 16 68 and in front, none]

conserves: [uncut_ties.count, cut_ties.count]
result: [car.place]

causes:
  - {effect: uncut_ties.count, needs: {scissors.place: on card}}
  - {effect: car.place, needs: {uncut_ties.count: 0}}

rule:
  text: Only the ties may be cut. The card must stay whole, with no cut or tear.
  keeps: [card.state]

stages:
  t1: A toy car is strapped to a whole display card by two plastic ties. The card and a die lie apart on the table, and the parent holds scissors.
  t2: The parent has the scissors against the card and has snipped one tie, which lies on the table. The other still holds the car.
  t3: With the scissors against the card, the parent has snipped the second tie. Two cut ties lie on the table, and the car rests loose on the card.
  t4: The parent holds the car. The bare card is still whole, and the scissors and both cut ties lie on the table.

action_only:
  action: free a toy car from its ties and lift it off the card
  premise: Only the ties may be cut or torn.
  result: The car is off the card, and no tie holds it.

variants:
  - scene: a dining room on a holiday morning
    camera: close view from above
    style: realistic photo
    cast:
      parent: a Black woman in a green jumper
      table: an oak table
      card: a plain yellow display card
      car: a red toy car
      uncut_ties: white plastic ties
      scissors: small blue scissors
      die: a large white toy die
  - scene: a caravan kitchenette on a wet afternoon
    camera: close high three-quarter view
    style: realistic photo
    cast:
      parent: a man with ginger hair in a grey hoodie
      table: a white fold-down table
      card: a plain orange display card
      car: a blue toy car
      uncut_ties: black plastic ties
      scissors: small green scissors
      die: a large red toy die
