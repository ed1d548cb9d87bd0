# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a bird feeds one of two chicks
subcategory: parenting
difficulty: hard

entities:
  parent:      {role: actor, icon: bird, draw: "size 26, facing right"}
  left_chick:  {role: actor, icon: nestling, place: in nest, draw: at 36 95}
  right_chick: {role: actor, icon: nestling, place: in nest and right of left_chick, draw: at 72 95}
  worm:        {role: target, icon: earthworm, size: small, draw: size 5}
  nest:        {role: anchor, icon: nest, place: on branch, draw: "size 42, at 52 46"}
  branch:      {role: anchor, icon: nest_bough, place: center, draw: size 115}

states:
  parent.place:     [above branch, on nest, on nest, on nest]
  parent.gaze:      [any, left_chick, left_chick, any]
  parent.draw:      [flying and at 14 82, at -8 146, at -6 150 and turned 30, at -8 146]
  worm.count:       [1, 1, 1, 0]
  worm.place:       [held by parent, held by parent, held by parent and held by left_chick, any]
  worm.draw:        [at 98 48, at 96 55 and in front, at 100 28 and in front, any]
  left_chick.beak:  [gaping, gaping, around the worm, closed]
  left_chick.draw:  [none, none, none, fed]
  right_chick.beak: [gaping, gaping, gaping, gaping]

result: [worm.count]

causes:
  - {effect: {left_chick.beak: around the worm}, needs: {parent.place: on nest}}
  - {effect: worm.count, needs: {left_chick.beak: around the worm}}

stages:
  t1: Two chicks gape side by side in a nest on a branch. The parent flies in above the branch with one worm in its beak.
  t2: The parent stands on the rim of the nest, holding the worm and looking at the left chick. Both chicks gape.
  t3: From the rim, the parent watches the left chick and pushes the worm into its beak. The right chick gapes, unfed.
  t4: The worm is gone and the left chick's beak is closed. The right chick still gapes, and the parent stands on the rim.

action_only:
  result: One chick has the worm in its beak or has swallowed it. The other chick has none, and there is no second worm.

variants:
  - scene: a thick garden hedge in April
    camera: close side view from a little above the nest
    style: realistic photo
    cast:
      parent: a black male blackbird with an orange beak
      left_chick: a downy grey nestling
      right_chick: a downy brown nestling
      worm: one pink earthworm
      nest: a deep cup of woven straw
      branch: a stout brown branch
  - scene: the crown of a pear tree in an orchard
    camera: close three-quarter view from above
    style: realistic photo
    cast:
      parent: a brown song thrush with a spotted breast
      left_chick: a speckled tan nestling
      right_chick: a fluffy beige nestling
      worm: one thin red earthworm
      nest: a neat brown nest of twigs and moss
      branch: a grey branch crusted with lichen
