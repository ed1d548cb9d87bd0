# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: light a candle with a match
subcategory: fire
difficulty: medium

entities:
  host:     {role: actor, icon: standing, size: large, place: left}
  table:    {role: anchor, icon: table_furniture, size: large, place: center}
  matchbox: {role: tool, icon: striking_box, place: on table}
  candle:   {role: target, icon: candle, place: right of matchbox}
  saucer:   {role: anchor, icon: plate, place: right of candle, draw: size 13}
  match:    {role: tool, icon: safety_match}
  vase:     {role: bystander, icon: vase, place: right of saucer, draw: smaller}

states:
  match.place: [held by host, on matchbox and held by host, on candle and held by host, on saucer]
  match.head:  [fresh, lit, lit, blackened]
  candle.wick: [unlit, unlit, lit, lit]
  host.gaze:   [any, match, candle, any]
  match.draw:  [turned 30 and nudge -4 -4, turned 50 and at 0 150, turned 80 and at -25 106, turned 90 and colour black and spent]

result: [candle.wick]

causes:
  - {effect: {match.head: lit}, needs: {match.place: on matchbox}}
  - {effect: candle.wick, needs: {match.place: on candle, match.head: lit}}

stages:
  t1: The host holds one fresh match. On the table, from left to right, are a matchbox, an unlit candle, an empty saucer and a vase.
  t2: The host watches the match and strikes it on the matchbox. It flares, but the candle is still unlit.
  t3: Looking at the candle, the host touches the burning match to its wick, which catches.
  t4: The candle burns by itself. The match lies on the saucer, out and blackened.

variants:
  - scene: a dining room laid for an evening meal
    camera: waist-up front view
    style: realistic photo
    cast:
      host: a bearded man in a maroon shirt
      table: a table with a white cloth
      matchbox: a plain yellow matchbox
      candle: a red dinner candle in a brass holder
      saucer: a blue saucer
      match: one long wooden match
      vase: a small teal vase
  - scene: a farmhouse living room in a power cut, with the last daylight
    camera: raised side view into the saucer, with the host's face in frame
    style: realistic photo
    cast:
      host: a grey-haired woman in a blue jumper
      table: an oak table
      matchbox: a plain green matchbox
      candle: a white household candle
      saucer: a tin saucer
      match: one short tan match
      vase: a terracotta vase
