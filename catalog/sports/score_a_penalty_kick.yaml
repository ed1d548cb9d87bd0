# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: score a penalty kick
subcategory: football
difficulty: medium

entities:
  striker: {role: actor, icon: standing, place: on pitch}
  keeper:  {role: actor, icon: standing, place: on pitch, draw: "size 85, in front"}
  pitch:   {role: anchor, icon: receding_pitch, place: center, draw: "width 380, height 120"}
  goal:    {role: container, icon: goal_mouth, place: on pitch, draw: "scale 1.1, at 66 135"}
  ball:    {role: target, icon: football_ball, draw: size 16}
  flag:    {role: bystander, icon: pennant_post, place: on pitch, draw: "size 55, at 8 112"}

states:
  ball.place:   [on pitch, on pitch, above pitch, in goal]
  ball.draw:    [at 40 30, at 40 30, "at 68 58, moving", "at 85 68, size 11"]
  striker.foot: [on the ground, striking the ball, any, any]
  striker.gaze: [ball, ball, any, goal]
  striker.icon: [standing, kicking, kicking, standing]
  striker.draw: [at 17 10, "at 21 10, kicking ball", at 22 10, "at 24 10, arms up"]
  keeper.pose:  [standing, standing, diving away from the ball, lying on the ground]
  keeper.gaze:  [ball, any, any, any]
  keeper.icon:  [standing, standing, swimming, lying_face_down]
  keeper.draw:  ["at 66 86, arms out, facing front", any, "at 53 112, facing left", "at 53 84, facing left"]
  goal.net:     [slack, any, any, bulging]

result: [ball.place]

causes:
  - {effect: {ball.place: above pitch}, needs: {striker.foot: striking the ball}}
  - {effect: {goal.net: bulging}, needs: {ball.place: in goal}}

stages:
  t1: A ball rests on the penalty spot of a pitch. The striker stands behind it and the keeper in front of the goal's slack net. Both watch the ball. A flag stands far to the left.
  t2: Eyes on the ball, the striker strikes it with one foot. The keeper is still standing.
  t3: The ball is in the air, still short of the goal and heading for one corner, while the keeper dives the other way.
  t4: The ball is in the goal and the net bulges round it. The keeper lies on the ground by the other post, and the striker looks at the goal.

variants:
  - scene: a village football pitch on a grey afternoon
    camera: raised diagonal view from a corner of the penalty area, showing the whole goal mouth and the striker in profile
    style: realistic photo
    cast:
      striker: a woman with a black ponytail in a red shirt and white shorts
      keeper: a tall woman in a yellow jersey
      pitch: worn green turf with white lines
      goal: a white goal with a square-meshed net
      ball: a white football with black patches
      flag: one orange corner flag
  - scene: a school playing field edged with poplars
    camera: high three-quarter view into the goal mouth, with the striker's profile and the keeper's face in sight
    style: realistic photo
    cast:
      striker: a dark-skinned teenage boy in a blue shirt and black shorts
      keeper: a teenage boy in an orange jersey
      pitch: freshly mown green grass
      goal: a silver goal with a loose net
      ball: a yellow football
      flag: one red corner flag
