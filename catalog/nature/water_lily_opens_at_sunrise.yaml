# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a water lily opens at sunrise
subcategory: plant movement
difficulty: easy

entities:
  lily: {role: target, icon: water_lily, place: on pond, draw: at 40 110}
  sun:  {role: target, icon: sun, draw: size 14}
  pond: {role: anchor, icon: calm_water, place: center, draw: nudge 0 -14}
  pad:  {role: bystander, icon: lily_pad, place: on pond and right of lily, draw: "size 22, at 76 50"}

states:
  sun.place:   [gone, above pond, above pond, above pond]
  sun.height:  [any, on the horizon, low, high]
  sun.draw:    [any, at 90 165, at 86 250, at 74 370]
  lily.light:  [in twilight, sunlit, sunlit, sunlit]
  lily.petals: [a tight bud, parted at the tip, cupped, spread wide]
  lily.draw:   [in the dark, parted, none, blooming]

result: [lily.petals]

causes:
  - {effect: lily.petals, needs: {lily.light: sunlit}}

stages:
  t1: In the twilight before dawn, a water lily floats on the pond as a tight bud. One lily pad lies to its right.
  t2: The sun is on the horizon beyond the pond. Its first light falls on the lily, whose petals have parted at the tip.
  t3: The sun stands low above the pond, and the sunlit lily is half open, like a cup.
  t4: The sun shows high above the pond. The lily's petals are spread wide in its light, around a yellow centre.

variants:
  - scene: an ornamental pond in a temple garden
    camera: wide-angle view from just above the water, with the eastern sky in frame
    style: realistic photo
    cast:
      lily: one pink water lily
      sun: a soft golden sun
      pond: still, mirror-like water
      pad: one round green lily pad
  - scene: a reedy marsh in a Finnish forest
    camera: three-quarter view from the bank, with the sky in frame
    style: realistic photo
    cast:
      lily: one white water lily
      sun: a hazy orange sun
      pond: dark water under thin mist
      pad: {text: one notched lily pad, colour: olive}
