# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: tie a shoelace
subcategory: knots
difficulty: hard

entities:
  owner: {role: actor, icon: standing, size: large, place: left}
  table: {role: anchor, icon: table_furniture, size: large, place: center}
  shoe:  {role: anchor, icon: shoe, place: on table and left, draw: size 45}
  lace:  {role: target, icon: shoelace, draw: "at 48 72, size 26"}
  mug:   {role: bystander, icon: mug, size: small, place: on table and right}

states:
  lace.place: [on shoe, on shoe and held by owner, on shoe and held by owner, on shoe]
  lace.knot:  [untied, ends crossed, one loop, bow with two loops]
  owner.gaze: [any, lace, lace, any]
  lace.draw:  [none, crossed, looped, bowed]

result: [lace.knot]

causes:
  - {effect: lace.knot, needs: {lace.place: held by owner}}
  - {effect: {lace.knot: bow with two loops}, needs: {lace.knot: one loop}}

stages:
  t1: One shoe stands on the table in front of its owner, next to a mug. Its lace is untied, with an end trailing down each side.
  t2: The owner looks down at the lace, holds an end in each hand and crosses them over the tongue of the shoe.
  t3: Still watching the lace, the owner pinches one end into a large loop and winds the other end round it.
  t4: The lace sits on the shoe in a tight bow with two loops and two short tails. The owner has let go.

variants:
  - scene: an infant classroom with a practice corner
    camera: raised front view that shows the owner's face
    style: realistic photo
    cast:
      owner: a small girl with braids in a green cardigan
      table: a low beech table
      shoe: a red canvas trainer
      lace: a flat white lace
      mug: a blue plastic mug
  - scene: the boot room of a country house
    camera: waist-up three-quarter view
    style: realistic photo
    cast:
      owner: an elderly East Asian man in a blue apron
      table: a scrubbed pine table
      shoe: a brown leather walking shoe
      lace: a round yellow lace
      mug: a white enamel mug
