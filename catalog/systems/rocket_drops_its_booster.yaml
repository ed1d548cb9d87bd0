# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a rocket drops its booster
subcategory: spaceflight
difficulty: medium

entities:
  cloud:       {role: anchor, icon: cloud, place: center, draw: "width 150, height 70, nudge 0 60"}
  upper_stage: {role: target, icon: rocket_upper_stage, place: above cloud}
  booster:     {role: target, icon: rocket_booster, place: above cloud}

states:
  booster.engine:     [burning hard, out, out, out]
  booster.state:      [attached, attached, just parted, far below the upper stage]
  booster.draw:       [at 50 340 and firing, at 50 380, at 48 350 and turned 8, at 10 230 and turned 55]
  upper_stage.engine: [unlit, unlit, unlit, burning hard]
  upper_stage.draw:   [at 50 497, at 50 537, at 50 570, at 50 620 and firing]

result: [booster.state, upper_stage.engine]

causes:
  - {effect: booster.state, needs: {booster.engine: out}}
  - {effect: upper_stage.engine, needs: {booster.state: just parted}}

stages:
  t1: A rocket climbs above a lone cloud. Its booster burns hard, with a long flame, and is attached beneath the unlit upper stage.
  t2: The booster's flame has gone out. It coasts on above the cloud, still attached to the unlit upper stage.
  t3: A gap of sky shows where the dead booster has just parted from the upper stage, whose engine is still unlit.
  t4: The upper stage climbs on its own bright flame. The dead booster tumbles far below it, above the cloud.

action_only:
  action: a rocket drops its spent booster and keeps climbing
  result: The booster has fallen away from the upper stage, whose own engine is burning.

variants:
  - scene: a clear sky high over the ocean
    camera: long-lens side view from a chase plane
    style: realistic photo
    cast:
      cloud: one small white cloud
      upper_stage: a white upper stage with a red nose
      booster: a white booster with black fins
  - scene: the dusk sky over a desert launch range
    camera: long-lens side view from far across the range
    style: realistic photo
    cast:
      cloud: one small pink cloud
      upper_stage: a silver upper stage with a red nose
      booster: an orange booster with black fins
