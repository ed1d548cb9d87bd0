# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: lava hardens in the sea
subcategory: geology
difficulty: medium

entities:
  shore: {role: anchor, icon: lava_shore, place: center}
  lava:  {role: target, icon: lava_tongue, place: on shore, draw: at 35 52}
  steam: {role: target, icon: puff}
  stack: {role: bystander, icon: tall_boulder, place: right, draw: "size 14, nudge -24 0, in front"}

states:
  lava.tip:     [short of the sea, in the sea, in the sea, in the sea]
  lava.surface: [glowing orange, glowing orange, crusted black at the tip, solid black rock]
  lava.draw:    [none, seaward, seaward and crusted, cooled]
  steam.place:  [gone, above lava, above lava, gone]
  steam.draw:   [any, size 12 and at 92 45, size 28 and at 92 66, any]

result: [lava.surface]

causes:
  - {effect: steam.place, needs: {lava.tip: in the sea}}
  - {effect: lava.surface, needs: {lava.tip: in the sea}}

stages:
  t1: A tongue of glowing orange lava creeps down a rocky shore, still short of the sea. A rock stack stands in the water beyond.
  t2: The glowing orange tip of the lava enters the sea, and a first puff of steam rises above it.
  t3: Thick steam billows above the lava. Its tip, in the sea, has a black crust with glowing cracks.
  t4: The steam has cleared. The whole tongue of lava is solid black rock that juts into the sea.

action_only:
  action: a lava flow runs into the sea and cools
  start: A tongue of glowing orange lava creeps down a rocky shore, short of the sea. A rock stack stands in the water beyond.
  result: The lava reaches the sea, and where it meets the water it has turned to dark, solid rock.

variants:
  - scene: the open ocean at the foot of a Hawaiian volcano, at dusk
    camera: wide side view from a boat
    style: realistic photo
    cast:
      shore: a slope of old grey basalt
      lava: one smooth, ropy tongue of lava
      steam: dense white steam
      stack: {text: one dark rock stack, colour: charcoal}
  - scene: a volcanic bay in Iceland on an overcast morning
    camera: high three-quarter view from the air
    style: realistic photo
    cast:
      shore: a bank of brown volcanic gravel
      lava: one thick, lumpy tongue of lava
      steam: pale grey, wind-torn steam
      stack: one grey pillar of rock
