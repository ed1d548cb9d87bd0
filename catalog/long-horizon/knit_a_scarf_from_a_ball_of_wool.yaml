# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: knit a scarf from a ball of wool
subcategory: craft
difficulty: medium

entities:
  knitter: {role: actor, icon: sitting, size: large, place: on chair, draw: "facing right, hand out, both hands, nudge 7 0"}
  chair:   {role: anchor, icon: chair, place: left, draw: "width 62, nudge -6 0"}
  scarf:   {role: target, icon: growing_scarf, place: held by knitter}
  ball:    {role: target, icon: knitting_wool, draw: "tied to scarf, slack, nudge 50 0"}
  lamp:    {role: bystander, icon: lamp, place: left of chair, draw: size 60}

states:
  knitter.needles: [in the hands, in the hands, in the hands, put away]
  scarf.length:    [a few rows, as long as a forearm, as long as an arm, down to the floor]
  scarf.draw:      [none, forearm, knee length, finished]
  ball.place:      [right of chair, right of chair, right of chair, gone]
  ball.level:      [full, two thirds, one third, any]
  ball.draw:       [size 26, size 18, size 9, any]

result: [scarf.length]

causes:
  - {effect: scarf.length, needs: {knitter.needles: in the hands}}
  - {effect: ball.level, needs: {knitter.needles: in the hands}}

stages:
  t1: The knitter sits on a chair, working two needles that hold the first few rows of a scarf. The yarn runs to a full ball on the floor to the right, and a lamp is on the left.
  t2: The scarf that hangs from the needles in the knitter's hands is as long as a forearm. Two thirds of the ball is left.
  t3: The scarf that hangs from the needles in the knitter's hands is as long as an arm, and ends clear of the floor. One third of the ball is left.
  t4: The needles are put away and the ball is used up. The seated knitter holds up the finished scarf, which reaches down to the floor.

action_only:
  result: The scarf is long, and the ball is much smaller or used up.

variants:
  - scene: a snug sitting room with a rag rug
    camera: full-length side view
    style: realistic photo
    cast:
      knitter: a young bearded man in a grey shirt
      chair: a plain wooden chair
      scarf: a red ribbed scarf
      ball: a ball of red wool
      lamp: one low cream lamp
  - scene: the reading corner of a community library
    camera: full-length three-quarter view
    style: realistic photo
    cast:
      knitter: a middle-aged Black woman in a yellow blouse
      chair: a green upright chair
      scarf: a blue scarf in garter stitch
      ball: a ball of chunky blue wool
      lamp: one low orange lamp
