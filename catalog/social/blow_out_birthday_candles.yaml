# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: blow out birthday candles
subcategory: celebration
difficulty: medium

entities:
  celebrant:     {role: actor, icon: standing, size: large, place: left}
  table:         {role: anchor, icon: table_furniture, size: large, place: center, draw: size 100}
  friend:        {role: actor, icon: standing, size: large, place: right}
  cake:          {role: anchor, icon: cake, place: on table and left, draw: size 40}
  lit_candles:   {role: target, icon: cake_candle, size: small, place: on cake, draw: "lit, in a row"}
  spent_candles: {role: target, icon: cake_candle, size: small, place: on cake, from: lit_candles, draw: "snuffed, in a row"}
  present:       {role: bystander, icon: gift_box, size: small, place: on table and right, draw: size 16}

states:
  lit_candles.count:   [3, 3, 1, 0]
  spent_candles.count: [0, 0, 2, 3]
  celebrant.mouth:     [smiling, open to draw breath, blowing, smiling]
  celebrant.gaze:      [cake, cake, any, friend]
  friend.hands:        [lowered, any, any, clapping]
  celebrant.icon:      [standing, standing, bending, standing]
  celebrant.draw:      [happy, surprised, surprised and arms back and nudge -24 0, happy]
  lit_candles.draw:    [at 50 128, at 50 128, at 72 128, any]
  spent_candles.draw:  [any, any, at 42 128, at 50 128]

conserves: [lit_candles.count, spent_candles.count]
result: [spent_candles.count]

causes:
  - {effect: spent_candles.count, needs: {celebrant.mouth: blowing}}
  - {effect: {friend.hands: clapping}, needs: {lit_candles.count: 0}}

stages:
  t1: The celebrant smiles at a cake with three lit candles, on a table beside a present. A friend stands opposite, hands lowered.
  t2: The celebrant draws a deep breath, mouth open and eyes on the cake. All three flames stand upright.
  t3: The celebrant bends and blows. The two candles nearest the celebrant are out, and the flame of the third leans away.
  t4: All three candles are out, with threads of smoke above them. The friend claps, and the celebrant smiles at the friend.

action_only:
  result: All three candles still stand on the cake, and none has a flame.

variants:
  - scene: a dining room hung with paper chains
    camera: side view at table height
    style: realistic photo
    cast:
      celebrant: an elderly man in a maroon jumper
      table: a walnut table
      friend: an elderly Black woman in a yellow blouse
      cake: a plain white iced cake
      lit_candles: thin blue candles
      present: a small green gift box
  - scene: an office kitchen at teatime
    camera: three-quarter front view
    style: realistic photo
    cast:
      celebrant: a young East Asian woman in a blue shirt
      table: a white table
      friend: a bald man in a grey cardigan
      cake: a plain chocolate cake
      lit_candles: thin pink candles
      present: a small purple gift box
