# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: putt a golf ball into the hole
subcategory: golf
difficulty: easy

entities:
  golfer: {role: actor, icon: standing, place: on green, draw: at 10 40}
  green:  {role: anchor, icon: playing_surface, place: center, draw: "width 260, height 30"}
  putter: {role: tool, icon: golf_putter, place: held by golfer, draw: both hands}
  ball:   {role: target, icon: ball, draw: "size 40, width 11, height 11, in front"}
  hole:   {role: container, icon: golf_hole, place: on green, draw: at 76 45}
  bag:    {role: bystander, icon: golf_club_bag, place: on green, draw: at 93 230}

states:
  ball.place:  [on green, on green, on green and beside hole, in hole]
  ball.seen:   [in full, in full, in full, hidden]
  ball.draw:   [at 39 56, any, "at 68 56, moving", none]
  putter.head: [drawn back from the ball, touching the ball, any, any]
  putter.draw: ["nudge -6 -27, turned 2", nudge 8 -27, "nudge 2 -18, turned -14", any]
  golfer.gaze: [ball, ball, ball, hole]

result: [ball.place]

causes:
  - {effect: ball.place, needs: {putter.head: touching the ball}}
  - {effect: ball.seen, needs: {ball.place: in hole}}

stages:
  t1: The golfer looks down at a ball on the green, the putter's head drawn back from it. The hole is two paces to the right, and a golf bag stands beyond.
  t2: The putter's head touches the ball. The golfer's eyes stay on the ball.
  t3: The ball has rolled across the green to the lip of the hole, watched by the golfer.
  t4: The ball has dropped into the hole and is out of sight. The golfer looks at the hole.

action_only:
  result: The ball is down in the hole, where it may be out of sight. No ball is left on the green.

variants:
  - scene: a links course above the dunes
    camera: raised side view from the edge of the green
    style: realistic photo
    cast:
      golfer: an elderly woman in a pink jumper and navy trousers
      green: a close-cut green putting surface
      putter: a steel putter
      ball: one white golf ball
      hole: a round hole with a white rim and no flag
      bag: one navy golf bag
  - scene: the practice green of a parkland course in autumn
    camera: three-quarter side view from waist height
    style: realistic photo
    cast:
      golfer: a young South Asian man in a white polo shirt and a red cap
      green: dewy green turf
      putter: a black mallet putter
      ball: one orange golf ball
      hole: a plain round hole with no flag
      bag: one tan golf bag
