# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: turn a jelly out of its mould
subcategory: unmoulding
difficulty: hard

entities:
  cook:  {role: actor, icon: standing, size: large, place: left}
  table: {role: anchor, icon: table_furniture, size: large, place: center}
  mould: {role: container, icon: jelly_mould}
  plate: {role: tool, icon: plate, draw: size 22}
  jelly: {role: target, icon: moulded_jelly}
  spoon: {role: bystander, icon: wooden_spoon, place: on table and right}

states:
  mould.place: [on table, on table, on plate and held by cook, above jelly and held by cook]
  mould.pose:  [open end up, open end up, upside down, upside down]
  plate.place: [held by cook, on mould and held by cook, on table, on table]
  jelly.place: [in mould, in mould, in mould, on plate]
  jelly.seen:  [partly, hidden, hidden, in full]
  plate.draw:  [size 17 and nudge 0 4, upside down, none, none]
  jelly.draw:  ["at 50 94, width 22, height 3, in front", none, none, none]

result: [jelly.place]

causes:
  - {effect: {jelly.seen: hidden}, needs: {plate.place: on mould}}
  - {effect: mould.pose, needs: {plate.place: on mould}}
  - {effect: jelly.place, needs: {mould.pose: upside down}}

stages:
  t1: A fluted mould stands open end up on the table, with only the flat top of a set jelly showing. The cook holds a plate. A spoon lies to the right.
  t2: The cook presses the plate face down on the upright mould on the table, hiding the jelly inside.
  t3: The pair have been turned over. The plate is on the table, and the cook grips the upside-down mould on it, with the jelly still hidden inside.
  t4: The cook lifts the upside-down mould well clear, straight up. The whole jelly stands on the plate on the table, fluted like the mould.

action_only:
  result: The jelly stands on the plate, out of the mould and fluted like it.

variants:
  - scene: the kitchen of an old manor house
    camera: front view from a little above the mould
    style: realistic photo
    cast:
      cook: a grey-haired man in a blue apron
      table: a long wooden table
      mould: a fluted copper mould
      plate: a white plate
      jelly: a crimson raspberry jelly
      spoon: a wooden spoon
  - scene: a kitchen decked with balloons for a birthday
    camera: three-quarter view from a little above
    style: realistic photo
    cast:
      cook: a teenage girl with black hair in a purple top
      table: a white table
      mould: a fluted steel mould
      plate: a yellow plate
      jelly: a green lime jelly
      spoon: a silver serving spoon
