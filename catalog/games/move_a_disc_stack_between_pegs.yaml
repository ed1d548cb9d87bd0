# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: move a disc stack between pegs
subcategory: puzzle
difficulty: hard

entities:
  solver:     {role: actor, icon: standing, place: left}
  table:      {role: anchor, icon: table_furniture, place: center}
  left_peg:   {role: container, icon: puzzle_peg, place: on table, draw: size 22}
  middle_peg: {role: container, icon: puzzle_peg, place: on table and right of left_peg, draw: size 22}
  right_peg:  {role: container, icon: puzzle_peg, place: on table and right of middle_peg, draw: size 22}
  large_disc: {role: target, icon: puzzle_disc, draw: "width 29, height 7, at 50 23"}
  small_disc: {role: target, icon: puzzle_disc, draw: "width 17, height 7"}
  pear:       {role: bystander, icon: fruit_pear, place: on table and right of right_peg}

states:
  small_disc.place: [on large_disc, on middle_peg and held by solver, on middle_peg, on large_disc]
  small_disc.draw:  [at 50 150, at 50 23, any, at 50 150]
  large_disc.place: [on left_peg, on left_peg, on right_peg and held by solver, on right_peg]
  large_disc.state: [not resting on the small disc, not resting on the small disc, not resting on the small disc, not resting on the small disc]
  left_peg.level:   [two discs, one disc, empty, empty]
  right_peg.level:  [empty, empty, one disc, two discs]

result: [right_peg.level]

causes:
  - {effect: large_disc.place, needs: {small_disc.place: on middle_peg}}
  - {effect: right_peg.level, needs: {large_disc.place: on right_peg and held by solver}}

rule:
  text: Only one disc moves at a time, and the large disc must never rest on the small one.
  keeps: [large_disc.state]

stages:
  t1: Three pegs stand in a row on a table, in front of the solver and next to a pear. The left peg holds a small disc on top of a large disc. The other two are empty.
  t2: The small disc is down on the middle peg, still in the solver's fingers. The large disc is alone on the left peg, and the right peg is empty.
  t3: The large disc is at the base of the right peg, still in the solver's fingers. The small disc waits on the middle peg, and the left peg is empty.
  t4: The solver has moved the small disc again, and it lies on the large disc on the right peg. The left and middle pegs are empty.

action_only:
  action: move the stack of discs to the right peg
  result: Both discs are on the right peg, the small one on top of the large one. The other two pegs are empty.

variants:
  - scene: a maths classroom at lunchtime
    camera: close front view
    style: realistic photo
    cast:
      solver: a South Asian teenage girl in a navy blazer
      table: a grey desk
      left_peg: a wooden peg on a square base
      middle_peg: a second wooden peg
      right_peg: a third wooden peg
      large_disc: one wide red disc
      small_disc: one narrow yellow disc
      pear: one green pear
  - scene: a retired engineer's study
    camera: close high three-quarter view
    style: realistic photo
    cast:
      solver: an elderly man with glasses in a brown cardigan
      table: a walnut desk
      left_peg: a brass peg on a round base
      middle_peg: a second brass peg
      right_peg: a third brass peg
      large_disc: one wide blue disc
      small_disc: one narrow white disc
      pear: one yellow pear
