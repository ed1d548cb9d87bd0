# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: shred a sheet of paper
subcategory: disposal
difficulty: easy

entities:
  owner:    {role: actor, icon: standing, size: large, place: left of shredder}
  shredder: {role: tool, icon: paper_shredder, place: center, draw: size 70}
  sheet:    {role: target, icon: sheet}
  chair:    {role: bystander, icon: chair, place: right}

states:
  sheet.place:        [above shredder and held by owner, in shredder and held by owner, in shredder, gone]
  sheet.seen:         [in full, partly, partly, any]
  sheet.visible_part: [all of it, three quarters, only its top edge, any]
  shredder.strips:    [none yet, short and hanging, long and hanging, heaped at the bottom]
  shredder.draw:      [none, shredding, trailing, shredded]
  sheet.draw:         [none, at 50 114, at 50 96 and height 20, none]

result: [shredder.strips, sheet.place]

causes:
  - {effect: shredder.strips, needs: {sheet.place: in shredder}}
  - {effect: {sheet.place: gone}, needs: {sheet.place: in shredder}}

stages:
  t1: The owner holds one whole blank sheet above the slot of a shredder whose clear bin is empty. A chair stands to the right.
  t2: The owner feeds the sheet into the slot, and three quarters of it still show. Short strips hang inside the bin.
  t3: The owner has let go, and only the top edge of the sheet shows in the slot. Long strips hang inside the bin.
  t4: The sheet is gone and the slot is empty. Its strips lie heaped at the bottom of the bin.

action_only:
  result: The sheet has gone through the slot, and lies in strips in the bin.

variants:
  - scene: a home office in a box room
    camera: front view at waist height
    style: realistic photo
    cast:
      owner: a middle-aged woman with auburn hair in a blue blouse
      shredder: a black shredder on a clear bin
      sheet: one blank white sheet of paper
      chair: an oak chair
  - scene: a paperwork corner under the stairs
    camera: three-quarter view
    style: realistic photo
    cast:
      owner: an elderly East Asian man in a green jumper
      shredder: a grey shredder on a see-through bin
      sheet: one blank ivory sheet of paper
      chair: a red folding chair
