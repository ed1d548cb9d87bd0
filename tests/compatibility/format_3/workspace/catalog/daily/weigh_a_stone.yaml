action: put a stone in a pan of a scale
subcategory: balance
difficulty: easy
deciding_fact: which pan the stone is held over
entities:
  seller: {role: actor}
  scale: {role: target}
  stone: {role: tool}
  mug: {role: bystander}
states:
  stone.place: [held by seller, in scale, in scale, in scale]
  scale.tilt: [level, level, a little down at the left, far down at the left]
result: [scale.tilt]
causes:
  - {effect: scale.tilt, needs: {stone.place: in scale}}
stages:
  t1: The seller holds a stone over the left pan of a level scale. A mug stands nearby.
  t2: The stone has just been set in the left pan.
  t3: The left pan has sunk a little.
  t4: The left pan is far down, and the right pan is up.
action_only:
  result: The left pan is down.
variants:
  - &staging
    scene: a market stall
    camera: front view
    style: realistic photo
    cast: {seller: a woman in a green apron, scale: a brass scale, stone: one grey stone, mug: a white mug}
  - <<: *staging
    states:
      scale.tilt: [level, level, a little down at the right, far down at the right]
    stages:
      t1: The seller holds a stone over the right pan of a level scale. A mug stands nearby.
      t2: The stone has just been set in the right pan.
      t3: The right pan has sunk a little.
      t4: The right pan is far down, and the left pan is up.
    action_only:
      result: The right pan is down.
