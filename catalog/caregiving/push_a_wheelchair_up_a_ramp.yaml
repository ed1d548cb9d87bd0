# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: push a wheelchair up a ramp
subcategory: mobility
difficulty: easy

entities:
  ramp:       {role: anchor, icon: porch_ramp, size: large, place: center, draw: width 400}
  wheelchair: {role: target, icon: wheelchair, draw: facing right}
  rider:      {role: actor, icon: sitting, size: large, place: on wheelchair, draw: facing right}
  helper:     {role: actor, icon: standing, size: large, draw: "facing right, reaching wheelchair, both hands"}
  planter:    {role: bystander, icon: potted_plant, place: far right}

states:
  wheelchair.place:    [left of ramp, on ramp, on ramp, on ramp]
  wheelchair.position: [at ground level, just off the ground, halfway up, at the top]
  helper.place:        [left of wheelchair, left of ramp, on ramp, on ramp]
  helper.posture:      [upright, leaning forward, leaning forward, upright]
  helper.icon:         [standing, pushing, pushing, standing]
  wheelchair.draw:     [nudge 130 0, at 38 54 and turned -8, at 58 68 and turned -10 and nudge 0 7, at 89 82 and nudge 0 14]
  helper.draw:         [nudge 130 0, nudge 110 0, at 32 6, at 70 27]

result: [wheelchair.position]

causes:
  - {effect: wheelchair.position, needs: {helper.posture: leaning forward}}

stages:
  t1: The rider sits in a wheelchair at the foot of a ramp that rises to the right. The helper stands upright behind, holding the handles. A planter is at the far right.
  t2: The helper, still on the level, leans forward and pushes. The wheelchair is on the first part of the ramp, just off the ground.
  t3: The wheelchair and its rider are halfway up the ramp. The helper strides up behind, leaning hard on the handles.
  t4: The wheelchair stands on the level top of the ramp, the rider still seated. The helper is upright again on the ramp behind it.

action_only:
  result: The wheelchair is at the top of the ramp, with the rider still seated in it.

variants:
  - scene: the front porch of a red-brick bungalow
    camera: wide side view
    style: realistic photo
    cast:
      ramp: a timber ramp with a handrail on its far side
      wheelchair: a blue manual wheelchair
      rider: an elderly man in a green jacket
      helper: a young woman in a yellow jumper
      planter: a potted bay tree
  - scene: the paved forecourt of a town library
    camera: low wide view from across the pavement
    style: realistic photo
    cast:
      ramp: a concrete ramp with a steel rail
      wheelchair: a red manual wheelchair
      rider: a young Black woman in a purple coat
      helper: a grey-haired man in a white shirt
      planter: a potted box shrub
