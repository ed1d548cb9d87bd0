# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: two more birds land on a wire
subcategory: addition
difficulty: medium

entities:
  wire:          {role: target, icon: perching_wire, size: large, place: center}
  perched_birds: {role: actor, icon: bird, place: on wire, draw: "in a row, facing left"}
  flying_bird:   {role: actor, icon: bird, place: above wire, from: perched_birds, draw: "flying, facing left"}
  flower:        {role: bystander, icon: flower, place: under wire}

states:
  perched_birds.count: [2, 2, 3, 4]
  flying_bird.count:   [0, 1, 1, 0]
  wire.line:           [nearly straight, nearly straight, any, sagging]
  flying_bird.draw:    [none, at 60 116, at 78 116, none]

result: [perched_birds.count]

causes:
  - {effect: perched_birds.count, needs: {flying_bird.count: 1}}
  - {effect: {wire.line: sagging}, needs: {perched_birds.count: 4}}

stages:
  t1: Two birds perch apart on a thin, nearly straight wire between two posts. One flower grows beneath it, and the sky is empty.
  t2: One flying bird brakes just above the wire, wings spread and feet forward. The two perched birds have not moved, and the wire is still nearly straight.
  t3: Three birds perch on the wire, and one more flies in just above it, to their right.
  t4: Four birds perch apart on the wire, which sags clearly under their weight. None is in the air.

variants:
  - scene: the edge of a barley field in high summer
    camera: low front view of both posts, with the wire against the sky
    style: realistic photo
    cast:
      wire: one light, loosely strung wire between wooden posts
      perched_birds: dark blue swallows
      flower: one red poppy
  - scene: a hillside of bare vines in early spring
    camera: low three-quarter view
    style: realistic photo
    cast:
      wire: one fine, untensioned training wire between steel posts
      perched_birds: brown sparrows
      flower: one yellow daffodil
