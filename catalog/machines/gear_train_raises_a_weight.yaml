# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a gear train raises a weight
subcategory: mechanism
difficulty: hard

entities:
  operator: {role: actor, icon: standing, size: large, place: left of hoist}
  hoist:    {role: tool, icon: gear_hoist, place: center}
  weight:   {role: target, icon: ring_weight, place: held by hoist, draw: "width 26, height 25"}
  crate:    {role: bystander, icon: crate, place: right}

states:
  operator.hand: [on the hoist's crank, on the hoist's crank, on the hoist's crank, on the hoist's crank]
  hoist.dot:     [at the top, at the left, at the bottom, at the right]
  hoist.draw:    [none, quarter, half, three quarters]
  weight.height: [resting on the base, a third of the way up, two thirds of the way up, just below the large gear]
  weight.draw:   [at 77 12, at 77 22, at 77 32, at 77 43]

result: [weight.height]

causes:
  - {effect: hoist.dot, needs: {operator.hand: on the hoist's crank}}
  - {effect: weight.height, needs: {hoist.dot: at the left}}

stages:
  t1: The operator, left of a hoist, grips its crank, whose small gear meshes with a large gear with one red dot at the top. A cord runs from that gear's drum to a weight on the base. A crate is on the right.
  t2: The operator turns the crank. The red dot has moved round to the left of the large gear, and the cord has lifted the weight a third of the way up.
  t3: The operator keeps cranking. The red dot is at the bottom of the large gear, and the weight hangs two thirds of the way up.
  t4: The operator holds the crank still. The red dot is at the right of the large gear, and the weight hangs just below that gear on a short cord.

action_only:
  result: The weight hangs on its cord, clear of the base.

variants:
  - scene: the mechanics hall of a science museum
    camera: front view square on to the gears
    style: realistic photo
    cast:
      operator: a teenage girl in a teal hoodie
      hoist: a wooden frame with two exposed metal gears
      weight: one black iron weight with a ring
      crate: a blue storage crate
  - scene: the machinery room of a restored windmill
    camera: slightly low three-quarter view of the gear faces
    style: realistic photo
    cast:
      operator: a bearded man in a cream shirt
      hoist: a green iron frame with two open spur gears
      weight: one grey stone weight with an iron eye
      crate: an old wooden crate
