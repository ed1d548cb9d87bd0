action: feed flakes to a goldfish
subcategory: feeding
difficulty: medium

entities:
  owner:    {role: actor, icon: standing, size: large, place: left}
  table:    {role: anchor, icon: table_furniture, size: large, place: center}
  tank:     {role: container, icon: tank, place: on table, draw: "level 80, fill water"}
  goldfish: {role: actor, icon: fish, place: in tank, draw: "size 13, facing left"}
  flakes:   {role: target, icon: fish_flake, size: small, draw: "in a row, scale 0.6"}
  weed:     {role: bystander, icon: water_weed, place: in tank, draw: at 86 38}

states:
  flakes.count:   [3, 3, 2, 0]
  flakes.place:   [above tank and held by owner, in tank, in tank, any]
  flakes.draw:    [at 28 122, at 36 80, at 30 80, any]
  goldfish.depth: [near the bottom, halfway up, at the surface, halfway up]
  goldfish.mouth: [any, any, gulping, any]
  goldfish.gaze:  [any, flakes, any, any]
  goldfish.draw:  [at 52 24, at 54 44 and turned -30, at 56 62 and turned -45, at 50 46]

result: [flakes.count]

causes:
  - {effect: flakes.count, needs: {flakes.place: in tank, goldfish.mouth: gulping}}

stages:
  t1: The owner holds three large flakes on an open hand above the tank. One goldfish swims near the bottom.
  t2: The three flakes float on the water in the tank. The goldfish is halfway up, looking at them.
  t3: The goldfish gulps at the surface, and one flake has vanished into its mouth. The other two still float.
  t4: No flakes are left. The goldfish has sunk back to halfway up the tank.

variants:
  - scene: a corner of a family dining room
    camera: close front view through the glass
    style: realistic photo
    cast:
      owner: an East Asian boy in a yellow T-shirt
      table: a sturdy oak table
      tank: an open-topped glass tank of water
      goldfish: an orange goldfish
      flakes: large red flakes of fish food
      weed: one green water plant
  - scene: the day room of a care home
    camera: close three-quarter view from just above the waterline
    style: realistic photo
    cast:
      owner: an elderly man in a navy cardigan
      table: a white table
      tank: a rimless clear aquarium full of water
      goldfish: a red fantail goldfish
      flakes: broad yellow flakes of fish food
      weed: one dark green ribbon plant
