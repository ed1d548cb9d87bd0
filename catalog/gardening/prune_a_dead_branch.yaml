# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: prune a dead branch
subcategory: pruning
difficulty: medium

entities:
  gardener:    {role: actor, icon: standing, place: left of tree, draw: facing right}
  tree:        {role: anchor, icon: pruned_shrub, place: center}
  dead_branch: {role: target, icon: dead_twig}
  secateurs:   {role: tool, icon: hand_pruners}
  bucket:      {role: bystander, icon: bucket, place: right}

states:
  dead_branch.place:   [on tree, on tree, under tree, under tree]
  dead_branch.state:   [attached, attached, falling, on the ground]
  dead_branch.draw:    [at 9 62, at 9 62, at 4 30 and turned -30, at 4 6 and turned -22]
  secateurs.place:     [held by gardener, on dead_branch and held by gardener, on tree and held by gardener, held by gardener]
  secateurs.blades:    [any, open, shut, any]
  secateurs.draw:      [none, at 66 14, at 22 53, shut]
  gardener.gaze:       [dead_branch, secateurs, any, dead_branch]
  tree.leafy_branches: [both whole, both whole, both whole, both whole]

result: [dead_branch.place]

causes:
  - {effect: dead_branch.place, needs: {secateurs.blades: shut}}

rule:
  text: Only dead wood may be cut. Both leafy branches must stay whole on the tree.
  keeps: [tree.leafy_branches]

stages:
  t1: A young tree has two leafy branches and, lower on its left, one bare dead branch. The gardener stands on that side, holding secateurs and looking at the dead branch. A bucket sits to the right.
  t2: Watching the blades, the gardener sets the open secateurs round the base of the dead branch, which is still attached.
  t3: The secateurs have snapped shut in the gardener's hand, against the trunk. The dead branch is falling under the tree.
  t4: The dead branch lies on the ground under the tree, and the gardener, secateurs in hand, looks down at it. A clean stub is left below the two leafy branches.

action_only:
  action: prune a young tree
  premise: All dead wood is to be cut off, and nothing else.
  result: The dead branch is off the tree, leaving at most a stub.

variants:
  - scene: a newly planted orchard in June
    camera: medium side view that takes in the ground
    style: realistic photo
    cast:
      gardener: a grey-haired woman in a blue shirt
      tree: {text: a young apple tree, colour: green}
      dead_branch: one brittle grey branch
      secateurs: red secateurs
      bucket: one black bucket
  - scene: a whitewashed courtyard in Andalusia
    camera: three-quarter view that takes in the ground
    style: realistic photo
    cast:
      gardener: a young man in an orange T-shirt
      tree: {text: a small bay tree, colour: dark green}
      dead_branch: {text: one dry branch with peeling bark, colour: tan}
      secateurs: yellow secateurs
      bucket: one steel bucket
