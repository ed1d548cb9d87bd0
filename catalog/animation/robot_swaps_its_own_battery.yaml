# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a robot swaps its own battery
subcategory: robot
difficulty: medium

entities:
  robot:       {role: actor, icon: toon_robot, place: left}
  crate:       {role: anchor, icon: crate, place: center, draw: "width 66, height 44"}
  old_battery: {role: target, icon: power_cell}
  new_battery: {role: target, icon: power_cell}

states:
  old_battery.place: [in robot, held by robot, on crate, on crate]
  old_battery.draw:  [at 37 40, none, none, none]
  new_battery.place: [on crate, on crate, held by robot, in robot]
  new_battery.draw:  [none, none, none, at 37 40]
  robot.bay:         [filled, empty, empty, filled]
  robot.level:       [almost empty on its gauge, almost empty on its gauge, almost empty on its gauge, full on its gauge]
  robot.pose:        [drooping, drooping, drooping, upright]
  robot.draw:        [level 0, level 0, level 0, level 0 and perky]

result: [robot.level]

causes:
  - {effect: robot.level, needs: {new_battery.place: in robot}}
  - {effect: robot.pose, needs: {new_battery.place: in robot}}

stages:
  t1: A drooping robot has a dull old battery in the open bay in its chest, under a gauge that is almost empty. A bright new battery stands on a crate.
  t2: The drooping robot holds the old battery, and its bay is empty. The gauge is almost empty, and the new battery is still on the crate.
  t3: The old battery stands on the crate. The robot, still drooping and its gauge almost empty, holds the new battery to one side of its empty bay.
  t4: The new battery is in the robot's bay and the gauge is full. The robot stands upright with shining eyes, and the old battery stays on the crate.

action_only:
  result: The new battery is in the robot and the old one is out. The gauge reads much fuller than at the start.

variants:
  - scene: an inventor's cluttered attic
    camera: eye-level front view
    style: soft-lit 3D cartoon
    cast:
      robot: a boxy silver robot with an aerial
      crate: a wooden crate
      old_battery: one dull grey battery
      new_battery: one bright green battery
  - scene: the cargo room of a spaceship
    camera: low three-quarter view
    style: flat retro cartoon with bold outlines
    cast:
      robot: a round-cornered teal robot
      crate: a white cargo crate
      old_battery: one rusty battery
      new_battery: one bright yellow battery
