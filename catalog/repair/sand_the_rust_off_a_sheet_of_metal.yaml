# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: sand the rust off a sheet of metal
subcategory: surface
difficulty: easy

entities:
  restorer: {role: actor, icon: standing, size: large, place: left}
  bench:    {role: anchor, icon: workbench, size: large, place: center}
  sheet:    {role: target, icon: rusty_sheet, place: on bench}
  block:    {role: tool, icon: sanding_block}
  tin:      {role: bystander, icon: tin, place: right of sheet}

states:
  sheet.surface: [rusty all over, one bright patch, bright on the left half, bright all over]
  block.place:   [held by restorer, on sheet and held by restorer, on sheet and held by restorer, held by restorer]
  block.paper:   [clean, any, any, stained]
  sheet.draw:    [none, one bright patch, half bright, rubbed clean]
  block.draw:    [nudge -6 6, at 32 78, at 52 60 and stained, nudge -6 6]

result: [sheet.surface]

causes:
  - {effect: sheet.surface, needs: {block.place: on sheet}}
  - {effect: {block.paper: stained}, needs: {block.place: on sheet}}

stages:
  t1: A steel sheet, orange with rust all over, is propped on the bench beside a tin. The restorer holds a sanding block wrapped in clean grey paper.
  t2: The restorer rubs the block on the left of the sheet, where one patch of bright steel has appeared.
  t3: The restorer works the block across the middle of the sheet. Its left half is bright, and its right half still rusty.
  t4: The sheet is bright all over. The restorer holds up the block, whose paper is stained orange.

action_only:
  action: sand all the rust off a sheet of metal
  result: The face of the sheet is bare grey or silver steel, no longer orange.

variants:
  - scene: the restoration shed of a steam railway
    camera: close front view
    style: realistic photo
    cast:
      restorer: an elderly man with a moustache in a blue work jacket
      bench: a wooden bench
      sheet: {text: a thick oblong steel plate, colour: silver}
      block: {text: a cork block wrapped in abrasive paper, colour: grey}
      tin: a plain green tin
  - scene: a sculptor's yard on a dry afternoon
    camera: close three-quarter view over the shoulder
    style: realistic photo
    cast:
      restorer: a Black woman with short hair in a leather apron
      bench: a black steel bench
      sheet: {text: a thin oblong steel panel, colour: silver}
      block: {text: a rubber block wrapped in abrasive paper, colour: grey}
      tin: a plain yellow tin
