# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: turn the drum of a well by a quarter turn
subcategory: "gears, belts and pulleys"
difficulty: hard
deciding_fact: which side of the drum the rope hangs from

entities:
  farmer: {role: actor, icon: standing, place: right of drum, draw: "reaching drum, nudge 14 0"}
  drum:   {role: tool, icon: end_on_windlass, place: center, draw: "width 55, height 179.5"}
  bucket: {role: target, icon: bucket, place: behind drum, draw: "size 60, width 29.2, height 34"}
  well:   {role: anchor, icon: low_well_wall, place: under drum, draw: "width 100, height 34, at 50 9.5"}

states:
  farmer.hand:   [gripping the handle, gripping the handle, gripping the handle, gripping the handle]
  drum.rope:     [hanging from the left edge, hanging from the left edge, hanging from the left edge, hanging from the left edge]
  drum.handle:   [at the top, a little right of the top, most of the way to the right side, at the right side]
  drum.draw:     [handle up and left handle up, handle third and left handle third, handle two thirds and left handle two thirds, handle round and left handle round]
  bucket.height: [midway between drum and well, a little above midway, well above midway, just below the drum]
  bucket.draw:   [at 2.7 42.3, at 2.7 49.6, at 2.7 56.8, at 2.7 64.1]

result: [bucket.height]

causes:
  - {effect: drum.handle, needs: {farmer.hand: gripping the handle}}
  - {effect: bucket.height, needs: {drum.handle: a little right of the top}}

stages:
  t1: A well's drum is seen end on, as a circle. A farmer grips a handle at its top. A bucket hangs midway between drum and well. Its rope, wound round the drum, hangs from the circle's left edge.
  t2: The farmer has moved the handle a little right of the top. The rope at the drum's left edge winds on, and the bucket is a little above midway.
  t3: The farmer has the handle most of the way to the drum's right side. The bucket is well above midway.
  t4: The farmer holds the handle at the right side of the drum. The bucket hangs just below the drum on a short rope.

action_only:
  action: move a drum's handle a quarter turn, from the top to the picture's right
  result: The bucket hangs higher than at the start, on a shorter rope.

variants:
  - &staging
    scene: a village green
    camera: front view, along the drum's axle
    style: realistic photo
    cast:
      farmer: a young Arab man in a white shirt
      drum: a thick wooden drum with a blue handle
      bucket: one red bucket
      well: a low stone well
  - <<: *staging
    states:
      drum.rope:     [hanging from the right edge, hanging from the right edge, hanging from the right edge, hanging from the right edge]
      drum.draw:     [handle up and right handle up, handle third and right handle third, handle two thirds and right handle two thirds, handle round and right handle round]
      bucket.height: [midway between drum and well, a little below midway, just above the well, in the mouth of the well]
      bucket.draw:   [at 97.3 42.3, at 97.3 35.1, at 97.3 27.9, at 97.3 20.6]
    stages:
      t1: A well's drum is seen end on, as a circle. A farmer grips a handle at its top. A bucket hangs midway between drum and well. Its rope, wound round the drum, hangs from the circle's right edge.
      t2: The farmer has moved the handle a little right of the top. The rope at the drum's right edge pays out, and the bucket is a little below midway.
      t3: The farmer has the handle most of the way to the drum's right side. The bucket is just above the well.
      t4: The farmer holds the handle at the right side of the drum. The bucket hangs in the mouth of the well on a long rope.
    action_only:
      result: The bucket hangs lower than at the start, on a longer rope.
