# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pick only the ripe tomatoes
subcategory: harvest
difficulty: hard

entities:
  picker:             {role: actor, icon: standing, place: left of vine, draw: facing right}
  vine:               {role: anchor, icon: staked_vine, place: center}
  basket:             {role: container, icon: basket, place: right}
  unpicked_reds:      {role: target, icon: tomato, place: on vine, draw: "at 50 70, in a row"}
  held_tomato:        {role: target, icon: tomato, place: held by picker, from: unpicked_reds}
  tomatoes_in_basket: {role: target, icon: tomato, place: in basket, from: unpicked_reds}
  green_tomatoes:     {role: obstacle, icon: tomato, place: on vine, draw: "at 50 44, in a row"}

states:
  unpicked_reds.count:      [2, 1, 0, 0]
  held_tomato.count:        [0, 1, 1, 0]
  tomatoes_in_basket.count: [0, 0, 1, 2]
  green_tomatoes.count:     [2, 2, 2, 2]
  picker.gaze:              [unpicked_reds, held_tomato, any, basket]

conserves: [unpicked_reds.count, held_tomato.count, tomatoes_in_basket.count]
result: [tomatoes_in_basket.count]

causes:
  - {effect: tomatoes_in_basket.count, needs: {held_tomato.count: 1}}

rule:
  text: Only ripe, red tomatoes may be picked. Both green tomatoes must stay on the vine.
  keeps: [green_tomatoes.count]

stages:
  t1: Two red tomatoes hang on a vine, above two green ones. The picker stands to the left with empty hands, looking at the red pair. An empty basket sits to the right.
  t2: The picker has twisted off one red tomato and looks at it in the hand. One red and two green are on the vine, and the basket is empty.
  t3: One red tomato lies in the basket and the picker holds the other. Only the two green ones hang on the vine.
  t4: The picker, hands empty, looks into the basket, where both red tomatoes lie. The two green ones are still on the vine.

action_only:
  action: pick tomatoes into a basket
  premise: Every ripe tomato is to be picked, and no other.
  result: Both red tomatoes are in the basket, and only the two green ones hang on the vine.

variants:
  - scene: a sunny vegetable plot in August
    camera: medium front view from above the basket's rim
    style: realistic photo
    cast:
      picker: a Black man in a light blue shirt
      vine: {text: a tomato vine on a cane, colour: green}
      basket: a shallow wicker basket
      unpicked_reds: large red beef tomatoes
      green_tomatoes: {text: two hard green tomatoes, colour: lime}
  - scene: a community rooftop with raised planters
    camera: three-quarter view that shows the picker's face
    style: realistic photo
    cast:
      picker: a girl in yellow dungarees
      vine: {text: a leafy tomato vine on a stake, colour: dark green}
      basket: a white wire basket
      unpicked_reds: glossy red round tomatoes
      green_tomatoes: two small green tomatoes
