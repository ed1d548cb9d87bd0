# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: fail to fit a cube in a round hole
subcategory: blocked action
difficulty: medium

entities:
  child: {role: actor, icon: sitting_on_floor, place: left}
  cube:  {role: target, icon: block, size: small, draw: size 11}
  box:   {role: obstacle, icon: round_hole_sorter, place: center}
  teddy: {role: bystander, icon: teddy, place: right}

states:
  cube.place:   [held by child, on box and held by child, on box and held by child, left of box]
  cube.pose:    [any, face down on the hole, corner down in the hole, flat on the floor]
  cube.form:    [whole cube, whole cube, whole cube, whole cube]
  box.contents: [empty, empty, empty, empty]
  child.gaze:   [box, any, any, cube]
  cube.draw:    [none, none, turned 45 and nudge 0 -3, none]
  child.draw:   [nudge 16 0, nudge 30 0, nudge 30 0, sad]

causes:
  - {effect: {cube.pose: corner down in the hole}, needs: {cube.place: held by child}}

rule:
  text: The cube is wider than the round hole. It keeps its shape and cannot go through, so the box stays empty.
  keeps: [box.contents, cube.form]

stages:
  t1: The child sits on the floor, holds a large cube, and looks at an empty clear-fronted box with one round hole in its lid. A teddy sits to the right.
  t2: The child presses the cube face down on the hole. Its corners rest on the lid of the box.
  t3: The child has turned the cube and pushes it corner down into the hole, where it jams with most of it above the lid.
  t4: The cube lies flat on the floor to the left of the empty box. The child frowns at it.

action_only:
  action: try to push a cube through a round hole
  premise: The cube is rigid, and wider than the round hole.
  result: The cube has not gone through the hole. It is on the lid, in the child's hands or put down outside the box.

variants:
  - scene: the toy corner of a day nursery
    camera: low front view, slightly above the lid
    style: realistic photo
    cast:
      child: a toddler with black curls in a yellow top
      cube: a red wooden cube
      box: a wooden box with a clear front
      teddy: a brown teddy bear
  - scene: a carpeted waiting room at a family surgery
    camera: three-quarter view showing the lid and the child's face
    style: realistic photo
    cast:
      child: a blond toddler in a green jumper
      cube: a blue plastic cube
      box: an orange plastic box with a clear front
      teddy: a white teddy bear
