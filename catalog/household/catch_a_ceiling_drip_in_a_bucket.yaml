# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: catch a ceiling drip in a bucket
subcategory: water
difficulty: medium

entities:
  tenant:   {role: actor, icon: standing, size: large, place: left}
  puddle:   {role: target, icon: puddle, place: center}
  ceiling:  {role: anchor, icon: leaking_ceiling, place: above puddle, draw: "at 50 50, nudge 0 185"}
  bucket:   {role: container, icon: bucket, draw: "fill water, bigger"}
  armchair: {role: bystander, icon: easy_chair, place: right}

states:
  bucket.place: [held by tenant, on puddle and held by tenant, on puddle, on puddle]
  bucket.level: [empty, empty, a quarter full, nearly full]
  puddle.drips: [landing in it, caught above it, caught above it, caught above it]
  puddle.size:  [small, any, small, small]
  tenant.gaze:  [ceiling, bucket, ceiling, bucket]
  tenant.icon:  [standing, crouching, standing, standing]

result: [bucket.level]

causes:
  - {effect: puddle.drips, needs: {bucket.place: on puddle}}
  - {effect: bucket.level, needs: {puddle.drips: caught above it}}

stages:
  t1: Water drips from a damp patch in the ceiling into a small puddle. The tenant holds an empty bucket and looks up. An armchair stands to the right.
  t2: The tenant crouches, eyes on the empty bucket, and sets it on the small puddle, right under the falling drips.
  t3: The drips fall into the bucket, which is a quarter full. The puddle round its base is no larger, and the tenant looks up at the ceiling.
  t4: The tenant looks down at the bucket, now nearly full and still catching the drips. The puddle round its base is as small as before.

action_only:
  result: The bucket stands under the leak, and water has collected in it.

variants:
  - scene: a top-floor sitting room during a downpour
    camera: wide front view that takes in the ceiling
    style: realistic photo
    cast:
      tenant: a young bearded man in a mustard jumper
      puddle: a puddle of rainwater on floorboards
      ceiling: a white ceiling with a brown damp patch
      bucket: a clear plastic bucket
      armchair: a maroon armchair
  - scene: a flat-roofed extension in a thaw
    camera: wide three-quarter view from the height of the lintel
    style: realistic photo
    cast:
      tenant: an elderly South Asian woman in a teal cardigan
      puddle: a puddle of meltwater on tiles
      ceiling: a low cream ceiling with a stained crack
      bucket: a see-through grey pail
      armchair: a green armchair
