# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a butterfly leaves its chrysalis
subcategory: metamorphosis
difficulty: hard

entities:
  butterfly: {role: actor, icon: emerging_butterfly}
  chrysalis: {role: container, icon: chrysalis, place: on twig, draw: at 40 61}
  twig:      {role: anchor, icon: arching_twig, place: center}
  leaf:      {role: bystander, icon: leaf, place: on twig, draw: at 27 96}

states:
  chrysalis.case:  [sealed, split at the bottom, empty, empty]
  chrysalis.draw:  [none, split, husk, husk]
  butterfly.place: [any, in chrysalis, on chrysalis, on twig and beside chrysalis]
  butterfly.seen:  [hidden, partly, in full, in full]
  butterfly.wings: [any, any, crumpled, spread flat]
  butterfly.draw:  [at 50 50, crumpled and size 22 and at 50 8 and upside down, at 90 10, at 78 66]

result: [butterfly.seen, butterfly.wings]

causes:
  - {effect: butterfly.seen, needs: {chrysalis.case: split at the bottom}}
  - {effect: {butterfly.wings: spread flat}, needs: {butterfly.place: on chrysalis}}

stages:
  t1: A sealed, opaque chrysalis hangs from a twig that bears one leaf.
  t2: The chrysalis has split at the bottom. The butterfly's head and front legs push out, and the rest is inside.
  t3: The whole butterfly clings to the empty chrysalis. Its wings are small, damp and crumpled.
  t4: The butterfly rests on the twig with its wings spread flat and facing the camera, beside the empty chrysalis.

action_only:
  action: a butterfly leaves its chrysalis and gets ready to fly
  result: The whole butterfly is out, with its wings unfolded, and the chrysalis is empty.

variants:
  - scene: a prairie meadow in soft morning light
    camera: macro side view
    style: realistic photo
    cast:
      butterfly: an orange monarch butterfly with black veins
      chrysalis: a pale green chrysalis with gold dots
      twig: a dry brown twig
      leaf: one narrow green leaf
  - scene: the dim understorey of a tropical forest
    camera: close front view from slightly below
    style: realistic photo
    cast:
      butterfly: a shining blue morpho butterfly
      chrysalis: a plump dark green chrysalis
      twig: a smooth grey twig
      leaf: one glossy oval leaf
