# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: draw water from a well
subcategory: chore
difficulty: medium

entities:
  villager: {role: actor, icon: standing, place: left of well, draw: "facing right, reaching well"}
  well:     {role: container, icon: windlass_well, place: center}
  bucket:   {role: target, icon: bucket}
  hen:      {role: bystander, icon: dozing_hen, place: right}

states:
  villager.hand: [on the handle, on the handle, on the handle, on the handle]
  well.rope:     [wound up, partly let out, fully let out, wound up]
  well.draw:     [none, paid out, paid out, none]
  bucket.place:  [above well, in well, in well, above well]
  bucket.seen:   [in full, partly, hidden, in full]
  bucket.level:  [empty, any, any, full]
  bucket.draw:   [at 56 52, at 56 37, at 56 15, at 56 52 and wet]

result: [bucket.level]

causes:
  - {effect: bucket.place, needs: {villager.hand: on the handle}}
  - {effect: bucket.level, needs: {well.rope: fully let out}}

stages:
  t1: An empty bucket hangs in full view above the mouth of a well, its rope wound up. The villager stands to the left with a hand resting on the handle. A hen dozes on the right.
  t2: The villager turns the handle and lets out part of the rope. The bucket has sunk into the well until only its top shows.
  t3: The villager is still turning the handle. The rope is fully let out and runs down the shaft, and the bucket is out of sight in the well.
  t4: The rope is wound up again, and the villager holds the handle still. The whole bucket hangs above the well's mouth, full of water and dripping.

action_only:
  result: The bucket is up out of the well again, with water in it.

variants:
  - scene: the courtyard of a Provençal farm
    camera: raised front view
    style: realistic photo
    cast:
      villager: an elderly man in a blue smock
      well: a roofless stone well with a windlass
      bucket: a steel bucket
      hen: one brown hen
  - scene: an orchard behind a Romanian cottage
    camera: high three-quarter view
    style: realistic photo
    cast:
      villager: a young woman in a red jumper
      well: {text: a roofless whitewashed well with a windlass, colour: white}
      bucket: a green enamel bucket
      hen: one white hen
