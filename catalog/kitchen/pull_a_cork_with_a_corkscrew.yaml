# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pull a cork with a corkscrew
subcategory: opening
difficulty: medium

entities:
  host:      {role: actor, icon: standing, size: large, place: left}
  table:     {role: anchor, icon: table_furniture, size: large, place: center}
  bottle:    {role: container, icon: foiled_bottle, place: on table}
  cork:      {role: target, icon: bottle_cork, draw: size 3}
  corkscrew: {role: tool, icon: winged_corkscrew}
  glass:     {role: bystander, icon: stemmed_glass, place: right of bottle}

states:
  corkscrew.place:  [on table and left of bottle, on bottle and held by host, on bottle and held by host, above bottle and held by host]
  corkscrew.levers: [down, raised, pressed down, any]
  cork.place:       [in bottle, in bottle, in bottle, on corkscrew and above bottle]
  cork.seen:        [hidden, hidden, partly, in full]
  bottle.neck:      [capped with foil, any, any, open]
  corkscrew.draw:   [none, lifted and at 50 130, at 50 130, nudge 0 -3]
  cork.draw:        [none, none, at 50 108 and in front, at 50 22]
  bottle.draw:      [sealed, none, none, none]

result: [bottle.neck]

causes:
  - {effect: cork.seen, needs: {corkscrew.levers: pressed down}}
  - {effect: cork.place, needs: {corkscrew.levers: pressed down}}
  - {effect: bottle.neck, needs: {corkscrew.levers: pressed down}}

stages:
  t1: A dark, opaque bottle stands on the table, its cork hidden under a foil cap. An empty glass is to the right. A corkscrew stands to the left, near the host, with its two levers down.
  t2: The host grips the corkscrew, now wound into the top of the bottle, and both levers have risen. The cork is out of sight inside the neck.
  t3: The host presses both levers down, and half of the cork has risen out of the neck into the frame of the corkscrew.
  t4: The host holds the corkscrew above the open bottle, with the whole cork showing on the end of its screw.

action_only:
  result: The cork is out of the bottle, whose neck is open.

variants:
  - scene: a bistro's service table before dinner
    camera: close front view, level with the bottle's neck
    style: realistic photo
    cast:
      host: a middle-aged woman in a black waistcoat
      table: a table with a white cloth
      bottle: a plain dark green wine bottle
      cork: a tan natural cork
      corkscrew: a chrome winged corkscrew
      glass: an empty wine glass
  - scene: a vineyard's tasting kitchen with a vaulted ceiling
    camera: close side view at table height
    style: realistic photo
    cast:
      host: an elderly bearded man in a blue shirt
      table: an oak table
      bottle: a plain dark brown wine bottle
      cork: a long beige cork
      corkscrew: a brass winged corkscrew
      glass: an empty tulip-shaped glass
