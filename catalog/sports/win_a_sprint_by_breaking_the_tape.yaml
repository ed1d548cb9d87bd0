# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: win a sprint by breaking the tape
subcategory: athletics
difficulty: easy

entities:
  sprinter: {role: actor, icon: running, draw: "size 145, facing right, in front"}
  rival:    {role: actor, icon: running, place: on track and left of tape, draw: "size 145, facing right"}
  track:    {role: anchor, icon: running_lanes, place: center, draw: "width 400, height 60"}
  tape:     {role: target, icon: two_lane_tape, place: on track, draw: "at 76 116, height 146"}
  cone:     {role: bystander, icon: traffic_cone, place: on track, draw: "size 20, at 3 118"}

states:
  sprinter.place: [on track and left of rival, on track and beside rival, on track and right of rival, on track and right of tape]
  sprinter.chest: [any, any, against the tape, any]
  sprinter.draw:  [at 14 -2, at 42 -2, at 74 -2, "at 93 -2, arms up"]
  rival.draw:     [at 34 46, at 47 46, at 54 46, at 58 46]
  tape.state:     [unbroken, unbroken, stretched, parted]

result: [tape.state]

causes:
  - {effect: tape.state, needs: {sprinter.chest: against the tape}}

stages:
  t1: The sprinter races to the right along a track, a stride behind a rival in the next lane. An unbroken tape spans the track ahead of them, and a cone stands at its edge.
  t2: The sprinter has drawn level with the rival. The tape ahead is still unbroken.
  t3: The sprinter is a stride ahead of the rival, chest against the tape, which is stretched forwards.
  t4: The tape has parted and hangs from its two posts. The sprinter is past it with arms raised, and the rival has yet to reach the posts.

action_only:
  action: the sprinter overtakes the rival and runs through the finish
  start: The sprinter races to the right along a track, a stride behind a rival in the next lane. A tape spans the track ahead of them, and a cone stands at its edge.
  result: The sprinter is ahead of the rival, and the tape is broken or carried along on the sprinter's body.

variants:
  - scene: the home straight of a veterans' meeting at a small stadium
    camera: raised side view from the stand
    style: realistic photo
    cast:
      sprinter: a grey-haired dark-skinned woman in a yellow vest and black shorts
      rival: a white-haired woman in a blue vest and blue shorts
      track: two rust-red lanes
      tape: a plain red finishing tape
      cone: one orange cone
  - scene: a primary school field with lanes painted on it
    camera: raised side view from near the finish, showing both lanes
    style: realistic photo
    cast:
      sprinter: a boy with glasses in a red T-shirt and white shorts
      rival: a girl with black plaits in a purple T-shirt and grey shorts
      track: two green grass lanes
      tape: a plain pink paper tape
      cone: one blue cone
