# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: snuff two candles and leave the third
subcategory: fire
difficulty: hard

entities:
  host:          {role: actor, icon: standing, size: large, place: left}
  table:         {role: anchor, icon: table_furniture, size: large, place: center}
  left_candle:   {role: target, icon: candle, place: on table, draw: size 14}
  middle_candle: {role: target, icon: candle, place: right of left_candle, draw: size 14}
  tall_candle:   {role: obstacle, icon: candle, place: right of middle_candle, draw: size 28}
  bowl:          {role: bystander, icon: bowl, place: right of tall_candle, draw: size 14}
  snuffer:       {role: tool, icon: candle_snuffer}

states:
  snuffer.place:       [held by host, on left_candle and held by host, on middle_candle and held by host, held by host]
  left_candle.flame:   [lit, covered, out and smoking, out and smoking]
  middle_candle.flame: [lit, lit, covered, out and smoking]
  tall_candle.flame:   [lit, lit, lit, lit]
  left_candle.draw:    [none, none, smoking, smoking]
  middle_candle.draw:  [none, none, none, smoking]
  snuffer.draw:        [nudge -16 10, at -80 112, at -80 112, nudge -14 6]

result: [left_candle.flame, middle_candle.flame]

causes:
  - {effect: left_candle.flame, needs: {snuffer.place: on left_candle}}
  - {effect: middle_candle.flame, needs: {snuffer.place: on middle_candle}}

rule:
  text: Only the two short candles may be put out. The tall candle must keep burning.
  keeps: [tall_candle.flame]

stages:
  t1: Three candles burn in a row on the table, two short ones and, on the right, one tall one beside a bowl. The host holds a snuffer clear of them.
  t2: The host lowers the snuffer on to the left candle and covers its flame. The middle candle and the tall one burn on.
  t3: The left candle is out and smoking. The host covers the middle candle with the snuffer, and the tall one still burns.
  t4: The host holds the snuffer away. Both short candles are out, with threads of smoke, and only the tall candle burns.

action_only:
  action: snuff every candle that may be put out
  premise: Only short candles may be put out.
  result: Both short candles are out.

variants:
  - scene: a panelled dining room after the guests have left
    camera: close front view
    style: realistic photo
    cast:
      host: a grey-haired woman in a purple dress
      table: a mahogany table
      left_candle: a short cream candle
      middle_candle: a second short cream candle
      tall_candle: a tall red candle
      bowl: a small silver bowl
      snuffer: a long brass snuffer
  - scene: a plain white living room at midwinter
    camera: close three-quarter view at flame height
    style: realistic photo
    cast:
      host: a young man with blond hair in a navy jumper
      table: a pale oak table
      left_candle: a short green candle
      middle_candle: a short yellow candle
      tall_candle: a tall white candle
      bowl: a small blue bowl
      snuffer: a black iron snuffer
