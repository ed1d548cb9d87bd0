# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: fold a shirt
subcategory: folding
difficulty: easy

entities:
  owner:  {role: actor, icon: standing, size: large, place: left, draw: in front}
  table:  {role: anchor, icon: table_from_above, size: large, place: center}
  shirt:  {role: target, icon: flat_shirt, place: on table and left, draw: "width 70, height 42"}
  basket: {role: bystander, icon: basket, place: on table and right, draw: size 25}

states:
  shirt.sleeves: [both spread out, one folded in, both folded in, any]
  shirt.length:  [full length, full length, full length, folded in half]
  owner.hands:   [off the shirt, on the shirt, on the shirt, any]
  shirt.draw:    [none, one in, both in, squared]
  owner.draw:    [arms down, touching shirt, touching shirt, arms down]

result: [shirt.length]

causes:
  - {effect: shirt.sleeves, needs: {owner.hands: on the shirt}}
  - {effect: shirt.length, needs: {shirt.sleeves: both folded in, owner.hands: on the shirt}}

stages:
  t1: A shirt lies flat on the table with both sleeves spread out, next to a basket. The owner stands by without touching it.
  t2: The owner folds one side of the shirt, with its sleeve, in to the middle. The other sleeve still sticks out.
  t3: The owner presses the second side in, so that the shirt is a long strip with both sleeves lying along it.
  t4: The hem has been brought up to the collar, and the shirt lies folded in half as a neat rectangle.

action_only:
  result: The shirt lies folded in a neat, compact rectangle, with no sleeve sticking out.

variants:
  - scene: the folding area of a launderette
    camera: view from directly above
    style: realistic photo
    cast:
      owner: a bearded young man in a grey hoodie
      table: a white laminate table
      shirt: an orange long-sleeved cotton shirt
      basket: a small blue plastic basket
  - scene: a farmhouse utility room
    camera: high three-quarter view
    style: realistic photo
    cast:
      owner: a Black woman in a purple jumper
      table: a long oak table
      shirt: a pale blue long-sleeved shirt
      basket: a small wicker basket
