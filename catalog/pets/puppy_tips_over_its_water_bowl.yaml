# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a puppy tips over its water bowl
subcategory: mishap
difficulty: easy

entities:
  puppy:  {role: actor, icon: dog, place: left of bowl, draw: "size 50, facing right"}
  bowl:   {role: container, icon: bowl, place: center, draw: size 18}
  puddle: {role: target, icon: puddle, draw: colour water}
  ball:   {role: bystander, icon: ball, size: small, place: left of puppy, draw: nudge -30 0}

states:
  puppy.paw:    [on the floor, on the rim, pressing the rim down, on the floor]
  puppy.draw:   [nudge 18 0, turned -26 and nudge 38 0, turned -10 and nudge 32 0, sitting]
  bowl.pose:    [upright, upright, tipped steeply, upside down]
  bowl.level:   [full, full, any, empty]
  bowl.draw:    [none, none, turned -30, upside down]
  puddle.place: [gone, gone, under bowl, under bowl]
  puddle.width: [any, any, small, much wider than the bowl]
  puddle.draw:  [any, any, size 20 and at 10 4, size 70 and at 30 0]

result: [bowl.level, puddle.place]

causes:
  - {effect: bowl.pose, needs: {puppy.paw: pressing the rim down}}
  - {effect: bowl.level, needs: {bowl.pose: tipped steeply}}
  - {effect: puddle.place, needs: {bowl.pose: tipped steeply}}

stages:
  t1: A puppy stands on a dry floor with all its paws down, just left of an upright bowl that is full of water. A ball lies well to the puppy's left.
  t2: The puppy sets one front paw on the rim of the bowl, which is still upright and full.
  t3: The paw presses the rim down, and the bowl tips steeply towards the puppy. A small puddle starts under it.
  t4: The empty bowl lies upside down in a puddle much wider than itself. The puppy sits to its left with its paws on the floor.

action_only:
  result: The bowl lies on its side or upside down, and its water is a puddle on the floor.

variants:
  - scene: a kitchen with a slate floor
    camera: close side view from above the bowl's rim
    style: realistic photo
    cast:
      puppy: a yellow Labrador puppy
      bowl: a light steel bowl
      puddle: a clear puddle of water
      ball: one red rubber ball
  - scene: a sunny concrete patio
    camera: three-quarter view from above
    style: realistic photo
    cast:
      puppy: a brown beagle puppy
      bowl: a green plastic bowl
      puddle: a dark, shining puddle
      ball: {text: one tennis ball, colour: lime}
