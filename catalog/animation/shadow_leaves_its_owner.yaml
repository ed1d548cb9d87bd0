# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a shadow leaves its owner
subcategory: fantasy
difficulty: hard

entities:
  owner:  {role: actor, icon: standing, size: large, place: left, draw: "facing front, nudge 70 0"}
  wall:   {role: anchor, icon: plastered_wall, place: center, draw: "width 240, height 190"}
  shadow: {role: actor, icon: toon_shadow, place: on wall, draw: size 150}

states:
  owner.pose:      [standing still with arms down, standing still with arms down, standing still with arms down, standing still with arms down]
  shadow.feet:     [joined to the owner's feet, one pulled free, both free, both free]
  shadow.distance: [right beside the owner, leaning away, two steps away, at the far end of the wall]
  shadow.arms:     [down, any, down, one waving]
  shadow.draw:     [at 26 40, at 34 40 and turned 16, at 56 40, at 80 40 and waving]

result: [shadow.distance]

causes:
  - {effect: {shadow.distance: two steps away}, needs: {shadow.feet: both free}}

rule:
  text: Only the shadow moves. Its owner must stay standing still on one spot, with both arms down.
  keeps: [owner.pose]

stages:
  t1: The owner stands still, arms down, in front of a long, brightly lit wall. A matching shadow stands on the wall right beside the owner, joined at the feet.
  t2: The shadow leans away along the wall and has pulled one foot free. The owner has not moved.
  t3: The shadow stands on the wall two steps away, arms down and both feet free. The owner, still motionless, casts no shadow.
  t4: The free shadow is at the far end of the wall and waves one arm. The owner still stands on the same spot with arms down.

action_only:
  premise: Only the shadow may move.
  result: No shadow is joined to the owner. The shadow is well apart from the owner, or has left the picture.

variants:
  - scene: a school playground in low evening sun
    camera: wide view square on to the wall
    style: flat gouache animation
    cast:
      owner: a teenage Black boy in a red T-shirt
      wall: a cream rendered wall
      shadow: a crisp charcoal shadow of the boy
  - scene: a harbour lane lit by one street lamp
    camera: wide three-quarter view along the wall
    style: moody pencil-textured animation
    cast:
      owner: an elderly woman in a green coat and trousers
      wall: a pale yellow warehouse wall
      shadow: a navy shadow of the woman
