# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: silence an alarm clock from bed
subcategory: morning
difficulty: easy

entities:
  cabinet:  {role: anchor, icon: bedside_cabinet, place: left of bed}
  bed:      {role: anchor, icon: bed, size: large, place: center}
  sleeper:  {role: actor, icon: lying, size: large, place: on bed}
  clock:    {role: target, icon: bell_alarm_clock, place: on cabinet}
  slippers: {role: bystander, icon: pair_of_slippers, place: under bed}

states:
  sleeper.pose: [lying down, lying down, lying down, sitting up]
  sleeper.eyes: [shut, wide open, any, wide open]
  sleeper.hand: [any, any, on the clock, any]
  sleeper.gaze: [any, clock, clock, any]
  clock.bells:  [blurred with shaking, blurred with shaking, sharp and still, sharp and still]
  sleeper.icon: [lying, lying, lying, sitting_on_floor]
  sleeper.draw: [asleep, surprised, touching clock, arms up and facing right]
  clock.draw:   [ringing, ringing, none, none]

result: [clock.bells]

causes:
  - {effect: sleeper.eyes, needs: {clock.bells: blurred with shaking}}
  - {effect: clock.bells, needs: {sleeper.hand: on the clock}}

stages:
  t1: The sleeper lies in bed with eyes shut. On the cabinet beside it an alarm clock shakes, its bells a blur. Slippers poke out from under the bed.
  t2: Still lying down, the sleeper stares wide-eyed at the clock, which goes on shaking, its bells a blur.
  t3: Lying there, the sleeper looks at the clock and presses one finger on its top, between the bells. They are sharp and still.
  t4: The sleeper sits up in bed, eyes wide open, and stretches. The clock stands on the cabinet, its bells sharp and still.

action_only:
  result: The clock no longer shakes, and its bells are sharp, with no blur.

variants:
  - scene: a small bedroom with dawn light through a blind
    camera: side view
    style: realistic photo
    cast:
      cabinet: an oak bedside cabinet
      bed: a bed with a blue duvet
      sleeper: a bearded man in a grey T-shirt
      clock: a red twin-bell alarm clock with a plain dial
      slippers: a pair of green slippers
  - scene: a garret bedroom with a skylight
    camera: high three-quarter view
    style: realistic photo
    cast:
      cabinet: a white bedside cabinet
      bed: a bed with a yellow quilt
      sleeper: an elderly Black woman in a lilac pyjama top
      clock: a mint twin-bell alarm clock with a plain dial
      slippers: a pair of red slippers
