# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: saw a plank to length
subcategory: woodwork
difficulty: easy

entities:
  bucket:    {role: bystander, icon: bucket, place: far left}
  trestle:   {role: anchor, icon: saw_trestle, size: large, place: center}
  carpenter: {role: actor, icon: standing, size: large, place: behind trestle, draw: "at 56 0, facing right"}
  plank:     {role: target, icon: pencilled_plank, place: on trestle, draw: at 72 110}
  offcuts:   {role: target, icon: plank_offcut, size: small, place: right of trestle, draw: "nudge 16 0"}
  saw:       {role: tool, icon: saw}

states:
  plank.end:     [marked, notched, nearly through, cut off]
  offcuts.count: [1, 1, 1, 2]
  saw.place:     [held by carpenter, in plank and held by carpenter, in plank and held by carpenter, held by carpenter]
  saw.draw:      [nudge 0 22, at 73 200 and turned 50 and in front, at 76 110 and turned 55 and in front, nudge 0 22]

result: [plank.end, offcuts.count]

causes:
  - {effect: plank.end, needs: {saw.place: in plank}}
  - {effect: offcuts.count, needs: {plank.end: cut off}}

stages:
  t1: A plank lies on a trestle, with its right end overhanging and marked by a thick pencil line. Behind it, the carpenter holds a saw. One short offcut lies on the ground to the right, and a bucket stands at the left.
  t2: The carpenter has started the saw in the plank, cutting a shallow notch on the line. One offcut lies on the ground.
  t3: The carpenter drives the saw nearly through the plank, and the end droops. There is still one offcut on the ground.
  t4: The end is cut off, and two offcuts lie on the ground. The carpenter holds the saw clear of the shortened plank.

action_only:
  action: saw the marked end off a plank, with nobody holding that end
  result: The plank is shorter, and two offcuts lie on the ground.

variants:
  - scene: a back garden where new decking is being laid
    camera: full-length front view from a little above the plank
    style: realistic photo
    cast:
      bucket: a black bucket
      trestle: a broad grey trestle
      carpenter: a middle-aged woman with blonde hair in a green shirt
      plank: a pale wooden plank
      offcuts: short wooden offcuts of the same width
      saw: a steel hand saw
  - scene: the scenery workshop of a repertory theatre
    camera: three-quarter view from the overhanging end
    style: realistic photo
    cast:
      bucket: a red bucket
      trestle: a broad yellow trestle
      carpenter: a young Black man in a blue T-shirt
      plank: an oak plank
      offcuts: short oak offcuts of the same width
      saw: a long steel panel saw
