# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: post a letter
subcategory: errand
difficulty: easy

entities:
  sender:  {role: actor, icon: standing, draw: facing right}
  postbox: {role: container, icon: pillar_postbox, place: center}
  letter:  {role: target, icon: envelope}
  pigeon:  {role: bystander, icon: dozing_pigeon, place: right, draw: nudge 45 0}

states:
  sender.place: [left, left of postbox, left of postbox, left of postbox]
  sender.icon:  [walking, standing, standing, standing]
  sender.hand:  [holding the letter, at the slot, at the slot, empty and lowered]
  sender.draw:  [arms down, any, any, arms down]
  letter.place: [held by sender, left of postbox and held by sender, in postbox and held by sender, in postbox]
  letter.seen:  [in full, in full, partly, hidden]
  letter.draw:  [none, nudge 12 12, at 26 72 and flat, none]

result: [letter.seen]

causes:
  - {effect: letter.seen, needs: {sender.hand: at the slot}}
  - {effect: {letter.seen: hidden}, needs: {letter.place: in postbox}}

stages:
  t1: The sender walks from the left towards a postbox, holding a letter in plain view. A pigeon dozes on the ground well beyond the postbox.
  t2: Standing just left of the postbox, the sender holds the letter up at the slot in its left side. All of it is still outside.
  t3: The letter is halfway into the slot, and the sender, still on the left, holds the end that shows.
  t4: The letter has dropped out of sight into the postbox. The sender stands in the same spot, with the hand empty and lowered.

action_only:
  result: The letter is out of sight in the postbox, and the sender no longer holds it.

variants:
  - scene: a street corner in a Cornish fishing town
    camera: eye-level side view
    style: realistic photo
    cast:
      sender: a Black man in a green jumper
      postbox: a plain red pillar box
      letter: one blank white envelope
      pigeon: one grey pigeon
  - scene: a village green in France, shaded by plane trees
    camera: three-quarter view at chest height
    style: realistic photo
    cast:
      sender: a grey-haired woman in a blue dress
      postbox: a plain yellow postbox
      letter: one blank pink envelope
      pigeon: one white pigeon
