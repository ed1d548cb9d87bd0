# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: zip up a jacket
subcategory: fastening
difficulty: easy

entities:
  wearer:   {role: actor, icon: standing, size: large, place: center, draw: facing front}
  shirt:    {role: target, icon: striped_shirt_front, place: worn by wearer}
  jacket:   {role: target, icon: zipped_jacket_front, place: worn by wearer, draw: scale 1.12}
  rucksack: {role: bystander, icon: backpack, place: right}

states:
  jacket.zip:   [open, joined at the hem, closed to the chest, closed to the chin]
  shirt.seen:   [partly, partly, partly, hidden]
  wearer.hands: [at their sides, on the zip, on the zip, at their sides]
  jacket.draw:  [none, joined, midway, zipped]
  wearer.draw:  [arms down, touching jacket, touching jacket, arms down]

result: [jacket.zip, shirt.seen]

causes:
  - {effect: jacket.zip, needs: {wearer.hands: on the zip}}
  - {effect: {shirt.seen: hidden}, needs: {jacket.zip: closed to the chin}}

stages:
  t1: The wearer stands with hands at their sides. A jacket hangs unzipped over a striped shirt, and a rucksack stands on the ground.
  t2: The wearer's hands join the two ends of the zip at the hem. A long strip of the shirt still shows.
  t3: The wearer holds the hem and draws the slider up to the chest. Only a small triangle of the shirt shows above it.
  t4: The jacket is zipped to the chin and none of the shirt can be seen. The wearer's hands are at their sides again.

action_only:
  action: zip a jacket right up to the chin

variants:
  - scene: a windy hilltop path
    camera: eye-level front view
    style: realistic photo
    cast:
      wearer: {text: a middle-aged woman with grey hair, colour: red}
      shirt: a navy and white striped shirt
      jacket: a red high-collared jacket with a silver zip
      rucksack: a green walking rucksack
  - scene: a railway platform on a cold morning
    camera: three-quarter front view from waist height
    style: realistic photo
    cast:
      wearer: {text: a Black teenage boy, colour: blue}
      shirt: an orange and white striped shirt
      jacket: a blue padded jacket with a high collar
      rucksack: a yellow school rucksack
