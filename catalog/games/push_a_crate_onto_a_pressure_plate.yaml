# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: push a crate onto a pressure plate
subcategory: video game
difficulty: medium

entities:
  avatar: {role: actor, icon: standing, place: on floor, draw: "size 145, facing right"}
  floor:  {role: anchor, icon: game_floor, place: center, draw: "width 370, height 20"}
  crate:  {role: target, icon: crate, draw: "width 62, height 70"}
  plate:  {role: tool, icon: floor_switch, place: on floor, draw: "width 78, height 18, at 56 145"}
  exit:   {role: obstacle, icon: barred_exit, place: on floor, draw: at 79 575}
  vase:   {role: bystander, icon: vase, place: on floor, draw: at 97 200}

states:
  crate.place:  [on floor and left of plate, on floor and beside plate, on plate, on plate]
  crate.draw:   [at 24 275, at 37 275, at 50 232, any]
  avatar.hands: [at the sides, pushing the crate, pushing the crate, at the sides]
  avatar.icon:  [standing, pushing, pushing, walking]
  avatar.draw:  [at 6 100, at 15 100, at 33 100, at 78 100]
  avatar.spot:  [left of the crate, left of the crate, left of the crate, in the doorway]
  plate.height: [raised, raised, sunken, sunken]
  exit.bars:    [down, down, lifted, lifted]

result: [exit.bars]

causes:
  - {effect: crate.place, needs: {avatar.hands: pushing the crate}}
  - {effect: plate.height, needs: {crate.place: on plate}}
  - {effect: exit.bars, needs: {plate.height: sunken}}

stages:
  t1: The avatar stands left of a crate, hands at the sides. Further right, a raised plate with sloping edges is set in the floor, and beyond it is an exit with its bars down. A vase stands next to the exit.
  t2: Pushing from the left, the avatar has slid the crate up to the edge of the plate, which is still raised. The bars are down.
  t3: The avatar pushes the crate squarely onto the plate. The plate, whose rim shows round the crate, has sunk, and the bars of the exit have lifted.
  t4: The crate stays on the sunken plate. The avatar, hands at the sides, walks into the doorway under the lifted bars.

action_only:
  action: push a crate onto the pressure plate that works the exit
  result: The crate rests on the plate, and the bars of the exit have opened.

variants:
  - scene: a temple hall in a puzzle game, with no on-screen display
    camera: slightly raised side view
    style: hand-painted 2D game art
    cast:
      avatar: a red-haired adventurer in a purple tunic
      floor: tan sandstone tiles
      crate: a wooden crate
      plate: a square red pressure plate
      exit: a stone doorway with iron bars
      vase: one teal vase
  - scene: a castle cellar in a dungeon game, with no on-screen display
    camera: isometric view
    style: voxel 3D game render
    cast:
      avatar: a dark-skinned squire in a blue tunic
      floor: grey flagstones
      crate: a brown iron-bound crate
      plate: a square gold pressure plate
      exit: a brick doorway with a portcullis
      vase: one terracotta vase
