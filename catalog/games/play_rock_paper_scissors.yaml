# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: play rock paper scissors
subcategory: hand game
difficulty: medium

entities:
  challenger:      {role: actor, icon: standing, place: left of table, draw: "facing right, reaching challenger_hand"}
  friend:          {role: actor, icon: standing, place: right of table, draw: "facing left, reaching friend_hand"}
  table:           {role: anchor, icon: table_furniture, place: center, draw: "width 80, height 66"}
  challenger_hand: {role: target, icon: signing_hand, place: above table, draw: "size 12, in front"}
  friend_hand:     {role: target, icon: signing_hand, place: above table, draw: "size 12, facing left, in front"}
  token:           {role: target, icon: coin}
  bottle:          {role: bystander, icon: squeeze_bottle, place: on table and right, draw: size 14}

states:
  challenger_hand.sign:   [fist, fist, scissors, pinching the token]
  challenger_hand.height: [at the chest, at the shoulder, at the chest, any]
  challenger_hand.draw:   [at 16 160, at 12 196, at 20 160, at 16 160]
  friend_hand.sign:       [fist, fist, paper, any]
  friend_hand.draw:       [at 84 160, at 88 196, at 80 160, at 88 150]
  token.place:            [on table, on table, on table, held by challenger]
  token.draw:             [at 42 109, any, any, "at 150 68, in front"]
  challenger.gaze:        [friend, friend, friend_hand, token]
  friend.gaze:            [challenger, challenger, challenger_hand, token]

result: [token.place]

causes:
  - {effect: token.place, needs: {challenger_hand.sign: scissors, friend_hand.sign: paper}}

stages:
  t1: The challenger, on the left, and a friend look at each other across a table, each holding one fist at chest height. A token and a bottle are on the table.
  t2: Still looking at each other, both have swung their fists up to shoulder height. The token lies on the table.
  t3: At chest height, the challenger's hand shows two fingers as scissors and the friend's is flat as paper. Each looks at the other's hand, above the untouched token.
  t4: The challenger has won and holds up the token, pinched between finger and thumb. Both of them look at it.

action_only:
  action: the challenger shows scissors, the friend shows paper, and the winner of the hand game takes the token
  result: The challenger has the token, and the friend does not.

variants:
  - scene: an office kitchen at lunchtime
    camera: side view, high enough to show the table top
    style: realistic photo
    cast:
      challenger: a dark-skinned woman in a mustard blouse
      friend: a red-haired man in a blue shirt
      table: a small white table
      challenger_hand: {text: the challenger's own right hand, colour: brown}
      friend_hand: the friend's own right hand
      token: one red plastic token
      bottle: one green water bottle
  - scene: a school playground at break
    camera: close three-quarter side view
    style: realistic photo
    cast:
      challenger: a teenage boy with glasses in a green jumper
      friend: a dark-skinned teenage girl in a purple coat
      table: a wooden picnic table
      challenger_hand: the challenger's own bare hand
      friend_hand: {text: the friend's own bare hand, colour: brown}
      token: one plain gold token
      bottle: one orange water bottle
