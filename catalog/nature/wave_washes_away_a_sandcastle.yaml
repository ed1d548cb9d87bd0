# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a wave washes away a sandcastle
subcategory: water
difficulty: medium

entities:
  beach:      {role: anchor, icon: sand_strip, place: center}
  sandcastle: {role: target, icon: sandcastle, place: on beach, draw: at 56 105}
  wave:       {role: target, icon: shore_wave, draw: colour water}
  rock:       {role: bystander, icon: rock, size: small, place: on beach and right of sandcastle, draw: "size 11, at 89 75"}

states:
  wave.place:       [on beach and left of sandcastle, on beach, on beach, on beach and left of sandcastle]
  wave.reach:       [short of the sandcastle, against its left wall, all around it, drawn back]
  wave.draw:        [at 0 80, at 20 80 and in front, spread and at 20 60 and in front, at 0 60 and flat]
  sandcastle.shape: [three sharp towers, three sharp towers, slumped, a low smooth mound]
  sandcastle.draw:  [none, none, none, levelled]

result: [sandcastle.shape]

causes:
  - {effect: sandcastle.shape, needs: {wave.reach: all around it}}

stages:
  t1: A sandcastle with three sharp towers stands on the beach, with a rock to its right. A low wave is some way off to its left.
  t2: The wave runs up the beach and breaks against the left wall of the sandcastle. All three towers still stand sharp.
  t3: The wave swirls all around the sandcastle, whose walls and towers have slumped.
  t4: The wave has drawn back down the beach to the left. The sandcastle is a low, smooth mound, and the rock has not moved.

action_only:
  action: a wave runs right over a sandcastle and draws back
  result: The sharp towers are gone. The sandcastle is a slumped mound, or level sand.

variants:
  - scene: a wide Cornish beach under a cloudy sky
    camera: low side view along the waterline
    style: realistic photo
    cast:
      beach: firm, pale sand
      sandcastle: a sandcastle with square, notched towers
      wave: a low wave edged with white foam
      rock: one grey granite rock
  - scene: a tropical sandy cove in late afternoon
    camera: high three-quarter view
    style: realistic photo
    cast:
      beach: {text: fine pale sand, colour: cream}
      sandcastle: a sandcastle with round, bucket-moulded towers
      wave: a clear turquoise wave
      rock: one pitted black rock
