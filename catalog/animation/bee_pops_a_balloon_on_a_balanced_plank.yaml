# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a bee pops a balloon that is tied to a balanced plank
subcategory: balance
difficulty: medium
deciding_fact: which end of the plank the balloon is tied to

entities:
  bee:        {role: actor, icon: bee, place: above plank, draw: "size 60, width 28.7, height 24"}
  plank:      {role: target, icon: crate_balance_plank, place: center, draw: "width 44, height 42"}
  balloon:    {role: target, icon: lifting_balloon, place: above plank, draw: "width 52, height 130"}
  red_crate:  {role: target, icon: nailed_crate, place: on plank, draw: "width 30, height 30"}
  blue_crate: {role: target, icon: nailed_crate, place: on plank, draw: "width 30, height 30"}
  daisy:      {role: bystander, icon: flower, place: under plank, draw: "size 60, width 14, height 24, at 145.5 -23.8"}

states:
  bee.contact:     [clear of the balloon, stinging the balloon, clear of the balloon, clear of the balloon]
  bee.draw:        [at 50 357.1 and facing right, at -59.1 352.4 and facing right, at 4.5 361.9 and facing right, at 50 357.1 and facing left]
  balloon.knot:    [at the left end of the plank, at the left end of the plank, at the left end of the plank, at the left end of the plank]
  balloon.skin:    [whole, whole, burst, burst]
  balloon.draw:    [at -147.7 264.3, at -147.7 264.3, at -145.7 223.7 and bursting apart, at -133 175.9 and in rags]
  plank.slope:     [level, level, a little down at the left, far down at the left]
  plank.draw:      [held level, held level, left dipping, left sunk]
  red_crate.draw:  [at -95.5 145.2, at -95.5 145.2, at -101.1 114.6 and turned -11.2, at -100.1 76.6 and turned -25]
  blue_crate.draw: [at 195.5 145.2, at 195.5 145.2, at 184.2 174.1 and turned -11.2, at 163.6 205.4 and turned -25]

result: [plank.slope, balloon.skin]

causes:
  - {effect: balloon.skin, needs: {bee.contact: stinging the balloon}}
  - {effect: plank.slope, needs: {balloon.skin: burst}}

stages:
  t1: A plank balances level on a central pivot, with a red crate fixed on its left and a blue crate on its right. A helium balloon tugs on a taut string tied to the plank's left end. A bee hovers above the pivot.
  t2: The bee has flown to the left and touches the balloon with its sting. The plank is still level.
  t3: The balloon has burst and the bee backs away. The plank is a little down at the left.
  t4: The plank's left end rests on the ground with the red crate and the rag of the balloon. The blue crate is high in the air, and the bee hovers clear.

action_only:
  action: a bee pops a balloon
  result: The balloon has burst, and the plank is down at the left, with the red crate lower than the other.

variants:
  - &staging
    scene: a meadow
    camera: front view, square on
    style: bright flat cartoon
    cast:
      bee: a plump bee
      plank: a long wooden plank
      balloon: a big yellow balloon
      red_crate: a closed red crate
      blue_crate: a closed blue crate
      daisy: a white daisy
  - <<: *staging
    states:
      bee.draw:        [at 50 357.1 and facing right, at 159.1 352.4 and facing left, at 95.5 361.9 and facing left, at 50 357.1 and facing right]
      balloon.knot:    [at the right end of the plank, at the right end of the plank, at the right end of the plank, at the right end of the plank]
      balloon.draw:    [at 247.7 264.3, at 247.7 264.3, at 245.7 223.7 and bursting apart, at 233 175.9 and in rags]
      plank.slope:     [level, level, a little down at the right, far down at the right]
      plank.draw:      [held level, held level, right dipping, right sunk]
      red_crate.draw:  [at -95.5 145.2, at -95.5 145.2, at -84.2 174.1 and turned 11.2, at -63.6 205.4 and turned 25]
      blue_crate.draw: [at 195.5 145.2, at 195.5 145.2, at 201.1 114.6 and turned 11.2, at 200.1 76.6 and turned 25]
    stages:
      t1: A plank balances level on a central pivot, with a red crate fixed on its left and a blue crate on its right. A helium balloon tugs on a taut string tied to the plank's right end. A bee hovers above the pivot.
      t2: The bee has flown to the right and touches the balloon with its sting. The plank is still level.
      t3: The balloon has burst and the bee backs away. The plank is a little down at the right.
      t4: The plank's right end rests on the ground with the blue crate and the rag of the balloon. The red crate is high in the air, and the bee hovers clear.
    action_only:
      result: The balloon has burst, and the plank is down at the right, with the blue crate lower than the other.
