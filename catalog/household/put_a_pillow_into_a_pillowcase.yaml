# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: put a pillow into a pillowcase
subcategory: bedding
difficulty: medium

entities:
  guest:      {role: actor, icon: standing, size: large, place: left}
  bed:        {role: anchor, icon: stripped_bed, size: large, place: center}
  pillow:     {role: target, icon: bed_pillow}
  pillowcase: {role: container, icon: pillow_slip}
  teddy:      {role: bystander, icon: teddy, place: on bed, draw: at 88 112}

states:
  pillow.place:     [held by guest, in pillowcase and held by guest, in pillowcase, in pillowcase]
  pillow.seen:      [in full, partly, partly, hidden]
  pillowcase.place: [on bed, on bed and held by guest, held by guest, on bed]
  pillowcase.shape: [flat, half filled, nearly filled, plump]
  pillowcase.draw:  [at 45 92, at 34 112, nudge 14 0, at 45 112]
  pillow.draw:      [none, at 5 50, at 28 50, at 50 50]
  pillowcase.icon:  [flat_pillowcase, pillow_slip, pillow_slip, pillow_slip]

result: [pillow.seen, pillowcase.shape]

causes:
  - {effect: pillow.seen, needs: {pillow.place: in pillowcase}}
  - {effect: pillowcase.shape, needs: {pillow.place: in pillowcase and held by guest}}

stages:
  t1: The guest holds a bare white pillow. An empty pillowcase lies flat on the bed, and a teddy sits at the foot.
  t2: The guest holds the pillowcase open on the bed and pushes the pillow halfway into it.
  t3: The guest lifts the pillowcase by its open end and shakes it. It is nearly filled, with only a white strip of pillow showing.
  t4: The pillowcase lies plump on the bed, and none of the pillow inside it can be seen.

action_only:
  result: The pillow is inside the pillowcase, which is plump with it.

variants:
  - scene: a spare bedroom with floral wallpaper
    camera: high side view
    style: realistic photo
    cast:
      guest: a middle-aged man with glasses in a grey jumper
      bed: a single bed with a yellow cover
      pillow: a white feather pillow
      pillowcase: a navy cotton pillowcase
      teddy: a brown teddy bear
  - scene: a child's room in a timber holiday chalet
    camera: three-quarter view from the foot of the bed
    style: realistic photo
    cast:
      guest: a teenage girl with black hair in an orange top
      bed: a low bed with a green cover
      pillow: a white quilted pillow
      pillowcase: a red flannel pillowcase
      teddy: a grey teddy bear
