# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a water wheel starts when the sluice opens
subcategory: water power
difficulty: medium

entities:
  sluice: {role: tool, icon: mill_sluice, place: left, draw: long}
  wheel:  {role: target, icon: mill_wheel, place: center}
  bush:   {role: bystander, icon: bush, place: right, draw: size 60}

states:
  sluice.gate:      [closed, open, open, open]
  sluice.water:     [held back, running along the channel, pouring onto the wheel, pouring onto the wheel]
  sluice.draw:      [none, none, gushing, gushing]
  wheel.red_paddle: [at the top, at the top, at the right, at the bottom]
  wheel.draw:       [none, none, side, foot]

result: [wheel.red_paddle]

causes:
  - {effect: sluice.water, needs: {sluice.gate: open}}
  - {effect: wheel.red_paddle, needs: {sluice.water: pouring onto the wheel}}

stages:
  t1: A closed sluice gate holds back the water in a raised channel that leads from the left to the top of a dry, still wheel. The wheel's one red paddle is at the top. A bush grows on the right.
  t2: The sluice gate is open, and water runs along the channel but has not reached the wheel. The red paddle is still at the top.
  t3: Water from the open sluice pours onto the wheel, which has made a quarter turn clockwise. The red paddle is at the right.
  t4: Water still pours from the open sluice onto the wheel, which has now made half a turn. The red paddle shows at the bottom, clear of the water below.

action_only:
  action: a sluice gate opens above a water wheel and stays open
  result: Water pours onto the wheel, and the red paddle has moved round from the top.

variants:
  - scene: a stone corn mill in a wooded valley
    camera: wide view of the wheel's face, from high enough to see into the channel
    style: realistic photo
    cast:
      sluice: a timber channel with a motor-driven iron gate
      wheel: a brown overshot wheel with one red paddle
      bush: one green hazel bush
  - scene: the water garden of an open-air museum
    camera: raised three-quarter view of the wheel's face and into the trough
    style: realistic photo
    cast:
      sluice: a steel trough with an automatic sliding gate
      wheel: a small black iron wheel with one red paddle
      bush: one green laurel bush
