# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: build a brick wall
subcategory: construction
difficulty: medium

entities:
  builder:     {role: actor, icon: standing, size: large, place: left of wall}
  wall:        {role: target, icon: rising_wall, place: center}
  stack:       {role: target, icon: brick_supply, place: right of wall}
  trowel:      {role: tool, icon: mason_trowel, place: held by builder}
  wheelbarrow: {role: target, icon: wheelbarrow, place: behind wall, draw: "width 112, height 66, at 50 205, facing right"}
  bucket:      {role: bystander, icon: bucket, place: far left}

states:
  builder.work:     [any, laying a brick, laying a brick, any]
  builder.icon:     [standing, crouching, bending, standing]
  wall.height:      [one course, knee high, thigh high, chest high]
  wall.draw:        [none, knee high, knee high and hip high, knee high and hip high and chest high]
  stack.level:      [full, two thirds, one third, empty]
  stack.draw:       [none, two thirds, one third, used up]
  wheelbarrow.seen: [partly, partly, partly, hidden]

result: [wall.height, wheelbarrow.seen]

causes:
  - {effect: wall.height, needs: {builder.work: laying a brick}}
  - {effect: stack.level, needs: {builder.work: laying a brick}}
  - {effect: wheelbarrow.seen, needs: {wall.height: chest high}}

stages:
  t1: The builder stands ready with a trowel, left of a wall one course high, which hides only the foot of a wheelbarrow behind it. A full stack of bricks is on the right, a bucket far left.
  t2: The builder lays a brick on the wall, now knee high and hiding the wheelbarrow's wheel. Two thirds of the stack is left.
  t3: The builder lays a brick on the wall, now thigh high. Only the top of the wheelbarrow shows, and one third of the stack is left.
  t4: The builder stands by the finished, chest-high wall, trowel in hand. The wall hides the wheelbarrow completely, and the stack's pallet is empty.

action_only:
  action: build a brick wall up to chest height
  result: The wall is about chest high, and hides all or most of the wheelbarrow if that is still behind it. The stack of bricks is smaller or used up.

variants:
  - scene: the back garden of a new house
    camera: wide front view at waist height
    style: realistic photo
    cast:
      builder: a woman in an orange vest and a white hard hat
      wall: a straight wall of brick
      stack: a stack of bricks on a pallet
      trowel: a pointed steel trowel
      wheelbarrow: a green wheelbarrow
      bucket: one empty black bucket
  - scene: a dusty farmyard in southern Europe
    camera: three-quarter view at waist height
    style: realistic photo
    cast:
      builder: an elderly man in a blue work shirt
      wall: a straight wall of ochre bricks
      stack: ochre bricks piled on a pallet
      trowel: a worn iron trowel
      wheelbarrow: a red wheelbarrow
      bucket: one empty steel bucket
