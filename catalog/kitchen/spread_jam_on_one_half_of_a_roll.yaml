# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: spread jam on one half of a roll
subcategory: spreading
difficulty: medium

entities:
  diner:      {role: actor, icon: standing, size: large, place: far left}
  table:      {role: anchor, icon: table_furniture, size: large, place: center}
  jar:        {role: container, icon: jar, place: on table, draw: "size 10, level 70, fill jam"}
  left_half:  {role: target, icon: crumbed_roll_half, place: on table and right of jar}
  right_half: {role: obstacle, icon: crumbed_roll_half, place: on table and right of left_half}
  cup:        {role: bystander, icon: cup, place: on table and right of right_half, draw: size 9}
  knife:      {role: tool, icon: table_knife}

states:
  knife.place:     [held by diner, in jar and held by diner, on left_half and held by diner, held by diner]
  knife.blade:     [clean, any, any, smeared]
  left_half.face:  [plain, plain, partly covered, covered with jam to its edges]
  right_half.face: [plain, plain, plain, plain]
  left_half.draw:  [none, none, dabbed, coated]
  knife.draw:      [nudge 0 6, at 20 110 and turned 60 and loaded, at -5 125 and turned 25, nudge 0 6]
  diner.draw:      [none, none, in front, none]

result: [left_half.face]

causes:
  - {effect: left_half.face, needs: {knife.place: on left_half}}

rule:
  text: Only the left half of the roll may have jam. The right half must stay plain.
  keeps: [right_half.face]

stages:
  t1: The two plain halves of a roll lie cut side up on the table, to the right of an open jar of jam. A cup stands beyond them. The diner holds a clean knife.
  t2: The diner dips the knife in the jar of jam. Both halves are still plain.
  t3: The diner draws the knife over the left half, which is partly covered with jam. The right half is plain.
  t4: The left half is covered with jam to its edges, and the right half is still plain. The diner holds the smeared knife clear.

action_only:
  action: spread jam on a halved roll
  premise: Only the left half of the roll may have jam.
  result: The left half is spread with jam, and the right half is still plain.

variants:
  - scene: a canteen table at breakfast
    camera: high front view
    style: realistic photo
    cast:
      diner: a woman with brown hair in an orange jumper
      table: a pale blue table
      jar: a clear jar of strawberry jam
      left_half: the left half of a tan bread roll
      right_half: the right half of a tan bread roll
      cup: a green cup
      knife: a steel table knife
  - scene: a caravan's fold-down kitchen table
    camera: close view from above
    style: realistic photo
    cast:
      diner: a Black boy in a green T-shirt
      table: a white table
      jar: a small clear jar of cherry jam
      left_half: the left half of a brown seeded roll
      right_half: the right half of a brown seeded roll
      cup: a yellow cup
      knife: a short silver butter knife
