# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: play peekaboo with a baby
subcategory: hide and reveal
difficulty: easy

entities:
  parent: {role: actor, icon: kneeling, size: large, place: left}
  baby:   {role: actor, icon: sitting_on_floor, place: right of parent, draw: nudge 18 0}
  toy:    {role: bystander, icon: teddy, size: small, place: right}

states:
  parent.face:     [uncovered, hidden by both hands, one eye showing, uncovered]
  parent.seen:     [in full, partly, partly, in full]
  parent.hands:    [lowered, over the face, parted a little, spread wide]
  parent.gaze:     [baby, any, baby, baby]
  baby.gaze:       [parent, parent, parent, parent]
  baby.expression: [calm, puzzled, any, laughing]
  parent.icon:     [kneeling, kneeling, peeping, kneeling]
  parent.draw:     [arms down, hands on face, none, arms out and happy]
  baby.draw:       [none, surprised, surprised and hand out, happy and arms up]

result: [baby.expression]

causes:
  - {effect: parent.face, needs: {parent.hands: over the face}}
  - {effect: {baby.expression: laughing}, needs: {parent.hands: spread wide}}

stages:
  t1: The parent kneels with hands lowered and face uncovered, opposite a calm, seated baby. They look at each other. A toy sits to the right.
  t2: The parent's face is wholly hidden behind both hands. The baby stares at the parent, puzzled.
  t3: The parent parts their hands a little, and one eye peeps out at the baby, who is still watching.
  t4: The parent's hands are spread wide, showing a beaming face turned to the baby. The baby looks back and laughs.

action_only:
  result: The parent's face is uncovered, after an earlier panel has shown it hidden, and the baby smiles or laughs.

variants:
  - scene: a softly carpeted nursery after a nap
    camera: low three-quarter view showing both faces
    style: realistic photo
    cast:
      parent: a Black man with a short beard in a green jumper
      baby: a Black baby in a yellow top and leggings
      toy: a tan teddy bear
  - scene: a shady lawn in a city park
    camera: three-quarter view from beside the baby, with both faces in sight
    style: realistic photo
    cast:
      parent: a red-haired woman in a blue shirt
      baby: a blond baby in a red top and dungarees
      toy: {text: a yellow rubber duck, icon: bath_duck}
