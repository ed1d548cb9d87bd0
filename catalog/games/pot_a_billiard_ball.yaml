# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: pot a billiard ball
subcategory: table game
difficulty: medium

entities:
  player:     {role: actor, icon: standing, place: left of table, draw: facing right}
  table:      {role: anchor, icon: baize_table, place: center}
  pocket:     {role: container, icon: table_pocket, place: on table, draw: "size 40, width 15, height 15, at 95 93"}
  cue:        {role: tool, icon: pool_cue, place: above table and held by player, draw: "size 100, turned -14"}
  white_ball: {role: tool, icon: ball, place: on table, draw: "size 40, width 11, height 11"}
  red_ball:   {role: target, icon: ball, draw: "size 40, width 11, height 11"}
  black_ball: {role: obstacle, icon: ball, place: on table, draw: "size 40, width 11, height 11, at 72 50"}
  stool:      {role: bystander, icon: stool, place: right of table}

states:
  white_ball.contact: [nothing, the cue's tip, the red ball, nothing]
  white_ball.draw:    [at 30 69, any, at 61 80.5, at 63 81]
  red_ball.place:     [on table, on table, on table, in pocket]
  red_ball.seen:      [in full, in full, in full, hidden]
  red_ball.draw:      [at 67 82.5, any, any, at 50 50]
  black_ball.state:   [unmoved at one side, unmoved at one side, unmoved at one side, unmoved at one side]
  cue.draw:           [at -7 56, at 1.5 59, at 5 60, at -7 56]

result: [red_ball.place]

causes:
  - {effect: {white_ball.contact: the red ball}, needs: {white_ball.contact: the cue's tip}}
  - {effect: red_ball.place, needs: {white_ball.contact: the red ball}}

rule:
  text: The black ball must not be touched or moved.
  keeps: [black_ball.state]

stages:
  t1: A white ball, a red ball and a corner pocket are in line on a table, the balls well apart. A black ball rests off to one side. From the left, the player aims a cue, drawn well back from the white ball. A stool stands to the right.
  t2: The cue's tip strikes the white ball. The red ball has not moved.
  t3: The white ball has run up the table and touches the red ball.
  t4: The red ball has dropped out of sight into the pocket. The white ball has stopped, touching nothing, and the black ball is where it was.

action_only:
  action: pot the red billiard ball with the white one
  premise: Nothing may touch the black ball.
  result: The red ball is down in the pocket, where it may be out of sight. The white ball is still on the table.

variants:
  - scene: a snooker hall with panelled walls
    camera: high side view of the whole table
    style: realistic photo
    cast:
      player: a middle-aged woman in a white shirt and black trousers
      table: a green baize table
      pocket: a deep black corner pocket
      cue: an oak cue
      white_ball: one white ball
      red_ball: one red ball
      black_ball: one plain black ball
      stool: one wooden stool
  - scene: the rest room of a fire station
    camera: raised three-quarter side view
    style: realistic photo
    cast:
      player: a young dark-skinned man in a navy T-shirt
      table: a blue pool table
      pocket: a black corner pocket with a ball return
      cue: a tan maple cue
      white_ball: one scuffed white ball
      red_ball: one plain red ball
      black_ball: one unmarked black ball
      stool: one steel stool
