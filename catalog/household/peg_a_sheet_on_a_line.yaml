# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: peg a sheet on a line
subcategory: laundry
difficulty: medium

entities:
  basket:    {role: container, icon: basket, place: far left}
  launderer: {role: actor, icon: standing, size: large, place: left}
  line:      {role: anchor, icon: washing_line, size: large, place: center, draw: height 172}
  stool:     {role: target, icon: stool, place: behind line, draw: at 60 16}
  sheet:     {role: target, icon: drying_sheet}
  left_peg:  {role: tool, icon: line_peg, place: on line, draw: "at 20 95, in front, size 4"}
  right_peg: {role: tool, icon: line_peg, place: on line, draw: "at 83 95, in front, size 4"}

states:
  sheet.place: [in basket, held by launderer, on line and held by launderer, on line]
  sheet.shape: [bundled, bundled, half spread, spread wide]
  stool.seen:  [in full, in full, partly, hidden]
  sheet.icon:  [bundled_sheet, bundled_sheet, drying_sheet, drying_sheet]
  sheet.draw:  [at 50 95, none, at 39 51 and narrow, at 52 51]

result: [sheet.place, stool.seen]

causes:
  - {effect: {sheet.place: on line}, needs: {sheet.place: held by launderer}}
  - {effect: stool.seen, needs: {sheet.shape: half spread}}

stages:
  t1: A sheet lies bundled in a basket by the launderer. A washing line carries only two pegs, and a stool stands behind it in full view.
  t2: The launderer holds the bundled sheet, lifted out of the basket. The whole stool still shows behind the line.
  t3: The launderer has pegged the sheet's left corner to the line and is pulling it out to the right. Half spread, it covers part of the stool.
  t4: The sheet hangs spread wide from the line, almost to the ground, with a peg at each top corner. The stool is hidden behind it, though its feet may show.

action_only:
  action: peg a large sheet on a line, spread wide and hanging almost to the ground
  start: A sheet lies bundled in a basket by the launderer. A washing line carries only two pegs, and a low stool stands just behind its middle.
  result: The sheet hangs spread wide on the line and hides the stool, though its feet may show below the hem.

variants:
  - scene: a back garden lawn on a still, bright day
    camera: low front view
    style: realistic photo
    cast:
      basket: a wicker laundry basket
      launderer: a bearded man in a red T-shirt
      line: a washing line between wooden posts
      stool: a blue stool
      sheet: a thick white cotton sheet
      left_peg: a wooden peg
      right_peg: a second wooden peg
  - scene: a paved roof terrace among chimneys
    camera: wide front view at waist height
    style: realistic photo
    cast:
      basket: a green plastic laundry basket
      launderer: an elderly woman in a purple dress
      line: a washing line between steel posts
      stool: a wooden stool
      sheet: a heavy yellow flannel sheet
      left_peg: a red peg
      right_peg: a blue peg
