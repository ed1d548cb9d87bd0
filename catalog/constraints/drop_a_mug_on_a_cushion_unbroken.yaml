# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: drop a mug on a cushion unbroken
subcategory: counterfactual
difficulty: medium

entities:
  person:  {role: actor, icon: standing, size: large, place: left of cushion}
  cushion: {role: target, icon: plump_cushion, place: center}
  mug:     {role: target, icon: mug_held_by_body}
  lamp:    {role: bystander, icon: floor_lamp, place: right}

states:
  mug.place:   [above cushion and held by person, above cushion, on cushion, held by person]
  mug.state:   [whole, whole, whole, whole]
  person.hand: [gripping the mug, open, any, gripping the mug]
  cushion.top: [plump, plump, dented, dented]
  mug.draw:    [nudge -6 33, nudge -4 12 and turned 30 and falling, turned 70, none]
  person.draw: [none, hand out and looking down, looking down, happy]

result: [cushion.top]

causes:
  - {effect: {mug.place: on cushion}, needs: {person.hand: open}}
  - {effect: {cushion.top: dented}, needs: {mug.place: on cushion}}

rule:
  text: The soft cushion breaks the fall, so the mug stays whole, with no crack, chip or lost handle.
  keeps: [mug.state]

stages:
  t1: The person grips a whole, empty mug at waist height above a plump cushion on the hard floor. A lamp stands to the right.
  t2: The person's hand is open, and the mug is in mid-air, halfway down to the plump cushion.
  t3: The mug lies whole on the cushion, sunk in a deep dent.
  t4: The person has picked the mug up and grips it, undamaged. The dent remains in the cushion.

action_only:
  action: drop a mug onto a cushion
  start: The person grips an empty mug at waist height above a plump cushion on the hard floor. A lamp stands to the right.
  premise: The cushion is thick and soft, and lies right under the mug.
  result: The mug has left the person's hand and rests on the cushion.

variants:
  - scene: a sitting room with a terracotta-tiled floor
    camera: full-length side view from head height
    style: realistic photo
    cast:
      person: a teenage girl with braids in a denim shirt
      cushion: a thick mustard feather cushion
      mug: a red china mug
      lamp: a cream floor lamp
  - scene: a loft flat with a polished concrete floor
    camera: raised full-length three-quarter view
    style: realistic photo
    cast:
      person: a middle-aged Arab man with a beard in a grey jumper
      cushion: a deep teal velvet cushion
      mug: a white porcelain mug
      lamp: an orange floor lamp
