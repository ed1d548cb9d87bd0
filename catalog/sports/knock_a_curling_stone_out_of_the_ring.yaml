# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: knock a curling stone out of the ring
subcategory: winter sport
difficulty: hard

entities:
  curler:       {role: actor, icon: lunging, place: on ice, draw: "at 15 30, size 140, facing right"}
  ice:          {role: anchor, icon: curling_sheet, place: center, draw: "width 380, height 120"}
  ring:         {role: anchor, icon: plain_curling_house, place: on ice, draw: at 66 50}
  red_stone:    {role: tool, icon: curling_rock}
  yellow_stone: {role: target, icon: curling_rock}
  broom:        {role: bystander, icon: broom, place: right of ice, draw: size 110}

states:
  red_stone.place:      [on ice and held by curler, on ice and left of ring, in ring, in ring]
  red_stone.contact:    [any, apart from the yellow stone, touching the yellow stone, apart from the yellow stone]
  red_stone.draw:       [at 30 42, "at 42 46, moving", at 30 56, at 30 56]
  yellow_stone.place:   [in ring, in ring, in ring, on ice and right of ring]
  yellow_stone.draw:    [at 60 56, any, any, at 91 52]

result: [yellow_stone.place]

causes:
  - {effect: yellow_stone.place, needs: {red_stone.contact: touching the yellow stone}}

stages:
  t1: The curler lunges low on the ice at the left, holding a red stone by its handle, the other hand empty. A yellow stone rests in the ring on the right, and a broom stands beyond the ice.
  t2: The curler has let go. The red stone slides alone over the ice, still left of the ring and well apart from the yellow stone.
  t3: The red stone is in the ring and strikes the yellow stone square on. The two are touching.
  t4: The red stone has stopped in the ring where it struck. The yellow stone has slid away and lies on the ice to the right of the ring.

action_only:
  action: slide the red curling stone to knock the yellow one out of the ring
  result: The yellow stone is outside the ring, and the curler has let go of the red one.

variants:
  - scene: the ice hall of a curling club
    camera: high side view
    style: realistic photo
    cast:
      curler: a middle-aged woman in a navy jacket and black trousers
      ice: pebbled white ice
      ring: a blue ring with a red centre, painted under the ice
      red_stone: {text: a granite stone with a red handle, colour: red}
      yellow_stone: {text: a granite stone with a yellow handle, colour: yellow}
      broom: one black curling broom
  - scene: an outdoor rink on a frozen loch
    camera: raised three-quarter side view
    style: realistic photo
    cast:
      curler: an elderly man in a green jumper and a grey hat
      ice: swept, clear ice
      ring: a green ring with a red centre, painted on the ice
      red_stone: {text: a speckled stone with a red cap and handle, colour: red}
      yellow_stone: {text: a speckled stone with a yellow cap and handle, colour: yellow}
      broom: one straw broom
