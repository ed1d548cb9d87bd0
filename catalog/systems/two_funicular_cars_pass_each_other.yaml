# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: two funicular cars pass each other
subcategory: cableway
difficulty: hard

entities:
  hill:     {role: target, icon: spoked_funicular_hill, place: center}
  red_car:  {role: target, icon: funicular_car, place: on hill}
  blue_car: {role: target, icon: funicular_car, place: on hill}
  firs:     {role: bystander, icon: fir_tree, count: 2, place: on hill, draw: "size 90, at 84 16, in a row"}

states:
  hill.wheel:      [still, turning, turning, still]
  red_car.height:  [at the top, halfway, a quarter of the way up, at the bottom]
  red_car.draw:    [at 74 89, at 45 66, at 30 54.5, at 15 43]
  blue_car.height: [at the bottom, halfway, three quarters of the way up, at the top]
  blue_car.draw:   [at 22 23, at 51 46, at 66 57.5, at 80 68]

result: [red_car.height, blue_car.height]

causes:
  - {effect: red_car.height, needs: {hill.wheel: turning}}
  - {effect: blue_car.height, needs: {hill.wheel: turning}}

stages:
  t1: Two parallel tracks climb a hill to the right, past two firs. A red car is at the top of the far track and a blue car at the bottom of the near one, joined by a cable round a large, still, spoked wheel at the summit.
  t2: The wheel turns, its spokes blurred. The red car has come down and the blue car has gone up, so that they are side by side at halfway.
  t3: The blurred wheel turns on, and the cars draw apart. The red car is only a quarter of the way up the hill, and the blue car three quarters.
  t4: The wheel is still. The red car is at the bottom of the far track and the blue car at the top of the near one.

action_only:
  action: the red car of a funicular runs all the way down the hill
  result: The red car is at the bottom of the hill and the blue car is at the top.

variants:
  - scene: a grassy cliff above a seaside resort
    camera: wide side view from above, showing both tracks
    style: realistic photo
    cast:
      hill: {text: a steep grassy hill with two tracks and an iron wheel, colour: green}
      red_car: a red wooden funicular car
      blue_car: a blue wooden funicular car
      firs: {text: two windblown firs, colour: dark green}
  - scene: a mountain village under fresh snow
    camera: high three-quarter view, showing both tracks and the wheel
    style: realistic photo
    cast:
      hill: {text: a steep snowy hill with two tracks and a steel wheel, colour: white}
      red_car: a red funicular car with panoramic windows
      blue_car: a blue funicular car with panoramic windows
      firs: {text: two tall firs, colour: green}
