# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a penguin rolls into a snowball
subcategory: slapstick
difficulty: medium

entities:
  slope:    {role: anchor, icon: slope, place: center, draw: "width 270, height 100"}
  penguin:  {role: actor, icon: penguin, draw: "size 55, facing right"}
  snowball: {role: target, icon: rolling_snowball}
  rock:     {role: bystander, icon: rock, place: right}

states:
  penguin.place:        [on slope, on slope, in snowball, in snowball]
  penguin.pose:         [upright, tumbling, any, upside down]
  penguin.seen:         [in full, in full, partly, partly]
  penguin.visible_part: [all of it, all of it, head and feet, only its feet]
  penguin.draw:         [at 10 128, "at 30 104, turned 110, spinning", "at 62 66, turned 40", at 50 42]
  snowball.place:       [gone, gone, on slope, any]
  snowball.size:        [any, any, about the penguin's size, twice the penguin's size]
  snowball.position:    [any, any, halfway down, at the bottom]
  snowball.draw:        [any, any, "size 42, at 56 73, spinning, tumbling", "size 85, at 88 50, feet"]
  penguin.icon:         [stepping_penguin, penguin, penguin, penguin]

result: [penguin.visible_part]

causes:
  - {effect: snowball.place, needs: {penguin.pose: tumbling}}
  - {effect: {penguin.visible_part: only its feet}, needs: {snowball.size: twice the penguin's size}}

stages:
  t1: A penguin stands upright at the top of a smooth, snowy slope, one foot over the edge. A rock lies beyond the bottom.
  t2: The whole penguin is tumbling head over heels down the slope, with a few specks of snow on its feathers.
  t3: Halfway down the slope, the penguin is wrapped in a rolling snowball of about its own size. Its head and feet stick out.
  t4: The snowball, twice the penguin's size, rests at the bottom of the slope. The penguin is upside down inside, and only its feet stick out of the top.

action_only:
  action: a penguin tumbles down a slope, gathering snow as it rolls
  result: The penguin is far down the slope, wrapped in a big snowball. At most its head, flippers and feet stick out.

variants:
  - scene: a polar ice cap under a clear sky
    camera: wide side view
    style: crisp flat cartoon
    cast:
      slope: a white snow slope
      penguin: a black penguin with orange feet
      snowball: a white snowball
      rock: {text: one dark rock, colour: charcoal}
  - scene: a deserted ski piste in deep snow
    camera: wide three-quarter view from below
    style: fluffy 3D cartoon
    cast:
      slope: a steep white bank of powder snow
      penguin: a navy penguin in a red scarf
      snowball: a lumpy white snowball
      rock: one brown boulder
