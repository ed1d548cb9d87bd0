# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a wet dog shakes itself dry
subcategory: grooming
difficulty: easy

entities:
  dog:    {role: actor, icon: shaking_dog, place: beside wall, draw: "facing right, in front"}
  wall:   {role: target, icon: splashed_wall, place: center}
  bucket: {role: bystander, icon: bucket, place: left of wall}

states:
  dog.motion:   [still, shaking its head, shaking its whole body, still]
  dog.coat:     [soaked and flat, soaked and flat, standing out in spikes, fluffy]
  dog.draw:     [dripping and nudge -124 0, head shake and nudge -124 0, head shake and body shake and nudge -124 0, nudge -124 0]
  wall.surface: [dry, a few spots, spotted all over, spotted all over]
  wall.draw:    [none, few spots, many spots, many spots]

result: [dog.coat, wall.surface]

causes:
  - {effect: wall.surface, needs: {dog.motion: shaking its head}}
  - {effect: dog.coat, needs: {dog.motion: shaking its whole body}}

stages:
  t1: A dog stands still and dripping close to a dry wall, its coat soaked and flat. A bucket stands to the left of the wall.
  t2: The dog shakes its head, ears flying, and a few drops spot the wall. The coat on its body is still soaked and flat.
  t3: The dog's whole body twists in a halo of spray, with its coat standing out in spikes. The wall is spotted all over.
  t4: The dog stands still with a fluffy coat. The wall beside it is spotted all over with water.

action_only:
  action: a wet dog shakes itself hard beside a wall
  result: The wall is spattered with water. The dog's coat is ruffled or fluffy, and no longer lies flat.

variants:
  - scene: a paved back yard after the dog's bath
    camera: side view at the dog's height
    style: realistic photo
    cast:
      dog: {text: a long-haired red setter, colour: rust}
      wall: a short stretch of cream painted wall
      bucket: one blue bucket
  - scene: the wash room of a boarding kennels
    camera: low three-quarter view
    style: realistic photo
    cast:
      dog: a shaggy grey sheepdog
      wall: a matt mint partition wall
      bucket: one steel bucket
