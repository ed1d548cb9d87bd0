# Drafted from the idea daily: put a weight in a pan
# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
drafted_by: "made-up/judge"
action: put a weight in a pan of a scale
subcategory: balance
difficulty: easy
deciding_fact: which pan the weight is held over
entities:
  seller: {role: actor}
  scale: {role: target}
  weight: {role: tool}
  mug: {role: bystander}
states:
  weight.place: [held by seller, in scale, in scale, in scale]
  scale.tilt: [level, level, a little down at the left, far down at the left]
result: [scale.tilt]
causes:
  - {effect: scale.tilt, needs: {weight.place: in scale}}
stages:
  t1: The seller holds a weight over the left pan of a level scale. A mug stands nearby.
  t2: The weight has just been set in the left pan.
  t3: The left pan has sunk a little.
  t4: The left pan is far down, and the right pan is up.
action_only:
  result: The left pan is down.
variants:
  - &staging
    scene: a market stall
    camera: front view
    style: realistic photo
    cast: {seller: a woman in a green apron, scale: a brass scale, weight: one grey weight, mug: a white mug}
  - <<: *staging
    states:
      scale.tilt: [level, level, a little down at the right, far down at the right]
    stages:
      t1: The seller holds a weight over the right pan of a level scale. A mug stands nearby.
      t2: The weight has just been set in the right pan.
      t3: The right pan has sunk a little.
      t4: The right pan is far down, and the left pan is up.
    action_only:
      result: The right pan is down.

# Mend these findings, then remove this comment.
# line 19: near-duplicate: the stages are nearly those of catalog/daily/weigh_a_stone.yaml. Remove one, or make it a different action with different stages.
# line 22: repeated-sentence: t3 repeats a sentence of catalog/daily/weigh_a_stone.yaml. Say what is seen in this action.
# line 23: repeated-sentence: t4 repeats a sentence of catalog/daily/weigh_a_stone.yaml. Say what is seen in this action.
