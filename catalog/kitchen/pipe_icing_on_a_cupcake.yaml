# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pipe icing on a cupcake
subcategory: decorating
difficulty: medium

entities:
  baker:   {role: actor, icon: standing, size: large, place: left}
  counter: {role: anchor, icon: counter_top, size: large, place: center}
  cupcake: {role: target, icon: cupcake_plain, place: on counter}
  bag:     {role: tool, icon: piping_bag}
  icing:   {role: target, icon: icing_swirl, from: bag}
  jar:     {role: bystander, icon: jam_jar, place: right of cupcake}

states:
  bag.place:   [held by baker, above cupcake and held by baker, above cupcake and held by baker, held by baker]
  bag.shape:   [plump, squeezed, half flattened, nearly flat]
  icing.place: [gone, on cupcake, on cupcake, on cupcake]
  icing.shape: [any, one ring, two rings, a pointed swirl]
  baker.gaze:  [any, cupcake, cupcake, icing]
  bag.draw:    [none, nudge 0 -7, slim and nudge 0 -3, spent and nudge -10 6]
  icing.draw:  [none, none, two rings, pointed]
  baker.draw:  [nudge -24 0, none, none, none]

result: [icing.shape]

causes:
  - {effect: icing.place, needs: {bag.shape: squeezed}}
  - {effect: icing.shape, needs: {bag.place: above cupcake}}

stages:
  t1: The baker holds a small, plump piping bag beside a bare cupcake on the counter. A jar stands to the right.
  t2: Watching the cupcake, the baker squeezes the bag just above it and lays one ring of icing round its top.
  t3: With eyes still on the cupcake, the baker pipes a second, smaller ring on the first. The bag above it is half flattened.
  t4: The baker holds the nearly flat bag aside and looks at the icing, a tall pointed swirl on the cupcake.

action_only:
  action: pipe a tall swirl of icing on a cupcake
  result: A tall swirl of icing stands on the cupcake.

variants:
  - scene: the window counter of a cake shop
    camera: slightly raised front view, with the baker's face in frame
    style: realistic photo
    cast:
      baker: a broad, bald man in a black apron
      counter: a white counter
      cupcake: a cupcake in a blue paper case
      bag: a pink, see-through piping bag
      icing: pink buttercream
      jar: a red jar of sprinkles
  - scene: a terraced house's kitchen before a school fair
    camera: waist-up three-quarter view
    style: realistic photo
    cast:
      baker: a girl with glasses in a yellow T-shirt
      counter: a wooden counter
      cupcake: a cupcake in a red paper case
      bag: a lilac, see-through piping bag
      icing: lilac buttercream
      jar: a silver jar of sugar pearls
