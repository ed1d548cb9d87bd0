# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: water a wilted plant
subcategory: watering
difficulty: easy

entities:
  gardener: {role: actor, icon: standing, place: left, draw: facing right}
  can:      {role: tool, icon: watering_can}
  plant:    {role: target, icon: thirsty_plant, place: center, draw: size 70}
  boots:    {role: bystander, icon: boot, count: 2, place: right}

states:
  can.place:    [held by gardener, above plant and held by gardener, held by gardener, beside gardener]
  can.pose:     [upright, tilted, upright, upright]
  can.level:    [full, any, a quarter full, a quarter full]
  can.draw:     [none, pouring, none, none]
  plant.soil:   [pale and dry, dark and wet, dark and wet, dark and wet]
  plant.leaves: [drooping, drooping, half lifted, upright]
  plant.draw:   [none, damp, damp and reviving, damp]

result: [plant.leaves]

causes:
  - {effect: plant.soil, needs: {can.pose: tilted}}
  - {effect: plant.leaves, needs: {plant.soil: dark and wet}}

stages:
  t1: A plant droops in a wide pot, with pale, dry soil showing round it. The gardener stands to its left, holding a brim-full watering can upright, and two boots stand to its right.
  t2: The gardener tilts the can above the drooping plant. Water showers into the pot and turns the soil dark and wet.
  t3: Some time later the leaves are half lifted above the dark, wet soil. The gardener is holding the can upright, only a quarter full.
  t4: Hours later the leaves stand upright and firm, and the soil is still dark and wet. The can, a quarter full, stands on the ground beside the gardener.

action_only:
  action: water a wilted plant and leave it for some hours
  result: The plant has revived, and its leaves no longer droop.

variants:
  - scene: a brick patio in a heatwave
    camera: medium side view from above
    style: realistic photo
    cast:
      gardener: an elderly man in a white shirt
      can: a see-through blue plastic watering can
      plant: {text: a sparse basil plant in a wide clay pot, colour: green}
      boots: two green wellingtons
  - scene: a city balcony after a week away
    camera: high three-quarter view
    style: realistic photo
    cast:
      gardener: a young East Asian woman in a pink T-shirt
      can: a see-through orange plastic watering can
      plant: {text: a sparse peace lily in a wide clay pot, colour: green}
      boots: two yellow rubber boots
