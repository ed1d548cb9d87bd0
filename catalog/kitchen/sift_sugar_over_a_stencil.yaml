# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: sift sugar over a stencil
subcategory: decorating
difficulty: hard

entities:
  baker:   {role: actor, icon: standing, size: large, place: left}
  table:   {role: anchor, icon: table_furniture, size: large, place: center}
  cake:    {role: target, icon: dark_cake, place: on table}
  stencil: {role: obstacle, icon: heart_stencil}
  sieve:   {role: tool, icon: hand_sieve}
  mug:     {role: bystander, icon: mug, place: right of cake}

states:
  stencil.place: [on cake, on cake, on cake, above cake and held by baker]
  sieve.place:   [held by baker, above cake and held by baker, above cake and held by baker, held by baker]
  cake.top:      [dark, lightly speckled, white round the stencil, white round a dark heart]
  cake.middle:   [free of sugar, any, any, free of sugar]
  cake.draw:     [none, speckled, dusted, dusted]
  stencil.draw:  [at 50 64, at 50 64, at 50 64 and colour white, colour white]
  sieve.draw:    [nudge 0 10, shaken and nudge -8 2, shaken and nudge -3 2, nudge -10 16]

result: [cake.top]

causes:
  - {effect: cake.top, needs: {sieve.place: above cake}}
  - {effect: {cake.top: white round a dark heart}, needs: {stencil.place: held by baker}}

rule:
  text: No sugar may reach the middle of the cake, where the stencil lies. That heart must stay dark.
  keeps: [cake.middle]

stages:
  t1: A solid, heart-shaped stencil lies on the middle of a dark cake. The baker holds a sieve of icing sugar quite still. A mug stands to the right.
  t2: The baker taps the sieve above the cake. Sugar drifts down and lightly speckles the cake and the stencil on it.
  t3: The baker still shakes the sieve above the cake, whose top is now white all round the sugar-covered stencil.
  t4: Holding the sieve aside, the baker lifts the stencil high above the cake, leaving a clean, dark heart on the white cake.

action_only:
  action: sift sugar all over a cake and its stencil, then lift the stencil away
  premise: Sugar cannot pass through the stencil.

variants:
  - scene: the finishing table of a patisserie
    camera: high front view
    style: realistic photo
    cast:
      baker: a woman with black hair in a white jacket
      table: a marble table
      cake: a round chocolate cake
      stencil: a solid pink card heart
      sieve: a small steel sieve
      mug: a teal mug
  - scene: a retirement flat's kitchen on an anniversary morning
    camera: close three-quarter view from above
    style: realistic photo
    cast:
      baker: an elderly man with glasses in a maroon jumper
      table: an oak table
      cake: {text: a round treacle and ginger cake, colour: brown}
      stencil: a solid blue paper heart
      sieve: a silver tea strainer
      mug: a yellow mug
