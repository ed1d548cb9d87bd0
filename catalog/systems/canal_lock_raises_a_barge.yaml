# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a canal lock raises a barge
subcategory: waterway
difficulty: hard

entities:
  lock:     {role: container, icon: swing_gate_lock, place: center}
  barge:    {role: target, icon: canal_barge, draw: facing right}
  lifebuoy: {role: bystander, icon: lifebuoy_post, place: far right, draw: "size 90, nudge -90 175"}

states:
  lock.lower_gates: [open, shut, shut, shut]
  lock.upper_gates: [shut, shut, shut, open]
  lock.level:       [low, half full, full, full]
  lock.draw:        [lower open, midway, brimming, brimming and upper open]
  barge.place:      [in lock, in lock, in lock, any]
  barge.height:     [deep between the walls, halfway up the walls, level with the upper canal, level with the upper canal]
  barge.draw:       [at 45 46, at 45 66, at 45 86, at 56 86]

result: [barge.height]

causes:
  - {effect: lock.level, needs: {lock.lower_gates: shut}}
  - {effect: barge.height, needs: {lock.level: half full}}
  - {effect: {lock.upper_gates: open}, needs: {lock.level: full}}

stages:
  t1: A barge floats on low water, deep between the walls of a lock. The lower gates, on the left, are open; the upper gates, on the right, are shut against the high canal. A lifebuoy hangs on a post above.
  t2: Both pairs of gates are shut, and water churns in from the upper end. The lock is half full, and the barge has risen halfway up the walls.
  t3: The lock is full and still, with all its gates shut. The barge floats in it, level with the upper canal.
  t4: The upper gates are open and the barge is gliding out of the full lock, level with the upper canal. The lower gates stay shut.

action_only:
  result: The water in the lock has risen to the level of the upper canal, and the barge floats at that level.

variants:
  - scene: a grassy towpath beside a country canal in Shropshire
    camera: high side view, looking down into the lock
    style: realistic photo
    cast:
      lock: a stone lock with oak gates
      barge: a green narrowboat
      lifebuoy: one orange lifebuoy
  - scene: an old industrial quay among brick mills
    camera: steep three-quarter view from a rooftop
    style: realistic photo
    cast:
      lock: a concrete lock with steel gates
      barge: a red cargo barge
      lifebuoy: one red and white lifebuoy
