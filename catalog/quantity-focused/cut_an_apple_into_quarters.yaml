# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: cut an apple into quarters
subcategory: division
difficulty: medium

entities:
  cook:        {role: actor, icon: standing, size: large, place: left}
  counter:     {role: anchor, icon: counter_top, size: large, place: center}
  board:       {role: anchor, icon: chopping_board, place: on counter, draw: width 72}
  whole_apple: {role: target, icon: food_apple, size: small, place: on board}
  halves:      {role: target, icon: cut_apple_half, size: small, place: on board, from: whole_apple}
  quarters:    {role: target, icon: cut_apple_quarter, size: small, place: on board, from: whole_apple}
  knife:       {role: tool, icon: knife}
  mug:         {role: bystander, icon: mug, place: right of board}

states:
  whole_apple.count: [1, 0, 0, 0]
  halves.count:      [0, 2, 1, 0]
  quarters.count:    [0, 0, 2, 4]
  knife.place:       [held by cook, on board and held by cook, on board and held by cook, held by cook]
  knife.blade:       [raised, between the halves, between two quarters, raised]
  whole_apple.draw:  [at 40 260, none, none, none]
  halves.draw:       [none, at 40 260, at 76 260, none]
  quarters.draw:     [none, none, at 30 170, at 50 170]
  knife.draw:        [nudge 0 10, at 33 440 and turned 50 and in front, at 22 420 and turned 50 and in front, nudge 0 10]

result: [quarters.count]

causes:
  - {effect: halves.count, needs: {knife.blade: between the halves}}
  - {effect: quarters.count, needs: {knife.blade: between two quarters}}

stages:
  t1: One whole apple sits on a board on the counter, with a mug to the right. The cook holds a knife raised clear of it.
  t2: The cook holds the knife down on the board, and the blade stands between two halves of the apple.
  t3: The cook has cut one half again and holds the blade on the board between two quarters. The other half lies uncut.
  t4: Four quarters lie apart on the board, and no larger piece remains. The cook holds the knife raised clear of them.

action_only:
  result: The apple is in four quarters, and no larger piece remains.

variants:
  - scene: a family kitchen while packed lunches are being made
    camera: close high front view
    style: realistic photo
    cast:
      cook: a bearded man in a blue work shirt
      counter: a white counter
      board: a bamboo board
      whole_apple: a red apple with pale flesh
      knife: a small steel kitchen knife
      mug: a yellow mug
  - scene: the tasting counter of an orchard's farm shop
    camera: close three-quarter view
    style: realistic photo
    cast:
      cook: a young East Asian woman in a brown apron
      counter: an oak counter
      board: a slate board
      whole_apple: a green apple with white flesh
      knife: a steel paring knife
      mug: a blue enamel mug
