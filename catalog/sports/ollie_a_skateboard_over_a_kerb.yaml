# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: ollie a skateboard over a kerb
subcategory: skating
difficulty: hard

entities:
  skater:     {role: actor, icon: standing, place: on skateboard, draw: facing right}
  road:       {role: anchor, icon: playing_surface, place: center, draw: "width 330, height 10"}
  pavement:   {role: obstacle, icon: raised_pavement, place: beside road, draw: "nudge -180 9"}
  skateboard: {role: tool, icon: skateboard}
  bollard:    {role: bystander, icon: street_bollard, place: on pavement, draw: at 93 260}

states:
  skateboard.place: [on road, on road, above pavement, on pavement]
  skateboard.tail:  [level, pressed to the road, level, level]
  skateboard.draw:  [at 14 170, "at 34 280, turned -28", at 6 270, at 52 128]
  skater.knees:     [any, any, tucked up, slightly bent]
  skater.icon:      [standing, balancing, squatting, standing]
  skater.draw:      [at 50 85, at 22 30, "at 48 85, arms out", "at 50 85, arms out"]

result: [skateboard.place]

causes:
  - {effect: {skateboard.place: above pavement}, needs: {skateboard.tail: pressed to the road}}

stages:
  t1: The skater rolls along a road on a level skateboard, towards the kerb of a raised pavement on the right. A bollard stands further along the pavement.
  t2: Just short of the kerb, the skater's back foot presses the tail of the skateboard to the road, and its nose points up.
  t3: The skateboard is level in the air above the edge of the pavement, still against the skater's feet. The skater's knees are tucked up.
  t4: The skateboard rolls level on the pavement with the skater on it, knees slightly bent.

variants:
  - scene: a traffic-free street behind a library
    camera: low side view
    style: realistic photo
    cast:
      skater: a teenage girl in a yellow hoodie and a black helmet
      road: {text: smooth dark tarmac, colour: charcoal}
      pavement: a concrete pavement with a square kerb
      skateboard: a teal skateboard with cream wheels
      bollard: one black iron bollard
  - scene: an empty car park at sunset
    camera: three-quarter side view from waist height
    style: realistic photo
    cast:
      skater: a bearded dark-skinned man in a white T-shirt and a red helmet
      road: pale grey asphalt
      pavement: a brick pavement with a stone kerb
      skateboard: a purple skateboard with white wheels
      bollard: one yellow steel bollard
