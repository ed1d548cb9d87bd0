# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: wind a scarf round the neck
subcategory: accessories
difficulty: easy

entities:
  wearer: {role: actor, icon: standing, size: large, place: center}
  scarf:  {role: target, icon: winding_scarf, draw: size 75}
  bench:  {role: bystander, icon: bench, place: far left, draw: size 110}

states:
  scarf.place: [held by wearer, worn by wearer, worn by wearer, worn by wearer]
  scarf.loops: [any, no loop, one loop, two loops]
  scarf.ends:  [any, at the thighs, any, at the chest]
  wearer.hand: [any, any, gripping one end, any]
  scarf.draw:  [none, draped, wound once, wound twice]
  wearer.draw: [none, facing front, facing front and touching scarf, facing front]

result: [scarf.loops]

causes:
  - {effect: {scarf.loops: one loop}, needs: {scarf.place: worn by wearer, wearer.hand: gripping one end}}
  - {effect: {scarf.ends: at the chest}, needs: {scarf.loops: two loops}}

stages:
  t1: The wearer stands bare-necked near a bench, holding a very long scarf by its middle.
  t2: The scarf is draped behind the wearer's neck with no loop in front. Both ends hang to the thighs.
  t3: The wearer grips one end and has passed it round the neck, making one loop. The ends now reach only the waist.
  t4: The scarf lies in two snug loops round the wearer's neck, and its short ends rest on the chest.

action_only:
  action: wind a scarf twice round the neck
  result: The scarf lies in two loops round the wearer's neck.

variants:
  - scene: a snowy town park at midday
    camera: full-length front view
    style: realistic photo
    cast:
      wearer: a Black man in a grey overcoat
      scarf: a red knitted scarf
      bench: a green park bench
  - scene: a seaside promenade in November
    camera: knees-up three-quarter view
    style: realistic photo
    cast:
      wearer: an elderly woman in a navy coat
      scarf: a yellow mohair scarf
      bench: a white slatted bench
