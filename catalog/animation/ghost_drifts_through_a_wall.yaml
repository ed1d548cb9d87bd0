# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a ghost drifts through a wall
subcategory: fantasy
difficulty: hard

entities:
  stool: {role: bystander, icon: stool, place: far left}
  ghost: {role: actor, icon: toon_ghost, draw: facing right}
  wall:  {role: obstacle, icon: wall_edge_on, place: center}

states:
  ghost.place:        [left of wall, in wall, in wall, right of wall]
  ghost.seen:         [in full, partly, partly, in full]
  ghost.visible_part: [all of it, only its back half on the left, only its front half on the right, all of it]
  ghost.draw:         [nudge 0 35, at 18 47, at 112 47, nudge 0 35]
  wall.surface:       [unbroken, unbroken, unbroken, unbroken]

result: [ghost.place]

causes:
  - {effect: {ghost.place: right of wall}, needs: {ghost.place: in wall}}

rule:
  text: The ghost passes through solid things without harming them. The wall must stay unbroken, with no hole or door.
  keeps: [wall.surface]

stages:
  t1: A friendly ghost floats, whole, to the left of a thick, unbroken wall that is seen edge on. A stool stands on the ghost's side.
  t2: The ghost has sunk face first into the wall. Only its back half shows, on the left.
  t3: The ghost is coming out of the other side of the wall. Only its front half shows, on the right, and none of it remains on the left.
  t4: The whole ghost floats to the right of the wall, which is as unbroken as before.

action_only:
  start: A friendly ghost floats to the left of a thick wall that is seen edge on. A stool stands on the ghost's side.
  premise: The ghost has no solid body.

variants:
  - scene: the cellar of an old castle, cut away to show two rooms
    camera: straight side view with the wall in the middle
    style: flat cut-paper animation
    cast:
      stool: a wooden stool
      ghost: a round white sheet ghost
      wall: a grey stone wall
  - scene: the attic of a doll's house with its front open
    camera: slightly raised view of both sides of the wall
    style: felt stop-motion animation
    cast:
      stool: a blue three-legged stool
      ghost: a small mint ghost with a wavy hem
      wall: a red brick wall
