# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a cat squeezes through a cat flap
subcategory: passage
difficulty: easy

entities:
  cat:  {role: actor, icon: cat, draw: "size 38, facing right"}
  door: {role: obstacle, icon: cat_flap_door, place: center, draw: size 120}
  boot: {role: bystander, icon: boot, place: far right, draw: size 24}

states:
  cat.place: [left of door, in door, in door, right of door]
  cat.head:  [clear of the flap, pushing the flap, through the opening, clear of the flap]
  cat.seen:  [in full, partly, partly, in full]
  cat.draw:  [none, at -8 20, leaping and at 84 21, none]
  door.flap: [hanging shut, pushed ajar, lifted high, hanging shut]
  door.draw: [none, nudged, swung, none]

result: [cat.place]

causes:
  - {effect: door.flap, needs: {cat.head: pushing the flap}}
  - {effect: {cat.place: right of door}, needs: {door.flap: lifted high}}

stages:
  t1: A door is seen almost edge on, with its cat flap hanging shut in a deep, solid frame. The whole cat stands a step to its left, and a boot stands on the other side.
  t2: The cat's muzzle pokes out on the right and pushes the flap ajar. The opening's deep frame hides its neck, and its body is still on the left.
  t3: The cat's head and front legs are through, and the flap is lifted high on its back. The deep frame rings its middle and hides that part.
  t4: The whole cat stands to the right of the door, tail and all. The flap hangs shut behind it.

variants:
  - scene: the doorway between a farmhouse kitchen and its boot room
    camera: low side view along the door, showing both sides
    style: realistic photo
    cast:
      cat: a plump ginger cat
      door: a white wooden door with a clear cat flap
      boot: one green wellington boot
  - scene: the inner porch door of a terraced house's hallway
    camera: slightly raised view of the door's edge, showing both sides
    style: realistic photo
    cast:
      cat: a slim grey cat
      door: a navy door with a frosted cat flap
      boot: one yellow rain boot
