# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: cut a star from dough
subcategory: baking
difficulty: medium

entities:
  baker:  {role: actor, icon: standing, size: large, place: left}
  table:  {role: anchor, icon: table_furniture, size: large, place: center}
  dough:  {role: target, icon: flat_dough, place: on table, draw: size 36}
  tray:   {role: anchor, icon: tray, place: right of dough, draw: size 22}
  pin:    {role: bystander, icon: rolling_pin, place: right of tray, draw: size 22}
  cutter: {role: tool, icon: star_cutter}
  star:   {role: target, icon: dough_star, from: dough}

states:
  cutter.place:  [above dough and held by baker, on dough and held by baker, above dough and held by baker, held by baker]
  dough.surface: [unbroken, any, pierced by one star-shaped hole, pierced by one star-shaped hole]
  star.place:    [gone, any, in cutter, on tray]
  dough.draw:    [none, none, holed, holed]
  cutter.draw:   [none, at 50 55, none, nudge 0 8]
  star.draw:     [none, none, at 50 50 and scale 0.85, none]

result: [star.place, dough.surface]

causes:
  - {effect: dough.surface, needs: {cutter.place: on dough}}
  - {effect: star.place, needs: {cutter.place: on dough}}

stages:
  t1: The baker holds a star-shaped cutter above an unbroken sheet of dough on the table. An empty tray and a rolling pin lie to the right.
  t2: The baker presses the cutter down into the middle of the dough.
  t3: The baker lifts the cutter above the dough with a star lodged inside it, leaving one star-shaped hole.
  t4: The star lies on the tray, the same size and shape as the hole in the dough. The baker holds the empty cutter.

action_only:
  action: cut one star from dough and lay it on the tray
  result: A star of dough lies on the tray, and the sheet has one star-shaped hole.

variants:
  - scene: a home kitchen hung with winter garlands
    camera: close front view from a little above the table
    style: realistic photo
    cast:
      baker: a boy with curly hair in a red jumper
      table: a walnut table
      dough: {text: rolled gingerbread dough, colour: tan}
      tray: a silver baking tray
      pin: a beech rolling pin
      cutter: a steel five-pointed cutter
      star: {text: one star of gingerbread dough, colour: tan}
  - scene: a community centre's baking class
    camera: high three-quarter view
    style: realistic photo
    cast:
      baker: an elderly East Asian woman in a green apron
      table: a brown table
      dough: {text: rolled shortbread dough, colour: cream}
      tray: a black baking tray
      pin: an oak rolling pin
      cutter: a red plastic five-pointed cutter
      star: {text: one star of shortbread dough, colour: cream}
