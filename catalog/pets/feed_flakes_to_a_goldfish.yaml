# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: feed flakes to a goldfish
subcategory: feeding
difficulty: medium

entities:
  owner:    {role: actor, icon: standing, size: large, place: left}
  table:    {role: anchor, icon: table_furniture, size: large, place: center}
  tank:     {role: container, icon: tank, place: on table, draw: "size 50, level 80, fill water"}
  spoon:    {role: tool, icon: feeding_spoon, draw: size 24}
  goldfish: {role: actor, icon: fish, place: in tank, draw: "size 10, facing left"}
  flakes:   {role: target, icon: fish_flake, size: small, draw: "in a row, scale 0.42"}
  weed:     {role: bystander, icon: water_weed, place: in tank, draw: "size 16, at 86 38"}

states:
  spoon.place:    [above tank and held by owner, above tank and held by owner, held by owner, held by owner]
  spoon.pose:     [level, sloping down, any, any]
  spoon.draw:     [at 26 112, at 26 116 and turned 20, nudge -44 -34 and in front, any]
  flakes.count:   [3, 3, 2, 0]
  flakes.place:   [on spoon, in tank, in tank, any]
  flakes.draw:    [at 69 105, at 36 80, at 30 80, any]
  goldfish.depth: [near the bottom, halfway up, at the surface, halfway up]
  goldfish.mouth: [any, any, gulping, any]
  goldfish.gaze:  [any, flakes, any, any]
  goldfish.draw:  [at 52 24, at 54 44 and turned -30, at 56 62 and turned -45, at 50 46]

result: [flakes.count]

causes:
  - {effect: flakes.place, needs: {spoon.pose: sloping down}}
  - {effect: flakes.count, needs: {flakes.place: in tank, goldfish.mouth: gulping}}

stages:
  t1: The owner holds a spoon level above the tank, with three large flakes lying apart on it. One goldfish swims near the bottom. A water plant grows at the tank's right end.
  t2: The owner tilts the spoon down over the tank. The three flakes have slid off and float on the water. The goldfish is halfway up, looking at them.
  t3: The owner holds the spoon back. The goldfish is gulping at the surface. One flake is gone, and the other two still float.
  t4: No flakes are left. The goldfish swims halfway up the tank, and the owner holds the empty spoon.

action_only:
  action: feed flakes to a goldfish until it has eaten them all
  result: No flake is left on the spoon or in the tank.

variants:
  - scene: a corner of a family dining room
    camera: close front view through the glass, from a little above the spoon
    style: realistic photo
    cast:
      owner: an East Asian boy in a yellow T-shirt
      table: a sturdy oak table
      tank: an open-topped glass tank of water
      spoon: a white plastic spoon
      goldfish: an orange goldfish
      flakes: large red flakes of fish food
      weed: one green water plant
  - scene: the day room of a care home
    camera: close three-quarter view from a little above the spoon
    style: realistic photo
    cast:
      owner: an elderly man in a navy cardigan
      table: a white table
      tank: a rimless clear aquarium full of water
      spoon: a long steel spoon
      goldfish: a red fantail goldfish
      flakes: broad yellow flakes of fish food
      weed: one dark green ribbon plant
