# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: mop around a sleeping cat
subcategory: cleaning
difficulty: medium

entities:
  owner:        {role: actor, icon: standing, size: large}
  mop:          {role: tool, icon: mop, place: held by owner}
  left_prints:  {role: target, icon: muddy_prints}
  cat:          {role: obstacle, icon: curled_cat, place: center, draw: bigger}
  right_prints: {role: target, icon: muddy_prints}
  bucket:       {role: bystander, icon: bucket, place: far left, draw: level 60}

states:
  owner.place:        [left of cat, left of cat, right of cat, right of cat]
  mop.head:           [clear of the mud, wiping left of the cat, wiping right of the cat, lifted]
  left_prints.place:  [left of cat, left of cat, gone, gone]
  right_prints.place: [right of cat, right of cat, right of cat, gone]
  cat.pose:           [curled up, curled up, curled up, curled up]
  cat.eyes:           [shut, shut, shut, shut]
  owner.gaze:         [any, cat, any, cat]
  left_prints.draw:   [none, faint, none, none]
  right_prints.draw:  [none, none, faint, none]

result: [left_prints.place, right_prints.place]

causes:
  - {effect: left_prints.place, needs: {mop.head: wiping left of the cat}}
  - {effect: right_prints.place, needs: {mop.head: wiping right of the cat}}

rule:
  text: The cat must not be touched or woken. It stays curled up on the same spot, with its eyes shut.
  keeps: [cat.pose, cat.eyes]

stages:
  t1: A cat sleeps curled up on the floor, with muddy prints to its left and to its right. The owner, on the left, holds a mop clear of them. A bucket is at the far left.
  t2: From the left, the owner watches the sleeping cat and wipes the mop over the left prints, which are fading. The right prints are untouched.
  t3: The left prints are gone. The owner has stepped round to the right of the sleeping cat and wipes the mop over the fading prints there.
  t4: The floor is clean and wet on both sides. The owner, on the right, lifts the mop and looks at the cat, still asleep on its dry patch.

action_only:
  action: mop up all the muddy prints on a floor
  premise: The cat must not be touched or woken.
  result: The muddy prints are gone from both sides of the cat, which lies on the same spot.

variants:
  - scene: a sunny boot room with pale tiles
    camera: high front view
    style: realistic photo
    cast:
      owner: a grey-haired man in a blue shirt
      mop: a red string mop
      left_prints: brown boot prints
      cat: a ginger cat
      right_prints: more brown boot prints
      bucket: a yellow bucket
  - scene: a townhouse hall with a cream lino floor
    camera: three-quarter view from the stairs, near enough to show the cat's face
    style: realistic photo
    cast:
      owner: a young Black woman in a green top
      mop: a wooden-handled cotton mop
      left_prints: dark brown shoe prints
      cat: a grey tabby cat
      right_prints: more dark brown shoe prints
      bucket: a steel bucket
