# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: slit the tape and open a carton
subcategory: carton
difficulty: easy

entities:
  owner:  {role: actor, icon: standing, size: large, place: left}
  table:  {role: anchor, icon: table_furniture, size: large, place: center}
  carton: {role: container, icon: taped_carton, place: on table and left, draw: size 36}
  teapot: {role: target, icon: round_teapot, place: in carton, draw: at 50 80}
  cutter: {role: tool, icon: box_cutter, size: small}
  mug:    {role: bystander, icon: mug, size: small, place: on table and far right}

states:
  cutter.place: [held by owner, on carton and held by owner, on table and right, on table and right]
  carton.tape:  [unbroken, slit halfway, slit right along, any]
  carton.flaps: [both shut, both shut, one lifted a little, both folded back]
  teapot.seen:  [hidden, hidden, hidden, partly]
  carton.draw:  [none, half slit, one flap, flaps back]
  cutter.draw:  [none, at 36 108, none, none]
  owner.draw:   [none, none, touching carton, happy]

result: [carton.flaps]

causes:
  - {effect: carton.tape, needs: {cutter.place: on carton}}
  - {effect: carton.flaps, needs: {carton.tape: slit right along}}
  - {effect: {teapot.seen: partly}, needs: {carton.flaps: both folded back}}

stages:
  t1: A carton stands on the table near a mug, its flaps sealed with an unbroken strip of tape. The owner holds a cutter.
  t2: The owner draws the cutter along the top of the carton. The tape is slit halfway, and both flaps are still shut.
  t3: The tape is slit right along and the cutter lies on the table. The owner lifts one flap a little, not enough to show the contents.
  t4: Both flaps are folded back, showing only the lid and spout of a teapot inside the carton. The cutter is still on the table.

action_only:
  result: The flaps of the carton are open, no longer joined by the tape.

variants:
  - scene: the stockroom of a tea shop
    camera: high front view
    style: realistic photo
    cast:
      owner: a South Asian woman in a green apron
      table: a steel table
      carton: a plain cardboard carton with brown tape
      teapot: a blue china teapot
      cutter: a yellow safety cutter
      mug: a white mug
  - scene: a half-unpacked kitchen on moving day
    camera: high three-quarter view
    style: realistic photo
    cast:
      owner: a grey-haired man in a red jumper
      table: a pine table
      carton: a cardboard removal carton with brown tape
      teapot: an orange stoneware teapot
      cutter: a blue safety cutter
      mug: a green mug
