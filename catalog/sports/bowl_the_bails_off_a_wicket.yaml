# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: bowl the bails off a wicket
subcategory: cricket
difficulty: hard

entities:
  bowler: {role: actor, icon: walking, place: on pitch, draw: "at 8 80, facing right"}
  batter: {role: actor, icon: standing, place: on pitch and left of stumps, draw: "at 66 80, facing left"}
  pitch:  {role: anchor, icon: playing_surface, place: center, draw: "width 380, height 10"}
  bat:    {role: tool, icon: cricket_bat, place: held by batter}
  ball:   {role: tool, icon: seamed_ball, draw: "size 40, width 14, height 14, in front"}
  stumps: {role: target, icon: cricket_stumps, place: on pitch, draw: at 82 460}
  bails:  {role: target, icon: cricket_bail, count: 2, draw: "size 40, width 18, height 6, in a row"}
  bag:    {role: bystander, icon: kit_holdall, place: right of pitch, draw: size 30}

states:
  ball.place:   [held by bowler, above pitch and left of batter, above pitch and beside stumps, on pitch]
  ball.contact: [any, any, hitting the stumps, any]
  ball.draw:    [none, "at 42 400, moving", at 77 520, at 74 160]
  bails.place:  [on stumps, on stumps, above stumps, on pitch]
  bails.draw:   [at 50 103, any, "at 80 145, turned 35", at 94 130]
  bat.position: [grounded, raised, swung through, any]
  bat.draw:     [nudge -4 -36, "turned 125, nudge 56 4", turned -80, nudge -4 -36]
  bowler.draw:  [hand up, hand out, hand out, arms up]

result: [bails.place]

causes:
  - {effect: bails.place, needs: {ball.contact: hitting the stumps}}

stages:
  t1: At the left end of a pitch with only one wicket, the bowler holds a ball overhead. At the right, the batter waits with the bat grounded, in front of three stumps with two bails on top. A bag lies right of the pitch.
  t2: The ball is in the air, still short of the batter, who has raised the bat. Both bails sit on the stumps.
  t3: The bat has swung through and missed. The ball, off the ground, hits the stumps, and the two bails fly up above them.
  t4: The two bails and the ball lie on the pitch, and the tops of the stumps are bare.

action_only:
  result: Both bails are off the stumps, in the air or on the ground.

variants:
  - scene: a village cricket ground with a wooden pavilion
    camera: three-quarter side view from near the wicket, showing all three stumps
    style: realistic photo
    cast:
      bowler: a South Asian woman in a white shirt and white trousers
      batter: a woman in a cream jumper, pads and a navy helmet
      pitch: a short strip of rolled tan turf
      bat: a beige willow bat
      ball: one red cricket ball
      stumps: three cream wooden stumps
      bails: two amber wooden bails
      bag: one green kit bag
  - scene: an indoor cricket centre hung with nets
    camera: raised three-quarter side view from near the wicket, showing all three stumps
    style: realistic photo
    cast:
      bowler: a grey-haired man in a blue shirt and navy trousers
      batter: a dark-skinned teenage boy in a maroon shirt, pads and a black helmet
      pitch: a strip of green matting
      bat: a cream bat with a black grip
      ball: one pink cricket ball
      stumps: three yellow stumps
      bails: two orange bails
      bag: one black kit bag
