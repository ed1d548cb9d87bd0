# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: hoist a girder by a clamp that is off its middle
subcategory: balance
difficulty: easy
deciding_fact: where along the girder the clamp is fixed

entities:
  rigger: {role: actor, icon: standing, place: left of hoist, draw: nudge 4 0}
  hoist:  {role: tool, icon: girder_gantry, place: center, draw: "width 226, height 174"}
  girder: {role: target, icon: plain_girder, place: under hoist, draw: "width 170, height 14"}
  bin:    {role: bystander, icon: bin, place: right of hoist, draw: "size 60, width 27.2, height 34, nudge -8 0"}

states:
  rigger.hand: [at the button, pressing the button, pressing the button, lowered]
  rigger.draw: [reaching hoist, reaching hoist, reaching hoist, arms down]
  hoist.clamp: [near the left end of the girder, near the left end of the girder, near the left end of the girder, near the left end of the girder]
  hoist.draw:  [hoist left and left lift none, hoist left and left lift low, hoist left and left lift mid, hoist left and left lift high]
  girder.pose: [flat on the floor, left end just off the floor, left end at knee height, left end at hip height]
  girder.draw: [at 50.4 4, at 50.3 9.9 and turned 7, at 49.6 17.3 and turned 16, at 48 25.8 and turned 27]

result: [girder.pose]

causes:
  - {effect: girder.pose, needs: {rigger.hand: pressing the button}}

stages:
  t1: A rigger stands at a hoist's button. A uniform girder lies flat on the floor, running from left to right. The hoist's single cable hangs straight down to a clamp fixed near the girder's left end.
  t2: The rigger presses the button and the cable shortens. The girder's left end is just off the floor.
  t3: The rigger keeps pressing. The girder slopes, with its left end at knee height and its right end on the floor.
  t4: The rigger's hand is lowered. The girder hangs steeply from the clamp, its left end at hip height and its right end still on the floor.

action_only:
  action: run a hoist to raise its clamp by half a metre
  result: The girder slopes, with its left end higher than its right end.

variants:
  - &staging
    scene: a steel workshop
    camera: front view, square on to the girder
    style: realistic photo
    cast:
      rigger: a young South Asian woman in navy overalls
      hoist: a yellow gantry hoist with a blue clamp
      girder: one long red girder
      bin: a green bin
  - <<: *staging
    states:
      hoist.clamp: [near the right end of the girder, near the right end of the girder, near the right end of the girder, near the right end of the girder]
      hoist.draw:  [hoist right and right lift none, hoist right and right lift low, hoist right and right lift mid, hoist right and right lift high]
      girder.pose: [flat on the floor, right end just off the floor, right end at knee height, right end at hip height]
      girder.draw: [at 50.4 4, at 50.6 9.9 and turned -7, at 51.3 17.3 and turned -16, at 52.9 25.8 and turned -27]
    stages:
      t1: A rigger stands at a hoist's button. A uniform girder lies flat on the floor, running from left to right. The hoist's single cable hangs straight down to a clamp fixed near the girder's right end.
      t2: The rigger presses the button and the cable shortens. The girder's right end is just off the floor.
      t3: The rigger keeps pressing. The girder slopes, with its right end at knee height and its left end on the floor.
      t4: The rigger's hand is lowered. The girder hangs steeply from the clamp, its right end at hip height and its left end still on the floor.
    action_only:
      result: The girder slopes, with its right end higher than its left end.
