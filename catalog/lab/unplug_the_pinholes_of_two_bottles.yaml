# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: unplug the pinholes of two bottles
subcategory: fluids and valves
difficulty: medium
deciding_fact: which bottle has the cap

entities:
  bench:   {role: anchor, icon: bench_and_wall_setting, place: center, draw: "size 900, width 1500, height 1500"}
  hands:   {role: actor, icon: pin_pulling_hands, place: above bench, draw: "size 400, width 1500, height 150, at 50 35.3, colour #e8b892, in front"}
  tray:    {role: container, icon: bottle_block_and_tray, place: on bench, draw: "size 900, width 1440, height 360, at 50 19"}
  bottles: {role: target, icon: paired_pinhole_bottles, place: above bench, draw: "size 800, width 588, height 855, at 50 59.5"}
  cap:     {role: obstacle, icon: pinhole_bottle_cap, place: above bench, draw: "size 600, width 150, height 98"}

states:
  hands.pins:    [in the holes, just pulled out, lifted away, lifted away]
  hands.draw:    [none, pins out, lifted away, any]
  cap.position:  [on the left bottle, on the left bottle, on the left bottle, on the left bottle]
  cap.draw:      [at 40 87, any, any, any]
  bottles.water: [both full, both nearly full with a jet from the right one, the left one nearly full and the right one half full, the left one nearly full and the right one down to its hole]
  bottles.draw:  [none, right starts, right half, right drained]
  tray.water:    [none, a splash, a shallow layer, a deeper layer]
  tray.draw:     [none, none, shallow layer, deeper layer]

result: [bottles.water]

causes:
  - {effect: bottles.water, needs: {hands.pins: just pulled out}}

stages:
  t1: Two rigid bottles full of blue water stand on a block in a tray. Each has one pinhole near its base, on its outer side, plugged by a pin. Two hands hold the pins. A cap is screwed tightly on the left bottle, and the right bottle has none.
  t2: Both pins are out. A jet arcs from the right bottle into the tray, but none from the left one.
  t3: The hands have lifted the pins away. The right bottle is half full and its jet is weaker. The left bottle is nearly full.
  t4: The right bottle has drained down to its hole. The capped left bottle, into which no air can pass, is still nearly full.

action_only:
  action: pull out both pins and wait until nothing more changes
  result: The right bottle has drained to near its base, and the left bottle is still nearly full.

variants:
  - &staging
    scene: a college laboratory
    camera: close front view
    style: realistic photo
    cast:
      bench: a wooden bench
      hands: two hands of an elderly woman in lilac sleeves
      tray: a wide steel tray
      bottles: two matching clear glass bottles
      cap: one large red screw cap
  - <<: *staging
    states:
      cap.position:  [on the right bottle, on the right bottle, on the right bottle, on the right bottle]
      cap.draw:      [at 60 87, any, any, any]
      bottles.water: [both full, both nearly full with a jet from the left one, the right one nearly full and the left one half full, the right one nearly full and the left one down to its hole]
      bottles.draw:  [none, left starts, left half, left drained]
    stages:
      t1: Two rigid bottles full of blue water stand on a block in a tray. Each has one pinhole near its base, on its outer side, plugged by a pin. Two hands hold the pins. A cap is screwed tightly on the right bottle, and the left bottle has none.
      t2: Both pins are out. A jet arcs from the left bottle into the tray, but none from the right one.
      t3: The hands have lifted the pins away. The left bottle is half full and its jet is weaker. The right bottle is nearly full.
      t4: The left bottle has drained down to its hole. The capped right bottle, into which no air can pass, is still nearly full.
    action_only:
      result: The left bottle has drained to near its base, and the right bottle is still nearly full.
