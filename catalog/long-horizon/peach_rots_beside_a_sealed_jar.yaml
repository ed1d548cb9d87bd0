# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a peach rots beside a sealed jar
subcategory: decay
difficulty: hard

entities:
  table: {role: anchor, icon: table_furniture, size: large, place: center}
  plate: {role: anchor, icon: plate, place: on table}
  peach: {role: target, icon: rotting_peach, place: on plate, draw: size 16}
  jar:   {role: container, icon: preserved_peach, place: on table and right of plate, draw: size 28}
  spoon: {role: bystander, icon: spoon, place: on table and left of plate, draw: size 12}

states:
  peach.skin:  [unblemished, one brown spot, half covered in mould, covered in mould]
  peach.shape: [round, round, sagging, collapsed]
  peach.draw:  [none, spotted, furred, none]
  jar.lid:     [sealed, sealed, sealed, sealed]
  jar.fruit:   [plump and bright, plump and bright, plump and bright, plump and bright]

result: [peach.shape]

causes:
  - {effect: {peach.skin: half covered in mould}, needs: {peach.skin: one brown spot}}
  - {effect: peach.shape, needs: {peach.skin: half covered in mould}}

rule:
  text: The jar stays sealed, so the fruit preserved in it stays plump and bright and never moulds.
  keeps: [jar.lid, jar.fruit]

stages:
  t1: A round, unblemished peach lies on a plate, with a spoon to the left. To the right, a sealed jar holds one plump, bright peach in syrup.
  t2: The peach on the plate is still round but has one soft brown spot. The fruit in the sealed jar is unchanged.
  t3: Furry mould has spread from the spot over half of the sagging peach. The fruit in the sealed jar is plump and bright.
  t4: The peach has collapsed on the plate and is covered in mould. The fruit in the sealed jar looks as it did at first.

action_only:
  action: a peach and a jar of preserved fruit are left for many weeks
  premise: The jar is sterile and airtight, and nobody opens it.
  result: The peach on the plate is mouldy, shrivelled or collapsed.

variants:
  - scene: a cool pantry off a farmhouse kitchen
    camera: fixed close front view
    style: realistic photo
    cast:
      table: a scrubbed oak table
      plate: a plain white plate
      peach: one ripe peach with a downy skin
      jar: a clear jar with a gold lid, holding one peach in syrup
      spoon: one wooden spoon
  - scene: a side table in a school science lab
    camera: fixed close view from slightly above
    style: realistic photo
    cast:
      table: a grey laminate table
      plate: a blue enamel plate
      peach: one large yellow peach
      jar: a glass preserving jar with a brass lid, holding one peach in syrup
      spoon: one steel spoon
