# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: serve a tennis ball
subcategory: racket
difficulty: medium

entities:
  server: {role: actor, icon: standing, place: on court, draw: "at 16 80, facing right"}
  court:  {role: anchor, icon: playing_surface, place: center, draw: "width 380, height 10"}
  racket: {role: tool, icon: racket, place: held by server}
  ball:   {role: target, icon: seamed_ball, draw: "size 40, width 15, height 15"}
  net:    {role: obstacle, icon: low_court_net, place: on court, draw: at 56 540}
  bag:    {role: bystander, icon: kit_holdall, place: on court, draw: "size 34, at 96 210"}

states:
  ball.place:      [held by server, above server, above server, on court and right of net]
  ball.draw:       [none, at 95 142, "at 112 128, in front", at 78 160]
  racket.position: [low, drawn back behind the head, overhead against the ball, low]
  racket.draw:     ["turned 120, nudge 0 -12", "turned -50, nudge -66 42", "turned 10, nudge -6 72", "turned 120, nudge 0 -12"]
  server.gaze:     [any, ball, ball, ball]

result: [ball.place]

causes:
  - {effect: {ball.place: on court and right of net}, needs: {racket.position: overhead against the ball}}

stages:
  t1: The server stands at the left end of a court with a racket held low in one hand and a ball in the other. A net crosses the middle, and a bag lies at the far right.
  t2: The server looks up at the tossed ball, high overhead, with the racket drawn back behind the head.
  t3: At full stretch, the server watches the racket's strings meet the ball overhead.
  t4: The ball lands on the court to the right of the net. The server watches it, the racket low again.

action_only:
  action: serve a tennis ball over the net
  result: The ball is on the other side of the net from the server, in the air or on the court.

variants:
  - scene: a clay court among umbrella pines
    camera: wide side view, slightly off the line of the net
    style: realistic photo
    cast:
      server: an elderly man in a white polo shirt and navy shorts
      court: a terracotta clay court
      racket: a blue tennis racket
      ball: one yellow tennis ball
      net: a black net with a white band
      bag: one green kit bag
  - scene: an indoor tennis centre under a fabric dome
    camera: raised side view from the spectators' seats
    style: realistic photo
    cast:
      server: a young dark-skinned woman in a coral top and white skirt
      court: a blue hard court
      racket: a black tennis racket
      ball: {text: one tennis ball, colour: lime}
      net: a green net with a white band
      bag: one yellow kit bag
