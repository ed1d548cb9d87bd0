# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: hang a picture on a nail
subcategory: hanging
difficulty: easy

entities:
  tenant:  {role: actor, icon: standing, size: large, place: left of wall, draw: nudge 60 0}
  wall:    {role: anchor, icon: skirted_wall, size: large, place: center}
  nail:    {role: anchor, icon: wall_nail, place: on wall, draw: "at 45 84, size 1, in front"}
  picture: {role: target, icon: corded_picture}
  chair:   {role: bystander, icon: chair, place: right}

states:
  picture.place: [under nail, held by tenant, on nail, on nail]
  picture.pose:  [standing on the floor, any, hanging crooked, hanging level]
  tenant.hand:   [any, any, on the picture's corner, lowered]
  tenant.gaze:   [any, nail, any, picture]
  picture.draw:  [at 50 50 and nudge 0 -120, nudge 4 22, at 50 50 and turned 14 and nudge -6 -26, at 50 50 and nudge 0 -26]

result: [picture.place, picture.pose]

causes:
  - {effect: {picture.place: on nail}, needs: {picture.place: held by tenant}}
  - {effect: {picture.pose: hanging level}, needs: {tenant.hand: on the picture's corner}}

stages:
  t1: A framed picture stands on the floor under one bare nail in the wall. The tenant stands to the left, and a chair to the right.
  t2: The tenant lifts the picture in both hands and looks up at the nail.
  t3: The picture hangs crooked by its cord from the nail. The tenant puts a hand to its lower corner.
  t4: The picture hangs level from the nail. The tenant, arms lowered, looks at it.

action_only:
  result: The picture hangs on the wall where the nail is, and no longer stands on the floor.

variants:
  - scene: a freshly painted hallway
    camera: slanting view along the wall that shows the tenant's profile
    style: realistic photo
    cast:
      tenant: a young woman with auburn hair in a denim shirt
      wall: a plain cream wall
      nail: one large black nail
      picture: a landscape in an oak frame, with a cord
      chair: a red chair
  - scene: an old panelled study with a herringbone floor
    camera: full-length three-quarter view
    style: realistic photo
    cast:
      tenant: an elderly Black man in a mustard waistcoat
      wall: a sage panelled wall
      nail: one large brass nail
      picture: a mountain scene in a gold frame, with a cord
      chair: a walnut chair
