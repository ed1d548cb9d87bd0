# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a cat unravels a ball of wool
subcategory: play
difficulty: easy

entities:
  cat:    {role: actor, icon: playful_cat, place: left, draw: facing right}
  ball:   {role: target, icon: unravelling_wool, size: small}
  basket: {role: bystander, icon: basket, place: left of cat, draw: "size 30, nudge -28 0"}

states:
  cat.paw:     [on the floor, on the ball, stretched out, on the strand]
  cat.gaze:    [ball, ball, ball, any]
  cat.draw:    [none, batting and nudge 5 0, batting and nudge 5 0, low and nudge 5 0]
  ball.place:  [right of cat, right of cat, right, far right]
  ball.width:  [full, full, any, clearly smaller]
  ball.strand: [wound in, wound in, a short trail, a long trail]
  ball.draw:   [none, none, trailing and scale 0.95 and nudge 26 0, strung out and scale 0.72 and nudge 52 0]

result: [ball.strand, ball.width]

causes:
  - {effect: ball.strand, needs: {cat.paw: on the ball}}
  - {effect: ball.width, needs: {ball.strand: a short trail}}

stages:
  t1: The cat sits with its paws on the floor and stares at a full, tightly wound ball of wool just to its right. A basket stands well to its left.
  t2: The cat watches the ball and bats it with one front paw. The ball is still full and wound.
  t3: The ball rolls to the right and leaves a short trail of wool. The cat watches it, paw stretched out.
  t4: The ball has stopped far to the right, clearly smaller than it was. A long strand leads back to the cat, which pins it with a paw.

action_only:
  result: A long strand of wool lies loose on the floor, and the ball is smaller than it was, or wholly undone.

variants:
  - scene: a cottage sitting room with bare floorboards
    camera: side view from a little above the cat
    style: realistic photo
    cast:
      cat: a young grey tabby
      ball: a red ball of wool
      basket: an empty wicker basket
  - scene: the tiled floor of a yarn shop
    camera: high three-quarter view
    style: realistic photo
    cast:
      cat: a fluffy white cat
      ball: a teal ball of chunky wool
      basket: an empty mustard felt basket
