# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pull a trestle from under a loaded plank
subcategory: what holds what up
difficulty: medium
deciding_fact: where the bucket stands on the plank

entities:
  builder: {role: actor, icon: standing, place: on stands, draw: "size 150, facing left"}
  stands:  {role: anchor, icon: trestle_pair, place: center, draw: "size 250, width 121, height 44.5"}
  trestle: {role: tool, icon: loose_trestle, place: on stands, draw: "size 120, width 31, height 44.5"}
  plank:   {role: target, icon: seesawing_plank, place: on stands, draw: "size 110, width 180, height 5"}
  bucket:  {role: target, icon: sand_filled_bucket, place: on stands, draw: "size 90, width 36, height 39"}

states:
  trestle.position: [under the plank's right end, under the very tip of the plank, clear of the plank, clear of the plank]
  builder.grip:     [off the trestle, on the trestle, on the trestle, off the trestle]
  plank.pose:       [level on three trestles, level on three trestles, level on two trestles, level on two trestles]
  bucket.position:  [on the plank between the left and middle trestles, on the plank between the left and middle trestles, on the plank between the left and middle trestles, on the plank between the left and middle trestles]
  builder.icon:     [standing, bending, bending, standing]
  builder.draw:     [at 175.6 1.1, "at 200.4 1.1, reaching trestle", "at 216.9 1.1, reaching trestle", at 216.9 1.1]
  trestle.draw:     [at 136 50.1, at 150.8 50.1, at 175.6 50.1, at 182.2 50.1]
  plank.draw:       [at 74.8 105.6, at 74.8 105.6, at 74.8 105.6, at 74.8 105.6]
  bucket.draw:      [at 50 155.1, at 50 155.1, at 50 155.1, at 50 155.1]

result: [plank.pose]

causes:
  - {effect: plank.pose, needs: {trestle.position: clear of the plank}}
  - {effect: trestle.position, needs: {builder.grip: on the trestle}}

stages:
  t1: "A light, loose plank lies on three trestles: one at each end, and one just right of its middle. A heavy bucket stands on the plank midway between the left and middle trestles. A builder waits at the right."
  t2: The builder has slid the right trestle out to the very tip of the plank, which is still level.
  t3: The builder has drawn the trestle clear. The plank stays level under the bucket.
  t4: The builder stands back, hands free. The plank lies level on two trestles, its right end jutting out, and the bucket has not moved.

action_only:
  action: pull away the right trestle, touching nothing else
  result: The plank lies level on two trestles, and the bucket is still up on it.

variants:
  - &staging
    scene: a workshop
    camera: wide front view
    style: realistic photo
    cast:
      builder: a young South Asian woman in a green shirt
      stands: two grey trestles, left and middle
      trestle: one orange trestle, right
      plank: one pine plank
      bucket: one blue bucket of sand
  - <<: *staging
    states:
      plank.pose:      [level on three trestles, level on three trestles, tipping down to the right, right end on the floor]
      bucket.position: [on the plank's right end, on the plank's right end, sinking with the plank's right end, on the floor]
      plank.draw:      [at 74.8 105.6, at 74.8 105.6, "at 74.8 105.6, tipping", "at 74.8 105.6, tipped"]
      bucket.draw:     [at 134.3 155.1, at 134.3 155.1, "at 140.1 120.2, turned 17", "at 152.5 41.6, turned 80"]
    stages:
      t1: "A light, loose plank lies on three trestles: one at each end, and one just right of its middle. A heavy bucket stands on the plank at its far right end. A builder waits at the right."
      t3: The builder has drawn the trestle clear. The plank tips over the middle trestle, and the bucket sinks with its right end.
      t4: The builder stands back, hands free. The plank's right end is on the floor and its left end in the air. The bucket has slid off.
    action_only:
      result: The plank has tipped down to the right, and the bucket has come down too.
