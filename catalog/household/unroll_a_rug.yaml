# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: unroll a rug
subcategory: arranging
difficulty: easy

entities:
  owner: {role: actor, icon: standing, size: large, place: left}
  rug:   {role: target, icon: unrolling_rug, size: large, place: center}
  lamp:  {role: bystander, icon: floor_lamp, size: large, place: right}

states:
  owner.foot:    [on the floor, against the roll, against the roll, any]
  rug.roll:      [thick, thinner, thin, fully undone]
  rug.flat_part: [none yet, a third, three quarters, the whole length]
  rug.draw:      [none, begun, nearly, spread]
  owner.icon:    [standing, kicking, kicking, standing]
  owner.draw:    [none, nudge 52 0, nudge 124 0, none]
  rug.icon:      [rolled_rug, unrolling_rug, unrolling_rug, unrolling_rug]

result: [rug.flat_part]

causes:
  - {effect: rug.flat_part, needs: {owner.foot: against the roll}}
  - {effect: rug.roll, needs: {owner.foot: against the roll}}

stages:
  t1: The owner stands with both feet on the floor, left of a rug that is wound into one thick roll. Bare floor stretches to a lamp on the right.
  t2: The owner pushes the roll to the right with one foot. It is thinner, and a third of the rug lies flat behind it.
  t3: The owner has followed along the rug, foot against the thin roll that remains. Three quarters of the rug lie flat.
  t4: The roll is fully undone, and the whole rug lies flat, ending short of the lamp.

action_only:
  result: The whole rug lies flat on the floor, with no roll left.

variants:
  - scene: an empty living room with parquet on moving day
    camera: wide side view
    style: realistic photo
    cast:
      owner: a young East Asian woman in a white T-shirt
      rug: a crimson rug with a gold pattern
      lamp: a floor lamp with a green shade
  - scene: the long landing of a farmhouse
    camera: high three-quarter view
    style: realistic photo
    cast:
      owner: a bald man in a red shirt
      rug: a blue runner with a white stripe
      lamp: a floor lamp with a beige shade
