# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: press coffee in a plunger pot
subcategory: pressing
difficulty: medium

entities:
  brewer: {role: actor, icon: standing, size: large, place: left}
  table:  {role: anchor, icon: table_furniture, size: large, place: center}
  pot:    {role: target, icon: plunger_pot, place: on table, draw: size 36}
  mug:    {role: bystander, icon: mug, place: right of pot}

states:
  brewer.palm: [clear of the pot, on the knob, on the knob, clear of the pot]
  pot.plunger: [fully raised, fully raised, halfway down, fully lowered]
  pot.grounds: [floating at the top, floating at the top, under the mesh at mid-height, packed at the bottom]
  pot.draw:    [none, none, midway, down]
  brewer.draw: [none, touching pot, touching pot, none]

result: [pot.grounds]

causes:
  - {effect: pot.plunger, needs: {brewer.palm: on the knob}}
  - {effect: pot.grounds, needs: {pot.plunger: halfway down}}

stages:
  t1: A glass pot of coffee stands on the table, its plunger fully raised and dark grounds floating at the top. The brewer is not touching it. An empty mug is to the right.
  t2: The brewer lays a palm on the knob of the fully raised plunger. The grounds still float at the top.
  t3: The brewer's palm presses the knob halfway down. The mesh drives the grounds beneath it, with strained coffee above.
  t4: The brewer has let go. The knob rests on the lid, with the plunger fully lowered, and the grounds are packed at the bottom under the mesh. The coffee stands as high as before.

variants:
  - scene: a log cabin's kitchen at sunrise
    camera: close side view, with light behind the pot
    style: realistic photo
    cast:
      brewer: a woman with auburn hair in a green checked shirt
      table: a wooden table
      pot: a chrome and glass plunger pot
      mug: a red enamel mug
  - scene: the tasting bench of a coffee roastery
    camera: front view at table height, with light behind the pot
    style: realistic photo
    cast:
      brewer: a young East Asian man in a denim apron
      table: a concrete bench
      pot: a copper and glass plunger pot
      mug: a white mug
