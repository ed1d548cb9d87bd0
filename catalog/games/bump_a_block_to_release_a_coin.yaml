# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: bump a block to release a coin
subcategory: video game
difficulty: easy

entities:
  hero:   {role: actor, icon: standing, draw: "size 110, facing right"}
  ground: {role: anchor, icon: game_floor, place: center, draw: "width 260, height 26"}
  block:  {role: container, icon: bonus_block, place: above ground, draw: at 45 800}
  coin:   {role: target, icon: coin, place: above block, draw: size 18}
  bush:   {role: bystander, icon: bush, place: on ground, draw: "size 60, at 84 170"}

states:
  hero.place:    [on ground, above ground, above ground, on ground]
  hero.head:     [well below the block, touching the block, just below the block, well below the block]
  hero.icon:     [standing, balancing, balancing, standing]
  hero.draw:     [at 45 100, at 45 305, at 45 220, "at 45 100, arms up"]
  block.surface: [bright, bright, dull, dull]
  coin.count:    [0, 0, 1, 1]
  coin.height:   [any, any, just above the block, high above the block]
  coin.draw:     [any, any, at 50 135, "at 50 230, sparkling"]

result: [coin.count]

causes:
  - {effect: coin.count, needs: {hero.head: touching the block}}
  - {effect: block.surface, needs: {hero.head: touching the block}}

stages:
  t1: The hero stands on the ground, well below one bright block that floats in the air. A bush grows to the right.
  t2: The hero has jumped straight up, head touching the underside of the bright block. There is no coin yet.
  t3: One coin has popped out just above the block, which has gone dull. The hero is falling, just below it.
  t4: The hero is back on the ground, well below the dull block. The one coin sparkles high above it.

action_only:
  action: jump and bump a block to release one coin
  result: One coin is in view, outside the block.

variants:
  - scene: a meadow level of a platform game, with no score
    camera: flat side-scrolling view
    style: 16-bit pixel art
    cast:
      hero: an explorer with black braids in a teal jacket and khaki shorts
      ground: a strip of brown earth tiles
      block: a purple block with a white diamond on it
      coin: one plain gold coin
      bush: one round green bush
  - scene: a desert level of a platform game, with no score
    camera: three-quarter side view
    style: low-poly 3D game render
    cast:
      hero: a small astronaut in a white suit and an orange helmet
      ground: a path of terracotta slabs
      block: a turquoise block with a white diamond on it
      coin: one plain silver coin
      bush: {text: one spiky bush, colour: olive}
