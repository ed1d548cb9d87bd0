# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: tear the paper off a present
subcategory: gift
difficulty: easy

entities:
  child:   {role: actor, icon: kneeling, place: left}
  paper:   {role: container, icon: wrapped_present}
  train:   {role: target, icon: wooden_toy_train}
  balloon: {role: bystander, icon: weighted_balloon, place: far right}

states:
  paper.place: [right of child, right of child, any, left of child]
  paper.state: [whole, torn at one corner, half torn away, crumpled]
  child.hands: [off the paper, pulling the paper, pulling the paper, any]
  train.place: [in paper, in paper, in paper, right of child]
  train.seen:  [hidden, partly, partly, in full]
  child.gaze:  [paper, any, train, train]
  paper.draw:  [none, corner torn, half torn, crumpled]
  train.draw:  [at 50 48, at 50 48, at 50 48, none]
  child.draw:  [arms down, touching paper, touching paper and surprised, happy and hands together]

result: [train.seen]

causes:
  - {effect: paper.state, needs: {child.hands: pulling the paper}}
  - {effect: train.seen, needs: {paper.state: torn at one corner}}

stages:
  t1: The child kneels on the floor, hands lowered, and looks at a present just to the right, wrapped all over in spotted paper. A tethered balloon floats well out of reach.
  t2: The child rips the paper at one top corner. The cab roof of a toy train shows through the gap.
  t3: The child pulls half of the paper away, and stares at the cab and back wheels of the train.
  t4: The whole train stands to the right of the child, who gazes at it. The paper lies crumpled to the left of the child.

action_only:
  result: The paper is torn off, and what it wrapped is in plain view.

variants:
  - scene: a carpeted living room on a birthday morning
    camera: front view from the child's eye level
    style: realistic photo
    cast:
      child: a Black girl in yellow pyjamas
      paper: purple paper with white spots and a stick-on gold bow
      train: a red and blue wooden toy engine
      balloon: an orange balloon
  - scene: a party room at a soft-play centre
    camera: high three-quarter view
    style: realistic photo
    cast:
      child: a boy with blond hair in a navy T-shirt
      paper: green paper with white spots and a stick-on gold bow
      train: an orange and blue wooden toy engine
      balloon: a pink balloon
