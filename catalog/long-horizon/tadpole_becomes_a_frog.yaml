# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a tadpole becomes a frog
subcategory: life cycle
difficulty: hard

entities:
  tadpole: {role: actor, icon: growing_tadpole, draw: facing left}
  frog:    {role: target, icon: frog, from: tadpole, draw: "size 20, at 50 122, facing left"}
  pond:    {role: anchor, icon: deep_water, place: center, draw: banked}
  weed:    {role: bystander, icon: water_weed, place: in pond, draw: at 15 54}
  stone:   {role: anchor, icon: tall_boulder, place: in pond, draw: "size 32, at 80 64"}

states:
  tadpole.place: [in pond, in pond, in pond, gone]
  tadpole.mouth: [grazing the weed, grazing the weed, any, any]
  tadpole.legs:  [no legs, two hind legs, four legs, any]
  tadpole.tail:  [long, long, short, any]
  tadpole.draw:  [size 18 and at 35 52, hind pair and at 36 52, hind pair and front pair and short tail and facing right and at 46 66, any]
  frog.place:    [gone, gone, any, on stone]

result: [frog.place]

causes:
  - {effect: tadpole.legs, needs: {tadpole.mouth: grazing the weed}}
  - {effect: frog.place, needs: {tadpole.legs: four legs, tadpole.tail: short}}

stages:
  t1: One legless tadpole with a long tail grazes algae off a weed in the pond. A stone rises out of the water on the right.
  t2: The tadpole, bigger now, grazes on the intact weed with two hind legs sprouting beside its long tail.
  t3: The tadpole swims towards the stone with four legs and only a short tail.
  t4: A small frog with no tail sits on the stone, out of the water. No tadpole is left in the pond.

action_only:
  result: One four-legged frog, with no tail or only a stub, has taken the tadpole's place.

variants:
  - scene: the shallow end of a wildlife pond in a garden
    camera: macro side view, half above and half below the surface
    style: realistic photo
    cast:
      tadpole: a speckled brown tadpole
      frog: a small speckled brown frog
      pond: clear, shallow water
      weed: one sprig of green pondweed
      stone: a steep grey stone
  - scene: a sunlit pool in a mountain meadow
    camera: close three-quarter view down through the water
    style: realistic photo
    cast:
      tadpole: a plump olive tadpole
      frog: a small olive frog
      pond: still water over pale silt
      weed: {text: one tuft of water grass, colour: lime}
      stone: {text: a reddish stone with a level top, colour: rust}
