# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: grow a snake by eating a dot
subcategory: video game
difficulty: hard

entities:
  screen:   {role: anchor, icon: game_screen, place: center}
  head:     {role: target, icon: snake_head, place: on screen, draw: "size 40, width 19, height 19"}
  segments: {role: target, icon: game_tile, place: on screen and left of head, draw: "size 40, width 16, height 16, in a row"}
  dot:      {role: target, icon: ball, draw: "size 40, width 11, height 11, at 72 50"}
  rock:     {role: bystander, icon: rock, place: on screen, draw: "size 22, at 26 80"}

states:
  head.mouth:     [closed, gaping, round the dot, closed]
  head.draw:      [at 45 50, at 59 50, "at 68 50, gaping", at 86 50]
  dot.place:      [on screen and right of head, on screen and right of head, in head, gone]
  dot.draw:       [none, none, at 88 45, any]
  segments.count: [4, 4, 4, 5]
  segments.draw:  [at 22 50, at 36 50, at 45 50, at 58.4 50]

result: [segments.count]

causes:
  - {effect: {dot.place: in head}, needs: {head.mouth: gaping}}
  - {effect: segments.count, needs: {dot.place: in head}}

stages:
  t1: A straight snake on a screen has a closed-mouthed head, facing right, and four separate segments behind it. One dot lies ahead of it, and a rock lies off its path.
  t2: The head and its four segments have moved right. The mouth gapes just short of the dot.
  t3: The dot is inside the head's open mouth. There are still four segments behind the head.
  t4: The dot has gone and the mouth is closed. The snake has moved on, with five segments behind its head.

action_only:
  action: the snake eats the dot, in a game of snake
  result: The dot that lay ahead has gone, and the snake has grown to more than four segments behind its head.

variants:
  - scene: a snake game on a handheld console, with no score
    camera: flat top-down view of the whole screen
    style: chunky pixel art
    cast:
      screen: a plain black playfield
      head: a square lime head with one eye
      segments: green square segments
      dot: one red dot
      rock: one grey pixel rock
  - scene: a garden level of a snake game, with no score
    camera: high tilted view
    style: soft clay-like 3D game render
    cast:
      screen: a mint-green playfield
      head: a rounded purple head
      segments: lilac cube segments
      dot: one orange dot
      rock: one brown rock
