# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: blow a soap bubble
subcategory: leisure
difficulty: easy

entities:
  blower: {role: actor, icon: standing, place: left, draw: facing right}
  wand:   {role: tool, icon: bubble_wand, place: held by blower}
  bubble: {role: target, icon: bubble, draw: size 22}
  bench:  {role: bystander, icon: bench, place: right, draw: size 110}

states:
  blower.lips:  [closed, blowing, blowing, smiling]
  blower.gaze:  [wand, wand, any, bubble]
  blower.draw:  [hand out, hand to mouth, hand to mouth, happy and looking up]
  wand.film:    [flat, bulging, absent, absent]
  wand.draw:    [none, bulging and nudge 10 -8, burst and nudge 10 -8, burst]
  bubble.place: [gone, any, right of wand, above bench]
  bubble.draw:  [any, any, nudge -4 120, at 60 260]

result: [bubble.place]

causes:
  - {effect: wand.film, needs: {blower.lips: blowing}}
  - {effect: bubble.place, needs: {wand.film: bulging}}

stages:
  t1: The blower faces right with closed lips, holding up a wand and looking at the flat soap film in its ring. An empty bench stands to the right.
  t2: Eyes on the wand, the blower blows gently, and the film bulges out from the ring in a long pouch.
  t3: The blower is still blowing. The pouch has closed into one round bubble, just to the right of the wand, and the ring is empty.
  t4: The bubble floats high above the bench. The blower smiles up at it, holding the wand, whose ring is empty.

action_only:
  result: At least one round bubble floats free of the wand.

variants:
  - scene: a back garden on a still summer evening
    camera: medium view from the front and side, showing the wand's ring
    style: realistic photo
    cast:
      blower: a boy in a striped green T-shirt
      wand: a red plastic bubble wand
      bubble: one clear, shimmering bubble
      bench: one wooden bench
  - scene: a sunny terrace with dark yews behind
    camera: medium three-quarter view against the light
    style: realistic photo
    cast:
      blower: an elderly Black woman in a pink cardigan
      wand: a copper wire bubble wand
      bubble: one clear bubble with rainbow streaks
      bench: one stone bench
