# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: thread three vegetables on a skewer
subcategory: assembling
difficulty: hard

entities:
  cook:     {role: actor, icon: standing, size: large, place: left}
  table:    {role: anchor, icon: table_furniture, size: large, place: center}
  skewer:   {role: tool, icon: kebab_skewer, place: held by cook, draw: nudge 0 14}
  tomato:   {role: target, icon: tomato, draw: size 5}
  mushroom: {role: target, icon: button_mushroom}
  pepper:   {role: target, icon: pepper_chunk}
  salt:     {role: bystander, icon: salt_shaker, place: on table}

states:
  tomato.place:   [on table, on skewer and held by cook, on skewer, on skewer and left of mushroom]
  mushroom.place: [on table, on table, on skewer and held by cook, on skewer and left of pepper]
  pepper.place:   [on table, on table, on table, on skewer and held by cook]
  skewer.load:    [bare, one piece, two pieces, three pieces]
  tomato.count:   [1, 1, 1, 1]
  mushroom.count: [1, 1, 1, 1]
  pepper.count:   [1, 1, 1, 1]
  tomato.draw:    [none, at 70 50, at 35 50, at 35 50]
  mushroom.draw:  [none, none, at 72 50, at 58 50]
  pepper.draw:    [none, none, none, at 80 50]

result: [skewer.load]

causes:
  - {effect: skewer.load, needs: {tomato.place: held by cook}}
  - {effect: {skewer.load: two pieces}, needs: {mushroom.place: held by cook}}
  - {effect: {skewer.load: three pieces}, needs: {pepper.place: held by cook}}

stages:
  t1: The cook holds a bare skewer, pointing right. One tomato, one mushroom and one piece of pepper lie on the table by a salt shaker.
  t2: The cook pushes the tomato on to the point of the skewer. The mushroom and the pepper lie on the table.
  t3: The tomato has been slid along the skewer, and the cook pushes the mushroom on after it. Only the pepper is left on the table.
  t4: The cook pushes the pepper on last. From left to right, the skewer carries the tomato, the mushroom and the pepper.

action_only:
  result: The tomato, the mushroom and the pepper are all on the skewer, and none of them is left lying on the table.

variants:
  - scene: a patio kitchen beside an unlit barbecue
    camera: close front view
    style: realistic photo
    cast:
      cook: a middle-aged Latina woman in a blue shirt
      table: a wooden table
      skewer: a long bamboo skewer
      tomato: one red cherry tomato
      mushroom: one white button mushroom
      pepper: one square of green pepper
      salt: a white salt shaker
  - scene: the preparation bench of a grill restaurant
    camera: high front view
    style: realistic photo
    cast:
      cook: a bearded man in a black apron
      table: a white table
      skewer: a flat steel skewer
      tomato: one small red plum tomato
      mushroom: one brown chestnut mushroom
      pepper: one square of yellow pepper
      salt: a steel salt shaker
