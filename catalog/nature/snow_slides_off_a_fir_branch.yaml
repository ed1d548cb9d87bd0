# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: snow slides off a fir branch
subcategory: snow
difficulty: easy

entities:
  trunk:  {role: anchor, icon: tall_trunk, place: left, draw: "crowned, snowing"}
  branch: {role: target, icon: fir_bough, place: on trunk, draw: at 242 62}
  heap:   {role: target, icon: heap, draw: size 32}
  rock:   {role: bystander, icon: rock, size: small, place: left of trunk}

states:
  branch.snow: [a thin dusting, a thick load, sliding off the tip, all gone]
  branch.pose: [level, bent down, bent steeply down, level]
  branch.draw: [dusted, sagging, drooping, none]
  heap.place:  [gone, gone, any, under branch]
  heap.draw:   [any, any, any, at 70 -230]

result: [branch.snow, heap.place]

causes:
  - {effect: branch.pose, needs: {branch.snow: a thick load}}
  - {effect: {branch.snow: sliding off the tip}, needs: {branch.pose: bent steeply down}}
  - {effect: heap.place, needs: {branch.snow: sliding off the tip}}

stages:
  t1: The lowest branch of a fir reaches out level from the trunk, with a thin dusting of snow on it. Flakes are falling, the ground below is smooth, and a rock lies on the trunk's other side.
  t2: A thick load of snow has built up on the branch and bends it down.
  t3: The branch is bent steeply down, and the whole load of snow is sliding off its tip.
  t4: The branch has sprung back level, with no snow left on it. A heap of snow lies under it.

action_only:
  action: snow piles up on a fir branch until it slides off
  result: The branch has shed all or most of its load, which lies in a heap on the ground below.

variants:
  - scene: an Alpine forest during a quiet snowfall
    camera: wide side view at eye level
    style: realistic photo
    cast:
      trunk: a straight grey fir trunk
      branch: one long dark green fir branch
      heap: a soft white heap of snow
      rock: {text: one dark rock with bare sides, colour: charcoal}
  - scene: the edge of a frozen lake in Lapland at noon
    camera: three-quarter side view at the branch's height, with the ground in frame
    style: realistic photo
    cast:
      trunk: a rough brown trunk
      branch: {text: one bushy blue-green fir branch, colour: teal}
      heap: a lumpy white heap of snow
      rock: one brown granite rock
