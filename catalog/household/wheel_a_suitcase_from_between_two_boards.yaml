# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: wheel a suitcase from between two leaning boards
subcategory: what holds what up
difficulty: hard
deciding_fact: which way the two boards lean

entities:
  traveller: {role: actor, icon: standing, place: on hall, draw: facing front}
  hall:      {role: anchor, icon: receding_hallway, place: center, draw: "size 250, width 196, height 200"}
  case:      {role: tool, icon: tall_wheeled_case, place: on hall, draw: size 120}
  red:       {role: target, icon: leaning_shelf_board, place: on hall, draw: "size 90, width 8, height 86"}
  blue:      {role: target, icon: leaning_shelf_board, place: on hall, draw: "size 90, width 8, height 86"}

states:
  case.position:  [between the boards, a little further back, well behind the boards, far down the hall]
  case.old_spot:  [taken by the suitcase, partly clear, empty floor, crossed by the fallen red board]
  traveller.grip: [on the handle, on the handle, on the handle, off the handle]
  red.pose:       [leaning right on the suitcase, slipping off the suitcase, toppling, flat on the carpet]
  blue.pose:      [leaning right on the wall, leaning right on the wall, leaning right on the wall, leaning right on the wall]
  traveller.draw: ["at 50 7, size 165, reaching case", "at 50 12, size 156, reaching case", "at 50 25, size 135, reaching case", "at 50 33, size 122"]
  case.draw:      ["at 50 27.3, width 40, height 103", "at 50 31.2, width 37.6, height 96.8", "at 50 41.1, width 31.2, height 80.3", "at 50 45.5, width 27.2, height 70"]
  red.draw:       ["at 30.3 22.6, turned 21", "at 32.7 21.5, turned 28", "at 41.4 13.2, turned 60", "at 44.4 4, turned 90"]
  blue.draw:      ["at 85.2 22.6, turned 21", "at 85.2 22.6, turned 21", "at 85.2 22.6, turned 21", "at 85.2 22.6, turned 21"]

result: [case.old_spot]

causes:
  - {effect: case.old_spot, needs: {traveller.grip: on the handle}}
  - {effect: case.position, needs: {traveller.grip: on the handle}}

stages:
  t1: Across a carpeted hall stand, from left to right, a wall, a red board, a tall suitcase, a blue board and a wall. Both boards lean to the right, each resting on its neighbour on that side. A traveller is behind the suitcase.
  t2: The traveller draws the suitcase a little way back, and the top of the red board starts to slip off it.
  t3: The suitcase is well back. The red board topples to the right through the gap, and the blue board still leans on its wall.
  t4: The traveller has parked the suitcase far down the hall. The red board lies flat, and the blue board leans on the right wall.

action_only:
  action: wheel a suitcase straight back, away from the camera
  result: The red board has fallen over, and the blue board still leans on the wall.

variants:
  - &staging
    scene: a hallway
    camera: view down the hall
    style: realistic photo
    cast:
      traveller: an elderly East Asian man in a green cardigan
      hall: cream walls
      case: one charcoal suitcase
      red: one short red board
      blue: one short blue board
  - <<: *staging
    states:
      case.old_spot: [taken by the suitcase, partly clear, empty floor, crossed by the fallen blue board]
      blue.pose:     [leaning left on the suitcase, slipping off the suitcase, toppling, flat on the carpet]
      red.pose:      [leaning left on the wall, leaning left on the wall, leaning left on the wall, leaning left on the wall]
      blue.draw:     ["at 69.7 22.6, turned -21", "at 67.3 21.5, turned -28", "at 58.6 13.2, turned -60", "at 55.6 4, turned -90"]
      red.draw:      ["at 14.8 22.6, turned -21", "at 14.8 22.6, turned -21", "at 14.8 22.6, turned -21", "at 14.8 22.6, turned -21"]
    stages:
      t1: Across a carpeted hall stand, from left to right, a wall, a red board, a tall suitcase, a blue board and a wall. Both boards lean to the left, each resting on its neighbour on that side. A traveller is behind the suitcase.
      t2: The traveller draws the suitcase a little way back, and the top of the blue board starts to slip off it.
      t3: The suitcase is well back. The blue board topples to the left through the gap, and the red board still leans on its wall.
      t4: The traveller has parked the suitcase far down the hall. The blue board lies flat, and the red board leans on the left wall.
    action_only:
      result: The blue board has fallen over, and the red board still leans on the wall.
