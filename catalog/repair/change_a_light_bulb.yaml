# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: change a light bulb
subcategory: electrical
difficulty: hard

entities:
  resident:    {role: actor, icon: standing, size: large, place: left}
  table:       {role: anchor, icon: table_furniture, size: large, place: center}
  lamp:        {role: anchor, icon: bare_lamp_base, place: on table and center}
  old_bulb:    {role: target, icon: bulb, size: small}
  spare_bulbs: {role: target, icon: bulb, size: small, place: on table and right, draw: on its side}
  fitted_bulb: {role: target, icon: bulb, size: small, from: spare_bulbs}
  book:        {role: bystander, icon: book, place: on table and far right, draw: size 16}

states:
  old_bulb.place:    [on lamp, held by resident, on table and left, on table and left]
  old_bulb.glass:    [blackened, blackened, blackened, blackened]
  spare_bulbs.count: [2, 2, 1, 1]
  fitted_bulb.place: [gone, gone, on lamp and held by resident, on lamp]
  fitted_bulb.light: [any, any, off, lit]
  resident.hand:     [any, any, gripping the new bulb, on the lamp's switch]
  old_bulb.draw:     [none, nudge -6 16, on its side, on its side]
  fitted_bulb.draw:  [none, none, none, glowing]
  resident.draw:     [none, none, none, touching lamp]

result: [fitted_bulb.light, old_bulb.place]

causes:
  - {effect: {old_bulb.place: on table}, needs: {old_bulb.place: held by resident}}
  - {effect: {fitted_bulb.light: lit}, needs: {fitted_bulb.place: on lamp, resident.hand: on the lamp's switch}}

stages:
  t1: A lamp with no shade stands on the table, topped by a blackened old bulb. Two clear spare bulbs lie next to a book, and the resident stands to the left.
  t2: The resident has unscrewed the blackened old bulb and holds it, leaving the socket empty. Both spare bulbs lie on the table.
  t3: The old bulb lies on the table. The resident twists a new bulb, still unlit, on to the lamp, and one spare bulb remains.
  t4: The resident presses the lamp's switch, and the new bulb is lit. The blackened old bulb and one spare bulb lie unlit on the table.

action_only:
  action: change a light bulb and switch the lamp on
  result: A new bulb is lit on the lamp in place of the blackened one, and only one spare bulb is left.

variants:
  - scene: a student's bedroom on a dull afternoon
    camera: close front view
    style: realistic photo
    cast:
      resident: a young Nigerian man in a grey hoodie
      table: a white table
      lamp: a teal ceramic lamp base
      old_bulb: {text: a dead bulb with sooty glass, colour: charcoal}
      spare_bulbs: clear pear-shaped bulbs
      book: a red book with a plain cover
  - scene: the reading nook of an old cottage
    camera: three-quarter view from a little above the table
    style: realistic photo
    cast:
      resident: an elderly woman with glasses in a blue cardigan
      table: a walnut table
      lamp: a copper lamp base
      old_bulb: {text: a blown bulb with smoky glass, colour: charcoal}
      spare_bulbs: clear filament bulbs
      book: a green cloth-bound book with a plain spine
