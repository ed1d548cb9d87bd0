# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: toss a ring onto a peg
subcategory: fairground
difficulty: easy

entities:
  player: {role: actor, icon: standing, place: on ground, draw: at 10 80}
  ground: {role: anchor, icon: playing_surface, place: center, draw: "width 260, height 10"}
  peg:    {role: anchor, icon: quoit_peg, place: on ground, draw: at 70 410}
  ring:   {role: target, icon: one_hand_quoit}
  teddy:  {role: bystander, icon: teddy, place: on ground, draw: at 92 290}

states:
  ring.place:  [held by player, above ground and left of peg, on peg, on peg]
  ring.height: [any, higher than the peg, round the tip, at the base]
  ring.draw:   [none, "at 48 1250, moving", "at 50 88, turned 14", at 50 20]
  player.arm:  [bent, stretched out, any, raised]
  player.draw: [none, hand out, hand out, arms up]
  player.gaze: [peg, ring, ring, peg]

result: [ring.place]

causes:
  - {effect: ring.place, needs: {player.arm: stretched out}}
  - {effect: {ring.height: at the base}, needs: {ring.height: round the tip}}

stages:
  t1: The player holds a ring with one arm bent and eyes a bare peg on the ground, two paces to the right. A teddy sits beyond the peg.
  t2: The player's arm is stretched out, and the player watches the ring fly level, higher than the peg and still left of it.
  t3: The ring has caught round the tip of the peg, watched by the player.
  t4: The ring has slid down and lies round the base of the peg. The player looks at the peg with arms raised.

variants:
  - scene: a school fête field hung with bunting
    camera: wide side view
    style: realistic photo
    cast:
      player: a South Asian girl in a turquoise dress
      ground: a strip of green turf
      peg: a wooden peg on a flat foot
      ring: one red rope ring
      teddy: one tan prize teddy
  - scene: a seaside pier at dusk
    camera: low three-quarter side view
    style: realistic photo
    cast:
      player: an elderly man in a white shirt and a straw hat
      ground: grey deck boards
      peg: a red painted peg on a flat foot
      ring: one yellow plastic ring
      teddy: one pink prize teddy
