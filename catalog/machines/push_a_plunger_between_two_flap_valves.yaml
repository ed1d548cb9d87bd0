# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: push a plunger between two flap valves
subcategory: fluids and valves
difficulty: hard
deciding_fact: which side of the flaps their stops are on

entities:
  bench: {role: anchor, icon: bench_and_wall_setting, place: center, draw: "size 900, width 1500, height 1500"}
  hand:  {role: actor, icon: long_reaching_hand, place: above bench, draw: "size 400, width 736, height 150, colour #d9a679, in front"}
  pump:  {role: tool, icon: two_way_plunger_pump, place: on bench, draw: "size 800, width 1221, height 1312, at 50 50.8, in front"}
  flaps: {role: obstacle, icon: stopped_pump_flaps, place: above bench, draw: "size 700, width 909, height 240, at 50 46.5, in front"}
  jars:  {role: target, icon: paired_spout_jars, place: on bench, draw: "size 900, width 1398, height 348, at 50 18"}

states:
  pump.plunger: [raised, a little way down, halfway down, fully down]
  pump.draw:    [none, "pushed some, flows right", "pushed half, flows right", pushed home]
  hand.draw:    [at 75.5 94, at 75.5 91, at 75.5 84, at 75.5 76]
  flaps.stops:  [on the left of each flap, on the left of each flap, on the left of each flap, on the left of each flap]
  flaps.pose:   [both shut, only the right one swung aside, only the right one swung aside, any]
  flaps.draw:   [stops left, "stops left, one swung", any, stops left]
  jars.water:   [both empty, a splash in the right one only, some in the right one only, plenty in the right one only]
  jars.draw:    [none, right splash, right half, right full]

result: [jars.water]

causes:
  - {effect: flaps.pose, needs: {pump.plunger: a little way down}}
  - {effect: jars.water, needs: {flaps.pose: only the right one swung aside}}

stages:
  t1: A hand holds the raised plunger of a water-filled cylinder, which opens into the middle of a level pipe. An empty jar stands under each end. On each side of the cylinder, a sprung flap, hinged at its top, seals the pipe. A fixed stop touches the left face of each flap's lower edge.
  t2: The plunger has started down. The right flap has swung away from its stop, and water splashes into the right jar.
  t3: The plunger is halfway down, and water pours into the right jar. The left flap is pressed shut against its stop.
  t4: The plunger is fully down. The right jar holds the water, and the left jar is empty.

action_only:
  action: push a pump's plunger all the way down
  result: The right jar holds water, and the left jar is empty.

variants:
  - &staging
    scene: a science museum
    camera: close side view
    style: realistic photo
    cast:
      bench: a wooden bench
      hand: a teenage girl's hand in a green sleeve
      pump: a clear pump with blue water
      flaps: two orange flaps with black stops
      jars: two clear jars
  - <<: *staging
    states:
      pump.draw:   [none, "pushed some, flows left", "pushed half, flows left", pushed home]
      flaps.stops: [on the right of each flap, on the right of each flap, on the right of each flap, on the right of each flap]
      flaps.pose:  [both shut, only the left one swung aside, only the left one swung aside, any]
      flaps.draw:  [stops right, "stops right, one swung", any, stops right]
      jars.water:  [both empty, a splash in the left one only, some in the left one only, plenty in the left one only]
      jars.draw:   [none, left splash, left half, left full]
    causes:
      - {effect: flaps.pose, needs: {pump.plunger: a little way down}}
      - {effect: jars.water, needs: {flaps.pose: only the left one swung aside}}
    stages:
      t1: A hand holds the raised plunger of a water-filled cylinder, which opens into the middle of a level pipe. An empty jar stands under each end. On each side of the cylinder, a sprung flap, hinged at its top, seals the pipe. A fixed stop touches the right face of each flap's lower edge.
      t2: The plunger has started down. The left flap has swung away from its stop, and water splashes into the left jar.
      t3: The plunger is halfway down, and water pours into the left jar. The right flap is pressed shut against its stop.
      t4: The plunger is fully down. The left jar holds the water, and the right jar is empty.
    action_only:
      result: The left jar holds water, and the right jar is empty.
