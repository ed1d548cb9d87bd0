# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a locomotive couples to a wagon
subcategory: rail
difficulty: medium

entities:
  track:       {role: anchor, icon: straight_track, place: center}
  buffer_stop: {role: bystander, icon: buffer_stop, place: on track, draw: "at 6 250, width 66, height 62"}
  wagon:       {role: target, icon: coupler_wagon, place: on track, draw: size 170}
  locomotive:  {role: tool, icon: locomotive, place: on track, draw: "size 180, facing right"}

states:
  locomotive.gap:  [wider than the wagon, narrow, closed, closed]
  locomotive.draw: [at 86 365, at 59 365, at 50.5 365, at 84 365]
  wagon.coupler:   [free, free, joined to the locomotive, joined to the locomotive]
  wagon.position:  [at the buffer stop, at the buffer stop, at the buffer stop, far from the buffer stop]
  wagon.draw:      [at 24.5 250, at 24.5 250, at 24.5 250, at 58 250]

result: [wagon.position]

causes:
  - {effect: wagon.coupler, needs: {locomotive.gap: closed}}
  - {effect: wagon.position, needs: {wagon.coupler: joined to the locomotive}}

stages:
  t1: A wagon stands at a buffer stop at the left end of a track, its large coupler free. To its right, across a gap wider than the wagon, stands a locomotive facing away from it.
  t2: The locomotive has backed along the track until only a narrow gap is left. The wagon's coupler is still free, and it stands at the buffer stop.
  t3: The gap has closed and the coupler joins the wagon to the locomotive. The wagon is still at the buffer stop.
  t4: The locomotive has drawn the wagon away to the right, still close-coupled, far from the buffer stop.

action_only:
  action: a locomotive couples to a wagon, then drives off to the right
  result: The wagon is joined to the locomotive and has moved away from the buffer stop.

variants:
  - scene: a siding in a country goods yard
    camera: side view, square to the track
    style: realistic photo
    cast:
      track: a straight track on grey ballast
      buffer_stop: one red buffer stop
      wagon: a short brown open wagon with a big coupler
      locomotive: a blue steam shunter
  - scene: a logging railway in deep snow
    camera: low side view that looks between the wagon and the locomotive
    style: realistic photo
    cast:
      track: a straight track cleared of snow
      buffer_stop: one yellow buffer stop
      wagon: a short orange steel wagon with a big coupler
      locomotive: a black steam locomotive
