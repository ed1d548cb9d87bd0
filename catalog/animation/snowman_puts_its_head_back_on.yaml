# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a snowman puts its head back on
subcategory: living object
difficulty: medium

entities:
  snowman: {role: actor, icon: toon_snow_body, place: center}
  head:    {role: target, icon: smiling_snow_head}
  tree:    {role: bystander, icon: tree, place: far left, draw: "size 160, bare"}

states:
  head.place:   [right of snowman, right of snowman and held by snowman, above snowman and held by snowman, on snowman]
  head.gaze:    [snowman, snowman, any, any]
  head.draw:    [none, none, at 50 138, at 50 115]
  snowman.arms: [spread wide, reaching down, raised, spread wide]
  snowman.draw: [none, stooping, lifting, none]

result: [head.place]

causes:
  - {effect: {head.place: above snowman and held by snowman}, needs: {snowman.arms: reaching down}}
  - {effect: {head.place: on snowman}, needs: {snowman.arms: raised}}

stages:
  t1: The two-snowball body of a snowman stands near a bare tree, twig arms spread wide. Its cheerful snowball head lies in the snow to the right and looks up at it.
  t2: The snowman reaches down to the right and grips the head with both twig arms. The head still looks up at the snowman.
  t3: The snowman's arms are raised and hold the head in the air, just above its shoulders.
  t4: The head sits on the snowman, smiling. The twig arms are spread wide again, and the snow beside it is empty.

variants:
  - scene: a snowy front garden at sunrise
    camera: eye-level front view
    style: soft crayon animation
    cast:
      snowman: a white snowman with coal buttons
      head: a white snowball head with coal eyes and a carrot nose
      tree: one bare apple tree
  - scene: the edge of a frozen village pond
    camera: slightly raised three-quarter view
    style: clay stop-motion animation
    cast:
      snowman: a lumpy white snowman with pebble buttons
      head: a lumpy white head with button eyes and a stubby carrot nose
      tree: one bare willow
