# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a rabbit nibbles a carrot away
subcategory: feeding
difficulty: easy

entities:
  rabbit: {role: actor, icon: rabbit, place: left of carrot, draw: facing right}
  carrot: {role: target, icon: nibbled_carrot, place: center, draw: in front}
  bowl:   {role: bystander, icon: dog_bowl, place: right of carrot, draw: size 12}

states:
  rabbit.mouth:  [clear of the carrot, biting the carrot, biting the carrot, clear of the carrot]
  rabbit.draw:   [none, turned 45 and nudge 18 -2, turned 45 and nudge 28 -2, nudge 18 0]
  carrot.root:   [whole, nearly whole, half gone, all gone]
  carrot.leaves: [whole, whole, whole, whole]
  carrot.draw:   [none, bitten, half eaten, eaten]

result: [carrot.root]

causes:
  - {effect: {carrot.root: half gone}, needs: {rabbit.mouth: biting the carrot}}

stages:
  t1: A rabbit sits a little to the left of a whole carrot with leafy greens, which lies with its tip towards the rabbit. A small bowl stands to the right.
  t2: The rabbit lowers its head and bites the tip of the carrot, which is still nearly whole. The greens are untouched.
  t3: The rabbit is still biting, and the carrot is half eaten. The greens are untouched.
  t4: The rabbit sits up, chewing. All of the root is eaten, and only the untouched greens lie before it.

action_only:
  result: The orange root of the carrot is gone, or down to a stub.

variants:
  - scene: a rabbit run on bare earth
    camera: close side view at ground level
    style: realistic photo
    cast:
      rabbit: a white rabbit with upright ears
      carrot: one slim orange carrot with its leaves
      bowl: a small blue bowl
  - scene: a playpen on a utility room floor
    camera: close three-quarter view from above
    style: realistic photo
    cast:
      rabbit: a brown dwarf rabbit
      carrot: one stubby orange carrot with a feathery top
      bowl: a small cream stoneware bowl
