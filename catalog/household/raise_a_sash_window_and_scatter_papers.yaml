# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: raise a sash window and scatter papers
subcategory: draught
difficulty: hard

entities:
  writer:        {role: actor, icon: standing, size: large, place: left of window}
  window:        {role: tool, icon: sash_window, size: large, place: left, draw: nudge 0 24}
  desk:          {role: anchor, icon: table_furniture, size: large, place: center}
  loose_sheets:  {role: target, icon: loose_sheet}
  pinned_sheet:  {role: anchor, icon: loose_sheet, place: on desk}
  paperweight:   {role: bystander, icon: rock, size: small, place: on pinned_sheet}

states:
  writer.hands:       [at their sides, on the window, on the window, any]
  window.sash:        [closed, closed, open, open]
  loose_sheets.place: [on desk, on desk, above desk, right of desk]
  loose_sheets.count: [2, 2, 2, 2]
  loose_sheets.pose:  [lying flat, lying flat, in the air, lying on the floor]
  loose_sheets.draw:  [none, none, turned -30 and moving and nudge 0 10, none]

result: [loose_sheets.place]

causes:
  - {effect: window.sash, needs: {writer.hands: on the window}}
  - {effect: loose_sheets.place, needs: {window.sash: open}}

stages:
  t1: The writer stands by a closed sash window, hands at their sides. On the desk to its right lie two loose blank sheets and a third, pinned under a paperweight.
  t2: The writer grips the bottom of the closed window. The two loose sheets lie flat on the desk.
  t3: The writer pushes the window up with both hands, and a draught lifts the two loose sheets into the air above the desk. The paperweight holds the pinned sheet down.
  t4: The window is open, and the two loose sheets lie on the floor to the right of the desk. Only the pinned sheet is left on it, under the paperweight.

action_only:
  action: raise a sash window and let a strong wind blow in
  result: The window is open, and the two loose sheets have blown from where they lay. The pinned sheet is still under the paperweight.

variants:
  - scene: the study of a seafront house on a blustery day
    camera: wide front view from above desk height
    style: realistic photo
    cast:
      writer: an elderly woman in a navy cardigan
      window: a white sash window
      desk: a walnut desk
      loose_sheets: blank white sheets of paper
      pinned_sheet: one blank white sheet
      paperweight: a grey pebble
  - scene: a top-floor flat above wind-tossed trees
    camera: high three-quarter view
    style: realistic photo
    cast:
      writer: a young Latino man in a green shirt
      window: a wooden sash window
      desk: a black desk
      loose_sheets: blank yellow sheets of paper
      pinned_sheet: one blank yellow sheet
      paperweight: a lump of blue glass
