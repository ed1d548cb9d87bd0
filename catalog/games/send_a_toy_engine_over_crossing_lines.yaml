# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: send a toy engine over crossing lines
subcategory: routing by switches
difficulty: hard
deciding_fact: which of the two lines the points meet

entities:
  floor:       {role: anchor, icon: plain_floor_plan, place: center, draw: "size 900, width 1500, height 1500"}
  track:       {role: anchor, icon: crossing_toy_lines, place: on floor, draw: "size 900, width 1425, height 932, at 48.5 50"}
  points:      {role: tool, icon: pivoting_toy_track, place: on floor, draw: "size 800, width 390, height 510, at 31 50, in front"}
  engine:      {role: target, icon: toy_engine_plan, place: on floor, draw: "size 500, width 255, height 142, in front"}
  red_buffer:  {role: anchor, icon: toy_buffer_plan, place: on floor, draw: "size 700, width 135, height 315, at 94.5 77"}
  blue_buffer: {role: anchor, icon: toy_buffer_plan, place: on floor, draw: "size 700, width 135, height 315, at 94.5 23"}

states:
  points.setting:  [meeting the upper line, meeting the upper line, meeting the upper line, meeting the upper line]
  points.draw:     [meets upper, any, any, any]
  engine.position: [on the track at the left, on the points, just past the crossing and heading for the bottom right, at the blue buffer]
  engine.draw:     [at 10.5 50, "at 32 57.2, turned -36", "at 66 38, turned 66", at 82 23]

result: [engine.position]

causes:
  - {effect: {engine.position: at the blue buffer}, needs: {points.setting: meeting the upper line}}

stages:
  t1: An engine on the left faces the points. Beyond them begin an upper and a lower line, which cross once in an X, one bridging the other. They end at a red buffer, top right, and a blue buffer, bottom right. The points meet the start of the upper line.
  t2: The engine is on the points, which steer it towards the start of the upper line.
  t3: The engine has kept to its line through the crossing, and now heads for the bottom right.
  t4: The engine has stopped at the blue buffer, bottom right. The other line is empty.

action_only:
  action: run a toy engine forwards until it stops
  result: The engine stands at the blue buffer, at the bottom right.

variants:
  - &staging
    scene: a nursery
    camera: view from directly above
    style: realistic photo
    cast:
      floor: a grey carpet
      track: a wooden toy railway
      points: one pivoting yellow track piece
      engine: a green battery engine
      red_buffer: a big red buffer
      blue_buffer: a big blue buffer
  - <<: *staging
    states:
      points.setting:  [meeting the lower line, meeting the lower line, meeting the lower line, meeting the lower line]
      points.draw:     [meets lower, any, any, any]
      engine.position: [on the track at the left, on the points, just past the crossing and heading for the top right, at the red buffer]
      engine.draw:     [at 10.5 50, "at 32 42.8, turned 36", "at 66 62, turned -66", at 82 77]
    causes:
      - {effect: {engine.position: at the red buffer}, needs: {points.setting: meeting the lower line}}
    stages:
      t1: An engine on the left faces the points. Beyond them begin an upper and a lower line, which cross once in an X, one bridging the other. They end at a red buffer, top right, and a blue buffer, bottom right. The points meet the start of the lower line.
      t2: The engine is on the points, which steer it towards the start of the lower line.
      t3: The engine has kept to its line through the crossing, and now heads for the top right.
      t4: The engine has stopped at the red buffer, top right. The other line is empty.
    action_only:
      result: The engine stands at the red buffer, at the top right.
