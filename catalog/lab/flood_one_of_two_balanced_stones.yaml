# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: fill a tank around one of two balanced stones
subcategory: balance
difficulty: hard
deciding_fact: which stone hangs inside the tank

entities:
  student:     {role: actor, icon: standing, place: left of balance}
  balance:     {role: tool, icon: stone_hanging_balance, place: center, draw: "width 202, height 150"}
  tank:        {role: container, icon: tall_clear_tank, place: on balance, draw: "width 62.5, height 88.5, fill water"}
  red_stone:   {role: target, icon: hanging_stone, place: on balance, draw: "width 30.3, height 28.5"}
  black_stone: {role: target, icon: hanging_stone, place: on balance, draw: "width 30.3, height 28.5"}
  stool:       {role: bystander, icon: stool, place: right of balance, draw: "size 60, width 26.7, height 32, nudge -8 0"}

states:
  student.hand:     [at the tap, turning the tap, turning the tap, lowered]
  student.draw:     [reaching balance, reaching balance, reaching balance, arms down]
  tank.side:        [around the left stone, around the left stone, around the left stone, around the left stone]
  tank.level:       [empty, a quarter full, half full, full]
  tank.draw:        [at 28.7 34, at 28.7 34, at 28.7 34 and level 58, at 28.7 34]
  balance.beam:     [level, level, a little down at the right, far down at the right]
  balance.draw:     [hose left and held level, hose left and held level, hose left and right dipping, hose left and right sunk]
  red_stone.draw:   [at 28.7 34, at 28.7 34, at 29.1 40.2, at 30.7 47.5]
  black_stone.draw: [at 82.2 34, at 82.2 34, at 81.8 27.8, at 80.2 20.5]

result: [balance.beam, tank.level]

causes:
  - {effect: tank.level, needs: {student.hand: turning the tap}}
  - {effect: balance.beam, needs: {tank.level: half full}}

stages:
  t1: Two equal, solid stones hang from the ends of a level, freely pivoting beam, red on the left and black on the right. The red stone hangs inside an empty tank, touching nothing. A student stands at a tap, whose hose enters the tank's base.
  t2: The student turns the tap. The tank is a quarter full, with the water still below the red stone, and the beam is level.
  t3: The student keeps the tap turned. The tank is half full and the water has reached the red stone. The beam is a little down at the right.
  t4: The tank is full and the student's hand is lowered. The beam is far down at the right, so the dry black stone hangs low and the red stone high in the water.

action_only:
  action: fill a tank with water
  result: The tank holds water, and the black stone hangs lower than the red stone.

variants:
  - &staging
    scene: a science classroom
    camera: front view, square on
    style: realistic photo
    cast:
      student: a teenage Black boy in an orange hoodie
      balance: a tall wooden balance
      tank: a tall clear tank
      red_stone: one red stone
      black_stone: one black stone
      stool: a stool
  - <<: *staging
    states:
      tank.side:        [around the right stone, around the right stone, around the right stone, around the right stone]
      tank.draw:        [at 82.2 34, at 82.2 34, at 82.2 34 and level 58, at 82.2 34]
      balance.beam:     [level, level, a little down at the left, far down at the left]
      balance.draw:     [hose right and held level, hose right and held level, hose right and left dipping, hose right and left sunk]
      red_stone.draw:   [at 28.7 34, at 28.7 34, at 29.1 27.8, at 30.7 20.5]
      black_stone.draw: [at 82.2 34, at 82.2 34, at 81.8 40.2, at 80.2 47.5]
    stages:
      t1: Two equal, solid stones hang from the ends of a level, freely pivoting beam, red on the left and black on the right. The black stone hangs inside an empty tank, touching nothing. A student stands at a tap, whose hose enters the tank's base.
      t2: The student turns the tap. The tank is a quarter full, with the water still below the black stone, and the beam is level.
      t3: The student keeps the tap turned. The tank is half full and the water has reached the black stone. The beam is a little down at the left.
      t4: The tank is full and the student's hand is lowered. The beam is far down at the left, so the dry red stone hangs low and the black stone high in the water.
    action_only:
      result: The tank holds water, and the red stone hangs lower than the black stone.
