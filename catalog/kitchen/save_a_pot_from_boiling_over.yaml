# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: save a pot from boiling over
subcategory: heating
difficulty: hard

entities:
  cook:    {role: actor, icon: standing, size: large, place: left}
  counter: {role: anchor, icon: counter_top, size: large, place: center}
  hob:     {role: tool, icon: gas_hob, place: on counter}
  pot:     {role: target, icon: milk_pan, place: on hob, draw: fill milk}
  mug:     {role: bystander, icon: mug, place: right of hob}

states:
  pot.level:  [half full, full to the rim, full to the rim, half full]
  pot.milk:   [flat, foaming, foaming, flat]
  hob.burner: [lit, lit, off, off]
  cook.hand:  [any, any, on the hob's knob, any]
  cook.gaze:  [any, pot, any, pot]
  cook.draw:  [facing left, surprised, none, none]

result: [hob.burner, pot.level]

causes:
  - {effect: {pot.level: full to the rim}, needs: {hob.burner: lit}}
  - {effect: {hob.burner: off}, needs: {cook.hand: on the hob's knob}}
  - {effect: {pot.level: half full}, needs: {hob.burner: off}}

stages:
  t1: A pot half full of flat, calm milk stands on a lit hob, with a mug to its right. The cook is turned away from it.
  t2: Over the flame, the milk has foamed up to the rim. The cook has turned round and stares at the pot.
  t3: The cook twists the knob and the flame is out. The foam still stands at the rim, but none has spilt.
  t4: The milk has sunk back, flat, to half fill the pot on the unlit hob. The cook peers into the pot, whose outside is clean.

action_only:
  action: turn off the hob just before a pot of milk boils over, and wait
  result: The flame is out, and the milk lies below the rim of the pot, with none spilt.

variants:
  - scene: a mountain hut's kitchen on a snowy evening
    camera: high front view that shows the flame
    style: realistic photo
    cast:
      cook: a young man with blond hair in a red fleece
      counter: a rough wooden counter
      hob: a black gas hob
      pot: a copper pot
      mug: a white tin mug
  - scene: the back of a tea stall at a railway station
    camera: raised three-quarter view into the pot, with the burner in sight
    style: realistic photo
    cast:
      cook: a middle-aged woman with black hair in a green tunic
      counter: a steel counter
      hob: a brass gas ring
      pot: an aluminium pot
      mug: a terracotta mug
