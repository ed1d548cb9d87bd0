# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: open a set of nesting dolls
subcategory: nested
difficulty: hard

entities:
  owner:       {role: actor, icon: standing, size: large, place: far left, draw: nudge -8 0}
  table:       {role: anchor, icon: table_furniture, size: large, place: center}
  large_doll:  {role: container, icon: nesting_doll, place: on table and far left, draw: size 34}
  middle_doll: {role: container, icon: nesting_doll, draw: size 21}
  small_doll:  {role: target, icon: nesting_doll, size: small, draw: size 11}
  cup:         {role: bystander, icon: mug, size: small, place: on table and far right}

states:
  large_doll.top:    [on, lifted off, on, on]
  middle_doll.top:   [any, on, lifted off, on]
  middle_doll.place: [in large_doll, in large_doll, on table and left, on table and left]
  small_doll.place:  [in middle_doll, in middle_doll, in middle_doll, on table and center]
  middle_doll.seen:  [hidden, partly, in full, in full]
  small_doll.seen:   [hidden, hidden, partly, in full]
  large_doll.draw:   [none, topless, none, none]
  middle_doll.draw:  [none, at 50 42, topless, none]
  small_doll.draw:   [none, none, at 50 42, none]
  owner.draw:        [none, touching large_doll, touching middle_doll, happy]

result: [middle_doll.place, small_doll.place]

causes:
  - {effect: middle_doll.seen, needs: {large_doll.top: lifted off}}
  - {effect: middle_doll.place, needs: {large_doll.top: lifted off}}
  - {effect: small_doll.seen, needs: {middle_doll.top: lifted off}}
  - {effect: small_doll.place, needs: {middle_doll.top: lifted off}}

stages:
  t1: One large doll of painted wood stands closed on the table in front of the owner, with a cup at the far end.
  t2: The owner lifts the top off the large doll. The head of a closed middle doll sticks up out of the bottom half.
  t3: The large doll is closed again, and the middle doll stands beside it. The owner lifts the top off the middle doll, showing the head of a small doll.
  t4: Exactly three closed dolls stand in a row on the table, from the large doll on the left to the small doll on the right.

action_only:
  action: open a set of three nesting dolls and stand them closed in a row
  result: Exactly three dolls stand on the table. One is the large doll, and each of the others is smaller than the one it came from.

variants:
  - scene: a grandparent's sitting room with lace curtains
    camera: close front view at table height
    style: realistic photo
    cast:
      owner: a boy in a green jumper
      table: a walnut table
      large_doll: a red painted nesting doll
      middle_doll: a yellow painted nesting doll
      small_doll: a blue painted nesting doll
      cup: a white cup
  - scene: a folk craft shop
    camera: close high three-quarter view
    style: realistic photo
    cast:
      owner: a middle-aged Black woman in a cream blouse
      table: a pine table
      large_doll: a navy lacquered nesting doll
      middle_doll: a green lacquered nesting doll
      small_doll: an orange lacquered nesting doll
      cup: a red cup
