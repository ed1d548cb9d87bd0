# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: flip a pancake
subcategory: frying
difficulty: medium

entities:
  cook:    {role: actor, icon: standing, size: large, place: left}
  counter: {role: anchor, icon: counter_top, size: large, place: center}
  hob:     {role: anchor, icon: gas_hob, place: on counter, draw: lit}
  pan:     {role: tool, icon: frying_pan, draw: nudge -9 0}
  pancake: {role: target, icon: pancake_round}
  jug:     {role: bystander, icon: jug, place: right of hob, draw: "level 50, fill batter, smaller"}

states:
  pan.place:     [on hob and held by cook, above hob and held by cook, above hob and held by cook, on hob]
  pancake.place: [in pan, in pan, above pan, in pan]
  pancake.state: [pale side up, pale side up, on edge, browned side up]
  pan.pose:      [level, tilted, any, level]
  cook.gaze:     [any, any, pancake, pancake]
  pan.draw:      [none, turned -12 and nudge 14 4, none, none]
  pancake.draw:  [none, turned -12 and nudge 3 3, turned -70 and nudge 8 4, browned]

result: [pancake.state]

causes:
  - {effect: {pancake.place: above pan}, needs: {pan.pose: tilted}}
  - {effect: {pancake.state: browned side up}, needs: {pancake.place: above pan}}

stages:
  t1: The cook grips the handle of a pan that sits level on a lit hob. A pancake lies in it, pale side up. A jug of batter stands to the right.
  t2: The cook jerks the pan up off the hob at a tilt, and the pancake slides to its far lip, still pale side up.
  t3: The pancake is on edge in mid-air. The cook watches it and holds the empty pan beneath it, above the hob.
  t4: The pan sits level on the hob again. The cook looks down at the pancake, which lies in it browned side up.

action_only:
  result: The pancake lies in the pan with its browned side up.

variants:
  - scene: a shared student kitchen on a Sunday morning
    camera: side view from high enough to see into the pan
    style: realistic photo
    cast:
      cook: a young East Asian man in a red sweatshirt
      counter: a white counter
      hob: a steel gas hob
      pan: a black frying pan
      pancake: {text: one thin round pancake, colour: "#f6e6b4"}
      jug: a clear jug of batter
  - scene: the serving hatch of a seaside pancake stall
    camera: raised three-quarter front view
    style: realistic photo
    cast:
      cook: a grey-haired woman in a navy apron
      counter: a pale blue counter
      hob: a black single-ring gas hob
      pan: a copper frying pan
      pancake: one thick, fluffy pancake
      jug: a white enamel jug of batter
