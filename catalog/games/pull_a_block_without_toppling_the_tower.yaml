# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pull a block without toppling the tower
subcategory: dexterity
difficulty: hard

entities:
  player: {role: actor, icon: standing, place: left of table}
  table:  {role: anchor, icon: table_furniture, place: center}
  tower:  {role: container, icon: block_tower, place: on table and left}
  block:  {role: target, icon: tower_block, draw: "size 40, width 18, height 9"}
  bowl:   {role: bystander, icon: bowl, place: on table and right}

states:
  block.place:    [in tower, in tower and held by player, held by player, on tower]
  block.position: [flush in its layer, half out, clear of the tower, on the top layer]
  block.draw:     ["at 50 50, width 11.5, height 10, flush", at 34 48, none, at 50 106]
  tower.state:    [standing, standing, standing, standing]
  tower.middle:   [solid, any, one gap, one gap]
  tower.draw:     [none, gapped, gapped, gapped]
  player.gaze:    [tower, block, tower, block]

result: [block.position]

causes:
  - {effect: block.position, needs: {block.place: in tower and held by player}}
  - {effect: {block.place: on tower}, needs: {block.position: clear of the tower}}

rule:
  text: Only one block may move, and the tower must stay standing.
  keeps: [tower.state]

stages:
  t1: From the left of a table, the player studies a solid tower of crossed wooden layers on it. One painted block sits flush at the centre of a middle layer. A bowl stands to the right.
  t2: Eyes on the painted block, the player has drawn it half out of the tower between finger and thumb.
  t3: The player holds the block clear and watches the tower, which stands with one gap through its middle.
  t4: The block lies on the top layer of the tower, and the player looks at it, hands away. The gap remains.

action_only:
  action: pull the painted block out of the tower and lay it on top
  premise: No other block may move.
  result: The painted block lies on top of the tower, and there is a gap in the layer that it came from.

variants:
  - scene: the common room of a youth hostel
    camera: waist-up view, a little aslant to the face of the tower that shows the painted block's end
    style: realistic photo
    cast:
      player: a young East Asian woman in a green hoodie
      table: a white table
      tower: a seven-layer tower of oak blocks
      block: one red painted block
      bowl: one blue bowl
  - scene: a conservatory with cane furniture
    camera: three-quarter view at the tower's height, showing the painted block's end and the player's face
    style: realistic photo
    cast:
      player: a bald elderly man in a mustard jumper
      table: a walnut table
      tower: a seven-layer tower of beige beech blocks
      block: one blue painted block
      bowl: one terracotta bowl
