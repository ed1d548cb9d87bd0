# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: raise a beach screen between two balls
subcategory: light and shadow
difficulty: easy
deciding_fact: which side the sun is on

entities:
  bather: {role: actor, icon: standing, place: on beach, draw: "size 112, at 50 75.8, facing front"}
  beach:  {role: anchor, icon: level_beach_patch, place: center, draw: "size 250, width 280, height 66"}
  sun:    {role: anchor, icon: sun, place: on beach, draw: "size 90, width 44, height 44"}
  screen: {role: tool, icon: hoisted_beach_screen, place: on beach, draw: "size 80, width 29, height 140, in front"}
  red:    {role: target, icon: ball, place: on beach, draw: "size 90, width 34, height 34, at 29.3 57.6"}
  blue:   {role: target, icon: ball, place: on beach, draw: "size 90, width 34, height 34, at 70.7 57.6"}

states:
  sun.side:      [low at the far left, low at the far left, low at the far left, low at the far left]
  bather.work:   [waiting, hoisting, hoisting, finished]
  screen.shadow: [slight, short and to the right, longer and to the right, right over the blue ball]
  screen.height: [rolled up on the sand, just off the sand, half raised, fully raised]
  red.light:     [sunlit, sunlit, sunlit, sunlit]
  blue.light:    [sunlit, sunlit, any, wholly shaded]
  bather.draw:   [none, reaching screen, reaching screen, none]
  sun.draw:      [at 12.9 254.5, at 12.9 254.5, at 12.9 254.5, at 12.9 254.5]
  screen.draw:   [at 50.4 111.4, "at 50.4 111.4, knee high", "at 50.4 111.4, waist high", "at 50.4 111.4, hoisted"]

result: [screen.shadow]

causes:
  - {effect: screen.shadow, needs: {screen.height: just off the sand}}
  - {effect: screen.height, needs: {bather.work: hoisting}}

stages:
  t1: A red ball lies just left of a rolled-up canvas screen, and a blue ball just right of it. The screen's two poles stand one behind the other. The sun is low at the far left of the picture.
  t2: The bather starts to hoist the canvas. A short shadow reaches to the right of it, and both balls are still sunlit.
  t3: The canvas is half raised, and its shadow has reached the blue ball.
  t4: The canvas is fully raised. Its long shadow covers the blue ball, and the red ball is in full sun.

action_only:
  action: hoist a canvas screen right up its tall poles
  result: The blue ball is in the screen's shadow, and the red ball is still in sunlight.

variants:
  - &staging
    scene: open sand on a clear day
    camera: raised view, almost edge-on to the screen
    style: realistic photo
    cast:
      bather: a teenage Latino boy in a white shirt
      beach: level sand
      sun: the sun
      screen: thick green canvas
      red: one red ball
      blue: one blue ball
  - <<: *staging
    states:
      sun.side:      [low at the far right, low at the far right, low at the far right, low at the far right]
      screen.shadow: [slight, short and to the left, longer and to the left, right over the red ball]
      blue.light:    [sunlit, sunlit, sunlit, sunlit]
      red.light:     [sunlit, sunlit, any, wholly shaded]
      sun.draw:      [at 87.1 254.5, at 87.1 254.5, at 87.1 254.5, at 87.1 254.5]
      screen.draw:   ["at 49.6 111.4, flipped", "at 49.6 111.4, flipped, knee high", "at 49.6 111.4, flipped, waist high", "at 49.6 111.4, flipped, hoisted"]
    stages:
      t1: A red ball lies just left of a rolled-up canvas screen, and a blue ball just right of it. The screen's two poles stand one behind the other. The sun is low at the far right of the picture.
      t2: The bather starts to hoist the canvas. A short shadow reaches to the left of it, and both balls are still sunlit.
      t3: The canvas is half raised, and its shadow has reached the red ball.
      t4: The canvas is fully raised. Its long shadow covers the red ball, and the blue ball is in full sun.
    action_only:
      result: The red ball is in the screen's shadow, and the blue ball is still in sunlight.
