# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: merge three clay balls into one
subcategory: merging
difficulty: medium

entities:
  modeller:    {role: actor, icon: standing, size: large, place: left}
  bench:       {role: anchor, icon: workbench, size: large, place: center}
  lump:        {role: target, icon: joined_clay, from: small_balls, draw: size 16}
  small_balls: {role: target, icon: ball, size: small, place: on bench and center, draw: size 6}
  sponge:      {role: bystander, icon: sponge, place: on bench and right}

states:
  small_balls.count: [3, 1, 1, 0]
  lump.place:        [gone, on bench and left, on bench and left, on bench and left]
  lump.form:         [any, two joined lobes, a long oval, one large ball]
  modeller.hands:    [off the clay, pressing the lump, pushing the last ball against the lump, off the clay]
  small_balls.draw:  [none, nudge 16 0, nudge 7 0, none]
  lump.draw:         [none, nudge 16 0, nudge 16 0, nudge 16 0]
  modeller.draw:     [nudge 20 0, touching lump and both hands and nudge 20 0, touching small_balls and nudge 20 0, happy and nudge 20 0]

result: [small_balls.count, lump.form]

causes:
  - {effect: small_balls.count, needs: {modeller.hands: pressing the lump}}
  - {effect: {lump.form: one large ball}, needs: {modeller.hands: pushing the last ball against the lump}}

stages:
  t1: Three equal small balls of clay lie apart on the bench, next to a sponge. The modeller's hands are off the clay.
  t2: The modeller presses two of the balls together on the bench, into one lump with two joined lobes. One small ball lies apart.
  t3: The lump on the bench is now a long, smooth oval. The modeller pushes the last small ball against its side.
  t4: The lump, now one large ball with the bulk of all three, sits on the bench, and no small ball remains. The modeller's hands are off the clay.

action_only:
  result: There is one piece of clay, larger than any of the first three, and no small ball remains.

variants:
  - scene: an evening class in a ceramics studio
    camera: close high front view
    style: realistic photo
    cast:
      modeller: a middle-aged Japanese man in a grey apron
      bench: a wooden bench
      small_balls: smooth terracotta clay
      sponge: a yellow sponge
  - scene: the craft room of an after-school club
    camera: close three-quarter view
    style: realistic photo
    cast:
      modeller: a blonde girl in a purple smock
      bench: a white bench
      small_balls: soft green modelling clay
      sponge: a pink sponge
