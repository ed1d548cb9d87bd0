# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a kingfisher dives for a fish
subcategory: predation
difficulty: hard

entities:
  kingfisher: {role: actor, icon: kingfisher, draw: facing right}
  fish:       {role: target, icon: fish, size: small, draw: size 9}
  water:      {role: anchor, icon: deep_water, place: center, draw: banked}
  perch:      {role: anchor, icon: leaning_perch, place: in water, draw: at 30 135}
  reeds:      {role: bystander, icon: bulrushes, place: in water, draw: "size 36, at 92 150"}

states:
  kingfisher.place: [on perch, above water, in water, on perch]
  kingfisher.seen:  [in full, in full, partly, in full]
  kingfisher.gaze:  [fish, fish, any, any]
  kingfisher.draw:  [at 76 112 and turned 35, diving and turned 75 and at 64 175, diving and turned 90 and at 68 108, at 70 114]
  fish.place:       [in water, in water, in water and held by kingfisher, held by kingfisher]
  fish.draw:        [at 70 70, at 70 70, at 70 66, at 100 74 and turned 80]

result: [fish.place]

causes:
  - {effect: {fish.place: held by kingfisher}, needs: {kingfisher.place: in water}}

stages:
  t1: The kingfisher sits on a perch and stares down at one small fish, just under the surface of the clear water. Reeds grow at the right.
  t2: The kingfisher dives head first above the water, wings folded and eyes on the fish below.
  t3: The kingfisher is in the water, its tail hidden by spray. Its head shows clearly under the surface, with the beak closed on the fish.
  t4: The kingfisher is back on the perch, dripping, with the fish held across its beak.

action_only:
  action: a kingfisher dives and catches a fish

variants:
  - scene: a chalk stream in bright morning light
    camera: side view, half above and half below the surface
    style: realistic photo
    cast:
      kingfisher: a turquoise kingfisher with an orange breast
      fish: one silver minnow
      water: clear water over pale gravel
      perch: a bare brown branch that leans out of the water
      reeds: one clump of bulrushes
  - scene: a quiet backwater of an African lake
    camera: close three-quarter view through a half-submerged lens
    style: realistic photo
    cast:
      kingfisher: a deep blue malachite kingfisher with a rust belly
      fish: one small golden fish
      water: shallow, sunlit water over sand
      perch: a bleached grey snag
      reeds: one stand of tall cattails
