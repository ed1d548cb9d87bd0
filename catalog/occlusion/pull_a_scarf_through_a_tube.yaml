# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pull a scarf through a tube
subcategory: partial occlusion
difficulty: hard

entities:
  table:  {role: anchor, icon: side_table, size: large, place: center, draw: "width 210, height 72"}
  player: {role: actor, icon: standing, size: large, place: behind table}
  tube:   {role: obstacle, icon: opaque_tube, place: on table, draw: "at 50 112, width 42, height 17"}
  scarf:  {role: target, icon: two_colour_scarf, draw: "facing right, width 78, height 9"}
  basket: {role: bystander, icon: basket, place: under table}

states:
  scarf.place:    [on table, in tube, in tube, on table]
  scarf.seen:     [in full, partly, partly, in full]
  scarf.red_end:  [at the left mouth, hidden inside, out on the right, out on the right]
  scarf.blue_end: [out on the left, out on the left, out on the left, out on the right]
  player.hand:    [any, pushing the scarf in, pulling the red end, any]
  scarf.draw:     [at 20 107, at 0 40, at 40 40, at 80 107]
  player.draw:    [at 14 0 and facing right, at 22 0 and touching tube and facing right, at 78 0 and touching scarf, at 80 0 and touching scarf]

result: [scarf.blue_end]

causes:
  - {effect: {scarf.red_end: hidden inside}, needs: {player.hand: pushing the scarf in}}
  - {effect: scarf.blue_end, needs: {player.hand: pulling the red end}}

stages:
  t1: A scarf, half red and half blue, lies straight on the table to the left of a short, opaque tube, with its red end at the mouth. The player stands behind the table, and a basket is on the floor in front.
  t2: The player pushes the scarf into the left mouth of the tube. The red end is hidden inside, and the blue end trails out on the left.
  t3: The player pulls the red end out on the right, while the blue end still shows on the left. The tube hides the middle.
  t4: The player has pulled the red end further, and the whole scarf lies on the table to the right of the tube, with its blue end nearest the mouth.

action_only:
  action: feed a scarf into a tube and pull it all the way through
  result: The whole scarf is out of the tube, on its right, and is still half red and half blue.

variants:
  - scene: the sensory play room of a children's centre
    camera: raised front view of the whole table
    style: realistic photo
    cast:
      table: a long white table
      player: a Latino boy in a yellow T-shirt
      tube: a wide cardboard tube
      scarf: a light chiffon scarf, half red and half blue
      basket: a wicker basket
  - scene: a magician's dressing room before a matinee
    camera: front view of the whole table from chest height
    style: realistic photo
    cast:
      table: a long walnut table
      player: a middle-aged woman with silver hair in a black jacket
      tube: a wide gold metal tube
      scarf: a silk scarf, half red and half blue
      basket: a green props basket
