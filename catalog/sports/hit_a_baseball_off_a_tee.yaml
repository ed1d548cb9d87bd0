# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: hit a baseball off a tee
subcategory: bat and ball
difficulty: easy

entities:
  batter: {role: actor, icon: standing, place: on field, draw: "at 20 80, facing right"}
  field:  {role: anchor, icon: playing_surface, place: center, draw: "width 280, height 10"}
  bat:    {role: tool, icon: bat_club, place: held by batter, draw: "size 62, both hands"}
  tee:    {role: anchor, icon: batting_tee, place: on field, draw: at 53 460}
  ball:   {role: target, icon: seamed_ball}
  bucket: {role: bystander, icon: bucket, place: on field, draw: "size 26, at 92 260"}

states:
  ball.place:   [on tee, on tee, above field and right of tee, on field and right of tee]
  ball.draw:    [at 50 107, any, "at 74 1400, moving", at 76 160]
  bat.position: [raised behind the shoulder, touching the ball, swung past the tee, lowered]
  bat.draw:     ["turned -62, nudge -34 6", "turned 88, nudge 4 8", turned 30, "turned 160, nudge -6 -8"]
  batter.gaze:  [ball, ball, ball, ball]

result: [ball.place]

causes:
  - {effect: ball.place, needs: {bat.position: touching the ball}}

stages:
  t1: A ball sits on a tee on a field. The batter, to its left, eyes the ball with the bat raised behind one shoulder. A bucket stands far to the right.
  t2: The bat has swung level and touches the ball on the tee. The batter is looking straight at the ball.
  t3: The bat has swung past the bare tee, and the batter watches the ball fly off to the right.
  t4: The ball has landed on the field, well to the right of the bare tee. The batter looks at it with the bat lowered.

action_only:
  result: The tee is bare. The ball is well away from it, in the air, on the ground or out of the picture.

variants:
  - scene: a junior baseball field on a Saturday morning
    camera: wide side view facing the batter
    style: realistic photo
    cast:
      batter: a girl in a red jersey and a navy helmet
      field: a raked tan dirt infield
      bat: a silver aluminium bat
      tee: a black rubber tee
      ball: one white baseball with red stitching
      bucket: one yellow bucket
  - scene: a long suburban garden with a hedge
    camera: low three-quarter side view
    style: realistic photo
    cast:
      batter: a dark-skinned boy in a blue T-shirt and grey shorts
      field: a stretch of green lawn
      bat: a wooden bat
      tee: an orange plastic tee
      ball: one yellow practice baseball
      bucket: one white bucket
