# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a waterfall overfills a rock basin
subcategory: fluids and valves
difficulty: easy
deciding_fact: which side wall of the basin is the higher

entities:
  cliff:     {role: anchor, icon: waterfall_cliff_setting, place: center, draw: "size 900, width 1500, height 1500"}
  waterfall: {role: tool, icon: thin_cliff_waterfall, place: on cliff, draw: "size 900, width 60, height 765, at 50 65.5"}
  basin:     {role: container, icon: uneven_rock_basin, place: under cliff, draw: "size 700, width 942, height 1020, at 50 36, in front"}
  hollows:   {role: target, icon: paired_rock_hollows, place: under cliff, draw: "size 600, width 1500, height 315, at 50 10.5, in front"}

states:
  basin.taller_wall: [left, left, left, left]
  basin.water:       [almost none, halfway up the lower wall, spilling over the right wall, spilling over the right wall]
  basin.draw:        [left tall, "left tall, part filled", "left tall, brimming", any]
  hollows.water:     [both dry, both dry, a puddle in the right one only, a pool in the right one only]
  hollows.draw:      [none, none, right puddle, right pool]

result: [hollows.water]

causes:
  - {effect: hollows.water, needs: {basin.water: spilling over the right wall}}

stages:
  t1: A thin waterfall has just begun to fall into the middle of an empty basin on a rock pillar. A dry hollow lies below on each side. The basin's left wall, like its back and front, is twice as high as its right wall.
  t2: The water has risen halfway up the basin's lower wall. Both hollows are still dry.
  t3: The water has topped the right wall and spills into the right hollow, where a puddle forms.
  t4: The right hollow holds a pool, fed by the spill. The left wall stands clear of the water, and the left hollow is dry.

action_only:
  action: a gentle waterfall runs into a rock basin until well after it overflows
  result: Water has collected in the right hollow, and the left hollow is dry.

variants:
  - &staging
    scene: a canyon on a still day
    camera: front view, with the basin cut away
    style: realistic photo
    cast:
      cliff: a pale limestone cliff
      waterfall: a thin, smooth stream of water
      basin: a deep grey rock basin
      hollows: two wide brown rock hollows
  - <<: *staging
    states:
      basin.taller_wall: [right, right, right, right]
      basin.water:       [almost none, halfway up the lower wall, spilling over the left wall, spilling over the left wall]
      basin.draw:        [right tall, "right tall, part filled", "right tall, brimming", any]
      hollows.water:     [both dry, both dry, a puddle in the left one only, a pool in the left one only]
      hollows.draw:      [none, none, left puddle, left pool]
    causes:
      - {effect: hollows.water, needs: {basin.water: spilling over the left wall}}
    stages:
      t1: A thin waterfall has just begun to fall into the middle of an empty basin on a rock pillar. A dry hollow lies below on each side. The basin's right wall, like its back and front, is twice as high as its left wall.
      t3: The water has topped the left wall and spills into the left hollow, where a puddle forms.
      t4: The left hollow holds a pool, fed by the spill. The right wall stands clear of the water, and the right hollow is dry.
    action_only:
      result: Water has collected in the left hollow, and the right hollow is dry.
