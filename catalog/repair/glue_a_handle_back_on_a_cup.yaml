# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: glue a handle back on a cup
subcategory: bonding
difficulty: medium

entities:
  mender: {role: actor, icon: standing, size: large, place: left}
  table:  {role: anchor, icon: table_furniture, size: large, place: center}
  handle: {role: target, icon: loose_cup_handle, size: small, draw: "width 8, height 15"}
  cup:    {role: target, icon: handleless_cup}
  glue:   {role: tool, icon: glue_tube, size: small}
  saucer: {role: bystander, icon: saucer, place: on table and far right, draw: size 14}

states:
  handle.place: [on table and left, on table and left, on cup and held by mender, on cup and held by mender]
  cup.place:    [on table and center, on table and center, on table and center, above table]
  cup.stubs:    [bare, dabbed, joined to the handle, joined to the handle]
  glue.place:   [on table and right, on cup and held by mender, on table and right, on table and right]
  cup.draw:     [none, none, none, at 30 165]
  handle.draw:  [none, none, at -8 53, at -8 53]
  glue.draw:    [none, at -42 98 and turned 25, none, none]

result: [handle.place]

causes:
  - {effect: {cup.stubs: dabbed}, needs: {glue.place: on cup}}
  - {effect: {handle.place: on cup}, needs: {cup.stubs: dabbed}}
  - {effect: {cup.place: above table}, needs: {cup.stubs: joined to the handle}}

stages:
  t1: A cup with two bare stubs stands on the table, and its broken-off handle lies apart to its left. A tube of glue and a saucer lie to its right. The mender is at the left.
  t2: The mender holds the nozzle of the glue on the cup, and both stubs are dabbed with a white blob of it. The handle still lies on the table.
  t3: The glue is back on the table. The mender presses the handle on to both stubs of the standing cup.
  t4: The joints have set. The mender lifts the cup above the table by its handle alone.

action_only:
  result: The handle is joined to the cup at both stubs, and no longer lies apart.

variants:
  - scene: a Saturday repair café in a church hall
    camera: close front view
    style: realistic photo
    cast:
      mender: an elderly Chinese man in a beige cardigan
      table: a wooden trestle table
      handle: a blue china handle
      cup: a blue china cup
      glue: a plain yellow tube of glue
      saucer: a white saucer
  - scene: the back room of an antiques shop
    camera: close high three-quarter view
    style: realistic photo
    cast:
      mender: a young woman with auburn hair in a black apron
      table: a white table
      handle: a green stoneware handle
      cup: a green stoneware cup
      glue: a plain red tube of glue
      saucer: a gold-rimmed saucer
