# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: lightning splits a tree
subcategory: weather
difficulty: medium

entities:
  tree:      {role: target, icon: struck_tree, place: center}
  cloud:     {role: anchor, icon: cloud, size: large, place: above tree, draw: "size 160, at 50 150"}
  lightning: {role: target, icon: lightning, size: large, draw: "size 150, at 62 102, in front"}
  boulder:   {role: bystander, icon: rock, place: left of tree, draw: size 55}

states:
  lightning.place: [gone, on tree, gone, gone]
  tree.trunk:      [whole, whole, split down the middle, split down the middle]
  tree.right_half: [upright, upright, leaning outwards, lying on the ground]
  tree.bark:       [unburnt, any, charred, charred]
  tree.draw:       [none, none, cleft, halved]

result: [tree.trunk, tree.right_half]

causes:
  - {effect: tree.trunk, needs: {lightning.place: on tree}}
  - {effect: {tree.right_half: lying on the ground}, needs: {tree.trunk: split down the middle}}

stages:
  t1: A lone, healthy tree stands upright under a dark storm cloud. A boulder lies to its left.
  t2: A bolt of lightning runs from the cloud to the top of the tree, which is still whole and upright.
  t3: The flash is over. The trunk is split down the middle and charred, and its right half leans outwards.
  t4: The right half of the tree lies on the ground. The left half still stands, charred along the split.

action_only:
  result: The trunk is split lengthwise, and its parts gape or have fallen.

variants:
  - scene: a hilltop pasture on a sultry evening
    camera: wide view at eye level
    style: realistic photo
    cast:
      tree: a broad dark green oak
      cloud: {text: a heavy dark storm cloud, colour: charcoal}
      lightning: one forked white bolt
      boulder: one grey boulder
  - scene: open savannah grassland at the start of the rains
    camera: slightly raised view, with the whole tree and the cloud in frame
    style: realistic photo
    cast:
      tree: {text: a round-crowned marula tree, colour: olive}
      cloud: a towering dark grey thundercloud
      lightning: one jagged pale yellow bolt
      boulder: {text: one rounded reddish boulder, colour: rust}
