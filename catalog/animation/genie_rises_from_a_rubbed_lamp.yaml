# ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c
action: a genie rises from a rubbed lamp
subcategory: fantasy
difficulty: easy

entities:
  finder: {role: actor, icon: standing, size: large, place: left}
  chest:  {role: anchor, icon: banded_chest, place: center, draw: "width 70, height 62"}
  lamp:   {role: container, icon: genie_lamp, place: on chest}
  smoke:  {role: target, icon: puff, draw: "size 50, at 125 290"}
  genie:  {role: actor, icon: toon_genie}
  vase:   {role: bystander, icon: vase, place: right, draw: "size 50, nudge -60 0"}

states:
  finder.hands: [lowered, rubbing the lamp, lowered, raised]
  finder.draw:  [none, touching lamp, surprised, happy]
  smoke.place:  [gone, above lamp, above lamp, gone]
  smoke.amount: [any, a thin wisp, a tall cloud, any]
  smoke.draw:   [any, "size 10, at 108 140", "width 66, height 62, at 160 290, in front", any]
  genie.place:  [any, any, above lamp, above lamp]
  genie.seen:   [hidden, hidden, partly, in full]
  genie.draw:   [none, none, at 165 440, at 165 370]

result: [genie.seen]

causes:
  - {effect: smoke.place, needs: {finder.hands: rubbing the lamp}}
  - {effect: genie.seen, needs: {smoke.amount: a tall cloud}}

stages:
  t1: An old oil lamp with a long spout stands on a chest, near a vase. The finder stands to the left of the chest, hands lowered.
  t2: The finder rubs the side of the lamp. A thin wisp of smoke curls above its spout, and nothing else has come out.
  t3: The smoke is a tall cloud above the lamp, and the head and shoulders of a genie show at its top. The finder's hands are lowered.
  t4: The smoke has cleared. The whole genie floats above the lamp, its solid tail tapering into the spout, and the finder's hands are raised in delight.

action_only:
  result: A genie has come out of the lamp, and floats above or beside it.

variants:
  - scene: a treasure room under a desert ruin
    camera: wide side view
    style: jewel-coloured hand-drawn animation
    cast:
      finder: a girl with black hair in a red tunic
      chest: a wooden treasure chest
      lamp: a gold oil lamp
      smoke: mint smoke
      genie: a slender green genie with gold earrings
      vase: a tall teal vase
  - scene: the back room of a junk shop
    camera: low three-quarter view
    style: warm 3D cartoon
    cast:
      finder: an elderly man in a brown cardigan and glasses
      chest: a navy travelling chest
      lamp: a dented copper oil lamp
      smoke: lilac smoke
      genie: a round purple genie with a topknot
      vase: a white china vase
