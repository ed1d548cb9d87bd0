# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a parrot steps onto a hand
subcategory: handling
difficulty: easy

entities:
  owner:  {role: actor, icon: standing, size: large, place: right, draw: facing left}
  parrot: {role: actor, icon: pet_parrot, draw: facing right}
  perch:  {role: anchor, icon: parrot_stand, place: center}
  plant:  {role: bystander, icon: potted_plant, place: left of perch}

states:
  owner.hand:   [lowered, offered at the perch, offered at the perch, drawn back]
  owner.draw:   [arms down, hand out and nudge -14 0, hand out and nudge -14 0, hand out and nudge 14 0]
  parrot.place: [on perch, on perch, on perch, held by owner]
  parrot.feet:  [both on the perch, both on the perch, one on the finger, both on the finger]
  parrot.gaze:  [owner, any, any, owner]
  parrot.draw:  [at 50 112, at 50 112, stepping and at 76 112, facing right]

result: [parrot.feet]

causes:
  - {effect: parrot.feet, needs: {owner.hand: offered at the perch}}
  - {effect: parrot.place, needs: {parrot.feet: one on the finger}}

stages:
  t1: The parrot grips its perch with both feet and looks at the owner, who stands to the right with hands lowered. A plant stands to the left of the perch.
  t2: The owner offers one level finger at the perch, just in front of the parrot. Both its feet are still on the perch.
  t3: The parrot has one foot on the offered finger and the other on the perch.
  t4: The owner has drawn the hand back, and the parrot stands on the finger with both feet, looking at the owner. The perch is empty.

action_only:
  result: The parrot stands on the owner's hand, with both feet off the perch.

variants:
  - scene: a bright sun room full of cane furniture
    camera: side view at chest height, with the owner's hands in frame
    style: realistic photo
    cast:
      owner: an elderly Latino man in a white shirt
      parrot: a green Amazon parrot with a yellow tail
      perch: a wooden perch on a tall stand
      plant: one potted rubber plant
  - scene: the study corner of a small flat
    camera: three-quarter view, with the owner's hands in frame
    style: realistic photo
    cast:
      owner: a young woman with glasses in a mustard jumper
      parrot: a grey parrot with a red tail
      perch: a cream rope perch on a steel stand
      plant: one potted spider plant
