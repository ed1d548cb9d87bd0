# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: let a vacuum-packed mattress expand
subcategory: compressed
difficulty: medium

entities:
  owner:    {role: actor, icon: standing, size: large, place: left}
  base:     {role: anchor, icon: slatted_base, size: large, place: center}
  bag:      {role: container, icon: vacuum_bag, size: large}
  mattress: {role: target, icon: swelling_mattress, size: large}
  scissors: {role: tool, icon: scissors, size: small}
  lamp:     {role: bystander, icon: floor_lamp, size: large, place: far right}

states:
  scissors.place:     [held by owner, on bag and held by owner, held by owner, held by owner]
  bag.seal:           [unbroken, snipped, split wide, any]
  bag.place:          [on base, on base, on base, under base]
  mattress.place:     [in bag, in bag, in bag, on base]
  mattress.thickness: [a thin slab, a thin slab, half swollen, thick and plump]
  bag.draw:           [none, snipped, split, crumpled and at 88 10]
  mattress.draw:      [at 50 45, at 50 45, swelling and at 50 45, plump]
  scissors.draw:      [none, at -4 90, none, none]

result: [mattress.thickness]

causes:
  - {effect: bag.seal, needs: {scissors.place: on bag}}
  - {effect: mattress.thickness, needs: {bag.seal: snipped}}

stages:
  t1: A mattress, pressed to a thin slab in an airtight clear bag, lies on a bed base. The owner stands at its left end with scissors, and a lamp at the far right.
  t2: The owner snips a wide slit in a corner of the bag with the scissors. The mattress is still a thin slab.
  t3: The bag has split wide, and the mattress inside is half swollen. The owner stands back, scissors in hand.
  t4: The mattress lies bare on the base, thick and plump. The owner, scissors in hand, has pulled off the bag and left it crumpled under the base.

action_only:
  action: cut open the bag of a vacuum-packed mattress and wait
  result: The mattress is much thicker than at first.

variants:
  - scene: a freshly painted bedroom with bare boards
    camera: side view from a little above the bed base
    style: realistic photo
    cast:
      owner: a young Black woman in an orange T-shirt
      base: a pine bed base on tall legs
      bag: a clear wrinkled plastic bag
      mattress: a white foam mattress
      scissors: red-handled scissors
      lamp: a grey floor lamp
  - scene: a loft conversion with a sloping ceiling
    camera: three-quarter view from a little above the bed base
    style: realistic photo
    cast:
      owner: a grey-haired man in a blue shirt
      base: a black metal bed base on tall legs
      bag: a clear heavy polythene bag
      mattress: a cream quilted mattress
      scissors: green-handled scissors
      lamp: a yellow floor lamp
