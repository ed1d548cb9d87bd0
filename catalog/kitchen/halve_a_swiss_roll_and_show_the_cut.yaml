# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: halve a Swiss roll and turn the cut faces up
subcategory: folding and cutting
difficulty: medium
deciding_fact: which way the roll lies under the knife

entities:
  table: {role: anchor, icon: overhead_worktop, place: center, draw: "width 100, height 100"}
  baker: {role: actor, icon: overhead_hand, place: above table, draw: "width 13.9, height 24.2, in front"}
  roll:  {role: target, icon: overhead_swiss_roll, place: on table, draw: "width 49.5, height 26, at 48.2 60"}
  knife: {role: tool, icon: overhead_long_knife, place: above table, draw: "width 4.4, height 75, in front"}

states:
  knife.height:   [just over the roll, down through the roll, lifted clear, lifted clear]
  roll.pieces:    [one, any, two, two]
  knife.draw:     [at 50 54, at 50 51, at 88 53, any]
  baker.draw:     [at 51 14, at 51 12, at 89 16, at 66 20]
  roll.direction: [from left to right, from left to right, any, any]
  roll.faces:     [not showing, not showing, any, round with a jam spiral]
  roll.draw:      [none, blade in, parted, faces up]

result: [roll.faces]

causes:
  - {effect: roll.pieces, needs: {knife.height: down through the roll}}
  - {effect: roll.faces, needs: {roll.pieces: two}}

stages:
  t1: A baker holds a long knife over the centre of a Swiss roll, its blade pointing to the top of the picture. The roll's length runs from left to right in the picture.
  t2: The baker presses the blade straight down through the centre of the roll.
  t3: The knife is out, and the roll has parted into two short, stubby halves.
  t4: Both halves have their cut faces up. Each face is round and shows a spiral of jam.

action_only:
  action: press the knife straight down without turning it or the roll, then turn both halves cut face up
  result: Each cut face is round and shows a spiral of jam.

variants:
  - &staging
    scene: a bakery kitchen
    camera: fixed view from directly above
    style: realistic photo
    cast:
      table: a blue table
      baker: {text: the hands of a young Polish woman in green sleeves, colour: "#f0c4a4"}
      roll: {text: a long sponge roll filled with red jam, colour: "#dba35c"}
      knife: {text: a steel knife longer than the roll, colour: silver}
  - <<: *staging
    states:
      roll.direction: [from top to bottom, from top to bottom, any, any]
      roll.faces:     [not showing, not showing, any, oblong with straight jam stripes]
      roll.draw:      [upright, blade in and upright, parted and upright, faces up and upright]
    stages:
      t1: A baker holds a long knife over the centre of a Swiss roll, its blade pointing to the top of the picture. The roll's length runs from top to bottom in the picture.
      t3: The knife is out, and the roll has parted into two long, narrow halves.
      t4: Both halves have their cut faces up. Each face is oblong and shows straight stripes of jam.
    action_only:
      result: Each cut face is oblong and shows straight stripes of jam.
