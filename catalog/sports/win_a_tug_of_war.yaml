# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: win a tug of war
subcategory: contest
difficulty: medium

entities:
  puller: {role: actor, icon: standing, place: on ground and left of line, draw: facing right}
  rival:  {role: actor, icon: standing, draw: facing left}
  ground: {role: anchor, icon: playing_surface, place: center, draw: "width 400, height 30"}
  rope:   {role: tool, icon: contest_rope, place: above ground and held by puller and held by rival, draw: size 130}
  ribbon: {role: target, icon: bow_ribbon, draw: at 50 0}
  line:   {role: anchor, icon: line_mark, place: on ground, draw: "width 20, height 28, at 64 50"}
  flag:   {role: bystander, icon: pennant_post, place: on ground, draw: "size 80, at 99 220"}

states:
  ribbon.place: [on rope and above line, on rope and above line, on rope and left of line, on rope and left of line]
  rival.place:  [on ground and right of line, on ground and right of line, on ground and right of line, on ground and left of line]
  puller.pose:  [upright, leaning back, leaning back, leaning back]
  rival.pose:   [upright, leaning back, dragged forwards, stumbling forwards]
  puller.icon:  [standing, pulling, pulling, pulling]
  rival.icon:   [standing, pulling, walking, running]
  puller.draw:  [at 41 40, at 42 40, at 30 40, at 8 40]
  rival.draw:   [at 87 40, at 86 40, at 77 40, at 48 40]
  rope.draw:    [at 64 370, at 64 350, at 53 350, at 28 350]

result: [rival.place]

causes:
  - {effect: ribbon.place, needs: {puller.pose: leaning back}}
  - {effect: rival.place, needs: {rival.pose: dragged forwards}}

stages:
  t1: The puller, on the left, and a rival, on the right, stand upright holding one rope. A ribbon on the rope hangs over a line on the ground between them. A flag stands at the far right.
  t2: Both lean back hard with their heels dug in. The ribbon is still over the line.
  t3: The puller, leaning back, has hauled the ribbon to the left of the line. The rival is dragged forwards but is still right of the line.
  t4: The rival has stumbled forwards across the line. Ribbon and rival are both left of it, and the puller still leans back on the rope.

action_only:
  action: the puller wins a tug of war
  result: The ribbon is on the puller's side of the line, and the rival has been dragged that way.

variants:
  - scene: a village green during the summer fair
    camera: wide view square to the rope, high enough to show the line
    style: realistic photo
    cast:
      puller: a sturdy grey-haired woman in a red shirt and jeans
      rival: a young man in a blue T-shirt and khaki shorts
      ground: trampled green grass
      rope: a thick tan hemp rope
      ribbon: one red ribbon
      line: a white painted line
      flag: one yellow pennant on a post
  - scene: a sandy cove at low tide
    camera: raised side view from the dunes
    style: realistic photo
    cast:
      puller: a dark-skinned teenage boy in a green vest and white shorts
      rival: a teenage girl in an orange T-shirt and black shorts
      ground: {text: firm sand, colour: tan}
      rope: a white cotton rope
      ribbon: one purple ribbon
      line: a line of blue tape
      flag: one red pennant on a post
