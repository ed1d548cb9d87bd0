# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a snail withdraws from a raindrop
subcategory: defence
difficulty: easy

entities:
  snail:     {role: actor, icon: shy_snail, place: on stone, draw: facing right}
  raindrop:  {role: target, icon: drop, size: small, draw: "size 4, colour water"}
  stone:     {role: anchor, icon: flat_boulder, place: center, draw: size 70}
  toadstool: {role: bystander, icon: toadstool, place: right of stone}

states:
  raindrop.place: [above snail, on snail, gone, gone]
  raindrop.icon:  [drop, splash, any, any]
  raindrop.draw:  [at 98 150 and falling, at 98 90, any, any]
  snail.feelers:  [stretched out, struck by the drop, pulled in, any]
  snail.body:     [stretched out, stretched out, half inside the shell, wholly inside the shell]
  snail.seen:     [in full, in full, partly, any]
  snail.draw:     [none, none, shrunk, withdrawn]

result: [snail.body]

causes:
  - {effect: snail.body, needs: {snail.feelers: struck by the drop}}

stages:
  t1: A snail crawls along a stone with its body and feelers stretched out. One large raindrop falls just above its head. A toadstool grows to the right of the stone.
  t2: The raindrop bursts on the tip of one feeler. The snail's body is still stretched out.
  t3: The drop has run away. The snail has pulled in its feelers, and its body is half inside the shell.
  t4: Only the shell can be seen on the stone. The snail's whole body is inside it.

action_only:
  result: The snail has pulled in its feelers and drawn all or most of its body into its shell.

variants:
  - scene: a garden rockery as a shower begins
    camera: macro side view
    style: realistic photo
    cast:
      snail: a garden snail with a mottled brown shell
      raindrop: one large, clear raindrop
      stone: a level grey stone
      toadstool: one small beige toadstool
  - scene: a beech wood under a heavy sky
    camera: macro three-quarter view from the front
    style: realistic photo
    cast:
      snail: a grove snail with a yellow, dark-banded shell
      raindrop: one round, glistening raindrop
      stone: a slab of cream limestone
      toadstool: one tiny orange toadstool
