# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a geyser erupts
subcategory: geology
difficulty: easy

entities:
  geyser: {role: target, icon: geyser_cone, place: center}
  tree:   {role: bystander, icon: fir_tree, place: far right, draw: size 44}

states:
  geyser.level: [full, full, any, empty]
  geyser.water: [calm, swollen into a dome, a tall column, any]
  geyser.draw:  [level 0, level 0 and doming, level 0 and spouting, level 0 and drained and steaming]

result: [geyser.level]

causes:
  - {effect: {geyser.water: a tall column}, needs: {geyser.water: swollen into a dome}}
  - {effect: geyser.level, needs: {geyser.water: a tall column}}

stages:
  t1: The round pool of a geyser lies calm and full to the brim in its low mound. One tree stands off to the right.
  t2: The water of the full pool swells into a smooth dome.
  t3: A tall column of water and steam shoots straight up from the geyser, higher than the tree.
  t4: The column is gone. The geyser's pool is drained and steaming, and the rock around it is wet.

action_only:
  action: a geyser builds up to the peak of an eruption
  result: A tall column of water and steam shoots up from the pool.

variants:
  - scene: a geothermal valley in Iceland under a clear sky
    camera: wide view from a rise, looking into the pool
    style: realistic photo
    cast:
      geyser: a grey mineral mound around a turquoise pool
      tree: one small dark green spruce
  - scene: a hot-spring basin in the Rocky Mountains in autumn
    camera: high three-quarter view from a boardwalk
    style: realistic photo
    cast:
      geyser: an ochre terraced mound around a clear pool
      tree: one slender young pine
