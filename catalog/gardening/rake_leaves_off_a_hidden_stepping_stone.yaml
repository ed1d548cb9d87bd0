# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: rake leaves off a hidden stepping stone
subcategory: clearing
difficulty: medium

entities:
  gardener: {role: actor, icon: standing, place: left, draw: facing right}
  rake:     {role: tool, icon: leaf_rake}
  stone:    {role: target, icon: stepping_slab, place: right}
  leaves:   {role: obstacle, icon: fallen_leaves}
  birdbath: {role: bystander, icon: stone_birdbath, place: far right, draw: nudge -80 0}

states:
  rake.place:   [held by gardener, on leaves and held by gardener, on leaves and held by gardener, held by gardener]
  rake.draw:    [none, at 10 270, at 10 250, turned 30]
  leaves.place: [right, right, on stone, left of stone]
  leaves.shape: [a flat drift, a flat drift, bunched up, a heap]
  leaves.draw:  [nudge -88 0, nudge -88 0, at 0 76 and narrow, tall and narrow]
  stone.seen:   [hidden, hidden, partly, in full]

result: [stone.seen]

causes:
  - {effect: stone.seen, needs: {rake.place: on leaves}}

stages:
  t1: The gardener holds a rake to the left of a flat, thick drift of fallen leaves. A birdbath stands beyond the drift.
  t2: The gardener has reached out and set the rake's tines on the flat drift, near its far edge. The leaves lie on a stepping stone and hide all of it.
  t3: The rake is dragging the leaves towards the gardener and has bunched them up. Half of the round stone shows; leaves still lie on the rest.
  t4: The whole stone is bare, with the leaves in a heap to its left. The gardener holds the rake clear of them.

action_only:
  result: A stepping stone lies bare where the drift was, with the leaves raked aside.

variants:
  - scene: a moss garden under maples in November
    camera: side view from slightly above
    style: realistic photo
    cast:
      gardener: an elderly East Asian woman in an indigo jacket
      rake: a bamboo fan rake
      stone: one round granite stepping stone
      leaves: red maple leaves
      birdbath: one low stone birdbath
  - scene: a front lawn beneath an old beech
    camera: high three-quarter view
    style: realistic photo
    cast:
      gardener: a teenage boy in a red fleece
      rake: a green steel leaf rake
      stone: one round white stepping stone
      leaves: copper beech leaves
      birdbath: one iron birdbath
