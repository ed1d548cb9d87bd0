# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: knock a vase off a table
subcategory: accident
difficulty: medium

entities:
  visitor: {role: actor, icon: standing, size: large, place: left of table}
  table:   {role: anchor, icon: side_table, place: center}
  book:    {role: bystander, icon: book, place: on table, draw: "at 22 104, size 16"}
  vase:    {role: target, icon: vase}
  pieces:  {role: target, icon: shards, from: vase, draw: size 32}

states:
  visitor.elbow: [clear of the vase, against the vase, any, any]
  vase.place:    [on table, any, right of table, gone]
  vase.pose:     [upright, tipping, falling, any]
  pieces.place:  [gone, gone, gone, right of table]
  visitor.gaze:  [any, any, vase, pieces]
  vase.draw:     [at 74 121, at 88 120 and turned 28, turned 125 and nudge 0 36 and falling, none]
  visitor.draw:  [facing left, facing left and hands on hips and nudge 52 0, surprised and nudge 50 0, sad and nudge 50 0]

result: [pieces.place]

causes:
  - {effect: vase.pose, needs: {visitor.elbow: against the vase}}
  - {effect: pieces.place, needs: {vase.pose: falling}}

stages:
  t1: A tall, empty vase stands upright on a high, narrow table, where a thin book lies flat. The visitor stands on the left, turned away and clear of the vase.
  t2: The visitor steps back with hands on hips, and an elbow knocks the neck of the vase. The vase tips over the right edge of the table.
  t3: The vase is falling, still whole, to the right of the table. The visitor has spun round and stares at it.
  t4: The vase lies in pieces on the floor to the right of the table. The visitor looks down at them.

action_only:
  result: The vase is off the table, and lies broken on the floor.

variants:
  - scene: a villa's marble-floored entrance hall
    camera: wide front view
    style: realistic photo
    cast:
      visitor: a middle-aged man in a beige jacket
      table: a tall walnut side table
      book: a plain green book
      vase: a blue porcelain vase
      pieces: blue shards of the vase
  - scene: a sun room with a slate floor
    camera: full-length three-quarter view
    style: realistic photo
    cast:
      visitor: a teenage girl with auburn hair in a teal jumper
      table: a tall white plant stand
      book: a plain red book
      vase: an orange earthenware vase
      pieces: orange shards of the vase
