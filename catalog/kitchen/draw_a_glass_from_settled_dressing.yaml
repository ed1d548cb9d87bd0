# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: draw a glass from a jar of settled dressing
subcategory: fluids and valves
difficulty: medium
deciding_fact: how high on the jar its tap is set

entities:
  worktop: {role: anchor, icon: bench_and_wall_setting, place: center, draw: "size 900, width 1500, height 1500"}
  hand:    {role: actor, icon: short_reaching_hand, place: above worktop, draw: "size 400, width 466, height 150, colour #7a4a30, in front"}
  jar:     {role: container, icon: layered_dressing_jar, place: on worktop, draw: "size 800, width 750, height 1299, at 33 51.3, in front"}
  glass:   {role: target, icon: clear_catch_jar, place: on worktop, draw: "size 900, width 240, height 285, at 69 17.5"}

states:
  hand.grip:      [near the tap, turning the tap, turning the tap, off the tap]
  hand.draw:      [at 84.5 51, at 84.5 42, any, at 84.5 51]
  jar.tap:        [at the very bottom, at the very bottom, at the very bottom, at the very bottom]
  jar.stream:     [none, dark red vinegar, dark red vinegar, none]
  jar.draw:       [tap low, "tap low, tap runs", "tap low, tap runs, some drawn", "tap low, all drawn"]
  glass.level:    [empty, a little, half, full]
  glass.contents: [nothing, dark red vinegar, dark red vinegar, dark red vinegar]
  glass.draw:     ["fill #7d1f38", any, any, any]

result: [glass.contents]

causes:
  - {effect: jar.stream, needs: {hand.grip: turning the tap}}
  - {effect: glass.contents, needs: {jar.stream: dark red vinegar}}

stages:
  t1: A big open jar on a stand is full of settled dressing, one third dark red vinegar and two thirds yellow oil. The jar's only tap is at its very bottom. A small empty glass stands under the tap, and a hand is near the handle.
  t2: The hand turns the tap, and a stream of dark red vinegar begins to cover the bottom of the glass.
  t3: The vinegar still runs, and the glass is half full of it.
  t4: The tap is shut and the hand is off it. The glass is full of dark red vinegar, and the jar's layer of vinegar is a little thinner.

action_only:
  action: fill a small glass from the tap of a jar
  result: The glass holds dark red vinegar, and no oil.

variants:
  - &staging
    scene: a restaurant kitchen
    camera: close side view at worktop height
    style: realistic photo
    cast:
      worktop: an oak worktop
      hand: a dark-skinned older man's hand in a teal sleeve
      jar: a five-litre clear glass jar
      glass: one small clear glass
  - <<: *staging
    states:
      hand.draw:      [at 84.5 78, at 84.5 69, any, at 84.5 78]
      jar.tap:        [halfway up the side, halfway up the side, halfway up the side, halfway up the side]
      jar.stream:     [none, yellow oil, yellow oil, none]
      jar.draw:       [tap high, "tap high, tap runs", "tap high, tap runs, some drawn", "tap high, all drawn"]
      glass.contents: [nothing, yellow oil, yellow oil, yellow oil]
      glass.draw:     ["fill #f2cf3a", any, any, any]
    causes:
      - {effect: jar.stream, needs: {hand.grip: turning the tap}}
      - {effect: glass.contents, needs: {jar.stream: yellow oil}}
    stages:
      t1: A big open jar on a stand is full of settled dressing, one third dark red vinegar and two thirds yellow oil. The jar's only tap is halfway up its side. A small empty glass stands under the tap, and a hand is near the handle.
      t2: The hand turns the tap, and a stream of yellow oil begins to cover the bottom of the glass.
      t3: The oil still runs, and the glass is half full of it.
      t4: The tap is shut and the hand is off it. The glass is full of yellow oil, and the jar's layer of oil is a little thinner.
    action_only:
      result: The glass holds yellow oil, and no vinegar.
