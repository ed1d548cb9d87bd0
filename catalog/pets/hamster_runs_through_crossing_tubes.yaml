# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a hamster runs through one of two crossing tubes
subcategory: tracking a hidden thing
difficulty: hard
deciding_fact: how many times the tubes cross

entities:
  floor:     {role: anchor, icon: overhead_worktop, place: center, draw: "width 100, height 100"}
  tubes:     {role: container, icon: crossing_pet_tubes, place: on floor, draw: "width 60, height 50, at 49 50, in front"}
  red_bowl:  {role: anchor, icon: overhead_seed_bowl, place: on floor, draw: "width 17, height 17, at 89 84"}
  blue_bowl: {role: anchor, icon: overhead_seed_bowl, place: on floor, draw: "width 17, height 17, at 89 16"}
  hamster:   {role: actor, icon: overhead_hamster, place: on floor, draw: "width 16.8, height 12.2"}

states:
  hamster.gait:     [standing still, running, any, any]
  hamster.seen:     [in full, partly, hidden, in full]
  tubes.crossings:  [one, any, any, one]
  tubes.draw:       [none, any, any, any]
  hamster.position: [at the upper left mouth, going into the upper left mouth, any, out of the lower right mouth by the blue bowl]
  hamster.draw:     [at 9.5 68, at 20 68, any, at 89 32]

result: [hamster.position]

causes:
  - {effect: {hamster.seen: hidden}, needs: {hamster.position: going into the upper left mouth}}
  - {effect: hamster.position, needs: {hamster.gait: running}}

stages:
  t1: Two separate tubes run left to right, side by side. They cross exactly once, one bridging the other. A hamster faces into the upper left mouth. The upper right mouth is by a red bowl, the lower by a blue one.
  t2: The hamster is half inside the upper left mouth, with only its rump showing.
  t3: The hamster is out of sight inside its tube. All four mouths are empty.
  t4: The hamster has come out of the lower right mouth, next to the blue bowl.

action_only:
  action: the hamster runs all the way through the tube in front of it and steps out
  result: The hamster comes out at the lower right mouth, by the blue bowl.

variants:
  - &staging
    scene: a pet playpen indoors
    camera: view from directly above
    style: realistic photo
    cast:
      floor: a pale wooden floor
      tubes: identical opaque teal tubes
      red_bowl: a red bowl
      blue_bowl: a blue bowl
      hamster: one ginger hamster
  - <<: *staging
    states:
      tubes.crossings:  [two, any, any, two]
      tubes.draw:       [crossed twice, any, any, any]
      hamster.position: [at the upper left mouth, going into the upper left mouth, any, out of the upper right mouth by the red bowl]
      hamster.draw:     [at 9.5 68, at 20 68, any, at 89 68]
    stages:
      t1: Two separate tubes run left to right, side by side. They cross exactly twice, one bridging the other. A hamster faces into the upper left mouth. The upper right mouth is by a red bowl, the lower by a blue one.
      t4: The hamster has come out of the upper right mouth, next to the red bowl.
    action_only:
      result: The hamster comes out at the upper right mouth, by the red bowl.
