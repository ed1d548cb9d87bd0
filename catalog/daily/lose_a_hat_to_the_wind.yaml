# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: lose a hat to the wind
subcategory: weather
difficulty: medium

entities:
  walker:  {role: actor, icon: standing, place: left, draw: facing right}
  hat:     {role: target, icon: hat}
  gust:    {role: obstacle, icon: wind_streaks, draw: "width 70, height 36"}
  railing: {role: bystander, icon: spiked_railing, place: right, draw: nudge 50 0}

states:
  gust.place:  [gone, far left, far left, gone]
  gust.force:  [any, strong, strong, any]
  gust.draw:   [any, nudge 0 150, any, any]
  hat.place:   [worn by walker, above walker, right of walker, on railing]
  hat.draw:    [none, at 56 122 and turned 25, nudge 60 175 and turned 70, turned 15]
  walker.hand: [lowered, rising towards the head, stretched after the hat, lowered]
  walker.draw: [arms down, hand up and surprised, pointing at hat, arms down and sad]
  walker.gaze: [any, any, hat, hat]

result: [hat.place]

causes:
  - {effect: hat.place, needs: {gust.force: strong}}

stages:
  t1: The walker stands in still air with hands lowered, wearing a brimmed hat. An iron railing runs a few paces to the right.
  t2: A strong gust from the left tugs at the walker's clothes and lifts the hat just above the head. One hand is rising, too late.
  t3: The strong gust whips the walker's clothes and carries the hat through the air to the right. The walker stares after it with one hand stretched out, just short.
  t4: The air is still again. The hat has caught on top of the railing, and the bareheaded walker looks at it with hands lowered.

action_only:
  result: The walker is bareheaded, and the hat is some way off, in the air or where it has landed.

variants:
  - scene: a Victorian seaside pier
    camera: wide side view
    style: realistic photo
    cast:
      walker: an elderly man in a blue blazer
      hat: a straw boater
      gust: a gust that carries white spray
      railing: a black iron railing
  - scene: the edge of a botanical garden in autumn
    camera: full-length three-quarter view
    style: realistic photo
    cast:
      walker: a young East Asian woman in a mustard coat
      hat: a red felt hat
      gust: {text: a gust that carries dust and dry leaves, colour: grey}
      railing: a green iron railing
