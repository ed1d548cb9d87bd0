# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: wrap a bandage round a wrist
subcategory: first aid
difficulty: medium

entities:
  patient: {role: actor, icon: standing, size: large, place: left, draw: hand out}
  nurse:   {role: actor, icon: standing, size: large, place: right of patient, draw: "facing left, nudge 76 0"}
  pad:     {role: target, icon: gauze_pad, size: small, place: worn by patient, draw: "scale 1.25, nudge -6 4"}
  roll:    {role: tool, icon: gauze_roll, size: small}
  bandage: {role: target, icon: wrist_turns, size: small, from: roll}
  kit:     {role: bystander, icon: first_aid_case_on_table, place: far left}

states:
  roll.place:    [held by nurse, held by nurse, held by nurse, gone]
  roll.size:     [thick, any, thin, any]
  bandage.place: [gone, worn by patient, worn by patient, worn by patient]
  bandage.turns: [any, one turn, several turns, a finished cuff]
  pad.seen:      [in full, partly, hidden, hidden]
  roll.draw:     [nudge 0 4 and scale 1.7, nudge -34 34 and scale 1.3, nudge -34 -4 and scale 0.9, any]
  bandage.draw:  [none, single and nudge -8 0 and in front, scale 1.3 and nudge -4 0, scale 1.6 and nudge -6 0]

result: [bandage.turns, pad.seen]

causes:
  - {effect: bandage.turns, needs: {roll.place: held by nurse}}
  - {effect: pad.seen, needs: {bandage.place: worn by patient}}

stages:
  t1: The patient holds out one arm, with a clean square pad lying on the wrist. The nurse stands opposite, holding a thick roll of crêpe. A closed kit lies on a table.
  t2: The nurse takes the roll once round the patient's wrist. That turn of bandage covers part of the pad.
  t3: Several turns of bandage hide the pad completely. The roll in the nurse's hand has grown thin.
  t4: The roll is used up and the nurse's hands are empty. The bandage is a neat, finished cuff on the patient's wrist.

action_only:
  result: The bandage is wound round the patient's wrist, and covers the pad.

variants:
  - scene: the first-aid room of a leisure centre
    camera: waist-up side view from a little above
    style: realistic photo
    cast:
      patient: a young woman in an orange T-shirt
      nurse: a grey-haired man in blue scrubs
      pad: a white gauze pad
      roll: a roll of beige crêpe bandage
      bandage: beige crêpe bandage
      kit: a closed green first-aid case
  - scene: a treatment room in a country surgery
    camera: close high three-quarter view
    style: realistic photo
    cast:
      patient: an elderly man in a green polo shirt
      nurse: a South Asian woman in purple scrubs
      pad: a white quilted pad
      roll: a roll of blue crêpe bandage
      bandage: blue crêpe bandage
      kit: a closed green medical case
