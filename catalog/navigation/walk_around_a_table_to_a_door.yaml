# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: walk around a table to a door
subcategory: detour
difficulty: easy

entities:
  walker: {role: actor, icon: walking, draw: facing right}
  table:  {role: obstacle, icon: table_furniture, place: center}
  jug:    {role: bystander, icon: jug, place: on table, draw: at 85 122}
  door:   {role: anchor, icon: door, place: far right}

states:
  walker.place:   [far left, left of table, behind table, right of table and beside door]
  walker.course:  [straight at the table, veering to the far side, along the far side, arrived]
  walker.gaze:    [door, table, door, any]
  walker.icon:    [walking, walking, walking, standing]
  walker.draw:    [nudge 0 -24, nudge 0 -8, at 36 26, reaching door]
  table.position: [in the middle of the room, in the middle of the room, in the middle of the room, in the middle of the room]
  table.draw:     [nudge 0 -24, any, any, any]

result: [walker.place]

causes:
  - {effect: {walker.place: behind table}, needs: {walker.course: veering to the far side}}

rule:
  text: The table stands in the way. It must not be moved from the middle of the room, climbed on or walked through.
  keeps: [table.position]

stages:
  t1: The walker sets out from the left, looking at a door on the right. Straight ahead, in the middle of the room, stands a table with a jug on it.
  t2: Just left of the table, the walker glances down at it and veers towards its far side.
  t3: The walker passes along behind the table without touching it, eyes on the door.
  t4: The walker has arrived beside the door, to the right of the table, which is still in the middle of the room.

action_only:
  action: walk across a room to its door
  premise: The table must not be moved, climbed on or walked through.
  result: The walker is past the table and has reached the door.

variants:
  - scene: a farmhouse dining room with a flagged floor
    camera: wide side view from slightly above
    style: realistic photo
    cast:
      walker: a teenage boy in a blue jumper
      table: a bare oak table
      jug: one white jug
      door: a green plank door
  - scene: a small meeting room with a grey carpet
    camera: high view from a corner
    style: realistic photo
    cast:
      walker: a South Asian woman in a maroon suit
      table: a white table
      jug: one steel jug
      door: a plain walnut door
