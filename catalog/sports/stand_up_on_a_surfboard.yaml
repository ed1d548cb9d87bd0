# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: stand up on a surfboard
subcategory: water sport
difficulty: medium

entities:
  surfer:    {role: actor, icon: lying_face_down, place: on surfboard, draw: "at 48 90, size 155, facing right"}
  sea:       {role: target, icon: surf_swell, place: center, draw: "width 380, height 76"}
  surfboard: {role: tool, icon: surf_board, place: on sea}
  buoy:      {role: bystander, icon: marker_buoy, place: on sea, draw: "size 36, at 95 86"}

states:
  surfer.pose:    [lying face down, pushed up on straight arms, crouching, standing tall]
  surfer.icon:    [lying_face_down, plank_high, crouching, walking]
  surfer.draw:    [none, none, none, arms out]
  sea.wave:       [a low swell, rearing, rearing, breaking]
  surfboard.tail: [level, lifted by the wave, lifted by the wave, any]
  surfboard.draw: [at 56 66, "at 56 86, turned 6", "at 60 80, turned 5", at 63 72]

result: [surfer.pose]

causes:
  - {effect: surfboard.tail, needs: {sea.wave: rearing}}
  - {effect: {surfer.pose: crouching}, needs: {surfer.pose: pushed up on straight arms}}

stages:
  t1: The surfer lies face down on a level surfboard on the sea, heading right, with a low swell behind. A buoy floats at the far right.
  t2: The wave rears and lifts the tail of the surfboard. The surfer's chest is pushed up on straight arms.
  t3: The surfer crouches low with both feet on the surfboard, its tail still lifted by the rearing wave.
  t4: The surfer stands tall on the surfboard with arms spread, riding ahead of the breaking wave.

action_only:
  result: The surfer is up on both feet on the surfboard.

variants:
  - scene: an Atlantic bay on a bright, cold morning
    camera: side view from the water
    style: realistic photo
    cast:
      surfer: a grey-haired woman in a black wetsuit
      sea: open water with one clean wave
      surfboard: a long yellow surfboard
      buoy: one red buoy
  - scene: a tropical lagoon mouth at sunset
    camera: raised three-quarter side view from a boat
    style: realistic photo
    cast:
      surfer: a young brown-skinned man in a white top and orange shorts
      sea: turquoise water with one small wave
      surfboard: a coral surfboard
      buoy: one yellow buoy
