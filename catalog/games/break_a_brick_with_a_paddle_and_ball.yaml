# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: break a brick with a paddle and ball
subcategory: video game
difficulty: medium

entities:
  screen: {role: anchor, icon: game_screen, place: center}
  paddle: {role: tool, icon: game_paddle, place: on screen, draw: "width 46, height 9"}
  ball:   {role: tool, icon: ball, place: on screen, draw: "size 40, width 12, height 12"}
  bricks: {role: target, icon: game_paddle, place: on screen, draw: "width 32, height 15, in a row"}
  star:   {role: bystander, icon: star, place: on screen, draw: "size 40, width 14, height 14, at 7 94"}

states:
  ball.contact:    [nothing, the paddle, the rightmost brick, nothing]
  ball.draw:       [at 24 52, at 50 13, at 85 73, at 92 52]
  paddle.position: [at the left, in the middle, in the middle, any]
  paddle.draw:     [at 20 8, at 50 8, any, at 64 8]
  bricks.count:    [5, 5, 5, 4]
  bricks.draw:     [at 50 80, any, any, at 40.9 80]

result: [bricks.count]

causes:
  - {effect: {ball.contact: the paddle}, needs: {paddle.position: in the middle}}
  - {effect: bricks.count, needs: {ball.contact: the rightmost brick}}

stages:
  t1: Five bricks form a row near the top of a screen, with a star in the corner above. A ball is in open space below them, and a paddle waits at the bottom left.
  t2: The paddle has slid to the middle, and the ball touches its top. All five bricks are in place.
  t3: The ball has rebounded up to the right and touches the rightmost of the five bricks. The paddle is still in the middle.
  t4: The rightmost brick has gone, leaving four. The ball is falling through open space again.

action_only:
  action: break one brick with a paddle and ball
  result: One brick has gone from the row or is flying apart, and the other four are whole.

variants:
  - scene: a bat-and-ball arcade game with an empty background and no score
    camera: flat front view of the whole screen
    style: 8-bit pixel art
    cast:
      screen: a black playfield
      paddle: a white paddle
      ball: one white ball
      bricks: orange bricks
      star: one yellow star
  - scene: a brick-breaking game in planet orbit, with no score
    camera: slightly tilted view from behind the paddle
    style: glowing neon vector graphics
    cast:
      screen: an indigo playfield
      paddle: a cyan paddle with rounded ends
      ball: one yellow ball
      bricks: magenta bricks
      star: one white star
