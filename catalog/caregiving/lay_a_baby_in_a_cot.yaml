# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: lay a baby in a cot
subcategory: infant care
difficulty: medium

entities:
  parent: {role: actor, icon: standing, size: large, place: left}
  baby:   {role: actor, icon: lying, draw: baby}
  cot:    {role: container, icon: nursery_cot, size: large, place: right of parent}
  teddy:  {role: bystander, icon: teddy, place: far right}

states:
  baby.place:     [held by parent, above cot and held by parent, in cot and held by parent, in cot]
  baby.pose:      [upright at the shoulder, on the back, on the back, on the back]
  parent.posture: [upright, any, bent over the rail, upright]
  parent.gaze:    [any, baby, baby, baby]
  baby.icon:      [standing, lying, lying, lying]
  baby.draw:      [nudge -4 2 and facing left, nudge -30 -12, nudge -6 0, asleep and nudge -6 0]
  parent.draw:    [none, both hands and nudge 22 0, both hands and nudge 18 0, none]

result: [baby.place]

causes:
  - {effect: {baby.place: in cot}, needs: {parent.posture: bent over the rail}}

stages:
  t1: The parent stands beside an empty cot, holding a baby in a sleepsuit upright against one shoulder. A teddy sits on the floor.
  t2: The parent holds the baby face up above the cot, one hand under the head, and looks down at the baby.
  t3: Bent over the rail and watching the baby, the parent sets the baby face up on the mattress. Both hands are still underneath.
  t4: The baby lies face up in the cot. The parent has straightened up with empty hands and looks down at the baby.

variants:
  - scene: a nursery with the blind half drawn
    camera: full-length side view from just above the rail
    style: realistic photo
    cast:
      parent: a South Asian man in a navy jumper
      baby: a baby in a yellow sleepsuit
      cot: a white slatted cot with a bare mattress
      teddy: a brown teddy bear
  - scene: the guest bedroom of a holiday cottage
    camera: high three-quarter view
    style: realistic photo
    cast:
      parent: a woman with auburn hair in a grey top
      baby: a baby in a green sleepsuit
      cot: a pine cot with a fitted sheet
      teddy: a grey teddy bear
