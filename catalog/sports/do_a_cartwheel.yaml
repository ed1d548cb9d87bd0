# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: do a cartwheel
subcategory: gymnastics
difficulty: medium

entities:
  gymnast: {role: actor, icon: standing, place: on mat, draw: facing right}
  mat:     {role: anchor, icon: tumbling_mat, place: center, draw: "width 260, height 10"}
  bag:     {role: bystander, icon: kit_holdall, place: right of mat, draw: size 36}

states:
  gymnast.position: [at the left end, left of the middle, in the middle, at the right end]
  gymnast.support:  [both feet, one foot and one hand, both hands, both feet]
  gymnast.legs:     [down, one kicked up, spread overhead, down]
  gymnast.icon:     [standing, running, cartwheeling, standing]
  gymnast.draw:     ["at 12 80, arms up", "at 22 -60, touching mat", at 54 80, "at 88 80, arms up"]

result: [gymnast.position]

causes:
  - {effect: {gymnast.support: both hands}, needs: {gymnast.legs: one kicked up}}
  - {effect: {gymnast.position: at the right end}, needs: {gymnast.legs: spread overhead}}

stages:
  t1: The gymnast stands on both feet at the left end of a long mat, arms raised. A bag lies to the right of the mat.
  t2: Left of the middle of the mat, the gymnast tips sideways on one foot and one hand, the other leg kicked up.
  t3: In the middle of the mat, the gymnast is upside down on both hands with legs spread overhead.
  t4: The gymnast stands on both feet at the right end of the mat, arms raised once more.

action_only:
  action: do one cartwheel along the mat
  result: The gymnast is upright on both feet again, further to the right than at the start.

variants:
  - scene: a gymnastics hall with ropes along the wall
    camera: wide side view
    style: realistic photo
    cast:
      gymnast: a young dark-skinned woman in a purple top and black leggings
      mat: a long blue tumbling mat
      bag: one pink holdall
  - scene: the lawn of a circus school
    camera: low wide view from the side of the mat
    style: realistic photo
    cast:
      gymnast: a wiry red-haired man in a white T-shirt and green trousers
      mat: a long red folding mat
      bag: one black holdall
