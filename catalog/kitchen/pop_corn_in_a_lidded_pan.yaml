# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pop corn in a lidded pan
subcategory: heating
difficulty: medium

entities:
  counter: {role: anchor, icon: counter_top, size: large, place: center}
  hob:     {role: tool, icon: gas_hob, place: on counter}
  pan:     {role: container, icon: popcorn_pan, place: on hob}
  lid:     {role: target, icon: pan_lid_glass}
  salt:    {role: bystander, icon: salt_shaker, place: right of hob}

states:
  hob.burner:   [lit, lit, lit, any]
  pan.contents: [hard kernels, kernels and a few puffs, mostly popcorn, all popcorn]
  pan.level:    [nearly empty, nearly empty, half full, full above the rim]
  lid.place:    [on pan, on pan, on pan, above pan]
  lid.state:    [resting on the rim, resting on the rim, resting on the rim, lifted clear by the popcorn]
  pan.draw:     [level 0, first pops and level 0, popped and level 0, popped and heaped and level 0]
  lid.draw:     [none, none, none, at 50 132 and turned -5]

result: [pan.level, lid.state]

causes:
  - {effect: pan.level, needs: {hob.burner: lit}}
  - {effect: lid.state, needs: {pan.level: full above the rim}}

stages:
  t1: A thin layer of hard corn kernels shows through the glass lid of a pan on a lit hob. A salt shaker stands to the right.
  t2: Over the flame, the first few kernels have burst into white puffs that jump under the lid. The pan is still nearly empty.
  t3: The flame burns on. Popcorn half fills the pan under the lid, and only a few kernels have yet to burst.
  t4: Every kernel has burst. The popcorn is heaped above the rim and has lifted the lid clear of the pan.

action_only:
  result: The kernels have burst into popcorn, which takes up far more of the pan.

variants:
  - scene: a dim family kitchen on film night
    camera: high front view that shows the flame
    style: realistic photo
    cast:
      counter: a walnut counter
      hob: a white gas hob
      pan: a steel pan with two handles
      lid: a glass lid with a black knob
      salt: a blue salt shaker
  - scene: the open-air kitchen of a campsite
    camera: close three-quarter view into the pan that shows the flame
    style: realistic photo
    cast:
      counter: a concrete counter
      hob: a green camping stove
      pan: a red enamel pan
      lid: a domed glass lid with a steel rim
      salt: a white salt shaker
