# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: set off a pendulum cradle
subcategory: physics
difficulty: hard

entities:
  teacher:      {role: actor, icon: standing, size: large, place: left}
  desk:         {role: anchor, icon: desk, place: center}
  cradle:       {role: tool, icon: cradle_frame, place: on desk}
  left_ball:    {role: target, icon: cradle_ball, place: on cradle, draw: "width 10, height 10"}
  middle_balls: {role: target, icon: touching_ball, count: 3, place: on cradle, draw: "width 8.8, height 8.8, touching, in a row, at 50 31"}
  right_ball:   {role: target, icon: cradle_ball, place: on cradle, draw: "width 10, height 10"}

states:
  teacher.hand:       [lowered, on the left ball, clear of the cradle, clear of the cradle]
  teacher.draw:       [none, none, arms down, arms down]
  left_ball.swing:    [hanging straight, raised to the left, striking the row, hanging straight]
  left_ball.draw:     [at 25 31, at -5 47, at 25 31 and moving, at 25 31]
  middle_balls.swing: [hanging straight, hanging straight, hanging straight, hanging straight]
  right_ball.swing:   [hanging straight, hanging straight, hanging straight, raised to the right]
  right_ball.draw:    [at 75 31, at 75 31, at 75 31, at 105 47]
  cradle.draw:        [none, left out, struck, right out]

result: [right_ball.swing]

causes:
  - {effect: left_ball.swing, needs: {teacher.hand: on the left ball}}
  - {effect: right_ball.swing, needs: {left_ball.swing: striking the row}}

rule:
  text: One ball swinging in sends exactly one ball out. The three middle balls must stay hanging straight down.
  keeps: [middle_balls.swing]

stages:
  t1: Five equal balls hang straight down in a touching row in a cradle on a desk. The teacher stands at the left, hands lowered.
  t2: The teacher's fingers hold the left ball raised out to the left on its taut thread. The three middle balls and the right ball hang straight.
  t3: The teacher's hand is clear of the cradle. The left ball, blurred with speed, is just striking the row, and the other four still hang straight.
  t4: The right ball alone has flown up to the right. The left ball and the three middle balls hang straight, and the teacher's hand is clear of the cradle.

action_only:
  action: raise the left ball of a pendulum cradle and let go, ending just after its first strike
  premise: The balls are equally heavy and perfectly elastic.
  result: The right ball alone has swung out to the right, and the other four hang straight.

variants:
  - scene: the front of a university lecture room
    camera: view square on to the row of balls, with the teacher's hands in frame
    style: realistic photo
    cast:
      teacher: a middle-aged South Asian woman in a teal blouse
      desk: an oak demonstration desk
      cradle: a large chrome pendulum cradle
      left_ball: one polished steel ball
      middle_balls: three polished steel balls
      right_ball: one polished steel ball
  - scene: a physics tutor's book-lined study
    camera: slightly raised front view
    style: realistic photo
    cast:
      teacher: an elderly man in a maroon cardigan and glasses
      desk: a green leather-topped desk
      cradle: a wooden pendulum cradle
      left_ball: one brass ball
      middle_balls: three brass balls
      right_ball: one brass ball
