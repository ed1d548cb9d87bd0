# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a squirrel buries an acorn
subcategory: caching
difficulty: medium

entities:
  squirrel:  {role: actor, icon: squirrel, place: left, draw: facing right}
  acorn:     {role: target, icon: acorn, size: small}
  hole:      {role: container, icon: hole, draw: size 16}
  mound:     {role: obstacle, icon: heap, draw: "size 16, flat"}
  toadstool: {role: bystander, icon: toadstool, place: far right}

states:
  squirrel.paws: [any, digging, at the rim of the hole, patting the soil]
  squirrel.draw: [none, turned 35 and nudge 9 0, turned 20 and nudge 7 0, turned 30 and nudge 11 0]
  hole.place:    [gone, right of squirrel, right of squirrel, gone]
  mound.place:   [gone, any, any, right of squirrel]
  acorn.place:   [held by squirrel, held by squirrel, in hole, under mound]
  acorn.seen:    [in full, any, partly, hidden]
  acorn.draw:    [none, none, at 50 80, none]

result: [acorn.seen]

causes:
  - {effect: hole.place, needs: {squirrel.paws: digging}}
  - {effect: {acorn.seen: hidden}, needs: {acorn.place: in hole, squirrel.paws: patting the soil}}

stages:
  t1: The squirrel sits on unbroken ground, holding one acorn. A toadstool grows off to the right.
  t2: With the acorn in its mouth, the squirrel digs a small hole just to its right with its front paws, scattering crumbs of soil.
  t3: The acorn sits in the hole with only its top showing. The squirrel's paws rest at the left rim.
  t4: The squirrel pats down a low mound of soil just to its right, where the hole was. The acorn is out of sight beneath it.

action_only:
  result: The acorn is out of sight under the soil, and the squirrel no longer holds it.

variants:
  - scene: the floor of an oak wood in October
    camera: close side view from a little above
    style: realistic photo
    cast:
      squirrel: {text: a red squirrel with tufted ears, colour: rust}
      acorn: one glossy tan acorn in its cup
      hole: a small hole in dark soil
      mound: a low mound of dark brown soil
      toadstool: one red toadstool with white spots
  - scene: a worn patch of lawn in a city park
    camera: close three-quarter view from above
    style: realistic photo
    cast:
      squirrel: a plump grey squirrel
      acorn: one green acorn in its cup
      hole: a narrow hole in the turf
      mound: a low mound of crumbly brown earth
      toadstool: one small beige toadstool
