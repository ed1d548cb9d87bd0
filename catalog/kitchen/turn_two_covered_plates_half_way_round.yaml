# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: cover two plates on a turntable, give it half a turn and uncover them
subcategory: tracking a hidden thing
difficulty: medium
deciding_fact: which plate the cake starts on

entities:
  table:      {role: anchor, icon: deep_top_table, place: center, draw: "width 130, height 86"}
  cook:       {role: actor, icon: standing, place: behind table, draw: "at 50 0, facing right"}
  turntable:  {role: tool, icon: two_plate_turntable, place: on table, draw: "width 114, height 31, nudge 0 -8"}
  dome:       {role: container, icon: lone_serving_dome, place: above turntable, draw: "width 38, height 28.1"}
  other_dome: {role: container, icon: lone_serving_dome, place: above turntable, draw: "width 38, height 28.1"}
  cake:       {role: target, icon: cherry_topped_bun, place: on turntable, draw: "width 22, height 18.8"}

states:
  turntable.plates:  [side by side, side by side, one passing in front of the other, side by side]
  dome.height:       [lifted clear, down on its plate, down on its plate, lifted clear]
  other_dome.height: [lifted clear, down on its plate, down on its plate, lifted clear]
  turntable.draw:    [none, none, part way, none]
  dome.draw:         [at 21.9 188.7, at 21.9 98.4, at 39.5 72.6 and in front, at 78.1 188.7]
  other_dome.draw:   [at 78.1 188.7, at 78.1 98.4, at 60.5 124.2, at 21.9 188.7]
  cook.draw:         [touching dome and touching other_dome, any, touching turntable, touching dome and touching other_dome]
  cake.seen:     [in full, hidden, hidden, in full]
  cake.position: [on the left plate, any, any, on the right plate]
  cake.draw:     [at 21.9 80.6, any, any, at 78.1 80.6]

result: [cake.position]

causes:
  - {effect: cake.position, needs: {turntable.plates: one passing in front of the other}}

stages:
  t1: A cook holds two domes above a turntable that carries two plates, side by side. The cake is on the plate at the picture's left, and the other plate is empty.
  t2: A dome covers each plate, so the cake is out of sight.
  t3: The cook pushes the turntable round by its rim. One covered plate is passing in front of the other.
  t4: The cook has lifted both domes. The cake is on the right plate, and the left plate is empty.

action_only:
  action: cover both plates, give the turntable exactly half a turn, then lift both domes
  result: The cake is on the plate at the picture's right, and the other plate is empty.

variants:
  - &staging
    scene: a restaurant kitchen
    camera: fixed front view from a little above
    style: realistic photo
    cast:
      table: a pine table
      cook: a young South Asian man in a green shirt
      turntable: a walnut turntable with white plates
      dome: an opaque steel dome
      other_dome: an identical steel dome
      cake: one small pink cake
  - <<: *staging
    states:
      cake.position: [on the right plate, any, any, on the left plate]
      cake.draw:     [at 78.1 80.6, any, any, at 21.9 80.6]
    stages:
      t1: A cook holds two domes above a turntable that carries two plates, side by side. The cake is on the plate at the picture's right, and the other plate is empty.
      t4: The cook has lifted both domes. The cake is on the left plate, and the right plate is empty.
    action_only:
      result: The cake is on the plate at the picture's left, and the other plate is empty.
