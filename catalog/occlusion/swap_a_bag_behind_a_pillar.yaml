# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: swap a bag behind a pillar
subcategory: hidden exchange
difficulty: hard

entities:
  giver:    {role: actor, icon: walking, size: large}
  receiver: {role: actor, icon: walking, size: large}
  pillar:   {role: obstacle, icon: pillar, size: large, place: center, draw: "width 130, height 230"}
  bag:      {role: target, icon: bag, draw: size 32}
  bin:      {role: bystander, icon: bin, place: far right}

states:
  giver.place:    [left of pillar, behind pillar, behind pillar, right of pillar]
  giver.seen:     [in full, partly, hidden, in full]
  receiver.place: [right of pillar, behind pillar, behind pillar, left of pillar]
  receiver.seen:  [in full, partly, hidden, in full]
  bag.place:      [held by giver, held by giver, behind pillar, held by receiver]
  bag.seen:       [in full, any, hidden, in full]
  giver.draw:     [facing right, at 12 0 and facing right, none, facing right]
  receiver.draw:  [facing left, at 88 0 and facing left, none, facing left]
  bag.draw:       [none, nudge -62 -10, none, none]

result: [bag.place]

causes:
  - {effect: {bag.place: held by receiver}, needs: {giver.place: behind pillar, receiver.place: behind pillar}}

stages:
  t1: The giver carries a bag towards a very broad pillar from the left. The receiver walks towards it from the right, empty-handed. A bin stands at the far right.
  t2: Both are half hidden behind the pillar, one at each edge. The bag still shows, in the giver's trailing hand.
  t3: The giver, the receiver and the bag are all out of sight behind the pillar.
  t4: The receiver has come out to the left of the pillar, carrying the bag. The giver has come out to the right, empty-handed.

action_only:
  action: the giver hands over the bag as the two pass behind a pillar, and both walk on
  result: The receiver is to the left of the pillar with the bag, and the giver is to its right without it.

variants:
  - scene: the marble entrance hall of a museum
    camera: fixed wide front view
    style: realistic photo
    cast:
      giver: a grey-haired woman in a red coat
      receiver: a young Black man in a blue jacket
      pillar: a massive marble pillar
      bag: a yellow shopping bag
      bin: a steel bin
  - scene: a paved university courtyard between lectures
    camera: fixed view from a low step
    style: realistic photo
    cast:
      giver: a bearded man in a green jumper
      receiver: an East Asian woman in a purple dress
      pillar: {text: a very thick sandstone pillar, colour: sand}
      bag: an orange canvas bag
      bin: a black bin
