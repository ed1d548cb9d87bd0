# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: balance a scale with three weights
subcategory: balancing
difficulty: hard

entities:
  table:         {role: anchor, icon: table_furniture, size: large, place: center}
  weigher:       {role: actor, icon: standing, size: large, place: right}
  jar:           {role: bystander, icon: jar, place: on table and left}
  scale:         {role: tool, icon: two_pan_balance, place: on table and center}
  pear:          {role: target, icon: pear, size: small, place: on scale, draw: size 8}
  spare_weights: {role: target, icon: knob_weight, size: small, place: on table and right, draw: "width 6, height 10"}
  added_weights: {role: target, icon: knob_weight, size: small, place: on scale, from: spare_weights, draw: "width 6, height 10"}

states:
  spare_weights.count: [3, 2, 1, 0]
  added_weights.count: [0, 1, 2, 3]
  scale.beam:          [far down at the left, halfway down at the left, slightly down at the left, level]
  weigher.hand:        [any, at the right pan, at the right pan, clear of the scale]
  weigher.gaze:        [pear, any, any, scale]
  scale.draw:          [tipped far, tipped half, tipped little, none]
  pear.draw:           [at 18 30, at 18 38, at 18 46, at 18 55]
  added_weights.draw:  [none, at 82 66, at 82 58, at 82 50]
  weigher.draw:        [none, touching added_weights, touching added_weights, happy]

conserves: [spare_weights.count, added_weights.count]
result: [scale.beam, added_weights.count]

causes:
  - {effect: added_weights.count, needs: {weigher.hand: at the right pan}}
  - {effect: {scale.beam: level}, needs: {added_weights.count: 3}}

stages:
  t1: The weigher looks at a pear in the left pan of a scale, whose beam is far down at the left. The right pan is empty. Three equal weights and a jar stand on the table.
  t2: The weigher's hand is at the right pan, which holds one weight. The beam is halfway down at the left, and two weights are on the table.
  t3: The weigher's hand is at the right pan, which holds two weights. The beam is only slightly down at the left, and one weight is on the table.
  t4: All three weights are in the right pan, and the beam is level. The weigher, hands clear, looks at the scale.

variants:
  - scene: an old-fashioned greengrocer's shop
    camera: waist-up front view, level with the beam
    style: realistic photo
    cast:
      table: an oak table
      weigher: a grey-haired South Asian man in a green apron
      jar: an empty glass sweet jar
      scale: a brass scale with two flat hanging pans
      pear: one green pear
      spare_weights: small black iron weights
  - scene: a junior classroom during a lesson on mass
    camera: slightly high front view
    style: realistic photo
    cast:
      table: a white table
      weigher: a girl with plaits in a red jumper
      jar: an empty clear plastic jar
      scale: a blue scale with two flat hanging pans
      pear: one yellow pear
      spare_weights: small brass weights
