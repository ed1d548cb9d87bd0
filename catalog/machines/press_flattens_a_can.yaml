# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a press flattens a can
subcategory: pressing
difficulty: easy

entities:
  press: {role: tool, icon: ram_press, place: center}
  can:   {role: target, icon: can, place: on press}
  bin:   {role: bystander, icon: bin, place: right}

states:
  press.ram:  [raised, touching the can, pushed halfway down the can, raised]
  press.draw: [none, touching, halfway, none]
  can.shape:  [tall and smooth, tall and smooth, crumpled to half its height, a flat disc]
  can.draw:   ["width 24, height 40", any, "crushed, width 28, height 48", "crushed, width 32, height 14"]

result: [can.shape]

causes:
  - {effect: can.shape, needs: {press.ram: touching the can}}
  - {effect: {can.shape: a flat disc}, needs: {press.ram: pushed halfway down the can}}

stages:
  t1: A tall, smooth, empty can stands upright on the bed of a press, under the raised ram. A bin stands beside the press.
  t2: The ram has come down and just touches the top of the can, which is still tall and smooth.
  t3: The ram has pushed halfway down, and the can is crumpled to half its height beneath it.
  t4: The ram is raised again. The can lies on the bed of the press as a flat, wrinkled disc.

action_only:
  result: The can is crushed to a small part of its first height.

variants:
  - scene: a motor repair workshop with a concrete floor
    camera: close front view
    style: realistic photo
    cast:
      press: a blue hydraulic press with a round steel ram
      can: one plain red drinks can
      bin: a grey metal bin
  - scene: the sorting shed of a recycling centre
    camera: three-quarter view from a little above the bed
    style: realistic photo
    cast:
      press: a yellow upright press with a square ram
      can: one plain green food can
      bin: a black plastic bin
