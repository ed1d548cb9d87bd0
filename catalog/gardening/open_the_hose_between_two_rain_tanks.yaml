# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: open the hose between two rain tanks
subcategory: fluids and valves
difficulty: easy
deciding_fact: which tank is on the stand

entities:
  plot:       {role: anchor, icon: yard_and_wall_setting, place: center, draw: "size 900, width 1500, height 1500"}
  gardener:   {role: actor, icon: kneeling, place: in plot, draw: "scale 3.9, at 46 11, facing right"}
  stand:      {role: anchor, icon: tall_tank_stand, place: in plot, draw: "size 900, width 420, height 630"}
  hose:       {role: tool, icon: tank_link_hose, place: in plot, draw: "size 800, width 669, height 670, at 50 31, in front"}
  tap:        {role: tool, icon: hose_line_tap, place: in plot, draw: "size 600, width 78, height 150, at 57 13, in front"}
  left_tank:  {role: container, icon: clear_rain_tank, place: in plot, draw: "size 900, width 390, height 510"}
  right_tank: {role: container, icon: clear_rain_tank, place: in plot, draw: "size 900, width 390, height 510"}

states:
  gardener.hand:    [near the tap, turning the tap, off the tap, off the tap]
  gardener.draw:    [none, reaching tap, none, none]
  tap.setting:      [shut, open, open, open]
  tap.draw:         [none, handle turned, any, any]
  hose.draw:        [high left, any, any, any]
  stand.side:       [under the left tank, under the left tank, under the left tank, under the left tank]
  stand.draw:       [at 16 28, any, any, any]
  left_tank.level:  [40%, 35%, 20%, empty]
  left_tank.draw:   [at 16 66, any, any, any]
  right_tank.level: [40%, 45%, 60%, 80%]
  right_tank.draw:  [at 84 24, any, any, any]

result: [left_tank.level, right_tank.level]

causes:
  - {effect: left_tank.level, needs: {tap.setting: open}}
  - {effect: right_tank.level, needs: {tap.setting: open}}

stages:
  t1: Two open tanks, each two-fifths full of water, are joined at their bases by a hose. A gardener kneels at its shut tap. The left tank is on a stand taller than itself, and the right tank on the ground.
  t2: The gardener turns the tap open, and the water in the left tank has just begun to sink.
  t3: The hand is off the tap. The left tank is a fifth full, and the right tank three-fifths full.
  t4: The left tank has drained, and the right tank is four-fifths full.

action_only:
  action: open a tap and wait until the water is still
  result: The left tank is empty or nearly so, and the right tank is most of the way full.

variants:
  - &staging
    scene: an allotment
    camera: level front view
    style: realistic photo
    cast:
      plot: a level plot of green grass
      gardener: a middle-aged Latina woman in orange overalls
      stand: a wooden stand
      hose: a black hose
      tap: a red tap
      left_tank: a clear plastic tank
      right_tank: a matching clear tank
  - <<: *staging
    states:
      hose.draw:        [high right, any, any, any]
      stand.side:       [under the right tank, under the right tank, under the right tank, under the right tank]
      stand.draw:       [at 84 28, any, any, any]
      left_tank.level:  [40%, 45%, 60%, 80%]
      left_tank.draw:   [at 16 24, any, any, any]
      right_tank.level: [40%, 35%, 20%, empty]
      right_tank.draw:  [at 84 66, any, any, any]
    stages:
      t1: Two open tanks, each two-fifths full of water, are joined at their bases by a hose. A gardener kneels at its shut tap. The right tank is on a stand taller than itself, and the left tank on the ground.
      t2: The gardener turns the tap open, and the water in the right tank has just begun to sink.
      t3: The hand is off the tap. The right tank is a fifth full, and the left tank three-fifths full.
      t4: The right tank has drained, and the left tank is four-fifths full.
    action_only:
      result: The right tank is empty or nearly so, and the left tank is most of the way full.
