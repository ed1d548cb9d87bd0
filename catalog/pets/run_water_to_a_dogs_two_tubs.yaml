# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: run water to a dog's two tubs
subcategory: fluids and valves
difficulty: medium
deciding_fact: which valve's lever lies along its pipe

entities:
  yard:   {role: anchor, icon: yard_and_wall_setting, place: center, draw: "size 900, width 1500, height 1500"}
  hand:   {role: actor, icon: mid_reaching_hand, place: in yard, draw: "size 400, width 692, height 150, colour #f0c8a8, in front"}
  pipe:   {role: tool, icon: forked_valve_pipe, place: in yard, draw: "size 800, width 1005, height 915, at 50 69.5, in front"}
  valves: {role: tool, icon: paired_lever_valves, place: in yard, draw: "size 700, width 1035, height 150, at 50 62, in front"}
  tubs:   {role: container, icon: paired_drinking_tubs, place: in yard, draw: "size 900, width 1380, height 330, at 50 17"}
  dog:    {role: bystander, icon: dog, place: in yard, draw: "size 900, width 420, height 304, at 50 18, facing right"}

states:
  hand.grip:     [near the tap, turning the tap, off the tap, off the tap]
  hand.draw:     [at 77 93, at 77 86, at 77 93, any]
  valves.levers: [the left one along its pipe and the right one across, the left one along its pipe and the right one across, the left one along its pipe and the right one across, the left one along its pipe and the right one across]
  valves.draw:   [left along, any, any, any]
  pipe.water:    [none running, starting from the left outlet, pouring from the left outlet, pouring from the left outlet]
  pipe.draw:     [none, "tap turned, left runs", any, any]
  tubs.water:    [both empty, a splash in the red one only, the red one half full and the blue one empty, the red one full and the blue one empty]
  tubs.draw:     [none, left splash, left half, left full]

result: [tubs.water]

causes:
  - {effect: pipe.water, needs: {hand.grip: turning the tap}}
  - {effect: tubs.water, needs: {pipe.water: starting from the left outlet}}

stages:
  t1: A hand is near the shut main tap of a pipe that forks into two downpipes. Each has a quarter-turn ball valve, and ends over an empty tub. The left valve's lever lies along its downpipe, and the right valve's lies across its downpipe. A dog waits between the tubs.
  t2: The hand turns the main tap, and the first water splashes from the left downpipe into the red tub.
  t3: The hand is off the tap. The left downpipe pours, and the red tub is half full. The right downpipe is dry.
  t4: The red tub is full under the running left downpipe, and the blue tub is still empty.

action_only:
  action: open the main tap and let it run
  result: The red tub on the left holds water, and the blue tub is empty.

variants:
  - &staging
    scene: a boarding kennel
    camera: slightly raised front view
    style: realistic photo
    cast:
      yard: a grey paved yard
      hand: a young man's hand in a navy sleeve
      pipe: a steel pipe
      valves: two valves with long yellow levers
      tubs: two tubs, the left red and the right blue
      dog: one tan dog
  - <<: *staging
    states:
      valves.levers: [the right one along its pipe and the left one across, the right one along its pipe and the left one across, the right one along its pipe and the left one across, the right one along its pipe and the left one across]
      valves.draw:   [right along, any, any, any]
      pipe.water:    [none running, starting from the right outlet, pouring from the right outlet, pouring from the right outlet]
      pipe.draw:     [none, "tap turned, right runs", any, any]
      tubs.water:    [both empty, a splash in the blue one only, the blue one half full and the red one empty, the blue one full and the red one empty]
      tubs.draw:     [none, right splash, right half, right full]
    causes:
      - {effect: pipe.water, needs: {hand.grip: turning the tap}}
      - {effect: tubs.water, needs: {pipe.water: starting from the right outlet}}
    stages:
      t1: A hand is near the shut main tap of a pipe that forks into two downpipes. Each has a quarter-turn ball valve, and ends over an empty tub. The right valve's lever lies along its downpipe, and the left valve's lies across its downpipe. A dog waits between the tubs.
      t2: The hand turns the main tap, and the first water splashes from the right downpipe into the blue tub.
      t3: The hand is off the tap. The right downpipe pours, and the blue tub is half full. The left downpipe is dry.
      t4: The blue tub is full under the running right downpipe, and the red tub is still empty.
    action_only:
      result: The blue tub on the right holds water, and the red tub is empty.
