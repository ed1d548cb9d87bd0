# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: untie a ribbon on a hatbox
subcategory: gift
difficulty: easy

entities:
  owner:  {role: actor, icon: standing, size: large, place: left}
  table:  {role: anchor, icon: table_furniture, size: large, place: center}
  hatbox: {role: container, icon: round_hatbox, place: on table and center}
  lid:    {role: obstacle, icon: hatbox_lid}
  ribbon: {role: target, icon: parcel_ribbon}
  vase:   {role: bystander, icon: vase, place: on table and right, draw: size 22}

states:
  ribbon.place: [on hatbox, on hatbox and held by owner, on hatbox and held by owner, on table and left]
  ribbon.bow:   [tied with two loops, tied with one loop, undone, undone]
  lid.place:    [on hatbox, on hatbox, on hatbox, on hatbox]
  ribbon.draw:  [at 50 80 and in front, one loop and at 50 80 and in front, slackened and at 50 80 and in front, dropped]
  lid.draw:     [at 50 98, any, any, any]

result: [ribbon.bow, ribbon.place]

causes:
  - {effect: ribbon.bow, needs: {ribbon.place: held by owner}}
  - {effect: {ribbon.place: on table}, needs: {ribbon.bow: undone}}

rule:
  text: Only the ribbon comes off. The lid must stay shut on the hatbox.
  keeps: [lid.place]

stages:
  t1: A hatbox stands on the table by a vase, its lid tied down with a ribbon in a two-looped bow. The owner stands beside it.
  t2: The owner pulls one tail of the ribbon. One loop has slipped through the knot, and one is left.
  t3: The owner holds the tail, pulled right out, and no loops remain. The ribbon lies slack across the lid, clear of the table.
  t4: The ribbon lies in a loose curl on the table. The hatbox is bare, with its lid still on.

action_only:
  premise: Nothing but the ribbon may be moved.
  result: The bow is undone, and the ribbon lies slack or is off the hatbox.

variants:
  - scene: the fitting room of a milliner's shop
    camera: close high front view
    style: realistic photo
    cast:
      owner: an elderly Black woman in a navy dress
      table: a walnut table
      hatbox: a round pink striped hatbox
      lid: a pink lid
      ribbon: a black satin ribbon
      vase: a white vase
  - scene: a hotel bedroom on the morning of a wedding
    camera: close three-quarter side view from above the lid
    style: realistic photo
    cast:
      owner: a young man in a white shirt
      table: a cream dressing table
      hatbox: a round teal striped hatbox
      lid: a teal lid
      ribbon: a gold ribbon
      vase: a blue vase
