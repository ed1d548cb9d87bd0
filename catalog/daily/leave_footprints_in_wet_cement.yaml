# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: leave footprints in wet cement
subcategory: mishap
difficulty: hard

entities:
  walker:             {role: actor, icon: walking}
  phone:              {role: tool, icon: phone, place: held by walker}
  slab:               {role: target, icon: wet_slab, place: center, draw: nudge 0 -30}
  prints_left_behind: {role: target, icon: sunken_print, place: on slab, draw: in a row}
  bucket:             {role: bystander, icon: bucket, place: far right}

states:
  walker.place:             [left of slab, on slab, on slab, right of slab]
  walker.icon:              [walking, walking, walking, standing]
  walker.draw:              [facing right, at 50 40 and facing right, at 76 40 and facing right, facing left and surprised]
  walker.gaze:              [phone, phone, phone, prints_left_behind]
  prints_left_behind.count: [0, 1, 2, 4]
  prints_left_behind.draw:  [any, at 18 46, at 28 46, at 50 46 and scale 1.15]

result: [prints_left_behind.count]

causes:
  - {effect: prints_left_behind.count, needs: {walker.place: on slab}}

stages:
  t1: The walker, eyes on a phone, is about to step from the left onto a smooth, unmarked slab of wet cement. A bucket stands beyond the slab.
  t2: Still looking at the phone, the walker is on the slab, and has left one deep footprint behind.
  t3: A step further across the slab, the walker has not looked up from the phone. Two footprints now show in the cement behind.
  t4: The walker stands to the right of the slab, phone in hand, and stares back at a line of four footprints across it.

action_only:
  action: walk across a slab of wet cement
  result: A trail of sunken footprints marks the slab where the walker has stepped.

variants:
  - scene: a half-relaid pavement in a shopping street
    camera: high side view
    style: realistic photo
    cast:
      walker: a young man in a red hoodie
      phone: a black phone
      slab: a glistening grey slab in a timber frame
      prints_left_behind: {text: deep trainer prints, colour: charcoal}
      bucket: one yellow builder's bucket
  - scene: a new driveway on a housing estate
    camera: steep three-quarter view from a porch roof
    style: realistic photo
    cast:
      walker: a middle-aged woman in a teal suit
      phone: a white phone
      slab: {text: a freshly poured slab between boards, colour: grey}
      prints_left_behind: {text: deep boot prints, colour: charcoal}
      bucket: one black bucket
