# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: scoop ice cream onto a cone
subcategory: serving
difficulty: easy

entities:
  server:  {role: actor, icon: standing, size: large, place: left}
  counter: {role: anchor, icon: counter_top, size: large, place: center}
  tub:     {role: container, icon: ice_cream_tub, place: on counter}
  cone:    {role: container, icon: wafer_cone, place: right of tub}
  scoop:   {role: tool, icon: ice_cream_scoop}
  ball:    {role: target, icon: ball, draw: size 6, from: tub}
  jar:     {role: bystander, icon: jam_jar, place: right of cone}

states:
  scoop.place: [above tub and held by server, in tub and held by server, above cone and held by server, held by server]
  tub.surface: [smooth, furrowed, furrowed, furrowed]
  ball.place:  [gone, in scoop, in scoop, on cone]
  scoop.draw:  [nudge -6 0, at 25 105 and turned 20 and in front, nudge -8 0, nudge 0 8]
  ball.draw:   [none, at 78 80 and smaller and in front, at 78 115, none]

result: [ball.place]

causes:
  - {effect: tub.surface, needs: {scoop.place: in tub}}
  - {effect: {ball.place: on cone}, needs: {scoop.place: above cone}}

stages:
  t1: The server holds an empty scoop above a tub of smooth ice cream. An empty cone waits in a stand to the right, next to a jar.
  t2: The server drags the scoop through the tub. It cuts a furrow, and a ball of ice cream curls up inside it.
  t3: The server holds the scoop just above the cone, with the ball in it. The furrow stays in the tub.
  t4: The ball sits on the cone, and the server holds the empty scoop. The tub has one furrow.

action_only:
  result: Ice cream sits on the cone, and the tub has a hollow where it was dug out.

variants:
  - scene: the serving room of an old ice-cream parlour
    camera: high front view
    style: realistic photo
    cast:
      server: a teenage boy in a blue apron
      counter: a marble counter
      tub: a white tub of pink strawberry ice cream
      cone: a tan wafer cone in a wire stand
      scoop: a steel scoop
      ball: one pink ball of ice cream
      jar: a brown jar of fudge sauce
  - scene: a bungalow kitchen during a heatwave
    camera: close three-quarter view from above
    style: realistic photo
    cast:
      server: an elderly Black woman in a coral dress
      counter: a grey counter
      tub: a white tub of green pistachio ice cream
      cone: a golden waffle cone in a steel stand
      scoop: a silver scoop with a black handle
      ball: one green ball of ice cream
      jar: a red jar of cherries
