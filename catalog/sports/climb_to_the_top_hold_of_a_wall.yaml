# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: climb to the top hold of a wall
subcategory: climbing
difficulty: medium

entities:
  climber:  {role: actor, icon: climbing, draw: facing right}
  wall:     {role: anchor, icon: bouldering_wall, place: behind mat, draw: "width 220, height 340, at 50 900"}
  mat:      {role: anchor, icon: landing_mat, place: center, draw: "width 250, height 20"}
  top_hold: {role: target, icon: climbing_jug, draw: at 62 92}
  bucket:   {role: bystander, icon: bucket, place: right of mat}

states:
  climber.place:  [on mat, on wall, on wall, on wall]
  climber.height: [at the foot, just off the mat, halfway up, at the top]
  climber.hands:  [any, gripping low holds, gripping higher holds, on the top hold]
  climber.gaze:   [top_hold, any, top_hold, top_hold]
  top_hold.place: [on wall, on wall, on wall, on wall and held by climber]
  climber.icon:   [standing, climbing, climbing, climbing]
  climber.draw:   ["at 34 90, looking up, arms down", "at 42 12, hand up", "at 46 28, looking up, hand up", "at 54 38, both hands"]

result: [climber.height]

causes:
  - {effect: climber.height, needs: {climber.hands: gripping low holds}}
  - {effect: {climber.height: at the top}, needs: {climber.hands: gripping higher holds}}

stages:
  t1: The climber stands on a mat at the foot of a wall of grey holds, looking up at one large red top hold. A bucket stands to the right of the mat.
  t2: The climber is on the wall, gripping low holds, with both feet just off the mat.
  t3: Halfway up the wall, the climber grips higher holds and looks at the top hold, still out of reach.
  t4: The climber is at the top of the wall, gripping the red top hold with both hands and looking at it.

action_only:
  result: The climber is high on the wall, with a hand on the red top hold.

variants:
  - scene: a bouldering gym in a converted mill
    camera: full-height view along the wall, with the climber's face in profile
    style: realistic photo
    cast:
      climber: a woman with short black hair in a green vest and grey leggings
      wall: a beige plywood wall with grey holds
      mat: a thick blue crash mat
      top_hold: one large red hold
      bucket: one yellow chalk bucket
  - scene: an outdoor climbing corner in a city park
    camera: raised side view that shows the holds and the climber's face
    style: realistic photo
    cast:
      climber: a grey-haired man in an orange T-shirt and navy shorts
      wall: a white resin wall with grey holds
      mat: a thick black crash mat
      top_hold: one rounded red hold
      bucket: one purple chalk bucket
