# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: stone an avocado
subcategory: separating
difficulty: medium

entities:
  cook:    {role: actor, icon: standing, size: large, place: left}
  counter: {role: anchor, icon: counter_top, size: large, place: center}
  avocado: {role: target, icon: avocado_fruit}
  halves:  {role: target, icon: avocado_fruit, count: 2, from: avocado, draw: halved}
  stone:   {role: target, icon: avocado_stone}
  knife:   {role: tool, icon: knife, draw: size 20}
  spoon:   {role: tool, icon: spoon, draw: size 16}
  lime:    {role: bystander, icon: whole_lemon, place: on counter and right, draw: smaller}

states:
  avocado.place: [on counter, on counter, gone, gone]
  halves.place:  [gone, gone, held by cook, on counter]
  knife.place:   [held by cook, in avocado and held by cook, on counter, any]
  spoon.place:   [on counter, any, any, above halves and held by cook]
  stone.place:   [in avocado, in avocado, in halves, in spoon]
  stone.seen:    [hidden, hidden, partly, in full]
  knife.draw:    [nudge 0 6, at 0 60 and turned 15, none, none]
  halves.draw:   [none, none, nudge 4 8, none]
  stone.draw:    [none, none, at 23 34 and in front, at 82 110]

result: [stone.place, stone.seen]

causes:
  - {effect: halves.place, needs: {knife.place: in avocado}}
  - {effect: stone.seen, needs: {halves.place: held by cook}}
  - {effect: {stone.place: in spoon}, needs: {spoon.place: held by cook}}

stages:
  t1: The cook holds a knife. A whole avocado and a spoon lie on the counter, with a lime to the right.
  t2: The cook runs the knife lengthways round the avocado on the counter. It is still closed, and nothing inside shows.
  t3: The knife lies on the counter. The cook has twisted the two halves apart, one in each hand, and the stone bulges from one of them.
  t4: The cook holds the whole stone in the spoon above the two halves, which lie on the counter, each with an empty hollow.

action_only:
  action: halve an avocado and take out its stone
  result: The avocado is in two halves, and the stone is out of them, leaving an empty hollow.

variants:
  - scene: the preparation counter of a taco van
    camera: high front view
    style: realistic photo
    cast:
      cook: a young East Asian woman in a red T-shirt
      counter: a steel counter
      avocado: one dark green, knobbly avocado
      halves: two dark green avocado halves with pale flesh
      stone: one glossy brown stone
      knife: a small steel knife
      spoon: a steel dessert spoon
      lime: one lime
  - scene: a beach house kitchen with louvred shutters
    camera: close three-quarter view from above
    style: realistic photo
    cast:
      cook: a grey-haired man in a white shirt
      counter: a bamboo counter
      avocado: one smooth green avocado
      halves: two smooth green avocado halves with buttery flesh
      stone: one large tan stone
      knife: a silver paring knife with a black handle
      spoon: a silver soup spoon
      lime: one small green lime
