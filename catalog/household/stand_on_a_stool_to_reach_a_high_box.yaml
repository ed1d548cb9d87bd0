# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: stand on a stool to reach a high box
subcategory: reaching
difficulty: medium

entities:
  stool:  {role: tool, icon: stool}
  tenant: {role: actor, icon: standing, size: large}
  shelf:  {role: anchor, icon: shelf, place: center, draw: nudge 0 100}
  box:    {role: target, icon: box, draw: size 26}
  vase:   {role: bystander, icon: vase, place: on shelf and right}

states:
  tenant.place: [under shelf, under shelf, on stool, beside stool]
  tenant.hands: [stretched up short of the box, any, gripping the box, any]
  tenant.gaze:  [box, stool, box, any]
  stool.place:  [far left, under shelf and held by tenant, under shelf, under shelf]
  box.place:    [on shelf and left, on shelf and left, on shelf and left and held by tenant, held by tenant]
  tenant.icon:  [standing, bending, standing, standing]
  tenant.draw:  [arms up, none, none, none]

result: [box.place]

causes:
  - {effect: {tenant.hands: gripping the box}, needs: {tenant.place: on stool}}
  - {effect: {box.place: held by tenant}, needs: {tenant.hands: gripping the box}}

stages:
  t1: The tenant stands under a high shelf, looking up at a box on it with hands stretched well short. A vase is on the shelf too, and a stool is at the far left.
  t2: The tenant bends under the shelf, eyes on the stool, and sets it down there. The box is still on the shelf.
  t3: The tenant stands on the stool under the shelf, looks at the box and grips it where it sits.
  t4: The tenant is back on the floor beside the stool, holding the box. The stool is still under the shelf, where only the vase is left.

action_only:
  action: use a stool to fetch a box down from a high shelf
  result: The box is off the shelf, in the tenant's hands or set down below.

variants:
  - scene: a high-ceilinged box room
    camera: wide view that shows the tenant's profile
    style: realistic photo
    cast:
      stool: a sturdy wooden stool
      tenant: a short woman with black hair in a red jumper
      shelf: a white shelf near the ceiling
      box: a blue hat box
      vase: a green vase
  - scene: the walk-in linen cupboard of a rectory
    camera: full-length three-quarter view
    style: realistic photo
    cast:
      stool: a broad grey step stool
      tenant: a bald man with glasses in a yellow shirt
      shelf: a high oak shelf
      box: a cardboard shoe box
      vase: a purple vase
