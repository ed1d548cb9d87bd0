# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: wring out a wet cloth
subcategory: water
difficulty: easy

entities:
  cleaner: {role: actor, icon: standing, size: large, place: left}
  table:   {role: anchor, icon: table_furniture, size: large, place: center}
  basin:   {role: container, icon: bowl, place: on table, draw: "size 32, fill water"}
  cloth:   {role: target, icon: wrung_cloth, place: above basin and held by cleaner, draw: "both hands, size 28"}
  bottle:  {role: bystander, icon: detergent_bottle, place: right of basin}

states:
  cloth.shape: [sagging, twisted, tight as a rope, shaken open]
  cloth.state: [sodden, streaming with water, shedding its last drops, no longer dripping]
  basin.level: [empty, a quarter full, half full, half full]
  cloth.draw:  [wet, twisted, tight, none]
  cloth.icon:  [sodden_cloth, wrung_cloth, wrung_cloth, cloth]

result: [basin.level, cloth.state]

causes:
  - {effect: basin.level, needs: {cloth.shape: twisted}}
  - {effect: cloth.state, needs: {cloth.shape: twisted}}

stages:
  t1: The cleaner holds a sodden, sagging cloth by its ends above a small, empty basin on the table. A bottle stands to the right.
  t2: The cleaner twists the ends in opposite directions. Murky water streams from the cloth into the basin, which is a quarter full.
  t3: The cloth is wrung as tight as a rope, and the last drops fall. The basin is half full.
  t4: The cleaner holds the cloth shaken open above the half-full basin. It is creased, and no longer drips.

action_only:
  result: Water from the cloth has collected in the basin.

variants:
  - scene: a wash house with a stone floor
    camera: close, high front view into the basin
    style: realistic photo
    cast:
      cleaner: a middle-aged man in a grey T-shirt
      table: a wooden table
      basin: a small clear glass basin
      cloth: a thick red floor cloth
      bottle: a plain green bottle of soap
  - scene: a sun room during spring cleaning
    camera: close side view
    style: realistic photo
    cast:
      cleaner: a young East Asian woman in a blue blouse
      table: a white table
      basin: a small clear plastic basin
      cloth: a grey towelling cloth
      bottle: a plain purple bottle of detergent
