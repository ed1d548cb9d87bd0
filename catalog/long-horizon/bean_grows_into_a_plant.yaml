# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a bean grows into a plant
subcategory: growth
difficulty: medium

entities:
  bean:  {role: target, icon: growing_bean}
  plant: {role: target, icon: growing_bean, from: bean, draw: "buried, at 42 50"}
  rain:  {role: target, icon: rain, draw: "size 50, at 42 250"}
  soil:  {role: anchor, icon: sand_strip, place: center, draw: size 70}
  stone: {role: bystander, icon: rock, size: small, place: on soil, draw: at 82 80}

states:
  rain.place:   [gone, above soil, gone, gone]
  bean.place:   [on soil, in soil, in soil, in soil]
  bean.seen:    [in full, partly, hidden, hidden]
  bean.skin:    [dry and whole, split by a root tip, any, any]
  bean.draw:    [at 42 66, rooting and at 42 66, any, any]
  plant.place:  [gone, any, in soil, in soil]
  plant.growth: [any, any, a hooked shoot, a tall stem with leaves]
  plant.draw:   [any, any, hooked, leafy]

result: [plant.growth]

causes:
  - {effect: bean.skin, needs: {rain.place: above soil}}
  - {effect: plant.place, needs: {bean.skin: split by a root tip}}
  - {effect: plant.growth, needs: {plant.place: in soil}}

stages:
  t1: One dry, whole bean lies in full view in a shallow hollow on bare soil. A stone lies to its right.
  t2: Rain falls and washes soil over half of the bean, which has swollen. A white root tip splits its skin.
  t3: The rain has stopped, and the bean is buried out of sight. A hooked green shoot pushes out of the soil at that spot.
  t4: The plant stands on the same spot as a tall stem with broad leaves, far higher than the stone. The bean is still buried.

action_only:
  result: A leafy plant stands rooted where the bean lay.

variants:
  - scene: a raised bed in a school garden
    camera: fixed front view, looking down into the hollow
    style: realistic photo
    cast:
      bean: one tan broad bean
      plant: a green broad bean plant
      rain: fine spring rain
      soil: crumbly brown soil
      stone: one grey stone
  - scene: a freshly dug row on an allotment
    camera: fixed three-quarter view from slightly above
    style: realistic photo
    cast:
      bean: one purple runner bean
      plant: a green runner bean plant
      rain: a heavy summer shower
      soil: dark brown loam
      stone: one white flint
