# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: follow a floor line to the matching door
subcategory: wayfinding
difficulty: hard

entities:
  floor:     {role: anchor, icon: forked_floor, place: center, draw: nudge 0 -96}
  red_door:  {role: obstacle, icon: door, place: on floor, draw: at 56 176}
  blue_door: {role: target, icon: door, place: on floor, draw: at 86 176}
  visitor:   {role: actor, icon: walking, place: on floor, draw: "facing right, in front"}

states:
  visitor.position: [before the fork, at the fork, on the blue line past the fork, at the blue door]
  visitor.gaze:     [floor, floor, blue_door, any]
  visitor.hand:     [any, any, any, on the blue door]
  visitor.icon:     [walking, standing, walking, standing]
  visitor.draw:     [at 10 22 and looking down, at 38 22 and looking down, at 71 22, at 82 80 and hand out]
  blue_door.state:  [closed, closed, closed, open]
  red_door.state:   [closed, closed, closed, closed]

result: [visitor.position, blue_door.state]

causes:
  - {effect: {visitor.position: on the blue line past the fork}, needs: {visitor.gaze: floor}}
  - {effect: blue_door.state, needs: {visitor.hand: on the blue door}}

rule:
  text: The visitor must follow only the blue line. The red door must stay closed.
  keeps: [red_door.state]

stages:
  t1: The visitor walks in from the left, looking down at a blue line and a red line on the floor. Further on the lines fork, and each leads to a closed door of its own colour at the back.
  t2: The visitor pauses at the fork and looks down at the floor. Both doors are closed.
  t3: The visitor is on the blue line past the fork, looking at the closed blue door and leaving the red line behind.
  t4: At the end of the blue line, the visitor has a hand on the blue door and has opened it. The red door is still closed.

action_only:
  action: follow a floor line to its door and open that door
  premise: The visitor must follow only the blue line.

variants:
  - scene: the outpatients' hall of a hospital
    camera: wide high side view
    style: realistic photo
    cast:
      floor: {text: a pale vinyl floor with two painted lines, colour: silver}
      red_door: a plain red door
      blue_door: a plain blue door
      visitor: an elderly woman in a mustard coat
  - scene: the visitors' route through a bottling factory
    camera: raised three-quarter side view that shows the visitor's face
    style: realistic photo
    cast:
      floor: a beige resin floor with two taped lines
      red_door: a red steel door
      blue_door: a blue steel door
      visitor: a young man in a white coat
