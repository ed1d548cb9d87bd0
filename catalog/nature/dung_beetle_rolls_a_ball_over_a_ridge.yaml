# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a dung beetle rolls a ball over a ridge
subcategory: transport
difficulty: medium

entities:
  beetle: {role: actor, icon: ground_beetle, size: small}
  ball:   {role: target, icon: dung_ball}
  ridge:  {role: obstacle, icon: sand_ridge, place: center, draw: size 80}
  tuft:   {role: bystander, icon: grass, place: far right, draw: "size 9, tall"}

states:
  ball.place:       [left of ridge, on ridge, on ridge, right of ridge]
  ball.height:      [at the foot, halfway up, on the crest, at the foot]
  ball.draw:        [nudge 16 3 and in front, at 32 105, at 52 138, nudge -12 3 and in front]
  beetle.place:     [left of ball, on ridge and left of ball, on ridge and left of ball, on ridge]
  beetle.hind_legs: [on the ball, on the ball, on the ball, on the ground]
  beetle.draw:      [facing left and turned 35 and nudge 21 2, facing left and turned 65 and at 17 55, facing left and turned 60 and at 36 106, facing right and at 50 118]

result: [ball.place]

causes:
  - {effect: ball.place, needs: {beetle.hind_legs: on the ball}}
  - {effect: {ball.place: right of ridge}, needs: {ball.height: on the crest}}

stages:
  t1: A ball of dung rests at the left foot of a low ridge. To its left the beetle stands head down, with its hind legs on the ball. A tuft of grass grows at the far right.
  t2: Walking backwards, the beetle has pushed the ball halfway up the left slope with its hind legs.
  t3: The ball is balanced on the crest of the ridge. The beetle's hind legs still press it from the left.
  t4: The ball has run down by itself to the right foot of the ridge. The beetle stands on the crest with all its legs on the ground.

action_only:
  result: The ball is past the crest, on the right side of the ridge.

variants:
  - scene: a dirt game trail on the savannah at midday
    camera: macro side view at ground level
    style: realistic photo
    cast:
      beetle: a glossy black dung beetle
      ball: a round brown ball flecked with straw
      ridge: {text: a low ridge of red earth, colour: rust}
      tuft: one tuft of dry yellow grass
  - scene: coastal dunes in early morning light
    camera: close side view from slightly above
    style: realistic photo
    cast:
      beetle: a metallic green dung beetle
      ball: a dark brown ball dusted with sand
      ridge: {text: a wind-blown ridge of sand, colour: tan}
      tuft: one tuft of green marram grass
