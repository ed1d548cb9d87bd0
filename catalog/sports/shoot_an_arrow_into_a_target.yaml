# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: shoot an arrow into a target
subcategory: archery
difficulty: medium

entities:
  archer: {role: actor, icon: standing, place: on range, draw: at 9 80}
  range:  {role: anchor, icon: playing_surface, place: center, draw: "width 380, height 10"}
  bow:    {role: tool, icon: archery_bow, place: held by archer, draw: nudge 22 20}
  arrow:  {role: target, icon: archery_arrow, draw: in front}
  target: {role: anchor, icon: archery_boss, place: on range, draw: at 80 830}
  flag:   {role: bystander, icon: pennant_post, place: on range, draw: at 96 680}

states:
  arrow.place: [on bow, on bow, above range and left of target, in target]
  arrow.draw:  [at 130 51, at 55 51, "at 52 1350, moving", at -1 72]
  bow.string:  [straight, drawn, straight, straight]
  archer.gaze: [any, target, target, target]
  archer.draw: [none, reaching arrow, none, none]

result: [arrow.place]

causes:
  - {effect: arrow.place, needs: {bow.string: drawn}}

stages:
  t1: The archer stands at the left of a range holding a bow, with one arrow resting on it and the string straight. A bare ringed target stands at the right, next to a flag.
  t2: The archer has drawn the string back to the chin, the arrow still on the bow, and looks at the target.
  t3: The string is straight again and the arrow is in mid-air, left of the target. The archer's eyes stay on the target.
  t4: The arrow sticks in the centre of the target. The archer looks at the target, holding the empty bow with its string straight.

variants:
  - scene: an archery field behind a country house
    camera: wide side view, angled to show the face of the target
    style: realistic photo
    cast:
      archer: a middle-aged East Asian woman in a white shirt and a blue hat
      range: a short strip of mown green grass
      bow: a wooden recurve bow
      arrow: one arrow with red feathers
      target: a round straw target with coloured rings
      flag: one yellow wind flag
  - scene: a woodland clearing at a summer camp
    camera: low three-quarter side view, showing the face of the target and the archer's profile
    style: realistic photo
    cast:
      archer: a teenage boy with glasses in a purple T-shirt
      range: a strip of brown bark chippings
      bow: a black practice bow
      arrow: one arrow with green feathers
      target: a ringed straw target on a wooden easel
      flag: one red marker flag
