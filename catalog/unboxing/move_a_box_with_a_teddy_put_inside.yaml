# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: put a teddy in a box, move the box to another mat and open it
subcategory: tracking a hidden thing
difficulty: medium
deciding_fact: whether the box has a bottom

entities:
  table:    {role: anchor, icon: deep_top_table, place: center, draw: "width 130, height 86"}
  man:      {role: actor, icon: standing, place: behind table, draw: "at 48 0"}
  red_mat:  {role: anchor, icon: perspective_place_mat, place: on table, draw: "size 70, width 46, height 22, nudge -35 -6"}
  blue_mat: {role: anchor, icon: perspective_place_mat, place: on table, draw: "size 70, width 46, height 22, at 76.9 80.2"}
  box:      {role: container, icon: maybe_bottomless_box, place: above table, draw: "width 38, height 43, in front"}
  teddy:    {role: target, icon: teddy, place: on table, draw: "width 21, height 27"}

states:
  box.position:   [held up, standing on the red mat, lifted into the air, standing on the blue mat]
  box.side:       [whole, whole, whole, front pulled down]
  man.draw:       [touching box, touching box, touching box, touching box]
  box.bottom:     [taped shut, any, any, any]
  box.draw:       [at 23.8 136 and underside taped, at 23.1 98.8, at 73.1 132.6, at 76.9 101.2 and front down]
  teddy.position: [between the mats, inside the box, inside the box, inside the box on the blue mat]
  teddy.seen:     [in full, hidden, hidden, in full]
  teddy.draw:     [at 50 91.9, any, any, at 76.9 93 and in front]

result: [teddy.position]

causes:
  - {effect: teddy.position, needs: {box.position: standing on the red mat}}

stages:
  t1: A teddy sits between a red mat and a blue mat. A man holds up an open-topped box, showing its underside. The bottom is taped firmly shut.
  t2: The box stands on the red mat. The man has put the teddy down inside it, out of sight.
  t3: The man carries the box through the air towards the blue mat. The red mat is bare, and the teddy is out of sight.
  t4: The box stands on the blue mat with its front pulled down. The teddy sits inside it, and the red mat is bare.

action_only:
  action: stand the box upright on the red mat, put the teddy inside, lift the box high across to the blue mat, then pull its front down
  result: The teddy is inside the box on the blue mat, and the red mat is bare.

variants:
  - &staging
    scene: a post room
    camera: front view
    style: realistic photo
    cast:
      table: a pine table
      man: a middle-aged East Asian man in a teal shirt
      red_mat: a red mat
      blue_mat: a blue mat
      box: a plain cardboard box
      teddy: a small purple teddy
  - <<: *staging
    states:
      box.bottom:     [cut away, any, any, any]
      box.draw:       [at 23.8 136 and underside missing, at 23.1 98.8, at 73.1 132.6, at 76.9 101.2 and front down]
      teddy.position: [between the mats, inside the box, on the red mat, on the red mat]
      teddy.seen:     [in full, hidden, in full, in full]
      teddy.draw:     [at 50 91.9, any, at 23.1 93, at 23.1 93]
    stages:
      t1: A teddy sits between a red mat and a blue mat. A man holds up an open-topped box, showing its underside. The bottom is cut completely away.
      t3: The man carries the box through the air towards the blue mat. The teddy sits uncovered on the red mat.
      t4: The box stands on the blue mat with its front pulled down. It is empty, and the teddy sits on the red mat.
    action_only:
      result: The teddy is out on the red mat, and the box on the blue mat is empty.
