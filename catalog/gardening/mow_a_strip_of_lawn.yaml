# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: mow a strip of lawn
subcategory: mowing
difficulty: easy

entities:
  gardener: {role: actor, icon: walking, place: on lawn, draw: "facing right, both hands"}
  lawn:     {role: target, icon: mowing_strip, place: center}
  mower:    {role: tool, icon: push_mower, place: on lawn and held by gardener, draw: facing right}
  birdbath: {role: bystander, icon: stone_birdbath, place: far right}

states:
  mower.position: [at the left end, a third of the way along, two thirds of the way along, at the right end]
  mower.draw:     [at 20 112, at 39 112, at 59 112, at 85 112]
  gardener.draw:  [at -3 14, at 16 14, at 36 14, at 62 14]
  lawn.grass:     [all tall, short for a third, short for two thirds, short from end to end]
  lawn.draw:      [none, begun, halfway, finished]

result: [lawn.grass]

causes:
  - {effect: lawn.grass, needs: {mower.position: a third of the way along}}
  - {effect: {lawn.grass: short from end to end}, needs: {mower.position: at the right end}}

stages:
  t1: The gardener holds a mower at the left end of a strip of lawn, where all the grass ahead is tall. A birdbath stands beyond the right end.
  t2: The gardener has pushed the mower a third of the way along the lawn. The grass is short behind it and tall in front.
  t3: The mower is two thirds of the way along, with the gardener walking on the short grass that it has left. Only the last third is tall.
  t4: The gardener and the mower have reached the right end, just before the birdbath. The strip is short from end to end.

action_only:
  action: mow a strip of lawn from end to end
  result: A strip of short grass runs from one end of the lawn to the mower at the other.

variants:
  - scene: an overgrown suburban back garden
    camera: wide high side view
    style: realistic photo
    cast:
      gardener: a South Asian woman in a purple T-shirt
      lawn: a strip of lush green grass
      mower: a red petrol mower with a grass box
      birdbath: one stone birdbath
  - scene: the grass beside a village chapel
    camera: high three-quarter view
    style: realistic photo
    cast:
      gardener: an elderly man in a checked blue shirt
      lawn: {text: a strip of coarse meadow grass, colour: olive}
      mower: an orange battery mower with a grass box
      birdbath: one bronze birdbath
