# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a drawbridge opens for a sailing boat
subcategory: bridge
difficulty: medium

entities:
  river:  {role: anchor, icon: river_ahead, place: center, draw: nudge 0 -219}
  bridge: {role: obstacle, icon: bascule_bridge, place: above river, draw: at 50 35}
  boat:   {role: target, icon: sailing_boat}
  van:    {role: obstacle, icon: van, place: on bridge, draw: "size 120, at 14 104, facing right"}
  lamp:   {role: bystander, icon: street_lamp_post, place: on bridge, draw: "size 130, at 90 135"}

states:
  bridge.leaves: [level, half raised, upright, level]
  bridge.draw:   [none, lifting, lifted, none]
  boat.place:    [behind bridge, behind bridge, on river, on river]
  boat.position: [beyond the bridge, beyond the bridge, between the leaves, on the near side of the bridge]
  boat.draw:     ["size 130, at 50 185", "size 130, at 50 185", "size 165, at 50 60", "size 200, at 50 33"]
  van.position:  [at the left end of the bridge, at the left end of the bridge, at the left end of the bridge, at the left end of the bridge]

result: [boat.position]

causes:
  - {effect: boat.position, needs: {bridge.leaves: upright}}

rule:
  text: The road is closed while the boat passes. The van must not move from the fixed left end of the bridge.
  keeps: [van.position]

stages:
  t1: A low bridge spans a river, its two leaves level. Behind it waits a sailing boat whose mast is far too tall to pass. A van stands on the fixed left end of the bridge, and a lamp on the right end.
  t2: The two leaves have parted in the middle and are half raised. The boat still waits behind the bridge, and the van at its left end.
  t3: Both leaves stand upright, and the boat sails down the river between them. The van waits where it was.
  t4: The boat is on the near side of the bridge, further down the river. The leaves are level again, and the van has not yet moved.

action_only:
  action: a drawbridge lets a sailing boat through to its near side
  premise: The road is closed to traffic throughout.
  result: The boat is on the near side of the bridge, with its mast whole and upright.

variants:
  - scene: a Dutch meadow with a waterway through it
    camera: wide view from midstream, facing the bridge
    style: realistic photo
    cast:
      river: a calm blue river
      bridge: a white two-leaf drawbridge on stone piers
      boat: a red sailing boat with white sails
      van: one yellow van
      lamp: one black street lamp
  - scene: a riverside quay in an old port, late in the afternoon
    camera: raised view from downstream
    style: realistic photo
    cast:
      river: a wide rippling river
      bridge: a green steel bascule bridge
      boat: a navy yacht with cream sails
      van: one white van
      lamp: one green street lamp
