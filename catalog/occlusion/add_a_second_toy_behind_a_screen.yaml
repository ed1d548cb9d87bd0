# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: add a second toy behind a screen
subcategory: hidden addition
difficulty: hard

entities:
  presenter:   {role: actor, icon: standing, size: large, place: left}
  table:       {role: anchor, icon: table_furniture, size: large, place: center}
  screen:      {role: obstacle, icon: hinged_screen, place: on table and left}
  table_ducks: {role: target, icon: bath_duck}
  held_duck:   {role: target, icon: bath_duck, from: table_ducks}
  clock:       {role: bystander, icon: bell_alarm_clock, place: on table and right}

states:
  screen.pose:       [lying flat, upright, upright, lying flat]
  table_ducks.place: [behind screen, behind screen, behind screen, behind screen]
  table_ducks.count: [1, any, any, 2]
  table_ducks.seen:  [in full, hidden, hidden, in full]
  held_duck.place:   [held by presenter, above screen and held by presenter, behind screen and held by presenter, any]
  held_duck.count:   [1, 1, 1, 0]
  held_duck.seen:    [in full, in full, partly, any]
  presenter.hands:   [any, any, any, empty]
  table_ducks.draw:  [at 70 28, none, none, at 50 28]
  held_duck.draw:    [nudge -12 16, nudge -14 -4, at 28 104, none]

result: [table_ducks.count]

causes:
  - {effect: table_ducks.seen, needs: {screen.pose: upright}}
  - {effect: table_ducks.count, needs: {held_duck.place: behind screen}}

stages:
  t1: One toy duck sits in full view on the table, behind a hinged screen that lies flat. The presenter holds up a second duck. A clock stands to the right.
  t2: The presenter has swung the screen upright, and it hides the duck on the table. The second duck is held in full view above it.
  t3: The presenter lowers the second duck behind the upright screen, so that only its head shows. The first is still hidden.
  t4: The presenter has laid the screen flat again, and two ducks sit side by side behind it, in full view. Both hands are empty.

action_only:
  action: raise the screen, put the second duck behind it, then lower the screen
  result: The screen is down, and exactly two ducks sit on the table. The presenter holds none.

variants:
  - scene: the testing room of an infant research lab
    camera: slightly raised front view
    style: realistic photo
    cast:
      presenter: a young Middle Eastern woman in a grey cardigan
      table: a white table
      screen: an opaque blue hinged board
      table_ducks: yellow rubber ducks, all alike
      clock: a red alarm clock without numerals
  - scene: the children's corner of a public library
    camera: slightly oblique view from just above the table top
    style: realistic photo
    cast:
      presenter: a bald man with glasses in an orange shirt
      table: a wooden table
      screen: an opaque green hinged board
      table_ducks: white toy ducks, all alike
      clock: a silver alarm clock with a plain dial
