# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: whip a cloth from under dishes
subcategory: leave unchanged
difficulty: hard

entities:
  performer: {role: actor, icon: standing, size: large, place: left of table}
  table:     {role: anchor, icon: side_table, size: large, place: center, draw: "width 100, height 72"}
  cloth:     {role: target, icon: trick_tablecloth}
  plate:     {role: target, icon: plate, place: on table, draw: "at 36 109, scale 1.5, in front"}
  glass:     {role: target, icon: stemmed_glass, place: on table, draw: "at 76 131, scale 1.4, in front"}
  chair:     {role: bystander, icon: chair, place: right}

states:
  cloth.place:    [on table, on table and held by performer, on table and held by performer, held by performer]
  cloth.spread:   [over the whole table top, over the whole table top, over the left half of the table top, clear of the table top]
  plate.position: [left of the middle, left of the middle, left of the middle, left of the middle]
  glass.pose:     [upright, upright, upright, upright]
  cloth.draw:     [at 46 87, at 46 87 and taut, at 20 87 and taut and width 64, bunched]
  performer.icon: [standing, standing, pulling, standing]
  performer.draw: [nudge 80 0, both hands and nudge 10 0, both hands and nudge -10 0, happy and nudge -10 0]

result: [cloth.spread]

causes:
  - {effect: cloth.spread, needs: {cloth.place: held by performer}}

rule:
  text: Only the cloth may move. The plate and the upright glass must stay exactly where they stood on the table.
  keeps: [plate.position, glass.pose]

stages:
  t1: A cloth covers the whole table top and hangs over its left edge, where the performer stands. On it are a plate, left of the middle, and an upright glass to the right. A chair stands right of the table.
  t2: The performer grips the hanging edge in both hands and draws it taut. The cloth still covers the whole table top.
  t3: The performer yanks the cloth, which now covers only the left half of the table top. The glass stands on the bare right half.
  t4: The cloth hangs from the performer's hands, clear of the table. The plate and the glass stand unmoved on the bare top.

action_only:
  premise: The cloth is slippery, and an expert pulls it away level and very fast.
  result: The cloth is off the table. The plate and the glass stand on the bare top, about where they stood.

variants:
  - scene: the stage of a small variety theatre
    camera: front view from a little above the table top
    style: realistic photo
    cast:
      performer: an East Asian woman in a black waistcoat
      table: a polished walnut table
      cloth: a red hemless satin cloth
      plate: a white china plate
      glass: a clear heavy goblet
      chair: a gold chair
  - scene: a physics classroom during a lesson on inertia
    camera: three-quarter view from the front desks
    style: realistic photo
    cast:
      performer: a grey-haired man with glasses in a brown cardigan
      table: a grey laminated table
      cloth: a yellow hemless silk cloth
      plate: a blue stoneware plate
      glass: a clear stemmed glass
      chair: a green plastic chair
