# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: lift an overfilled bin bag until it tears
subcategory: accident
difficulty: hard

entities:
  lodger: {role: actor, icon: standing, size: large, place: left}
  bag:    {role: target, icon: refuse_sack}
  cans:   {role: target, icon: can, draw: size 10}
  bin:    {role: bystander, icon: bin, place: right, draw: closed}

states:
  bag.place:  [right of lodger, held by lodger, held by lodger, held by lodger]
  bag.bottom: [whole, stretched, split, split]
  cans.count: [0, 0, 3, 3]
  cans.place: [gone, gone, under bag, under bag]
  cans.pose:  [any, any, falling, lying on the floor]
  lodger.draw: [none, none, surprised, sad]
  bag.draw:   [none, nudge 8 28, nudge 8 28, nudge 8 28 and scale 0.9]
  cans.draw:  [none, none, at 50 -30 and turned 30 and falling, turned 90]

result: [bag.bottom, cans.count]

causes:
  - {effect: bag.bottom, needs: {bag.place: held by lodger}}
  - {effect: cans.count, needs: {bag.bottom: split}}

stages:
  t1: A bulging, knotted bag of rubbish sits whole on a clean floor, to the right of the lodger. A closed bin stands further right.
  t2: The lodger hoists the bag by its knot. Its bottom sags and stretches thin, but nothing has come out.
  t3: A split opens in the bottom of the lifted bag. Three cans have slipped through it and are in mid-air beneath it.
  t4: Three cans lie on the floor under the torn, slacker bag, which the lodger still holds up.

action_only:
  result: The bag is torn open, and rubbish has fallen out of it.

variants:
  - scene: the back porch of a shared house on bin day
    camera: wide side view
    style: realistic photo
    cast:
      lodger: a young man with blond hair in a green T-shirt
      bag: a black bin bag
      cans: plain red drinks cans
      bin: a grey pedal bin
  - scene: a flat's entrance hall the morning after a party
    camera: low three-quarter view
    style: realistic photo
    cast:
      lodger: a middle-aged Latina woman in a yellow blouse
      bag: an opaque blue refuse sack
      cans: bare silver food cans
      bin: a cream lidded bin
