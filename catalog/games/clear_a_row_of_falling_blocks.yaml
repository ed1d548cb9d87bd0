# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: clear a row of falling blocks
subcategory: video game
difficulty: hard

entities:
  well:         {role: container, icon: game_well, place: center}
  red_blocks:   {role: target, icon: game_tile, place: in well, draw: "size 40, width 17.5, height 18.9, columns 1"}
  blue_blocks:  {role: target, icon: game_tile, place: in well, draw: "size 40, width 17.5, height 18.9, in a row, at 40 7"}
  green_blocks: {role: target, icon: game_tile, count: 2, place: in well, draw: "size 40, width 17.5, height 18.9, in a row"}
  heart:        {role: bystander, icon: heart, place: right of well, draw: "size 12, nudge 0 115"}

states:
  red_blocks.count:    [3, 3, 3, 2]
  red_blocks.height:   [at the top, halfway down, on the floor, on the floor]
  red_blocks.draw:     [at 90 78.5, at 90 50, at 90 21.4, at 90 14.2]
  blue_blocks.count:   [4, 4, 4, 0]
  well.bottom_row:     [one gap, one gap, full, any]
  green_blocks.height: [second row, second row, second row, on the floor]
  green_blocks.draw:   [at 20 21.4, any, any, at 20 7]

result: [blue_blocks.count]

causes:
  - {effect: {well.bottom_row: full}, needs: {red_blocks.height: on the floor}}
  - {effect: blue_blocks.count, needs: {well.bottom_row: full}}
  - {effect: green_blocks.height, needs: {blue_blocks.count: 0}}

stages:
  t1: In a well five cells wide, four blue blocks line the floor, leaving one gap at the right. Two green blocks rest on them at the left. An upright bar of three red blocks is at the top right. A heart is outside the well.
  t2: The bar of three red blocks has dropped halfway down, straight over the gap. The four blue and two green blocks have not moved.
  t3: The three red blocks stand on the floor in the gap, so that with the four blue blocks the bottom row is full. The green blocks are still in the second row.
  t4: The full row has vanished, with every blue block. The two green blocks and the two remaining red blocks have sunk to the floor.

action_only:
  action: drop the red bar into the gap to clear a row
  result: All four blue blocks have vanished. Two green blocks and two red blocks remain, and have sunk to the floor of the well.

variants:
  - scene: a falling-block puzzle game on a plain backdrop, with no score
    camera: flat front view of the whole screen
    style: 8-bit pixel art
    cast:
      well: a black well with a faint grid
      red_blocks: bevelled red squares
      blue_blocks: bevelled blue squares
      green_blocks: two bevelled green squares
      heart: one pink pixel heart
  - scene: a jelly-block game level set in a sweet shop, with no score
    camera: slightly raised front view
    style: glossy 3D mobile-game render
    cast:
      well: a cream wafer-walled well, open at the front
      red_blocks: red jelly cubes
      blue_blocks: blue jelly cubes
      green_blocks: two green jelly cubes
      heart: one gold sugar heart
