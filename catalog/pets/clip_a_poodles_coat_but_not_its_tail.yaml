# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: clip a poodle's coat but not its tail
subcategory: grooming
difficulty: hard

entities:
  groomer:   {role: actor, icon: standing, size: large, place: behind table, draw: facing left}
  table:     {role: anchor, icon: table_furniture, size: large, place: center, draw: width 170}
  poodle:    {role: actor, icon: groomed_poodle, place: on table, draw: facing left}
  clippers:  {role: tool, icon: pet_clippers, size: small}
  clippings: {role: target, icon: foam, size: small, from: poodle}

states:
  clippers.place:  [held by groomer, on poodle and held by groomer, on poodle and held by groomer, held by groomer]
  clippers.draw:   [none, at 54 68, at 42 58, none]
  groomer.draw:    [at 103 0, at 71 0, at 67 0, at 103 0]
  poodle.coat:     [thick all over, one short strip along the back, short on the rear half, short on the whole body]
  poodle.tail:     [a full pompom, a full pompom, a full pompom, a full pompom]
  poodle.draw:     [none, striped, back clipped, shorn]
  clippings.place: [gone, on table, on table, on table]
  clippings.draw:  [any, at 72 106 and size 5, at 74 108 and size 12, at 76 112 and size 22]

result: [poodle.coat]

causes:
  - {effect: poodle.coat, needs: {clippers.place: on poodle}}
  - {effect: clippings.place, needs: {clippers.place: on poodle}}

rule:
  text: The clippers must never touch the tail, whose pompom keeps its full size.
  keeps: [poodle.tail]

stages:
  t1: A poodle with a thick coat all over and a full pompom on its tail stands on a clean table. From behind the table, the groomer holds the clippers clear of it.
  t2: The groomer runs the clippers along the poodle's back, leaving one short strip. A few clippings lie on the table.
  t3: The rear half of the body is short, and the groomer has the clippers on the shoulder. The pompom is full, and more clippings lie on the table.
  t4: The poodle's whole body is short, but its pompom is as full as ever. The groomer holds the clippers away, and clippings are heaped on the table.

action_only:
  action: clip a poodle's coat short
  premise: The clippers must never touch the tail.
  result: The coat on the poodle's body is clearly shorter than at first.

variants:
  - scene: the back room of a grooming salon
    camera: side view from just above the poodle's back
    style: realistic photo
    cast:
      groomer: a bald man in a purple tunic
      table: a black grooming table
      poodle: a white standard poodle
      clippers: red cordless clippers
      clippings: soft white curls of fleece
  - scene: a home garage set up for grooming
    camera: three-quarter view from slightly above
    style: realistic photo
    cast:
      groomer: an older East Asian woman in a blue apron
      table: a grey folding table
      poodle: a peach miniature poodle
      clippers: black electric clippers
      clippings: woolly peach tufts
