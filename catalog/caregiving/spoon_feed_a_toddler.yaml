# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: spoon-feed a toddler
subcategory: feeding
difficulty: easy

entities:
  parent:     {role: actor, icon: standing, size: large, place: center, draw: facing right}
  toddler:    {role: actor, icon: sitting, place: on high_chair, draw: facing parent}
  high_chair: {role: anchor, icon: toddler_high_chair, place: right of parent, draw: flipped}
  bowl:       {role: container, icon: bowl, place: held by parent, draw: "size 14, fill orange, level 80, nudge -8 -14"}
  spoon:      {role: tool, icon: baby_spoon, size: small}
  teddy:      {role: bystander, icon: teddy, place: far right}

states:
  spoon.place:   [held by parent, above bowl and held by parent, held by parent, held by parent]
  spoon.load:    [empty, heaped, any, empty]
  toddler.mouth: [closed, open, round the spoon, closed with bulging cheeks]
  toddler.gaze:  [parent, spoon, any, parent]
  spoon.draw:    [nudge 62 20, heaped and nudge 10 6, nudge 91 15, nudge 62 20]
  toddler.draw:  [none, surprised, none, happy]

result: [toddler.mouth, spoon.load]

causes:
  - {effect: {spoon.load: heaped}, needs: {spoon.place: above bowl}}
  - {effect: {toddler.mouth: round the spoon}, needs: {spoon.load: heaped, toddler.mouth: open}}

stages:
  t1: The parent holds a bowl of purée and an empty spoon. The toddler sits in a high chair, mouth closed, looking at the parent. A teddy sits on the floor.
  t2: The parent lifts a heaped spoon just above the bowl. The toddler watches the spoon, mouth open.
  t3: The parent holds the spoon out to the high chair, and the toddler's lips close round it.
  t4: The parent has drawn the spoon back empty. The toddler looks at the parent with mouth closed and cheeks bulging.

action_only:
  action: feed a toddler one spoonful and draw the spoon back
  result: The spoon has come back empty, and the toddler shows some sign of the mouthful, such as full cheeks, chewing or purée on the lips.

variants:
  - scene: a family kitchen at lunchtime
    camera: full-length side view at the toddler's height
    style: realistic photo
    cast:
      parent: a bearded man in a grey T-shirt
      toddler: a toddler in a yellow top
      high_chair: a white high chair with wooden legs
      bowl: a small blue bowl of carrot purée
      spoon: a green plastic spoon
      teddy: a brown teddy bear
  - scene: a quiet corner of a garden centre café
    camera: close full-length three-quarter view
    style: realistic photo
    cast:
      parent: a Black woman in a teal blouse
      toddler: a Black toddler in a red top
      high_chair: a beech high chair
      bowl: a small white bowl of pumpkin purée
      spoon: a purple silicone spoon
      teddy: a cream teddy bear
