# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: move a cat's lift by turning the first of a row of gears
subcategory: "gears, belts and pulleys"
difficulty: hard
deciding_fact: how many gears are in the row

entities:
  inventor: {role: actor, icon: standing, place: left of gears, draw: reaching gears}
  gears:    {role: tool, icon: gear_row_lift, place: center, draw: "width 238, height 196"}
  rack:     {role: target, icon: toothed_lift_bar, place: on gears, draw: "width 48.5, height 107"}
  cat:      {role: target, icon: toon_cat, place: on gears, draw: "size 60, width 23.7, height 36"}
  shelf:    {role: anchor, icon: shelf_on_a_post, place: on gears, draw: "width 28, height 99, at 94.1 27.8"}

states:
  inventor.hand: [gripping the handle, gripping the handle, gripping the handle, gripping the handle]
  inventor.draw: [nudge 62 0, any, any, any]
  gears.row:     [two gears long, two gears long, two gears long, two gears long]
  gears.handle:  [at the top, a little left of the top, most of the way to the left side, at the left side]
  gears.draw:    [two handle up, two handle third, two handle two thirds, two handle round]
  rack.platform: [level with the shelf, just below the shelf, clearly below the shelf, far below the shelf]
  rack.draw:     [at 77 51.1, at 77 44.1, at 77 37.2, at 77 30.3]
  cat.draw:      [at 79.8 62, at 79.8 55.1, at 79.8 48.2, at 79.8 41.2]

result: [rack.platform]

causes:
  - {effect: gears.handle, needs: {inventor.hand: gripping the handle}}
  - {effect: rack.platform, needs: {gears.handle: a little left of the top}}

stages:
  t1: Exactly two gears mesh in a row. An inventor grips a handle at the top of the leftmost. The rightmost gear's right edge meshes with an upright sliding rack. A cat rides the rack's platform, level with a shelf.
  t2: The inventor has pulled the handle a little left of the top, turning both gears. The platform with the cat is just below the shelf.
  t3: The inventor has the handle most of the way to the gear's left side. The rack has slid on, and the platform is clearly below the shelf.
  t4: The inventor holds the handle at the left side of its gear. The cat rides the platform far below the shelf.

action_only:
  action: pull a gear's handle a quarter turn, from the top to the picture's left
  result: The platform with the cat has gone down, and is below the shelf.

variants:
  - &staging
    scene: an attic
    camera: front view, square on
    style: bright flat cartoon
    cast:
      inventor: an elderly Black woman in a yellow cardigan
      gears: equal gears on fixed axles
      rack: a red toothed bar
      cat: a ginger cat
      shelf: a fixed green shelf
  - <<: *staging
    states:
      inventor.draw: [nudge 10 0, any, any, any]
      gears.row:     [three gears long, three gears long, three gears long, three gears long]
      gears.draw:    [three gears and three handle up, three gears and three handle third, three gears and three handle two thirds, three gears and three handle round]
      rack.platform: [level with the shelf, just above the shelf, clearly above the shelf, far above the shelf]
      rack.draw:     [at 77 51.1, at 77 58, at 77 64.9, at 77 71.9]
      cat.draw:      [at 79.8 62, at 79.8 69, at 79.8 75.9, at 79.8 82.9]
    stages:
      t1: Exactly three gears mesh in a row. An inventor grips a handle at the top of the leftmost. The rightmost gear's right edge meshes with an upright sliding rack. A cat rides the rack's platform, level with a shelf.
      t2: The inventor has pulled the handle a little left of the top, turning all three gears. The platform with the cat is just above the shelf.
      t3: The inventor has the handle most of the way to the gear's left side. The rack has slid on, and the platform is clearly above the shelf.
      t4: The inventor holds the handle at the left side of its gear. The cat rides the platform far above the shelf.
    action_only:
      result: The platform with the cat has gone up, and is above the shelf.
