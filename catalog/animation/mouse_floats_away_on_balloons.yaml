# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a mouse floats away on balloons
subcategory: cartoon physics
difficulty: medium

entities:
  mouse:         {role: actor, icon: toon_mouse, place: left}
  fence:         {role: anchor, icon: fence, place: center, draw: "width 80, height 36, nudge 10 0"}
  tied_balloons: {role: target, icon: balloon, place: above fence, draw: "width 24, height 52, in a row, at 50 160"}
  held_balloons: {role: tool, icon: tethered_balloon, place: held by mouse, from: tied_balloons, draw: "width 24, height 30, in a row, nudge 0 48, tied to mouse"}
  flower:        {role: bystander, icon: flower, place: far right, draw: nudge 10 0}

states:
  tied_balloons.count: [3, 2, 1, 0]
  held_balloons.count: [0, 1, 2, 3]
  mouse.feet:          [flat on the ground, flat on the ground, on tiptoe, high off the ground]
  mouse.draw:          [none, none, nudge 0 4, nudge 0 62 and rising]

conserves: [tied_balloons.count, held_balloons.count]
result: [mouse.feet]

causes:
  - {effect: {mouse.feet: on tiptoe}, needs: {held_balloons.count: 2}}
  - {effect: {mouse.feet: high off the ground}, needs: {held_balloons.count: 3}}

stages:
  t1: A mouse with empty paws stands flat on the ground. Three balloons float above a low fence, tied to it, near a flower.
  t2: The mouse holds one balloon by its string, feet flat on the ground. Two balloons are still tied above the fence.
  t3: The mouse holds two balloons and is pulled up on tiptoe. One balloon is still tied above the fence.
  t4: The mouse holds all three balloons and floats high off the ground. The fence is bare.

action_only:
  result: The mouse hangs from the balloons, well clear of the ground.

variants:
  - scene: the lawn of a village fête
    camera: side view from mouse height
    style: watercolour picture-book animation
    cast:
      mouse: a grey mouse in a yellow waistcoat
      fence: a little wooden fence
      tied_balloons: small red balloons
      flower: one white daisy
  - scene: a rooftop terrace after a birthday party
    camera: low three-quarter view with plenty of sky
    style: bright 3D cartoon
    cast:
      mouse: a brown mouse with a striped scarf
      fence: a low white flower-bed fence
      tied_balloons: small blue balloons
      flower: one potted orange marigold
