# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a rabbit paints a door and walks through
subcategory: cartoon physics
difficulty: hard

entities:
  rabbit: {role: actor, icon: toon_rabbit, draw: facing right}
  wall:   {role: obstacle, icon: plastered_wall, place: center}
  door:   {role: target, icon: painted_door, draw: at 60 39}
  brush:  {role: tool, icon: brush_with_black_paint}
  tin:    {role: bystander, icon: can, place: left of wall, draw: "width 24, height 26"}

states:
  rabbit.place: [beside wall, beside wall, in door, behind wall]
  rabbit.seen:  [in full, in full, partly, hidden]
  rabbit.draw:  [nudge -190 0 and in front, nudge -190 0 and in front, at 40 42, any]
  brush.place:  [held by rabbit, on wall and held by rabbit, on tin, on tin]
  brush.draw:   [dripping, "at 46 24, in front", none, none]
  door.place:   [gone, on wall, on wall, on wall]
  door.state:   [any, a flat painted outline, open, closed]

result: [rabbit.seen]

causes:
  - {effect: door.place, needs: {brush.place: on wall}}
  - {effect: {rabbit.seen: hidden}, needs: {door.state: open, rabbit.place: in door}}

stages:
  t1: A rabbit stands on two legs beside a long, blank wall and holds a wet brush. A tin of paint stands on the ground at the left.
  t2: The rabbit, beside the wall, presses the brush on it and finishes the flat painted outline of a door with a knob.
  t3: The painted door has swung open on a dark passage. The rabbit is halfway through it, partly out of sight, and the brush lies on the tin.
  t4: The door in the wall is closed, and the rabbit is out of sight behind the wall. The brush still lies on the tin.

action_only:
  action: a rabbit paints a door on the wall and leaves through it
  result: The wall has a door, and the rabbit has gone through. It is out of sight, or shows only through the doorway.

variants:
  - scene: a dead-end alley in a cartoon town
    camera: view square on to the wall
    style: bouncy hand-inked cartoon
    cast:
      rabbit: a small white rabbit in blue dungarees
      wall: a peach plastered wall
      door: a door outlined in black paint
      brush: a wooden paintbrush
      tin: a plain black paint tin
  - scene: a walled cabbage garden
    camera: three-quarter view along the wall
    style: textured cut-paper animation
    cast:
      rabbit: a brown lop-eared rabbit in a yellow scarf
      wall: a cream garden wall
      door: a door outlined in red paint
      brush: {text: a green-handled paintbrush, icon: brush_with_red_paint}
      tin: a plain red paint tin
