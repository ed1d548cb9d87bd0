# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: land a long jump in sand
subcategory: athletics
difficulty: medium

entities:
  jumper: {role: actor, icon: running, draw: "size 140, facing right"}
  runway: {role: anchor, icon: playing_surface, place: left, draw: "width 130, height 28"}
  board:  {role: anchor, icon: playing_surface, place: on runway, draw: "width 20, height 28, at 88 50"}
  pit:    {role: target, icon: jumping_pit, place: right of runway, draw: "width 240, height 30, nudge -10 0"}
  rake:   {role: bystander, icon: rake, place: right of pit, draw: size 110}

states:
  jumper.place: [on board, above pit, in pit, beside rake]
  jumper.pose:  [pushing off one foot, flying with legs stretched forwards, sitting, standing]
  jumper.icon:  [running, sitting_on_floor, sitting_on_floor, standing]
  jumper.draw:  [at -85 42, at 30 260, at 58 70, facing left]
  pit.sand:     [smooth, smooth, spraying up, settled round an empty hollow]

result: [pit.sand]

causes:
  - {effect: {jumper.place: above pit}, needs: {jumper.pose: pushing off one foot}}
  - {effect: pit.sand, needs: {jumper.place: in pit}}

stages:
  t1: At the end of a runway, the jumper pushes off a white board with one foot. A pit of smooth sand lies to the right, with a rake beyond it.
  t2: The jumper is in the air above the smooth pit, legs stretched forwards.
  t3: The jumper lands sitting in the pit, and sand sprays up around the heels.
  t4: The jumper stands beside the rake, out of the pit. The sand has settled round an empty hollow where the jumper landed.

action_only:
  result: The sand is hollowed or thrown up where the jumper came down in the pit.

variants:
  - scene: the jumping area of a county athletics ground
    camera: wide side view, high enough to show the surface of the sand
    style: realistic photo
    cast:
      jumper: a dark-skinned man in a green vest and black shorts
      runway: a rust-red runway
      board: a white take-off board
      pit: a long pit of raked sand
      rake: one wooden rake
  - scene: a school field on sports day
    camera: raised three-quarter side view
    style: realistic photo
    cast:
      jumper: a blonde teenage girl in a blue T-shirt and white shorts
      runway: a grey cinder runway
      board: a white painted plank
      pit: a narrow pit of fine dry sand
      rake: one steel rake
