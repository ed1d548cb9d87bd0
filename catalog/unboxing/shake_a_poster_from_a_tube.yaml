# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: shake a poster from a tube
subcategory: tube
difficulty: medium

entities:
  buyer:  {role: actor, icon: standing, size: large, place: left of table}
  table:  {role: anchor, icon: table_furniture, size: large, place: center}
  tube:   {role: container, icon: postal_tube, place: held by buyer}
  cap:    {role: obstacle, icon: tube_cap, size: small}
  poster: {role: target, icon: rolled_poster}
  jar:    {role: bystander, icon: jar, size: small, place: on table and far right}

states:
  cap.place:    [on tube, on table and right, on table and right, on table and right]
  tube.angle:   [level, level, mouth down, level]
  poster.place: [in tube, in tube, in tube, on table and center]
  poster.seen:  [hidden, hidden, partly, in full]
  cap.draw:     [at 100 50 and in front, none, none, none]
  tube.draw:    [nudge 8 8, nudge 8 8, turned 28 and nudge 8 24, nudge 8 8]
  poster.draw:  [none, none, turned 28 and at 92 8, none]

result: [poster.place]

causes:
  - {effect: poster.seen, needs: {cap.place: on table, tube.angle: mouth down}}
  - {effect: poster.place, needs: {tube.angle: mouth down}}

stages:
  t1: The buyer holds a long postal tube level, with a plastic cap on its end. A jar stands on the table in front.
  t2: The buyer has pulled off the cap and put it on the table, still holding the tube level. Nothing shows at its open mouth.
  t3: The buyer tips the tube mouth down and shakes it. A rolled poster has slid halfway out, above the cap on the table.
  t4: The poster lies on the table, still rolled, next to the cap. The buyer holds the empty tube level again.

action_only:
  action: shake a poster right out of a tube
  result: A poster, rolled or unrolled, is wholly out of the tube.

variants:
  - scene: a picture framer's workshop
    camera: eye-level side view
    style: realistic photo
    cast:
      buyer: a grey-haired woman in a black apron
      table: a long wooden table
      tube: a plain cardboard tube
      cap: a red plastic cap
      poster: a rolled teal and yellow abstract poster
      jar: an empty glass jar
  - scene: a room in a student hall on the first day of term
    camera: three-quarter side view
    style: realistic photo
    cast:
      buyer: a young Black man in a green T-shirt
      table: a grey study table
      tube: a plain white tube
      cap: a blue plastic cap
      poster: a rolled orange and yellow abstract poster
      jar: a small glass jar
