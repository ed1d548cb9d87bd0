# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a robot vacuum returns to its dock
subcategory: robot
difficulty: medium

entities:
  robot: {role: target, icon: robot_cleaner, draw: facing right}
  chair: {role: bystander, icon: chair, place: center}
  dock:  {role: container, icon: charging_dock, place: far right, draw: nudge 40 0}

states:
  robot.place:  [far left, left of chair, beside chair, on dock]
  robot.spot:   [well short of the chair, against a chair leg, in front of the chair, at the dock]
  robot.draw:   [none, nudge 6 0, nudge 58 -24 and in front, at 22 30]
  dock.lamp:    [dark, dark, dark, green]
  dock.draw:    [none, none, none, charging]

result: [robot.place, dock.lamp]

causes:
  - {effect: {robot.spot: in front of the chair}, needs: {robot.spot: against a chair leg}}
  - {effect: {robot.place: on dock}, needs: {robot.spot: in front of the chair}}
  - {effect: dock.lamp, needs: {robot.place: on dock}}

stages:
  t1: A round robot vacuum rolls in from the left, well short of a chair in its path. Beyond the chair, on the right, is an empty dock whose lamp is dark.
  t2: The robot has stopped on the left of the chair, its bumper against one leg. The dock's lamp is dark.
  t3: The robot has turned aside and is passing in front of the chair, close beside it, towards the unlit dock.
  t4: The robot is parked on the dock, and the dock's lamp glows green. The chair has not shifted.

action_only:
  result: The robot is parked on the dock.

variants:
  - scene: a living room with a pale laminate floor
    camera: low side view
    style: realistic photo
    cast:
      robot: a black robot vacuum
      chair: one oak dining chair
      dock: a white charging dock with a lamp on top
  - scene: a dentist's waiting room after hours
    camera: high three-quarter view
    style: realistic photo
    cast:
      robot: a white robot vacuum
      chair: one teal chair
      dock: a grey charging dock with a lamp on top
