# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: fold a sheet over a wet paint blot with a child and open it again
subcategory: folding and cutting
difficulty: medium
deciding_fact: which way the crease runs

entities:
  table:       {role: anchor, icon: overhead_worktop, place: center, draw: "width 100, height 100"}
  child:       {role: actor, icon: overhead_hand, place: above table, draw: "width 11.5, height 19, in front"}
  grandmother: {role: actor, icon: overhead_hand, place: above table, draw: "width 13.9, height 24.2, in front"}
  sheet:       {role: target, icon: creased_paint_sheet, place: on table, draw: "width 60, height 60.7, at 50 56"}

states:
  sheet.layout: [lying flat, one half raised, folded shut, lying flat]
  grandmother.draw: [at 10 50 and turned 20, any, any, any]
  sheet.crease: [from top to bottom, any, any, from top to bottom]
  sheet.paint:  [one blot at the top left, one blot at the top left, any, blots at the top left and the top right]
  sheet.draw:   [none, lifting, pressed, printed]
  child.draw:   [at 35 12, at 70 32 and turned -50, at 35 64, at 35 12]

result: [sheet.paint]

causes:
  - {effect: sheet.paint, needs: {sheet.layout: folded shut}}

stages:
  t1: A child and his grandmother have a square sheet lying flat, with one thick wet blot of red paint in its top left quarter. Its only crease runs through the centre from top to bottom.
  t2: The child lifts the right half of the sheet over towards the blot, while his grandmother waits.
  t3: The sheet is folded shut into a tall rectangle, and the child presses on it.
  t4: The sheet lies open again, with a red blot in its top left quarter and a mirror image in its top right quarter.

action_only:
  action: fold the sheet along its crease with the paint inside, press it, then open it back as it lay
  result: The sheet has just two red blots, in its top left and top right quarters.

variants:
  - &staging
    scene: a family dining room
    camera: fixed view from directly above
    style: realistic photo
    cast:
      table: a walnut table
      child: {text: the hands of a small Ghanaian boy in yellow sleeves, colour: "#8d5a3b"}
      grandmother: {text: the hands of an elderly Ghanaian woman in teal sleeves, colour: "#7a4a30"}
      sheet: a sheet of thick white paper
  - <<: *staging
    states:
      sheet.crease: [from left to right, any, any, from left to right]
      sheet.paint:  [one blot at the top left, one blot at the top left, any, blots at the top left and the bottom left]
      sheet.draw:   [across, lifting and across, pressed and across, printed and across]
      child.draw:   [at 35 12, at 40 36, at 35 62, at 35 12]
    stages:
      t1: A child and his grandmother have a square sheet lying flat, with one thick wet blot of red paint in its top left quarter. Its only crease runs through the centre from left to right.
      t2: The child lifts the bottom half of the sheet over towards the blot, while his grandmother waits.
      t3: The sheet is folded shut into a wide rectangle, and the child presses on it.
      t4: The sheet lies open again, with a red blot in its top left quarter and a mirror image in its bottom left quarter.
    action_only:
      result: The sheet has just two red blots, in its top left and bottom left quarters.
