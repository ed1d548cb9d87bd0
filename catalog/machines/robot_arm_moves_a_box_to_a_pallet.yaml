# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a robot arm moves a box to a pallet
subcategory: robotics
difficulty: easy

entities:
  conveyor: {role: anchor, icon: conveyor, place: left, draw: "width 100, height 50"}
  robot:    {role: tool, icon: packing_robot, place: center}
  pallet:   {role: anchor, icon: shipping_pallet, place: right}
  box:      {role: target, icon: box}

states:
  box.place:     [on conveyor, on conveyor and held by robot, above pallet and held by robot, on pallet]
  box.draw:      [facing right, facing right, at 50 570, none]
  robot.gripper: [open, closed, closed, open]
  robot.draw:    [ready, gripping, swung, released]

result: [box.place]

causes:
  - {effect: {box.place: above pallet and held by robot}, needs: {robot.gripper: closed}}

stages:
  t1: A box rests on a stopped conveyor. The robot holds its open gripper above the box, and an empty pallet lies on its other side.
  t2: The robot has lowered its gripper and closed it on both sides of the box, which is still on the conveyor.
  t3: The robot has swung round and holds the box in its closed gripper above the pallet. The conveyor is empty.
  t4: The box stands on the pallet. The robot has opened its gripper and lifted it clear.

variants:
  - scene: the dispatch hall of a parcel warehouse
    camera: wide front view
    style: realistic photo
    cast:
      conveyor: a black belt conveyor
      robot: an orange industrial robot arm with a two-jaw gripper
      pallet: a pale wooden pallet
      box: one plain cardboard box
  - scene: the packing end of a biscuit factory
    camera: high three-quarter view
    style: realistic photo
    cast:
      conveyor: a steel roller conveyor
      robot: a white six-jointed robot arm with padded jaws
      pallet: a blue plastic pallet
      box: one plain red carton
