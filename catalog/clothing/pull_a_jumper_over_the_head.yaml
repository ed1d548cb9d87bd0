# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pull a jumper over the head
subcategory: dressing
difficulty: medium

entities:
  wearer: {role: actor, icon: standing, size: large, place: center}
  jumper: {role: target, icon: pulled_jumper}
  chair:  {role: bystander, icon: chair, place: far left}

states:
  jumper.place: [held by wearer, above wearer and held by wearer, worn by wearer, worn by wearer]
  wearer.seen:  [in full, in full, partly, in full]
  wearer.head:  [uncovered, uncovered, inside the jumper, out through the jumper's neck]
  wearer.hair:  [tidy, any, any, ruffled]
  wearer.draw:  [none, arms up and facing front and both hands, arms up and facing front, facing front]
  jumper.draw:  [none, aloft and at 50 124, overhead and on head and scale 1.7 and in front, snug and on neck and scale 4 and in front]

result: [jumper.place, wearer.head]

causes:
  - {effect: {jumper.place: worn by wearer}, needs: {jumper.place: above wearer}}
  - {effect: wearer.head, needs: {jumper.place: worn by wearer}}
  - {effect: {wearer.hair: ruffled}, needs: {wearer.head: inside the jumper}}

stages:
  t1: The wearer stands near a chair in a T-shirt, hair tidy, holding a thick jumper at waist height.
  t2: The wearer holds the jumper overhead by its open hem. The whole face is still in view below it.
  t3: The jumper has come down to the shoulders, and the wearer's head is out of sight inside it. Both arms are up in the sleeves.
  t4: The wearer's head is out through the neck, hair ruffled, and the jumper is pulled down to the hips.

action_only:
  action: put on a jumper by pulling it over the head

variants:
  - scene: an attic bedroom on a frosty morning
    camera: full-length front view
    style: realistic photo
    cast:
      wearer: a boy with ginger hair in a white T-shirt
      jumper: a green cable-knit jumper
      chair: a blue painted chair
  - scene: the bunk room of a mountain hostel
    camera: full-length three-quarter view
    style: realistic photo
    cast:
      wearer: an East Asian woman with black hair in a grey T-shirt
      jumper: an orange roll-neck jumper
      chair: a pine chair
