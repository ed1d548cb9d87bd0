# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a mother cat carries a kitten to bed
subcategory: parenting
difficulty: medium

entities:
  mother:      {role: actor, icon: cat, draw: "size 70, facing right"}
  kitten:      {role: actor, icon: cat, draw: "size 16, facing right"}
  littermates: {role: target, icon: cat, count: 2, place: in basket, draw: "size 16, lying, in a row, at 66 100"}
  basket:      {role: container, icon: pet_basket, place: right, draw: size 70}
  ball:        {role: bystander, icon: ball, size: small, place: right of basket, draw: size 6}

states:
  mother.place: [left of kitten, left of kitten, left of basket, left of basket]
  mother.mouth: [empty, on the kitten's scruff, on the kitten's scruff, empty]
  mother.draw:  [nudge 14 0, turned 25 and nudge 50 -2, none, sitting]
  kitten.place: [left of basket, left of basket and held by mother, held by mother, in basket]
  kitten.paws:  [on the floor, on the floor, dangling, any]
  kitten.draw:  [sitting and nudge -22 0, sitting and in front, turned -50 and at 96 36, sitting and at 16 100]

result: [kitten.place]

causes:
  - {effect: {kitten.paws: dangling}, needs: {mother.mouth: on the kitten's scruff}}
  - {effect: {kitten.place: in basket}, needs: {kitten.place: held by mother, mother.place: left of basket}}

stages:
  t1: One kitten sits on the floor just right of its mother, whose mouth is empty. Two littermates lie in a basket to the kitten's right, and a ball lies on the floor beyond it.
  t2: The mother lowers her head and grips the kitten by the scruff. She is on its left, and its paws are still on the floor, short of the basket.
  t3: The mother stands at the left side of the basket, with the kitten dangling by its scruff. Two kittens lie in the basket.
  t4: All three kittens are in the basket. The mother has let go and sits to the left of the basket.

action_only:
  action: a mother cat carries her kitten to the basket
  result: All three kittens are in the basket.

variants:
  - scene: a warm farmhouse kitchen beside the range
    camera: side view from above the basket's rim
    style: realistic photo
    cast:
      mother: a grey tabby cat
      kitten: one tiny ginger kitten
      littermates: two tiny grey kittens
      basket: a low wicker cat basket
      ball: one small red ball
  - scene: the spare room of a foster home for cats
    camera: three-quarter view from slightly above
    style: realistic photo
    cast:
      mother: a long-haired brown cat
      kitten: one tiny white kitten
      littermates: two tiny tan kittens
      basket: a low blue padded basket
      ball: one small green ball
