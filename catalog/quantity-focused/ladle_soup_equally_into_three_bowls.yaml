# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: ladle soup equally into three bowls
subcategory: equal sharing
difficulty: hard

entities:
  table:       {role: anchor, icon: table_furniture, size: large, place: center}
  server:      {role: actor, icon: standing, size: large, place: behind table}
  pot:         {role: container, icon: pot, place: on table and far left, draw: size 22}
  left_bowl:   {role: container, icon: bowl, place: on table and left, draw: size 14}
  middle_bowl: {role: container, icon: bowl, place: on table and center, draw: size 14}
  right_bowl:  {role: container, icon: bowl, place: on table and right, draw: size 14}
  ladle:       {role: tool, icon: soup_ladle, draw: size 24}
  salt:        {role: bystander, icon: salt_shaker, place: on table and far right}

states:
  pot.level:         [full, two thirds, one third, empty]
  left_bowl.level:   [empty, full, full, full]
  middle_bowl.level: [empty, empty, full, full]
  right_bowl.level:  [empty, empty, empty, full]
  ladle.place:       [above pot and held by server, above left_bowl and held by server, above middle_bowl and held by server, above right_bowl and held by server]
  ladle.draw:        [facing right and nudge -8 0, dripping and facing right and nudge -14 -12, dripping and facing right and nudge -14 -12, dripping and facing right and nudge -14 -12]
  server.draw:       [at -4 0 and facing right, at 14 0 and facing right, at 30 0 and facing right, at 48 0 and facing right]

result: [left_bowl.level, middle_bowl.level, right_bowl.level]

causes:
  - {effect: left_bowl.level, needs: {ladle.place: above left_bowl}}
  - {effect: middle_bowl.level, needs: {ladle.place: above middle_bowl}}
  - {effect: right_bowl.level, needs: {ladle.place: above right_bowl}}

stages:
  t1: From behind the table, the server holds a ladle above a small pot full of soup. Three matching empty bowls stand in a row to its right, and then the salt.
  t2: The server drains the ladle above the left bowl, which is now full. The other two are empty, and the pot is two thirds full.
  t3: The server drains the ladle above the middle bowl, now as full as the left one. The right bowl is empty, and the pot is one third full.
  t4: The server drains the last drops from the ladle above the right bowl. All three bowls are equally full, and the pot is empty.

action_only:
  action: ladle all the soup equally into three bowls
  result: All three bowls hold soup to the same level, and the pot is empty or nearly so.

variants:
  - scene: the common room of a mountain hut at supper time
    camera: high front view into the pot and the bowls
    style: realistic photo
    cast:
      table: a wooden table
      server: a young man with a ginger beard in a blue fleece
      pot: a small steel pot of tomato soup
      left_bowl: a white enamel bowl
      middle_bowl: a second white enamel bowl
      right_bowl: a third white enamel bowl
      ladle: a steel ladle
      salt: a glass salt shaker
  - scene: the serving table of a neighbourhood canteen
    camera: high three-quarter view from the diners' side
    style: realistic photo
    cast:
      table: a grey table
      server: an elderly Vietnamese woman in a green apron
      pot: a small black pot of carrot soup
      left_bowl: a blue china bowl
      middle_bowl: a second blue china bowl
      right_bowl: a third blue china bowl
      ladle: a wooden ladle
      salt: a white salt shaker
