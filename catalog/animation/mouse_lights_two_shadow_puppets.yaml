# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a mouse lights two shadow puppets
subcategory: light and shadow
difficulty: medium
deciding_fact: which puppet stands nearer to the bulb

entities:
  mouse:  {role: actor, icon: toon_mouse, place: on stage, draw: "size 70, width 34, height 36, facing left"}
  stage:  {role: anchor, icon: receding_stage_floor, place: center, draw: "size 250, width 224, height 90, in the dark"}
  screen: {role: target, icon: shadow_play_screen, place: on stage, draw: "size 200, width 192, height 114, colour #b9bcc9, at 50 163.3"}
  bulb:   {role: tool, icon: bare_footlight, place: on stage, draw: "size 80, width 25, height 24, at 50 15.6"}
  star:   {role: obstacle, icon: star_on_a_stick, place: on stage, draw: "size 100, width 26.6, height 44"}
  heart:  {role: obstacle, icon: heart_on_a_stick, place: on stage, draw: "size 100, width 28, height 42.9"}

states:
  star.distance:  [close to the bulb, close to the bulb, close to the bulb, close to the bulb]
  heart.distance: [close to the screen, close to the screen, close to the screen, close to the screen]
  mouse.paw:      [off the switch, on the switch, on the switch, off the switch]
  bulb.glow:      [dark, dark, faint, bright]
  screen.shadows: [none, none, a faint huge star and a faint small heart, a crisp huge star and a crisp small heart]
  mouse.draw:     [at 77.7 13.3, at 63.8 13.3, at 63.8 13.3, at 77.7 13.3]
  bulb.draw:      [none, none, lit, lit]
  screen.draw:    [none, none, "big star, dim", "big star, bright"]
  star.draw:      [at 41.1 60, at 41.1 60, at 41.1 60, at 41.1 60]
  heart.draw:     [at 74.1 113.3, at 74.1 113.3, at 74.1 113.3, at 74.1 113.3]

result: [screen.shadows]

causes:
  - {effect: screen.shadows, needs: {bulb.glow: faint}}
  - {effect: bulb.glow, needs: {mouse.paw: on the switch}}

stages:
  t1: A card star and a card heart of equal size stand on sticks between an unlit bulb and a blank screen, the star to the left. The star is close to the bulb, and the heart is close to the screen.
  t2: The mouse has a paw on the switch of the bulb, which is still dark.
  t3: The bulb glows faintly. A huge star and a small heart show as pale shadows on the screen.
  t4: The mouse stands back from the bright bulb. On the screen the star's crisp shadow towers over the heart's.

action_only:
  action: a mouse switches on the bulb for a shadow play
  result: On the screen, the star's shadow is much larger than the heart's shadow.

variants:
  - &staging
    scene: a dim puppet theatre
    camera: high view from behind the bulb
    style: flat cartoon
    cast:
      mouse: a grey mouse
      stage: a wooden floor
      screen: one wide white screen
      bulb: one small bare bulb
      star: one orange star
      heart: one pink heart
  - <<: *staging
    states:
      heart.distance: [close to the bulb, close to the bulb, close to the bulb, close to the bulb]
      star.distance:  [close to the screen, close to the screen, close to the screen, close to the screen]
      screen.shadows: [none, none, a faint huge heart and a faint small star, a crisp huge heart and a crisp small star]
      screen.draw:    [none, none, "big heart, dim", "big heart, bright"]
      heart.draw:     [at 58.9 60, at 58.9 60, at 58.9 60, at 58.9 60]
      star.draw:      [at 25.9 113.3, at 25.9 113.3, at 25.9 113.3, at 25.9 113.3]
    stages:
      t1: A card star and a card heart of equal size stand on sticks between an unlit bulb and a blank screen, the star to the left. The heart is close to the bulb, and the star is close to the screen.
      t3: The bulb glows faintly. A huge heart and a small star show as pale shadows on the screen.
      t4: The mouse stands back from the bright bulb. On the screen the heart's crisp shadow towers over the star's.
    action_only:
      result: On the screen, the heart's shadow is much larger than the star's shadow.
