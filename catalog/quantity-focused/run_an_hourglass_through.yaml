# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: run an hourglass through
subcategory: conserved amount
difficulty: easy

entities:
  hourglass:  {role: anchor, icon: hourglass_stand, size: large, place: center, draw: "width 60, height 100"}
  upper_bulb: {role: container, icon: hourglass_top, place: in hourglass, draw: "at 50 72, width 40, height 44, fill sand, colour glass"}
  lower_bulb: {role: container, icon: hourglass_foot, place: in hourglass, draw: "at 50 28, width 40, height 44, fill sand, colour glass"}
  keepsake:   {role: bystander, icon: spiral_shell, place: right}

states:
  upper_bulb.level:  [all the sand, most of the sand, the lesser part of the sand, empty]
  lower_bulb.level:  [empty, the lesser part of the sand, most of the sand, all the sand]
  lower_bulb.stream: [just starting, running, running, stopped]
  upper_bulb.draw:   [level 100, level 76, level 48, level 0]
  lower_bulb.draw:   [level 0 and running, level 28, level 56, level 100]

result: [lower_bulb.level]

causes:
  - {effect: lower_bulb.level, needs: {lower_bulb.stream: running}}

stages:
  t1: An hourglass's upper bulb is full of sand, and the first grains are just starting through the neck into the empty lower bulb. A small keepsake sits to the right.
  t2: A thin stream runs through the neck. Two thirds of the sand is in the upper bulb, and one third is heaped in the lower bulb.
  t3: The stream still runs. One third of the sand is left in the upper bulb, and two thirds is heaped in the lower bulb.
  t4: The stream has stopped. The upper bulb is empty, and the lower bulb holds all the sand, as much as there was at first.

action_only:
  result: The upper bulb is empty, and all the sand lies in the lower bulb.

variants:
  - scene: the chart table in the cabin of a sailing ship
    camera: close front view
    style: realistic photo
    cast:
      hourglass: a brass-framed hourglass
      upper_bulb: a clear glass upper bulb
      lower_bulb: a clear glass lower bulb of the same size
      keepsake: a cream spiral shell
  - scene: a mantelpiece in a quiet study
    camera: close three-quarter view
    style: realistic photo
    cast:
      hourglass: a walnut-framed hourglass
      upper_bulb: a clear tapered upper bulb
      lower_bulb: a clear tapered lower bulb to match
      keepsake: {text: a brown pine cone, icon: pine_cone}
