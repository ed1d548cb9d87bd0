# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: put on a coat
subcategory: dressing
difficulty: medium

entities:
  wearer: {role: actor, icon: standing, size: large, place: center}
  hook:   {role: anchor, icon: hook, size: small, place: right, draw: nudge 0 30}
  coat:   {role: target, icon: coat, draw: nudge 0 -4}
  boots:  {role: bystander, icon: boot, count: 2, place: far left}

states:
  coat.place:   [on hook, held by wearer, worn by wearer, worn by wearer]
  coat.sleeves: [both empty, both empty, one filled, both filled]
  coat.draw:    [none, none, half on, none]

result: [coat.place, coat.sleeves]

causes:
  - {effect: {coat.place: worn by wearer}, needs: {coat.place: held by wearer}}
  - {effect: {coat.sleeves: both filled}, needs: {coat.sleeves: one filled}}

stages:
  t1: A coat hangs on a hook on the wall. The wearer stands near it in indoor clothes, and two boots stand on the floor.
  t2: The wearer has lifted the coat off the hook and holds it by the collar, both sleeves dangling.
  t3: The wearer has one arm through a sleeve. The other half of the coat hangs down behind, its sleeve empty.
  t4: The wearer has the coat on both shoulders, with a hand showing at each cuff. The hook is bare.

variants:
  - scene: the narrow hallway of a terraced house
    camera: full-length front view
    style: realistic photo
    cast:
      wearer: an elderly man in a white shirt
      hook: a single brass hook
      coat: a long green wool coat
      boots: two black rubber boots
  - scene: the staff cloakroom of a primary school
    camera: full-length three-quarter view from the doorway
    style: realistic photo
    cast:
      wearer: a young South Asian woman in a yellow blouse
      hook: a single steel hook
      coat: a red knee-length raincoat
      boots: two brown leather boots
