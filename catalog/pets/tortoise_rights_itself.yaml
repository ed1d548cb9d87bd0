# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a tortoise rights itself
subcategory: movement
difficulty: hard

entities:
  tortoise: {role: actor, icon: rolling_tortoise, place: left of stone}
  stone:    {role: anchor, icon: rock, place: center, draw: size 14}
  dish:     {role: bystander, icon: dish, place: right of stone, draw: size 16}

states:
  tortoise.pose: [on its back, on its back, on the edge of its shell, on its feet]
  tortoise.head: [clear of the stone, pressed against the stone, pressed against the stone, clear of the stone]
  tortoise.draw: [facing left and turned 180, facing left and turned 180 and craning and nudge 3 0, facing right and tipped and nudge 3 0, facing right]

result: [tortoise.pose]

causes:
  - {effect: tortoise.pose, needs: {tortoise.head: pressed against the stone}}
  - {effect: {tortoise.pose: on its feet}, needs: {tortoise.pose: on the edge of its shell}}

stages:
  t1: A tortoise lies on its back with its legs in the air. Its head is short of a stone to its right. A dish lies further right.
  t2: Still on its back, the tortoise stretches out its neck and presses its head against the stone.
  t3: Levering with its head against the stone, the tortoise has tipped up onto the edge of its shell, two legs reaching for the ground.
  t4: The tortoise stands on all four feet, shell uppermost, left of the stone and clear of it.

variants:
  - scene: a tortoise pen in a walled garden
    camera: close side view at ground level
    style: realistic photo
    cast:
      tortoise: an olive spur-thighed tortoise
      stone: a grey stone, half sunk in the earth
      dish: a shallow terracotta dish
  - scene: an indoor tortoise enclosure under a heat lamp
    camera: close three-quarter view from above
    style: realistic photo
    cast:
      tortoise: a tan leopard tortoise with dark markings
      stone: {text: a heavy reddish stone, colour: rust}
      dish: a shallow green dish
