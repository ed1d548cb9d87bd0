# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: release a jack-in-the-box
subcategory: surprise
difficulty: medium

entities:
  player: {role: actor, icon: standing, size: large, place: left}
  table:  {role: anchor, icon: table_furniture, size: large, place: center}
  box:    {role: container, icon: crank_box, place: on table and left}
  clown:  {role: target, icon: spring_clown, place: in box}
  teddy:  {role: bystander, icon: teddy, place: on table and right, draw: size 22}

states:
  player.hand:    [off the box, on the crank, on the crank, raised in surprise]
  box.lid:        [shut, shut, half open, wide open]
  clown.seen:     [hidden, hidden, partly, in full]
  player.gaze:    [box, box, any, clown]
  player.posture: [any, leaning in, leaning in, recoiling]
  box.draw:       [none, cranked, ajar, sprung]
  clown.draw:     [none, none, at 62 76 and scale 0.8, at 62 150]
  player.draw:    [none, touching box, touching box and surprised, surprised and arms up and nudge -14 0]

result: [clown.seen]

causes:
  - {effect: box.lid, needs: {player.hand: on the crank}}
  - {effect: clown.seen, needs: {box.lid: half open}}
  - {effect: {player.posture: recoiling}, needs: {clown.seen: in full}}

stages:
  t1: The player looks at a shut tin box with a crank on its side, without touching it. It stands on the table next to a teddy.
  t2: The player leans in and turns the crank, watching the box. The lid is still shut.
  t3: As the player leans in and turns the crank further, the lid flies half open. The pointed hat of a toy clown shows.
  t4: The lid is wide open, and the whole clown sways above the box on its spring. The player recoils with hands raised, staring at it.

action_only:
  result: The lid is open, and a toy figure has sprung up out of the box.

variants:
  - scene: a playroom with painted shelves
    camera: side view at table height
    style: realistic photo
    cast:
      player: an East Asian girl in a pink jumper
      table: a white table
      box: a blue tin box with a yellow diamond
      clown: a friendly toy clown in a red hat
      teddy: a brown teddy bear
  - scene: a vintage toy shop
    camera: three-quarter front view
    style: realistic photo
    cast:
      player: a middle-aged bearded man in a brown jacket
      table: an oak display table
      box: a red tin box with a yellow diamond
      clown: a smiling toy clown in a green hat
      teddy: a worn gold teddy bear
