# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: cross a dark room by torchlight
subcategory: searching
difficulty: hard

entities:
  room:   {role: anchor, icon: unlit_room, place: center, draw: in the dark}
  walker: {role: actor, icon: walking, place: in room, draw: facing right}
  torch:  {role: tool, icon: torch, place: held by walker}
  stool:  {role: obstacle, icon: stool, place: in room, draw: at 54 15}
  door:   {role: target, icon: door, place: in room, draw: at 87 46}
  window: {role: bystander, icon: window, place: in room, draw: "at 42 78, size 70, faint"}

states:
  room.draw:       [near, middle, far, arrived]
  torch.beam:      [on the bare floor, on the stool, on the door, on the door handle]
  stool.seen:      [hidden, in full, hidden, hidden]
  door.seen:       [hidden, hidden, in full, any]
  door.icon:       [door, door, door, torchlit_door]
  walker.position: [at the left wall, short of the stool, past the middle, at the door]
  walker.gaze:     [any, stool, door, door]
  walker.icon:     [standing, standing, walking, standing]
  walker.draw:     [at 10 4, at 18 4, at 52 2, at 61 8]
  torch.draw:      [turned 45 and nudge 18 22, none, none, none]

result: [walker.position]

causes:
  - {effect: {stool.seen: in full}, needs: {torch.beam: on the stool}}
  - {effect: {door.seen: in full}, needs: {torch.beam: on the door}}
  - {effect: {walker.position: at the door}, needs: {door.seen: in full}}

stages:
  t1: The walker stands at the left wall of a dark room, holding a torch whose beam lights a patch of bare floor. Nothing else shows but one small, faintly moonlit window.
  t2: The beam has found a whole stool in the way. The walker stops short and looks at it; everything beyond is black.
  t3: The walker has gone round the stool and is past the middle of the room, looking at a door that the beam now lights from top to bottom. The stool is lost in darkness again.
  t4: The walker has reached the door and looks at it, holding the beam on its handle. Behind the walker the stool is lost in the dark, and only the window shows.

action_only:
  action: cross a dark room by torchlight to a door on its far side
  result: The walker has reached a door, which the torch lights. The room behind is still dark.

variants:
  - scene: a cottage kitchen during a power cut at night
    camera: fixed wide side view
    style: realistic photo
    cast:
      room: {text: an unlit room with a stone floor, colour: "#3a4058"}
      walker: a middle-aged man in light blue pyjamas
      torch: a yellow torch
      stool: one wooden stool
      door: a white panelled door
      window: one small square window
  - scene: an empty attic at midnight
    camera: fixed high three-quarter view
    style: realistic photo
    cast:
      room: {text: an unlit room with bare boards, colour: "#413a4e"}
      walker: a teenage girl in an orange jumper
      torch: a silver torch
      stool: one red stool
      door: a green plank door
      window: one small gable window
