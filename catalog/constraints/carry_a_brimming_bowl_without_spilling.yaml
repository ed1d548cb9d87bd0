# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: carry a brimming bowl without spilling
subcategory: careful action
difficulty: medium

entities:
  carrier: {role: actor, icon: standing, size: large}
  stand:   {role: anchor, icon: side_table, place: far left}
  table:   {role: anchor, icon: side_table, size: large, place: far right}
  bowl:    {role: target, icon: bowl, draw: size 32}
  loaf:    {role: bystander, icon: loaf, place: on table and right}

states:
  bowl.place:    [on stand, held by carrier, held by carrier, on table and left]
  bowl.level:    [full, full, full, full]
  bowl.outside:  [dry, dry, dry, dry]
  carrier.place: [right of stand, right of stand, center, left of table]
  carrier.gaze:  [bowl, bowl, bowl, any]
  carrier.icon:  [standing, standing, walking, standing]
  bowl.draw:     [none, nudge 0 12, nudge 0 6, none]
  carrier.draw:  [none, both hands, both hands and facing right, none]

result: [bowl.place]

causes:
  - {effect: {bowl.place: on table}, needs: {carrier.place: left of table}}

rule:
  text: Not a drop may spill. The bowl stays full to the brim, and its outside and the floor stay dry.
  keeps: [bowl.level, bowl.outside]

stages:
  t1: A bowl, full to the brim with soup and dry outside, rests on a stand at the left. The carrier, to its right, looks at it. A loaf lies on a table at the far right.
  t2: Still to the right of the stand, the carrier has lifted the bowl level in both hands, and watches its rim.
  t3: Halfway to the table, the carrier takes a small step, eyes on the brimming bowl in both hands.
  t4: The bowl sits on the table next to the loaf, still full to the brim. The carrier stands to the left of the table.

action_only:
  action: carry a brimming bowl across the room and set it on a table
  premise: Not a drop may spill.

variants:
  - scene: a farmhouse dining room with pale flagstones
    camera: wide side view from head height
    style: realistic photo
    cast:
      carrier: a teenage boy with red hair in a navy jumper
      stand: an oak serving stand
      table: a small walnut table
      bowl: a wide white bowl of tomato soup
      loaf: a round brown loaf
  - scene: a community hall set out for a winter supper
    camera: wide three-quarter view from eye level
    style: realistic photo
    cast:
      carrier: a Black woman in her fifties in a teal apron
      stand: a steel serving stand
      table: a small white table
      bowl: a wide blue bowl of pumpkin soup
      loaf: a golden tin loaf
