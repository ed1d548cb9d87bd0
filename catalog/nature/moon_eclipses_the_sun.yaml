# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: the moon eclipses the sun
subcategory: sky
difficulty: hard

entities:
  sky:  {role: container, icon: eclipse_sky, place: center}
  sun:  {role: target, icon: sun_disc, place: in sky, draw: at 54 68}
  moon: {role: obstacle, icon: new_moon, draw: "size 24, in front"}
  tree: {role: bystander, icon: tree, place: under sky, draw: "size 24, at 16 19, in front"}

states:
  moon.place: [gone, in sky, in sky, in sky]
  moon.disc:  [any, over the right half of the sun, over all of the sun, over the left edge of the sun]
  moon.draw:  [any, at 68 68, at 54 68 and haloed, at 28 68]
  sun.seen:   [in full, partly, hidden, partly]
  sun.draw:   [rayed, none, none, none]
  sky.light:  [bright day, a little dimmed, dark as dusk, bright day]
  sky.draw:   [none, none, in the dark, none]

result: [sun.seen, sky.light]

causes:
  - {effect: sun.seen, needs: {moon.disc: over the right half of the sun}}
  - {effect: {sky.light: dark as dusk}, needs: {moon.disc: over all of the sun}}

stages:
  t1: The whole round sun shines in a clear sky. One tree stands below it in bright daylight.
  t2: The black disc of the moon covers the right half of the sun, and the daylight has dimmed a little.
  t3: The moon hides all of the sun, leaving only a pale halo. The sky and the land are as dark as dusk.
  t4: The moon has moved on and covers only the left edge of the sun. It is bright day again.

action_only:
  action: the moon moves across the sun until the eclipse is total
  result: The moon's black disc hides the sun, leaving at most a halo. The sky is much darker than at first.

variants:
  - scene: a wheat field on a wide plain in early afternoon
    camera: view from the ground, with the land and a large sun in frame
    style: realistic photo
    cast:
      sky: a cloudless sky
      sun: a sharp-edged yellow sun
      moon: a black disc as wide as the sun
      tree: one green cottonwood tree
  - scene: a high desert plateau in mid-morning
    camera: low-angle view past the tree, with the horizon and a large sun in frame
    style: realistic photo
    cast:
      sky: an open sky with thin haze
      sun: a clear amber sun
      moon: the unlit black face of the new moon
      tree: {text: one mesquite tree, colour: olive}
