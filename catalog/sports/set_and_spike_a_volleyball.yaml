# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: set and spike a volleyball
subcategory: volleyball
difficulty: hard

entities:
  setter: {role: actor, icon: standing, place: on court and left of net, draw: "at 10 80, facing right"}
  hitter: {role: actor, icon: standing, draw: facing right}
  court:  {role: anchor, icon: playing_surface, place: center, draw: "width 380, height 10"}
  net:    {role: obstacle, icon: high_court_net, place: on court, draw: "scale 1.1, at 62 1180"}
  ball:   {role: target, icon: panelled_volleyball, draw: size 30}
  bottle: {role: bystander, icon: squeeze_bottle, place: on court, draw: at 97 250}

states:
  ball.place:   [above setter, above hitter, above hitter, on court and right of net]
  ball.state:   [on the setter's fingertips, clear of both players, against the hitter's palm, clear of both players]
  ball.draw:    [at 50 116, at 40 165, at 105 108, at 82 230]
  hitter.place: [on court and left of net, on court and left of net, above court and left of net, on court and left of net]
  hitter.icon:  [standing, squatting, jumping, standing]
  hitter.draw:  [at 34 80, at 38 80, "at 42 400, reaching ball", at 44 80]
  hitter.gaze:  [ball, ball, ball, ball]
  setter.gaze:  [ball, ball, any, any]
  setter.draw:  ["touching ball, both hands", arms up, none, none]

result: [ball.place]

causes:
  - {effect: {ball.place: above hitter}, needs: {ball.state: on the setter's fingertips}}
  - {effect: {ball.place: on court and right of net}, needs: {ball.state: against the hitter's palm}}

stages:
  t1: On a court, left of the net, the setter meets a ball overhead with the fingertips. The hitter stands nearer the net, and both watch the ball. A bottle stands at the far right.
  t2: The ball floats free, high above the hitter, who crouches to jump. Both players look up at it.
  t3: The hitter is in the air left of the net, eyes on the ball, and strikes it overhead with one palm.
  t4: The ball hits the empty court to the right of the net. The hitter has landed on the left side and looks at the ball.

action_only:
  action: set a volleyball and spike it over the net
  result: The ball is on the other side of the net from both players, on the court or dropping towards it.

variants:
  - scene: a town beach in the late afternoon
    camera: wide side view, slightly off the line of the net
    style: realistic photo
    cast:
      setter: a short woman with black hair in a teal top and black shorts
      hitter: a tall dark-skinned woman in a teal top and white shorts
      court: {text: a sand court edged with tape, colour: tan}
      net: a white volleyball net
      ball: one yellow volleyball
      bottle: one red drinks bottle
  - scene: a club sports hall with folded seating
    camera: raised side view from the balcony
    style: realistic photo
    cast:
      setter: a bearded man in a red jersey and black shorts
      hitter: a young East Asian man in a red jersey and white shorts
      court: an orange indoor court
      net: a black volleyball net
      ball: one white volleyball
      bottle: one blue drinks bottle
