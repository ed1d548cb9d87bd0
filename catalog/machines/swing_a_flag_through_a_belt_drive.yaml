# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: swing a flag by turning a wheel that is belted to it
subcategory: "gears, belts and pulleys"
difficulty: medium
deciding_fact: whether the belt is crossed

entities:
  engineer: {role: actor, icon: standing, place: left of drive, draw: "reaching drive, nudge 10 0"}
  drive:    {role: tool, icon: belted_wheel_pair, place: center, draw: "width 208, height 135"}
  flag:     {role: target, icon: wheel_flag, place: on drive, draw: "width 10, height 10, at 68.3 80"}
  bucket:   {role: bystander, icon: bucket, place: under drive, draw: "size 60, width 25.8, height 30, at 42.3 16.3"}

states:
  engineer.hand: [gripping the handle, gripping the handle, gripping the handle, gripping the handle]
  drive.belt:    ["straight, uncrossed", "straight, uncrossed", "straight, uncrossed", "straight, uncrossed"]
  drive.handle:  [at the top, a little left of the top, most of the way to the left side, at the left side]
  drive.draw:    [belt uncrossed and handle up, belt uncrossed and handle third, belt uncrossed and handle two thirds, belt uncrossed and handle round]
  flag.rod:      [pointing straight up, leaning a little to the left, leaning far to the left, pointing level to the left]
  flag.draw:     [rod upright, left third, left two thirds, left quarter turn]

result: [flag.rod]

causes:
  - {effect: drive.handle, needs: {engineer.hand: gripping the handle}}
  - {effect: flag.rod, needs: {drive.handle: a little left of the top}}

stages:
  t1: Two equal wheels face us side by side. An engineer grips a handle at the top of the left wheel. A flag's rod, fixed to the right wheel's hub, points straight up. The belt joining the wheels forms a plain loop, uncrossed.
  t2: The engineer has pulled the handle a little left of the top. The uncrossed belt has turned the right wheel, and the flag's rod leans a little to the left.
  t3: The engineer has the handle most of the way to the wheel's left side. The flag's rod leans far to the left.
  t4: The engineer holds the handle at the left side of its wheel. The flag's rod points level to the left, towards the other wheel.

action_only:
  action: pull a wheel's handle a quarter turn, from the top to the picture's left
  result: The flag's rod points to the left, towards the wheel with the handle.

variants:
  - &staging
    scene: a workshop
    camera: front view, square on
    style: realistic photo
    cast:
      engineer: an elderly Indian man in a teal shirt
      drive: two steel wheels with a black belt
      flag: a red flag
      bucket: a green bucket
  - <<: *staging
    states:
      drive.belt: [crossed between the wheels, crossed between the wheels, crossed between the wheels, crossed between the wheels]
      drive.draw: [belt crossed and handle up, belt crossed and handle third, belt crossed and handle two thirds, belt crossed and handle round]
      flag.rod:   [pointing straight up, leaning a little to the right, leaning far to the right, pointing level to the right]
      flag.draw:  [rod upright, right third, right two thirds, right quarter turn]
    stages:
      t1: Two equal wheels face us side by side. An engineer grips a handle at the top of the left wheel. A flag's rod, fixed to the right wheel's hub, points straight up. The belt joining the wheels crosses between them, a figure of eight.
      t2: The engineer has pulled the handle a little left of the top. The crossed belt has turned the right wheel, and the flag's rod leans a little to the right.
      t3: The engineer has the handle most of the way to the wheel's left side. The flag's rod leans far to the right.
      t4: The engineer holds the handle at the left side of its wheel. The flag's rod points level to the right, away from the other wheel.
    action_only:
      result: The flag's rod points to the right, away from the wheel with the handle.
