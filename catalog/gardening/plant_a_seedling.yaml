# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: plant a seedling
subcategory: planting
difficulty: easy

entities:
  gardener: {role: actor, icon: kneeling, place: left of bed, draw: facing right}
  bed:      {role: container, icon: dug_bed, place: center}
  trowel:   {role: tool, icon: hand_trowel}
  pot:      {role: container, icon: small_pot, place: on bed, draw: at 66 136}
  seedling: {role: target, icon: plug_plant}
  can:      {role: bystander, icon: watering_can, place: right}

states:
  bed.soil:       [smooth, dug into a hole, dug into a hole, firmed round the stem]
  bed.draw:       [none, holed, holed, none]
  trowel.place:   [held by gardener, in bed and held by gardener, on bed, on bed]
  trowel.draw:    [none, at 20 110, at 88 125 and turned -40, any]
  seedling.place: [in pot, in pot, above bed and held by gardener, in bed]
  seedling.draw:  [at 50 100, at 50 100, at 25 190, at 25 112]
  gardener.hands: [any, any, round the root ball, pressing the soil]
  gardener.draw:  [none, none, both hands, touching seedling]

result: [seedling.place]

causes:
  - {effect: {bed.soil: dug into a hole}, needs: {trowel.place: in bed}}
  - {effect: {seedling.place: in bed}, needs: {bed.soil: dug into a hole, seedling.place: held by gardener}}

stages:
  t1: The gardener kneels to the left of a bed of smooth soil, holding a trowel. A seedling waits, unplanted, in a small pot that stands on top of the bed, and a watering can to the right.
  t2: The gardener has the trowel in the bed and has dug a hole. The seedling is still in its pot.
  t3: The trowel lies on the bed and the pot is empty. With both hands round its root ball, the gardener holds the seedling over the hole.
  t4: The seedling stands in the bed, and the gardener's hands press the soil firm round its stem. The trowel and the empty pot lie on the bed nearby.

action_only:
  result: The seedling is out of its pot and stands rooted in the soil of the bed.

variants:
  - scene: an allotment on a mild April morning
    camera: close side view from a little above the bed
    style: realistic photo
    cast:
      gardener: a young Black woman in a yellow shirt
      bed: a bed of raked soil
      trowel: a trowel with a red handle
      pot: a small terracotta pot
      seedling: {text: one courgette seedling, colour: green}
      can: one steel watering can
  - scene: a school's vegetable garden
    camera: close three-quarter view from above
    style: realistic photo
    cast:
      gardener: a boy in a blue sweatshirt
      bed: a low bed of compost
      trowel: a trowel with a yellow handle
      pot: a small black pot
      seedling: {text: one sunflower seedling, colour: green}
      can: one orange watering can
