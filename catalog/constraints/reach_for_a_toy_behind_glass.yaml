# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: reach for a toy behind glass
subcategory: blocked action
difficulty: medium

entities:
  child:    {role: actor, icon: standing}
  showcase: {role: obstacle, icon: glass_showcase, size: large, place: center}
  teddy:    {role: target, icon: teddy, place: in showcase}
  stool:    {role: bystander, icon: stool, place: right}

states:
  child.place:    [left, left of showcase, left of showcase, left of showcase]
  child.hands:    [lowered, one stretched towards the teddy, one flat on the glass, both flat on the glass]
  child.gaze:     [teddy, teddy, any, teddy]
  showcase.glass: [unbroken, unbroken, unbroken, unbroken]
  teddy.pose:     [sitting untouched, sitting untouched, sitting untouched, sitting untouched]
  child.draw:     [arms down and happy and nudge -22 0, hand out and nudge -34 0, touching showcase and surprised and nudge -16 0, touching showcase and both hands and sad and nudge -4 0]

causes:
  - {effect: {child.hands: one flat on the glass}, needs: {child.hands: one stretched towards the teddy}}

rule:
  text: No hand can pass through the glass. It stays unbroken, and the teddy sits untouched inside.
  keeps: [showcase.glass, teddy.pose]

stages:
  t1: The child stands a few steps to the left of a closed glass showcase, hands lowered, and looks at the teddy that sits inside. A stool stands to the right.
  t2: The child has come up to the left of the showcase, eyes on the teddy, and stretches one hand towards it.
  t3: The child's hand is stopped flat on the glass, with a clear gap between the palm and the teddy.
  t4: The child leans close with both hands flat on the glass, and gazes sadly at the teddy.

action_only:
  premise: The showcase is shut on every side, and its glass is thick.
  result: The teddy still sits inside the showcase. The child's hands are empty, and outside the glass.

variants:
  - scene: the antique gallery of a toy museum
    camera: side view at the child's height
    style: realistic photo
    cast:
      child: an East Asian girl in a red dress
      showcase: {text: a glass showcase on a walnut plinth, colour: walnut}
      teddy: an old golden teddy bear
      stool: a black stool
  - scene: the toy aisle of a department store
    camera: full-length three-quarter view along the glass
    style: realistic photo
    cast:
      child: a Black boy in a green jumper
      showcase: {text: a glass showcase on a white plinth, colour: white}
      teddy: a pink plush teddy bear
      stool: a yellow stool
