# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: drain pasta in a colander
subcategory: separating
difficulty: medium

entities:
  cook:     {role: actor, icon: standing, size: large, place: left, draw: nudge 22 0}
  sink:     {role: anchor, icon: kitchen_sink_unit, size: large, place: center}
  colander: {role: container, icon: colander_footed, place: in sink, draw: "at 48 56, size 32"}
  pot:      {role: tool, icon: pot, draw: "size 32, fill water"}
  pasta:    {role: target, icon: pasta_heap, draw: size 13}
  sponge:   {role: bystander, icon: sponge, place: on sink, draw: "at 93 72, smaller"}

states:
  pot.place:      [held by cook, above colander and held by cook, above colander and held by cook, held by cook]
  pot.pose:       [upright, tilted, tipped right over, upright]
  pot.level:      [nearly full, half full, any, empty]
  pasta.place:    [in pot, in pot, above colander, in colander]
  colander.holes: [dry, streaming, streaming, any]
  pot.draw:       [nudge 0 6, turned 45 and pouring, turned 115 and nudge -20 -12 and level 0, nudge 0 6]
  pasta.draw:     [none, at 45 42, turned 40 and nudge 2 0 and falling, none]
  colander.draw:  [none, draining, draining, none]

result: [pasta.place, pot.level]

causes:
  - {effect: pot.level, needs: {pot.pose: tilted}}
  - {effect: {pasta.place: in colander}, needs: {pot.pose: tipped right over}}

stages:
  t1: The cook holds a pot upright, nearly full of water and pasta. A dry, empty colander stands in the sink, and a sponge lies on the sink's edge.
  t2: The cook tilts the pot over the colander. Half the water has gone, streaming out through the holes, but the pasta is still in the pot.
  t3: The cook tips the pot right over, and the pasta is in mid-air above the colander. None has landed yet, and the holes still stream.
  t4: All the pasta is heaped in the colander, with no water round it. The cook holds the empty pot upright.

action_only:
  result: The pasta has left the pot, and lies in the colander with no water round it.

variants:
  - scene: the kitchen of a small trattoria
    camera: high side view into the sink
    style: realistic photo
    cast:
      cook: a woman with black hair in a white jacket
      sink: a shallow steel sink
      colander: a red enamel colander
      pot: a steel pot with two handles
      pasta: yellow penne
      sponge: a yellow sponge
  - scene: a youth hostel's kitchen in the evening
    camera: three-quarter view from above
    style: realistic photo
    cast:
      cook: a bearded man in a green T-shirt
      sink: a white ceramic sink
      colander: a silver colander on a foot
      pot: an orange cooking pot
      pasta: {text: boiled macaroni, colour: golden}
      sponge: a pink sponge
