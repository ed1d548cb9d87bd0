# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: dig a mug out of packing peanuts
subcategory: padding
difficulty: medium

entities:
  buyer:   {role: actor, icon: standing, size: large, place: left}
  table:   {role: anchor, icon: table_furniture, size: large, place: center}
  carton:  {role: container, icon: deep_carton, place: on table and left, draw: size 38}
  peanuts: {role: obstacle, icon: foam_peanuts, place: in carton, draw: "size 30, at 50 86"}
  mug:     {role: target, icon: mug, size: small}
  spill:   {role: target, icon: loose_peanuts, size: small, from: peanuts}
  pear:    {role: bystander, icon: fruit_pear, size: small, place: on table and far right}

states:
  buyer.hand:  [outside the carton, sunk in the peanuts, gripping the mug, gripping the mug]
  mug.place:   [in peanuts, in peanuts, in peanuts and held by buyer, held by buyer]
  mug.seen:    [hidden, hidden, partly, in full]
  spill.place: [gone, gone, on table and right, on table and right]
  buyer.gaze:  [carton, any, mug, mug]
  buyer.draw:  [nudge -10 0, touching peanuts, none, happy]
  mug.draw:    [none, none, at 50 100, nudge 0 16]

result: [mug.place, mug.seen]

causes:
  - {effect: mug.seen, needs: {buyer.hand: sunk in the peanuts}}
  - {effect: mug.place, needs: {buyer.hand: gripping the mug}}
  - {effect: spill.place, needs: {buyer.hand: gripping the mug}}

stages:
  t1: The buyer, hands lowered, looks at an open carton on the table, heaped with foam packing peanuts. None has spilt. A pear lies nearby.
  t2: The buyer's hand is sunk to the wrist in the peanuts. Nothing else shows among them, and none has spilt.
  t3: The buyer watches a mug come halfway out of the peanuts, gripped by its handle. A small spill of foam lies on the table.
  t4: The buyer holds the mug up, clear of the carton, and looks at it. The spill is still on the table beside the carton.

action_only:
  result: A mug is in plain view, clear of the peanuts in the carton.

variants:
  - scene: a breakfast room just after the post has come
    camera: high front view
    style: realistic photo
    cast:
      buyer: a bald man in an orange jumper
      table: an oak table
      carton: a plain cardboard carton
      peanuts: white foam packing peanuts
      mug: a blue glazed mug
      spill: a few white foam peanuts
      pear: one green pear
  - scene: the post room of a design studio
    camera: high three-quarter side view
    style: realistic photo
    cast:
      buyer: a South Asian woman in a navy shirt
      table: a grey table
      carton: a tan postal carton
      peanuts: cream foam packing peanuts
      mug: a red enamel mug
      spill: a few cream foam peanuts
      pear: one yellow pear
