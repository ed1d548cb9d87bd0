# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: release a bucket that is roped to a brick over a pulley
subcategory: "gears, belts and pulleys"
difficulty: easy
deciding_fact: what the bucket holds

entities:
  builder: {role: actor, icon: standing, place: left of pulley}
  pulley:  {role: tool, icon: site_gin_wheel, place: center, draw: "width 142, height 235"}
  bucket:  {role: target, icon: mortar_bucket, place: under pulley, draw: "width 41.5, height 50.8"}
  brick:   {role: target, icon: roped_brick, place: under pulley, draw: "width 30, height 16.5"}
  cone:    {role: bystander, icon: traffic_cone, place: right of pulley, draw: "size 60, width 28.8, height 36"}

states:
  builder.hand:  [gripping the rope, raised off the rope, lowered, lowered]
  builder.draw:  [reaching pulley, hand up, arms down, arms down]
  pulley.draw:   [ends even, right started, right halfway, right landed]
  bucket.load:   [nothing, nothing, nothing, nothing]
  bucket.height: [at hip height, a little above hip height, at chest height, at shoulder height or higher]
  bucket.draw:   [at 19 38.5, at 19 43.6, at 19 53.8, at 19 64.9]
  brick.height:  [at hip height, a little below hip height, at knee height, on the ground]
  brick.draw:    [at 62.7 31.5, at 62.7 26.4, at 62.7 16.2, at 62.7 5.1]

result: [bucket.height, brick.height]

causes:
  - {effect: bucket.height, needs: {builder.hand: raised off the rope}}
  - {effect: brick.height, needs: {builder.hand: raised off the rope}}

stages:
  t1: A rope runs over a free pulley, with a light bucket on its left end and one solid brick on its right end, both at hip height. A builder grips the rope, holding it still. The bucket is completely empty.
  t2: The builder's hand is raised off the rope. The brick has dropped a little below hip height, and the bucket has risen a little above it.
  t3: The builder's hand is lowered. The rope runs over the pulley, with the brick at knee height and the bucket at chest height.
  t4: The brick rests on the ground, and the empty bucket hangs at shoulder height or higher. The builder watches.

action_only:
  action: let go of a rope that runs over a pulley
  result: The brick has gone down and the bucket has gone up.

variants:
  - &staging
    scene: a roof repair site
    camera: front view, square on
    style: realistic photo
    cast:
      builder: a freckled woman in a green jacket and white helmet
      pulley: a big orange pulley on a steel frame
      bucket: a large black bucket of thin plastic
      brick: one red brick
      cone: an orange traffic cone
  - <<: *staging
    states:
      pulley.draw:   [ends even, left started, left halfway, left landed]
      bucket.load:   [a heap of sand, a heap of sand, a heap of sand, a heap of sand]
      bucket.height: [at hip height, a little below hip height, at knee height, on the ground]
      bucket.draw:   [at 19 38.5 and sand heaped, at 19 33.4 and sand heaped, at 19 23.1 and sand heaped, at 19 12.1 and sand heaped]
      brick.height:  [at hip height, a little above hip height, at chest height, at shoulder height or higher]
      brick.draw:    [at 62.7 31.5, at 62.7 36.6, at 62.7 46.8, at 62.7 57.9]
    stages:
      t1: A rope runs over a free pulley, with a light bucket on its left end and one solid brick on its right end, both at hip height. A builder grips the rope, holding it still. The bucket is heaped with sand.
      t2: The builder's hand is raised off the rope. The bucket has dropped a little below hip height, and the brick has risen a little above it.
      t3: The builder's hand is lowered. The rope runs over the pulley, with the bucket at knee height and the brick at chest height.
      t4: The bucket of sand rests on the ground, and the brick hangs at shoulder height or higher. The builder watches.
    action_only:
      result: The bucket has gone down and the brick has gone up.
