# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: bake a cake until it rises
subcategory: baking
difficulty: medium

entities:
  baker:   {role: actor, icon: standing, size: large, place: left}
  counter: {role: anchor, icon: counter_top, size: large, place: center}
  tin:     {role: target, icon: cake_in_tin, draw: fill batter}
  oven:    {role: tool, icon: worktop_oven, place: on counter}
  flour:   {role: bystander, icon: flour_bag, place: right of oven}

states:
  tin.place:    [held by baker, in oven, in oven, on counter and left of oven]
  tin.level:    [half full, half full, full to the rim, full above the rim]
  tin.contents: [flat wet batter, flat wet batter, pale swelling batter, a cake with a golden dome]
  oven.door:    [open, closed, closed, any]
  oven.light:   [any, on, on, off]
  tin.draw:     [none, none, none, domed]

result: [tin.level, tin.contents]

causes:
  - {effect: tin.level, needs: {tin.place: in oven, oven.door: closed}}
  - {effect: tin.contents, needs: {tin.place: in oven, oven.light: on}}

stages:
  t1: The baker holds a tin half full of flat, wet batter beside an open oven on the counter. A bag of flour stands to the right.
  t2: The tin is in the lit oven, behind the closed glass door. It is still half full of flat, wet batter.
  t3: Behind the closed door of the lit oven, the pale batter has swollen to the rim of the tin.
  t4: The oven is dark, and the tin stands on the counter to its left. The cake has risen above the rim in a golden dome.

action_only:
  action: bake a tin of cake batter until it is done
  result: The batter has become a baked cake, which stands clearly higher in the tin.

variants:
  - scene: a compact city kitchen with open shelves
    camera: front view, looking down into the tin
    style: realistic photo
    cast:
      baker: a Black woman in a yellow jumper
      counter: a white counter
      tin: a round steel cake tin
      oven: a black worktop oven with a glass door
      flour: a plain blue bag of flour
  - scene: the kitchen behind a country tearoom
    camera: three-quarter front view from above the tin's rim
    style: realistic photo
    cast:
      baker: a ginger-haired man in a green apron
      counter: an oak counter
      tin: a red loaf tin
      oven: a steel worktop oven with a wide window
      flour: a plain white bag of flour
