# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: sidestep someone in a narrow hall
subcategory: passing
difficulty: medium

entities:
  hall:    {role: anchor, icon: open_ended_hall, place: center}
  man:     {role: actor, icon: walking}
  woman:   {role: actor, icon: walking}
  picture: {role: bystander, icon: picture, place: in hall, draw: at 50 89}

states:
  man.place:   [in hall and left of woman, in hall and left of woman, in hall and beside woman, in hall and right of woman]
  man.body:    [walking forwards, stopped, turned sideways, walking forwards]
  man.gaze:    [any, woman, any, any]
  man.icon:    [walking, standing, standing, walking]
  man.draw:    [at 16 17 and facing right, at 41 17 and facing right, at 47 23 and facing front, at 82 17 and facing right]
  woman.place: [in hall, in hall, in hall, in hall]
  woman.body:  [walking forwards, stopped, turned sideways, walking forwards]
  woman.gaze:  [any, man, any, any]
  woman.icon:  [walking, standing, standing, walking]
  woman.draw:  [at 82 17 and facing left, at 59 17 and facing left, at 54 13 and facing away and in front, at 16 17 and facing left]

result: [man.place]

causes:
  - {effect: {man.place: in hall and right of woman}, needs: {man.body: turned sideways, woman.body: turned sideways}}

stages:
  t1: In a hall too narrow for two, a man walks in from the left and a woman from the right. A picture hangs on the wall between them.
  t2: They have stopped an arm's length apart, the man still on the left, and look at each other.
  t3: Both have turned sideways, backs to opposite walls of the hall, and start to edge past beside each other, the man still a little to the left.
  t4: They walk on apart along the hall, the man now at the right end and the woman at the left.

action_only:
  action: two people get past each other in a narrow hall and walk on
  result: The two have changed sides. The man is now on the right, and the woman on the left.

variants:
  - scene: the upstairs hallway of a narrow guest house
    camera: wide raised view, slanting along the hall
    style: realistic photo
    cast:
      hall: a narrow hall with sage walls
      man: a bald man in an orange jumper
      woman: a young woman in a blue dress
      picture: one small framed landscape
  - scene: a backstage corridor in a theatre
    camera: high oblique view from one side of the hall
    style: realistic photo
    cast:
      hall: a narrow hall with pink walls
      man: a young East Asian man in a black shirt
      woman: a grey-haired woman in a yellow blouse
      picture: one framed painting of hills
