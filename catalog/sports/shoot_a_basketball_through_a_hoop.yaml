# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: shoot a basketball through a hoop
subcategory: basketball
difficulty: easy

entities:
  player: {role: actor, icon: standing, place: on court, draw: at 12 80}
  court:  {role: anchor, icon: playing_surface, place: center, draw: "width 320, height 10"}
  hoop:   {role: container, icon: basket_hoop, place: on court, draw: at 72 1290}
  ball:   {role: target, icon: basketball, draw: size 18}
  bag:    {role: bystander, icon: kit_holdall, place: on court, draw: "size 36, at 92 220"}

states:
  ball.place:  [held by player, above court and left of hoop, in hoop, on court and under hoop]
  ball.draw:   [none, at 44 2450, at 33 70, at 33 5]
  player.arms: [bent, raised, any, lowered]
  player.draw: [both hands, none, none, none]
  player.gaze: [hoop, ball, hoop, ball]

result: [ball.place]

causes:
  - {effect: {ball.place: in hoop}, needs: {player.arms: raised}}

stages:
  t1: The player stands on the left of a court, holding a ball with bent arms and looking up at the hoop on the right. A bag lies beyond the hoop's post.
  t2: The player, arms raised, watches the ball arc high above the court, still to the left of the hoop.
  t3: The ball is inside the hoop, dropping through its net. The player looks at the hoop.
  t4: The ball has landed on the court under the hoop. The player looks at it, arms lowered.

action_only:
  result: The ball has gone through the hoop and is below the rim, in the net, falling or on the court.

variants:
  - scene: a fenced neighbourhood court between blocks of flats
    camera: wide side view
    style: realistic photo
    cast:
      player: a teenage girl with black braids in a green vest and white shorts
      court: a faded blue asphalt court
      hoop: a hoop with a white backboard on a steel post
      ball: an orange basketball
      bag: one red holdall
  - scene: a university sports hall with high windows
    camera: low three-quarter side view
    style: realistic photo
    cast:
      player: a bald middle-aged man in a maroon T-shirt and grey shorts
      court: a varnished wooden court
      hoop: a portable hoop with a clear backboard
      ball: a brown leather basketball
      bag: one navy holdall
