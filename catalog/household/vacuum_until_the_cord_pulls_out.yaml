# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: vacuum until the cord pulls out
subcategory: cleaning
difficulty: hard

entities:
  socket:   {role: anchor, icon: mains_socket, place: far left, draw: nudge 0 30}
  plug:     {role: target, icon: mains_plug}
  tenant:   {role: actor, icon: walking, size: large, place: center}
  vacuum:   {role: tool, icon: upright_vacuum, place: held by tenant}
  confetti: {role: target, icon: confetti_trail, place: right}
  balloon:  {role: bystander, icon: balloon, place: far right}

states:
  plug.place:     [in socket, in socket, right of socket, right of socket]
  plug.pose:      [plugged in, plugged in, in mid-air, lying on the floor]
  vacuum.cord:    [slack, taut, any, slack]
  confetti.trail: [whole, cleared at its left end, half cleared, half cleared]
  tenant.gaze:    [any, confetti, any, plug]
  plug.draw:      [at 70 50 and tied to vacuum and slack, at 70 50 and tied to vacuum, nudge 0 26 and tied to vacuum, tied to vacuum and slack]
  confetti.draw:  [none, begun, halved, halved]
  tenant.draw:    [none, nudge 50 0, nudge 85 0, nudge 85 0 and surprised and facing left]
  tenant.icon:    [walking, walking, walking, standing]
  vacuum.draw:    [none, none, none, facing right and nudge 88 0]

result: [plug.pose]

causes:
  - {effect: plug.pose, needs: {vacuum.cord: taut}}

stages:
  t1: The tenant holds a vacuum at the left end of a trail of confetti. Its slack cord runs back to a plug in a socket on the left. A balloon is at the far right.
  t2: Watching the confetti, the tenant has vacuumed up its left end. The cord is stretched taut to the plug in the socket.
  t3: The tenant pushes on until half the confetti is cleared, and the plug flies out to the right of the socket.
  t4: The plug lies on the floor to the right of the socket, its cord slack. The tenant looks back at it, with half the confetti still left.

action_only:
  action: push a vacuum hard, on past the reach of its cord
  result: The plug is out of the socket.

variants:
  - scene: a long carpeted lounge after a birthday party
    camera: wide side view
    style: realistic photo
    cast:
      socket: a white socket low on the wall
      plug: a black plug on a black cord
      tenant: a middle-aged Black man in a blue T-shirt
      vacuum: a red upright vacuum cleaner
      confetti: pink, yellow and blue paper confetti
      balloon: one green balloon tied to a weight
  - scene: an upstairs corridor on New Year's morning
    camera: high, wide three-quarter view
    style: realistic photo
    cast:
      socket: a brass socket above the skirting board
      plug: a grey plug on a grey cord
      tenant: a teenage girl in a green jumper
      vacuum: a purple upright vacuum cleaner
      confetti: gold and blue foil confetti
      balloon: one silver balloon tied to a weight
