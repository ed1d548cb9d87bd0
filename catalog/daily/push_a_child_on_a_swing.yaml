# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: push a child on a swing
subcategory: playground
difficulty: easy

entities:
  parent: {role: actor, icon: standing, place: left of swing, draw: "facing right, nudge -34 0"}
  swing:  {role: tool, icon: side_on_swing, place: center}
  child:  {role: actor, icon: sitting, place: on swing, draw: "facing right, nudge 16 0"}
  ball:   {role: bystander, icon: ball, place: far right, draw: "size 24, nudge 40 0"}

states:
  swing.seat:   [hanging straight down, drawn back, high in front, behind the vertical with no hand on it]
  swing.draw:   [none, drawn back, swung out, returning]
  parent.hands: [lowered, on the seat, stretched forward, held ready]
  parent.draw:  [arms down, reaching swing and both hands, arms forward, hand out and nudge -54 0]
  child.legs:   [dangling, any, stretched out, tucked under]
  child.icon:   [sitting, sitting, sitting_on_floor, sitting]
  child.draw:   [none, none, happy, happy]

result: [swing.seat]

causes:
  - {effect: swing.seat, needs: {parent.hands: on the seat}}
  - {effect: {swing.seat: high in front}, needs: {parent.hands: stretched forward}}

stages:
  t1: A child sits facing right on a swing that hangs straight down, legs dangling. The parent stands behind, on the left, with hands lowered. A ball lies on the ground.
  t2: The parent has both hands on the seat and has drawn it back, with the child on it.
  t3: The parent's hands are stretched forward from the push. The swing has carried the child high in front, legs stretched out.
  t4: The seat has swung back past the vertical to just short of the parent's hands, which are held ready. The child's legs are tucked under.

action_only:
  action: push a child on a swing, ending at the top of the forward swing
  result: The seat, with the child on it, has swung out and up, away from the parent.

variants:
  - scene: a playground between blocks of flats
    camera: wide side view
    style: realistic photo
    cast:
      parent: a Black man in a grey jumper
      swing: a swing in a blue steel frame
      child: a girl in a yellow jacket and green trousers
      ball: one red ball
  - scene: a cottage garden in blossom
    camera: low three-quarter side view
    style: realistic photo
    cast:
      parent: a red-haired woman in a green shirt
      swing: a swing in a wooden frame
      child: a boy in an orange T-shirt
      ball: one blue ball
